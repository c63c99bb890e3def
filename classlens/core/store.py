"""The lesson folder on disk. docs/formats.md describes the layout."""

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TypeVar
from zipfile import BadZipFile

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock, Timeout
from pydantic import ValidationError

from classlens.core import edits
from classlens.core.columns import Columns
from classlens.core.errors import Busy, InputError
from classlens.core.manifest import FORMAT_VERSION, Manifest, Source
from classlens.core.observations import Chunk, Frames, Masks, Observations
from classlens.core.paths import atomic

CHUNK_S = 10.0
MANIFEST = "lesson.json"
EDITS = "edits.json"
OWN = (MANIFEST, EDITS, "adapted.parquet", "tables", "inputs", "observations", "raw", "source")
_LOCK = ".lock"
_LEFTOVERS = {_LOCK, f"{MANIFEST}.part", ".DS_Store", "Thumbs.db", "desktop.ini"}

T = TypeVar("T", bound=Columns)


@dataclass(frozen=True)
class Store:
    folder: Path

    @property
    def is_lesson(self) -> bool:
        return (self.folder / MANIFEST).is_file()

    @property
    def raw(self) -> Path:
        """The streams of a recorded lesson, as they arrived."""
        return self.folder / "raw"

    @property
    def uploads(self) -> Path:
        """A source that was sent to the dashboard, and so has no other place."""
        return self.folder / "source"

    @property
    def is_free(self) -> bool:
        """Whether a lesson can be made here without touching anything."""
        if not self.folder.exists():
            return True
        return self.folder.is_dir() and all(path.name in _LEFTOVERS for path in self.folder.iterdir())

    @property
    def is_being_written(self) -> bool:
        try:
            with FileLock(self.folder / _LOCK).acquire(blocking=False):
                return False
        except OSError as error:  # Also where the lesson is read-only.
            return isinstance(error, Timeout)

    @contextmanager
    def writing(self, manifest: Manifest) -> Iterator[None]:
        """Hold the lesson against other writers; readers never wait.

        A new folder is marked with `manifest`, and cleared again if the work fails before anything is stored.
        """
        existed = self.folder.exists()
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(self.folder / _LOCK).acquire(blocking=False)
        except Timeout:
            raise Busy(f"Another run is writing to {self.folder}. Wait for it, or choose another --out.") from None
        try:
            with held:
                if not self.is_lesson:
                    self.write_manifest(manifest.model_copy(update={"finished": False}))
                yield
        except BaseException:
            if {path.name for path in self.folder.iterdir()} <= {MANIFEST, _LOCK}:
                for name in (MANIFEST, _LOCK):
                    (self.folder / name).unlink(missing_ok=True)
                if not existed:
                    self.folder.rmdir()
            raise

    def read_manifest(self) -> Manifest:
        if not self.is_lesson:
            raise InputError(f"{self.folder} is not a lesson. Give the folder that `classlens analyze` wrote.")
        try:
            stored = json.loads((self.folder / MANIFEST).read_bytes())
            if stored["format"] == "classlens-lesson" and stored["version"] > FORMAT_VERSION:
                raise InputError(f"{self.folder} was written by a newer ClassLens. Upgrade to open it.")
            return Manifest.model_validate(stored)
        except (ValidationError, ValueError, KeyError, TypeError):
            raise _damaged(self.folder / MANIFEST) from None

    def write_manifest(self, manifest: Manifest) -> None:
        with atomic(self.folder / MANIFEST) as file:
            # json escapes the surrogates that stand for a file name's undecodable bytes; pydantic refuses them.
            file.write(json.dumps(manifest.model_dump(), indent=2).encode())

    @property
    def changed_ns(self) -> int:
        """The manifest is written last, so this tells when the tables changed."""
        return (self.folder / MANIFEST).stat().st_mtime_ns

    def read_edits(self) -> edits.Edits:
        if not (path := self.folder / EDITS).exists():
            return edits.Edits()
        try:
            stored = json.loads(path.read_bytes())
            if stored["version"] > edits.FORMAT_VERSION:
                raise InputError(f"{path} was written by a newer ClassLens. Upgrade to open it.")
            return edits.Edits.model_validate(stored)
        except (ValidationError, ValueError, KeyError, TypeError):
            raise InputError(f"{path} is damaged. Restore it, or move it away to go on without corrections.") from None

    def edits_lock(self) -> FileLock:
        """Reviewers wait for each other. It is not the writers' lock, so that a recording can be marked."""
        return FileLock(self.folder / ".edits.lock")

    @contextmanager
    def editing(self) -> Iterator[edits.Edits]:
        with self.edits_lock():
            yield (stored := self.read_edits())
            self.write_edits(stored)

    def write_edits(self, stored: edits.Edits) -> None:
        with atomic(self.folder / EDITS) as file:
            file.write(json.dumps(stored.model_dump()).encode())

    def read_adapted(self) -> list[str]:
        """The models that have learnt from this lesson."""
        table = self.read_table("adapted")
        return [] if table is None else table["path"].tolist()

    def note_adapted(self, model: Path) -> None:
        self.write_table("adapted", pd.DataFrame({"path": sorted({*self.read_adapted(), str(model.resolve())})}))

    def read_table(self, name: str) -> pd.DataFrame | None:
        """`name` is a path without its suffix, such as `tables/seats` or `inputs/roster`."""
        path = self.folder / f"{name}.parquet"
        return _read_parquet(path).to_pandas() if path.exists() else None

    def write_table(self, name: str, table: pd.DataFrame | None) -> None:
        path = self.folder / f"{name}.parquet"
        if table is None:
            path.unlink(missing_ok=True)
            return
        with atomic(path) as file:
            table.to_parquet(file, index=False)

    def write_results(self, tables: dict[str, pd.DataFrame]) -> None:
        """None replaces the old one until all are on the disk, so that a full disk leaves no mixture."""
        with ExitStack() as stack:
            for name, table in tables.items():
                file = stack.enter_context(atomic(self.folder / "tables" / f"{name}.parquet"))
                table.to_parquet(file, index=False)
                file.flush()

    def chunks(self, name: str) -> "ChunkLog":
        return ChunkLog(self.folder / "observations" / name)

    def holds(self, source: Source) -> bool:
        """Whether all of the source's chunks are still there."""
        return not source.observations or self.chunks(source.observations).count() >= source.chunks

    def copy_observations(self, target: "Store") -> None:
        if (self.folder / "observations").is_dir():
            shutil.copytree(self.folder / "observations", target.folder / "observations", dirs_exist_ok=True)

    def copy_edits(self, target: "Store") -> None:
        """Those that the target has already are kept."""
        if steps := self.read_edits().steps:
            with target.editing() as theirs:
                theirs.steps += [step for step in steps if step not in theirs.steps]

    def copy_raw(self, target: "Store", pattern: str = "*") -> None:
        """As links where the disk allows: a recording's files are large and never change."""
        for path in self.raw.glob(pattern):
            if not (copy := target.raw / path.name).exists():
                target.raw.mkdir(exist_ok=True)
                try:
                    copy.hardlink_to(path)
                except OSError:
                    with path.open("rb") as original, atomic(copy) as file:
                        shutil.copyfileobj(original, file)

    def tidy(self, manifest: Manifest) -> None:
        """Remove what only an unfinished or an earlier analysis needed."""
        used = {source.observations for source in manifest.sources}
        for folder in self.folder.glob("observations/*/"):
            if folder.name not in used:
                shutil.rmtree(folder)
            elif not manifest.recording or manifest.recording.ended:  # One that was cut off may be resumed.
                ChunkLog(folder).write_checkpoint(None)


