"""Choose a lesson's folder, and never one that holds something else."""

import hashlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from classlens.core.errors import InputError
from classlens.core.manifest import Manifest
from classlens.core.store import Store

LESSONS = Path("lessons")
"""Where lessons go, in the working folder, when no other place is named."""


def claim(out: Path | None, manifest: Manifest) -> Store:
    """`out`, or the first of `lessons/NAME`, `lessons/NAME-2` ... that is free or already this lesson's."""
    if out is None:
        return next(store for store in _numbered(manifest.name) if _belongs(store, manifest))
    if not _belongs(store := Store(out), manifest):
        holds = f'another lesson ("{store.read_manifest().name}")' if store.is_lesson else "other files"
        raise InputError(f"{out} holds {holds}, which would be overwritten. Choose a new or empty folder with --out.")
    return store


def new_folder(out: Path | None, name: str) -> Store:
    """`out`, or the first of `lessons/NAME`, `lessons/NAME-2` ..., if it is free. A recording cannot be made again."""
    if out is None:
        return next(store for store in _numbered(name) if store.is_free)
    if not Store(out).is_free:
        raise InputError(f"{out} is not empty. Choose a new or empty folder with --out.")
    return Store(out)


def _numbered(name: str) -> Iterator[Store]:
    return (Store(LESSONS / (name + (f"-{n}" if n > 1 else ""))) for n in itertools.count(1))


def _belongs(store: Store, manifest: Manifest) -> bool:
    if not store.is_lesson:
        return store.is_free
    try:
        theirs, ours = store.read_manifest().sources, manifest.sources
    except InputError:
        return False
    # A coder's table is still the same lesson after a correction. A camera reuses its file names for new lessons.
    corrected = [s.paths for s in theirs if s.kind == "events"] == [s.paths for s in ours]
    return corrected or sorted(s.fingerprint for s in theirs) == sorted(s.fingerprint for s in ours)


def lesson_name(path: Path) -> str:
    name = path.resolve().name if path.is_dir() else path.stem
    return name.encode(errors="replace").decode()


def chunks_name(*perceived_from: object) -> str:
    """A folder name that changes with anything that would change the observations in it."""
    return hashlib.sha256(repr(perceived_from).encode()).hexdigest()[:12]
