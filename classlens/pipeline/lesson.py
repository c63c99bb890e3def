"""An analysed lesson, as the library and the dashboard read it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pandas as pd

from classlens.core.errors import InputError
from classlens.core.paths import PathLike, atomic
from classlens.core.store import MANIFEST, Store
from classlens.core.vocabulary import TABLES
from classlens.sensors.footage import natural_order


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
    def span_s(self) -> tuple[float, float]:
        periods = self.attention
        return float(periods["start_s"].iloc[0]), float(periods["end_s"].iloc[-1])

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

    def intervals(self, method: str = "momentary", interval_s: float = 15.0) -> pd.DataFrame:
        """Interval codes: `momentary`, `partial` or `whole`."""
        from classlens.analytics.interval_coding import intervals_table
        from classlens.analytics.questions import find_answers, with_answers
        from classlens.pipeline.review import Review

        corrected = Review(self.folder).corrected()
        timeline = replace(
            corrected.timeline, seats=replace(corrected.timeline.seats, role=self.seats["role"].to_numpy(object))
        )
        answers = find_answers(self.questions, corrected.episodes, timeline)
        return intervals_table(
            timeline, with_answers(corrected.episodes, answers), self.manifest.settings.on_task, method, interval_s
        )

    def export(
        self,
        table: str = "episodes",
        format: str | None = None,
        out: PathLike | None = None,
        *,
        pseudonymous_ids: bool = False,
        method: str = "momentary",
        interval_s: float = 15.0,
    ) -> bytes:
        """A table, or `intervals`, as a file's bytes, also written to `out`. The format is `out`'s suffix, or CSV."""
        from classlens.pipeline import export

        format = export.format_of(out, format, export.EXCHANGE)
        rows = self.intervals(method, interval_s) if table == "intervals" else self.table(table)
        content = export.table_bytes(self, table, rows, format, pseudonymous_ids)
        if out is not None:
            export.refuse_to_overwrite(self, out)
            export.save(content, out, format)
        return content

    def export_video(
        self,
        out: PathLike,
        *,
        camera: str | None = None,
        blur: bool = False,
        start_s: float | None = None,
        end_s: float | None = None,
    ) -> None:
        """An MP4 with overlays, from the first camera unless another is named; of the plan if there is none."""
        from classlens.pipeline.export import refuse_to_overwrite
        from classlens.pipeline.playback import PLAN, Playback
        from classlens.pipeline.review import Review

        refuse_to_overwrite(self, out)
        playback, (first_s, last_s) = Playback(Review(self.folder)), self.span_s
        if camera is None and not playback.cameras() and playback.trouble():
            raise InputError(playback.trouble())
        start_s, end_s = max(first_s, start_s or 0), min(last_s, last_s if end_s is None else end_s)
        if not start_s < end_s:
            raise InputError(
                f"This lesson runs from {first_s:g} s to {last_s:g} s. Give a --start and --end within that."
            )
        with atomic(Path(out)) as file:
            file.writelines(playback.film(camera or [*playback.cameras(), PLAN][0], start_s, end_s, blur=blur))


def find_lessons(folder: Path) -> list[Path]:
    """The lesson in `folder`, or those up to three levels below it, in order of name."""
    if Store(folder).is_lesson:
        return [folder]
    manifests = [path for depth in (1, 2, 3) for path in folder.glob("*/" * depth + MANIFEST)]
    return [path.parent for path in sorted(manifests, key=natural_order)]