@dataclass(frozen=True)
class ChunkLog:
    """One source's chunks, numbered in time order, and the state from which perception can go on."""

    folder: Path

    @property
    def still(self) -> Path:
        return self.folder / "still.jpg"

    def write(self, number: int, chunk: Chunk) -> None:
        # A chunk counts once its frames are there, so they go last.
        masks = [("masks", chunk.masks)] if len(chunk.masks) else []
        for suffix, table in (*masks, ("people", chunk.observations), ("frames", chunk.frames)):
            with atomic(self.folder / f"{number:06}.{suffix}.parquet") as file:
                pq.write_table(_to_arrow(table), file, compression="zstd", use_dictionary=False, write_statistics=False)

    def count(self) -> int:
        return len(self.numbers())

    def numbers(self) -> list[int]:
        return sorted(int(path.name.split(".")[0]) for path in self.folder.glob("*.frames.parquet"))

    def read(self, numbers: Sequence[int] | None = None) -> Chunk:
        numbers = self.numbers() if numbers is None else numbers
        frames, people, masks = (
            [self.folder / f"{number:06}.{suffix}.parquet" for number in numbers]
            for suffix in ("frames", "people", "masks")
        )
        masks = [path for path in masks if path.exists()]
        return Chunk(_read_columns(Frames, frames), _read_columns(Observations, people), _read_columns(Masks, masks))

    def write_checkpoint(self, state: dict[str, np.ndarray] | None) -> None:
        path = self.folder / "checkpoint.npz"
        if state is None:
            path.unlink(missing_ok=True)
            return
        with atomic(path) as file:
            np.savez(file, allow_pickle=False, **state)

    def read_checkpoint(self) -> dict[str, np.ndarray] | None:
        path = self.folder / "checkpoint.npz"
        if not path.exists():
            return None
        try:
            with np.load(path) as stored:
                return dict(stored)
        except (BadZipFile, EOFError, ValueError):
            return None  # Perception starts again, and writes the same chunks.


def _damaged(path: Path) -> InputError:
    return InputError(f"{path} is damaged or not from ClassLens. Restore it, or analyse the lesson into a new folder.")


def _read_parquet(path: Path) -> pa.Table:
    try:
        with path.open("rb") as file:
            return pq.ParquetFile(file).read(use_threads=False)
    except (OSError, pa.ArrowInvalid):
        raise _damaged(path) from None


def _to_arrow(table: Columns) -> pa.Table:
    return pa.table(
        {
            name: array if array.ndim == 1 else pa.FixedSizeListArray.from_arrays(array.ravel(), array.shape[1])
            for name, array in table.arrays().items()
        }
    )


def _read_columns(kind: type[T], paths: list[Path]) -> T:
    if not paths:
        return kind.empty()
    table = pa.concat_tables([_read_parquet(path) for path in paths])
    arrays = {}
    for spec in fields(kind):
        if spec.name in table.column_names:
            values, shape = table[spec.name].combine_chunks(), spec.metadata["shape"]
            arrays[spec.name] = np.asarray(values.flatten() if shape else values).reshape(len(table), *shape)
            table = table.drop_columns(spec.name)
    return kind(**arrays)
