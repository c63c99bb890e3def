"""Correct a lesson. Each change is saved at once, with its tables, and can be undone."""

import math
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pydantic import ValidationError

from classlens.analytics.tables import tabulate
from classlens.analytics.wording import describe_step
from classlens.core.edits import MAX_EDITS, Anchor, Edit, Merge, Move, Name, Question, Role, Split, Swap, Verdict
from classlens.core.errors import Busy, InputError
from classlens.core.intervals import clock
from classlens.core.manifest import Manifest
from classlens.core.paths import PathLike
from classlens.core.store import Store
from classlens.core.timeline import Episodes
from classlens.core.vocabulary import BEHAVIOURS
from classlens.fusion.corrections import Corrected, correct
from classlens.fusion.lesson import Fused
from classlens.fusion.timeline import Evidence
from classlens.pipeline.finish import finish, fuse_lesson, stored_inputs
from classlens.pipeline.lesson import Lesson
from classlens.sensors.events import Logbook
from classlens.sensors.journal import read_logbook

FREE_SETTINGS = {"period_s", "question_s", "hand_weight", "answer_weight", "expression_weight", "on_task"}
FREE_SETTINGS |= {"student_alert_s", "class_alert_s"}
"""Those that change nothing before analytics."""


@dataclass
class Analysis:
    """What the edits are applied to. It is slow to make, and so is kept."""

    key: str
    fused: Fused
    episodes: Episodes
    logbook: Logbook
    corrected: Corrected | None = None
    state: tuple[str, int] | None = None
    """The edits' stamp and the manifest's time of change when `corrected` was made."""


