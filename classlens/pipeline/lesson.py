"""An analysed lesson, as the library and the dashboard read it."""

from contextlib import suppress
from pathlib import Path

import pandas as pd

from classlens.analytics.exports import FORMATS, to_bytes
from classlens.core.errors import InputError
from classlens.core.paths import PathLike
from classlens.core.store import MANIFEST, Store
from classlens.core.vocabulary import TABLES


class Lesson:
    """A lesson folder. Each table is a data frame: `lesson.participation`, or `lesson.table("participation")`."""

    def __init__(self, folder: PathLike) -> None:
        self.folder = Path(folder)
        self._store = Store(self.folder)
        self.manifest = self._store.read_manifest()
        if self.manifest.recording and not self.manifest.finished and not self._store.is_being_written:
            self._recover()

    def _recover(self) -> None:
        """Its recorder was killed. Where the folder is read-only, the last provisional tables have to do."""
        from classlens.pipeline.finish import stored_inputs
        from classlens.pipeline.recording import finish_recording

        with suppress(OSError), self._store.writing(self.manifest):
            if not (manifest := self._store.read_manifest()).finished:  # It may have ended properly a moment ago.
                finish_recording(self._store, manifest, stored_inputs(self._store))
        self.manifest = self._store.read_manifest()

    def __repr__(self) -> str:
        return f"Lesson({str(self.folder)!r})"

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name not in TABLES:
            raise AttributeError(f"A lesson has no {name!r}. Its tables are: {', '.join(TABLES)}.")
        return self.table(name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *TABLES]

    @property
    def notes(self) -> list[str]:
        """What was missing, spoiled or assumed."""
        return self.manifest.notes

    @property
    def still(self) -> tuple[Path, tuple[int, int]] | None:
        """A frame of the class, and the width and height to which the seats' x and y refer."""
        if self.manifest.room and self.manifest.room.seats:
            return None
        for source in self.manifest.sources:
            if (
                source.observations
                and source.size_px
                and (path := self._store.chunks(source.observations).still).exists()
            ):
                return path, source.size_px
        return None

    def table(self, name: str) -> pd.DataFrame:
        if name not in TABLES:
            raise InputError(f'There is no table "{name}". Choose one of: {", ".join(TABLES)}.')
        table = self._store.read_table(f"tables/{name}")
        if table is None and self.manifest.recording and not self.manifest.finished:
            raise InputError(f"The recording in {self.folder} has only just begun. Try again in a few seconds.")
        if table is None:
            raise InputError(
                f"The analysis in {self.folder} has not finished. Run the same `classlens analyze` again to go on."
            )
        return table

    def export(self, table: str, format: str | None = None, out: PathLike | None = None) -> bytes:
        """The table as a file's bytes, also written to `out` if given. The format is that of `out`'s suffix, or CSV."""
        suffix = Path(out or "").suffix.lower().lstrip(".")
        format = (format or ("csv" if suffix in ("", "txt") else suffix)).lower()
        if format not in FORMATS:
            raise InputError(f'There is no format "{format}". Choose one of: {", ".join(FORMATS)}.')
        content = to_bytes(self.table(table), format, table)
        if out is not None:
            self._refuse_to_overwrite(Path(out))
            # Excel reads a CSV file as UTF-8 only if it starts with this mark; pandas and readr skip it.
            mark = b"\xef\xbb\xbf" if format == "csv" and not content.isascii() else b""
            Path(out).parent.mkdir(parents=True, exist_ok=True)
            Path(out).write_bytes(mark + content)
        return content

    def _refuse_to_overwrite(self, out: Path) -> None:
        target = out.resolve()
        own = [self.folder / name for name in (MANIFEST, "tables", "inputs", "observations", "raw")]
        own += [Path(path) for source in self.manifest.sources for path in source.paths]
        own += map(Path, self.manifest.table_paths.values())
        if target.exists() and any(target.is_relative_to(path.resolve()) for path in own):
            raise InputError(f"{out} is part of this lesson or its source. Choose another --out.")


def find_lessons(folder: Path) -> list[Path]:
    """The lesson in `folder`, or those up to two levels below it, newest first."""
    if Store(folder).is_lesson:
        return [folder]
    manifests = [*folder.glob(f"*/{MANIFEST}"), *folder.glob(f"*/*/{MANIFEST}")]
    return [path.parent for path in sorted(manifests, key=lambda path: -path.stat().st_mtime)]
