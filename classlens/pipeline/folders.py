"""Choose a lesson's folder, and never one that holds something else."""

import hashlib
import itertools
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from classlens.core.errors import InputError
from classlens.core.manifest import Manifest
from classlens.core.store import Store

LESSONS = Path("lessons")
"""Where lessons go, in the working folder, when no other place is named."""


def claim(out: Path | None, manifest: Manifest, events: pd.DataFrame | None = None, within: Path = LESSONS) -> Store:
    """`out`, or the first of `lessons/NAME`, `lessons/NAME-2` ... that is free or already this lesson's."""
    if out is None:
        return next(store for store in _numbered(manifest.name, within) if _belongs(store, manifest, events))
    if not _belongs(store := Store(out), manifest, events):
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


def _numbered(name: str, within: Path = LESSONS) -> Iterator[Store]:
    return (Store(within / (name + (f"-{n}" if n > 1 else ""))) for n in itertools.count(1))


def _belongs(store: Store, manifest: Manifest, events: pd.DataFrame | None) -> bool:
    if not store.is_lesson:
        return store.is_free
    try:
        theirs, ours = store.read_manifest().sources, manifest.sources
    except InputError:
        return False
    if sorted(s.fingerprint for s in theirs) == sorted(s.fingerprint for s in ours):
        return True
    # A coder's table is still the same lesson after corrections, but not when its file is reused for another.
    if events is None or (earlier := store.read_table("inputs/events")) is None:
        return False
    old, new = (
        set(table.dropna()[["start_s", "end_s", "seat"]].itertuples(index=False)) for table in (earlier, events)
    )
    return theirs[0].paths == ours[0].paths and 2 * len(old & new) >= len(old)


def lesson_name(path: Path) -> str:
    name = path.resolve().name if path.is_dir() else path.stem
    return name.encode(errors="replace").decode().strip(" .") or "lesson"  # Windows allows neither at a name's end.


def chunks_name(*perceived_from: object) -> str:
    """A folder name that changes with anything that would change the observations in it."""
    return hashlib.sha256(repr(perceived_from).encode()).hexdigest()[:12]