class Review:
    """Seats are named as in the lesson's tables. Any number of threads and programs may review one lesson."""

    def __init__(self, folder: PathLike) -> None:
        self.folder, self._store = Path(folder), Store(Path(folder))
        self._lock = threading.RLock()
        self._analysis: Analysis | None = None
        self._store.read_manifest()

    @property
    def lesson(self) -> Lesson:
        return Lesson(self.folder)

    def analysis(self) -> Analysis:
        with self._lock:
            manifest = self._store.read_manifest()
            if not manifest.finished:
                raise InputError("This lesson is still being recorded or analysed. Do that when it has ended.")
            key = manifest.model_dump_json(include={"sources": True, "room": True})
            key += manifest.settings.model_dump_json(exclude=FREE_SETTINGS)
            if (inputs := stored_inputs(self._store))["events"] is not None:  # A coder's seats and span follow these.
                key += "".join(table.to_json() for table in inputs.values() if table is not None)
            if self._analysis is None or self._analysis.key != key:
                logbook = read_logbook(self._store.raw) if manifest.recording else Logbook()
                self._analysis = Analysis(key, *fuse_lesson(self._store, manifest, inputs), logbook)
            return self._analysis

    def corrected(self, check: bool = True) -> Corrected:
        """Without `check`, as it last was, if it has been made: for asking at every frame of a film."""
        if not check and self._analysis and self._analysis.corrected:
            return self._analysis.corrected
        with self._lock:
            changed_ns, analysis, edits = self._store.changed_ns, self.analysis(), self._store.read_edits()
            if analysis.corrected is None or analysis.state != (edits.stamp, changed_ns):
                fused, inputs = analysis.fused, stored_inputs(self._store)
                given = inputs["questions"], inputs["roster"]
                analysis.corrected = correct(fused, analysis.episodes, edits.all, *given)
                analysis.state = edits.stamp, changed_ns
            return analysis.corrected

    def prepare(self) -> None:
        """Do now what would make the first correction slow."""
        with self._lock:
            ready = self.corrected()
            tabulate(self._store.read_manifest(), ready.timeline, ready.episodes, ready.questions, ready.roster)

    def evidence(self, source: str) -> Evidence | None:
        fused = (self._analysis or self.analysis()).fused
        return next((evidence for evidence in fused.evidence if evidence.source == source), None)

    def row_of(self, seat: str) -> int:
        names = [name.casefold() for name in self.corrected().timeline.seats.seat]
        if str(seat).casefold() not in names:
            raise InputError(f'There is no seat "{seat}". The table `seats` lists them.')
        return names.index(str(seat).casefold())

    def _anchor(self, seat: str, span_s: tuple[float, float] | None = None) -> Anchor:
        manifest = self._store.read_manifest()
        for known in manifest.room.seats if manifest.room and not manifest.finished else ():
            if known.name == seat:
                return Anchor(seat=seat, time_s=span_s[0] if span_s else 0, xy=(known.x, known.y))
        with self._lock:
            return self.corrected().seating.anchor(self.row_of(seat), span_s)

    def name(self, seat: str, name: str, student_id: str = "") -> None:
        self.name_all([(seat, name, student_id)])

    def name_all(self, names: Iterable[tuple[str, str, str]], teachers: Iterable[str] = ()) -> None:
        """Seat, name and student_id, as one step."""
        names, seats = list(names), self.lesson.seats
        numbers = dict(zip(seats["seat"].str.casefold(), seats["student_id"].fillna(""), strict=True))
        numbers |= {str(seat).casefold(): str(number).strip() for seat, _, number in names}
        for number in {str(number).strip() for _, _, number in names} - {""}:
            if list(numbers.values()).count(number) > 1:
                raise InputError(
                    f"Another seat has the student ID {number}. If it is one student, merge the two seats."
                )
        self._add(
            lambda: [
                *(Role(at=self._anchor(seat), role="teacher") for seat in teachers),
                *(Name(at=self._anchor(seat), name=name, student_id=str(number)) for seat, name, number in names),
            ]
        )

    def set_role(self, seat: str, role: Any) -> None:
        self._add(lambda: [Role(at=self._anchor(seat), role=role)])

    def move(self, seat: str, x: float, y: float) -> None:
        """On the seat map, in the units of the table `seats`."""
        self._add(lambda: [Move(at=self._anchor(seat), x=x, y=y)])

    def merge(self, seat: str, into: str) -> None:
        self._check_two(seat, into)
        self._add(lambda: [Merge(at=self._anchor(seat), other=self._anchor(into))])

    def split(self, seat: str, start_s: float) -> None:
        """From `start_s`, the seat is another student's."""
        self._check_times(start_s)
        self._add(lambda: [Split(at=self._anchor(seat), start_s=start_s)])

    def swap(self, seat: str, other: str, start_s: float) -> None:
        """From `start_s`, each of the two was taken for the other."""
        self._check_two(seat, other)
        self._check_times(start_s)
        before_s = (0, start_s - 1e-3)
        self._add(lambda: [Swap(at=self._anchor(seat, before_s), other=self._anchor(other, before_s), start_s=start_s)])

    def judge(self, verdict: Any, seat: str, behaviour: str, start_s: float, end_s: float) -> None:
        """`verdict` is `accept` or `reject` for an episode of the tables, or `add`."""
        if behaviour not in BEHAVIOURS:
            raise InputError(f'"{behaviour}" is not a behaviour. Use one of: {", ".join(BEHAVIOURS)}.')
        self._check_times(start_s, end_s)
        about = {"kind": verdict, "behaviour": behaviour, "start_s": start_s, "end_s": end_s}
        self._add(lambda: [Verdict(at=self._anchor(seat, (start_s, end_s)), **about)])

    def mark_question(self, start_s: float, name: str = "") -> None:
        """Once one is marked, questions are no longer inferred from raised hands."""
        self._check_times(start_s)
        self._add(lambda: [Question(start_s=start_s, name=name)])

    def change_question(self, was_s: float, start_s: float | None, name: str = "") -> None:
        """Move or name the question that starts at `was_s`, or remove it with a `start_s` of None."""
        questions = self.lesson.questions
        if not (chosen := np.isclose(questions["start_s"], was_s, atol=0.05)).any():
            raise InputError(f"No question starts at {clock(was_s)}. The table `questions` lists them.")
        if start_s is not None:
            self._check_times(start_s)
        given = self.corrected().questions if self._store.read_manifest().finished else None
        ends_s = [] if given is None else given["end_s"][np.isclose(given["start_s"], was_s, atol=0.05)].dropna()
        end_s = next((end_s for end_s in ends_s if end_s > (start_s or 0)), None)
        # The other inferred questions stay as they are now. One that has only been named is still inferred.
        inferred = bool(questions["inferred"][chosen].any()) and start_s == was_s
        kept = [
            Question(start_s=time_s, inferred=True) for time_s in questions["start_s"][questions["inferred"] & ~chosen]
        ]
        self._add(lambda: [*kept, Question(was_s=was_s, start_s=start_s, end_s=end_s, name=name, inferred=inferred)])

    def undo(self, step: str | None = None) -> None:
        """The step with this id in `history`, or the last."""
        with self._lock, self._store.editing() as edits:
            step = step or (edits.steps[-1][0].id if edits.steps else None)
            edits.steps = [made for made in edits.steps if made[0].id != step]
        self.refresh()

    def change(self, *, class_name: str | None = None, date: str | None = None, **settings: Any) -> None:
        """The lesson's class, its date, or any of the settings that act after fusion."""
        if fixed := set(settings) - FREE_SETTINGS:
            raise InputError(f"{fixed.pop()} cannot be changed here. Give it to `analyze`.")
        named = {name: value for name, value in (("class_name", class_name), ("date", date)) if value is not None}
        self._write(
            lambda old: old.model_copy(
                update=named
                | {"settings": old.settings.changed(**settings), "chosen": sorted({*old.chosen, *settings})}
            )
        )

    def refresh(self) -> None:
        """Bring the tables up to the edits. A running analysis or recorder does that itself."""
        manifest = self._store.read_manifest()
        if manifest.finished and manifest.edits != self._store.read_edits().stamp:
            with suppress(Busy):
                self._write(lambda manifest: manifest)

    def history(self) -> pd.DataFrame:
        """One row a step, newest first: `id`, `made`, `what`, and whether it is `matched` to this analysis's seats."""
        seat_of = self.corrected().seat_of if self._store.read_manifest().finished else {}
        rows = [
            (
                step[0].id,
                step[0].made,
                describe_step(step, seat_of),
                all(seat_of.get(e.id, "") is not None for e in step),
            )
            for step in reversed(self._store.read_edits().steps)
        ]
        return pd.DataFrame(rows, columns=["id", "made", "what", "matched"])

    def _check_two(self, seat: str, other: str) -> None:
        if self.row_of(seat) == self.row_of(other):
            raise InputError("That is the same seat twice. Choose two.")

    def _check_times(self, start_s: float, end_s: float | None = None) -> None:
        first_s, last_s = self.lesson.span_s
        last_s = last_s if self._store.read_manifest().finished else math.inf
        if not first_s - 1e-3 <= start_s <= last_s:
            raise InputError(
                f"That time is outside the lesson. Give one from {clock(first_s)} to {clock(self.lesson.span_s[1])}."
            )
        if end_s is not None and not end_s >= start_s:
            raise InputError("It ends before it starts. Give the end time, not the duration.")

    def _add(self, make: Callable[[], list[Edit]]) -> None:
        try:
            step = make()
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"The {first['loc'][0]} is not allowed: {first['msg'].lower()}.") from None
        with self._lock, self._store.editing() as edits:
            if len(edits.all) + len(step) > MAX_EDITS:
                raise InputError(f"A lesson holds at most {MAX_EDITS} corrections. Give whole codings as events.")
            edits.steps += [step] if step else []
        self.refresh()

    def _write(self, change: Callable[[Manifest], Manifest]) -> None:
        with self._lock, self._store.edits_lock(), self._store.writing(self._store.read_manifest()):
            analysis, manifest = self.analysis(), change(self._store.read_manifest())
            fused = analysis.fused, analysis.episodes
            analysis.corrected = finish(self._store, manifest, stored_inputs(self._store), analysis.logbook, fused)
            analysis.state = self._store.read_manifest().edits, self._store.changed_ns
