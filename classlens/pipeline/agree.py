"""Compare the model's unedited episodes with a coder's, or two coders' with each other."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from classlens.analytics.agreement import agreement_row, at_seats
from classlens.analytics.attention import observed
from classlens.core.errors import InputError
from classlens.core.intervals import clock
from classlens.core.limits import check_lesson
from classlens.core.paths import PathLike
from classlens.core.store import Store
from classlens.core.vocabulary import BEHAVIOURS
from classlens.pipeline.review import Review
from classlens.sensors.coded_events import read_events

UNIT_S = 1.0


@dataclass(frozen=True)
class Agreement:
    table: pd.DataFrame
    notes: list[str]


def agree(
    first: PathLike,
    reference: PathLike,
    *,
    codes: PathLike | None = None,
    tolerance_s: float = 2.0,
    start_s: float | None = None,
    end_s: float | None = None,
) -> Agreement:
    """Each is a lesson or a file of coded events. A coder is the reference, whichever way round they are given."""
    if not 0 <= tolerance_s < np.inf:
        raise InputError("--tolerance is in seconds, and 0 or more. Give 2, for example.")
    paths = sorted((Path(first), Path(reference)), key=lambda path: _coded(path, codes) is not None)
    ours, theirs = (_coded(path, codes) for path in paths)
    if theirs is None:
        raise InputError("Both are analysed by the model. Give a coder's events as one of the two.")
    notes, review = [], Review(paths[0]) if ours is None else None
    if review:
        timeline, episodes = review.corrected().unreviewed
        ours, (theirs, unknown) = pd.DataFrame(episodes.arrays()), at_seats(theirs, review.lesson.seats)
        if not (theirs["behaviour"] != "").any():
            raise InputError(
                f"No coded seat ({', '.join(unknown[:5])}) is in the lesson. Name its seats as the coder did."
            )
        notes += (
            [f"These coded seats are not in the lesson, and were left out: {', '.join(unknown)}."] if unknown else []
        )
        coded = theirs
    else:
        assert ours is not None
        ours, theirs = (table.assign(seat=table["seat"].str.casefold()) for table in (ours, theirs))
        if not set(ours["seat"]) & set(theirs["seat"]):
            raise InputError("The two files have no seat in common. Name the students alike in both.")
        coded = pd.concat([ours, theirs])
    start_s = np.floor(coded["start_s"].min()) if start_s is None else start_s
    end_s = np.ceil(coded["end_s"].max()) if end_s is None else end_s
    if review:
        start_s, end_s = max(start_s, review.lesson.span_s[0]), min(end_s, review.lesson.span_s[1])
    if not start_s + UNIT_S <= end_s:
        raise InputError("The two share no stretch of time. Check that the coder's times count from the video's start.")
    check_lesson(end_s - start_s, len(seats := sorted(set(coded["seat"]))))
    times_s = np.arange(start_s + UNIT_S / 2, end_s, UNIT_S)
    notes.append(
        f"Compared from {clock(start_s)} to {clock(end_s)}, for {len(seats)} students. "
        f"Events match if they start within {tolerance_s:g} s."
    )
    rows = []
    for behaviour in (name for name in BEHAVIOURS if name in set(coded["behaviour"])):
        seen = dict.fromkeys(seats, np.ones(len(times_s), bool))
        if review:
            tick = timeline.tick(times_s)
            seen = {seat: observed(timeline, review.row_of(seat), behaviour)[tick] for seat in seats}
            if behaviour == "answering" or not any(known.any() for known in seen.values()):
                notes.append(f"The model does not observe {behaviour} in this lesson.")
                continue
        pair = [
            table[
                (table["behaviour"] == behaviour)
                & table["seat"].isin(seats)
                & (table["end_s"] >= start_s)
                & (table["start_s"] < end_s)
            ]
            for table in (ours, theirs)
        ]
        rows.append({"behaviour": behaviour} | agreement_row(pair[0], pair[1], times_s, seen, tolerance_s))
    return Agreement(pd.DataFrame(rows).round(4), notes)


def _coded(path: Path, codes: PathLike | None) -> pd.DataFrame | None:
    """None for a lesson that the model analysed."""
    return Store(path).read_table("inputs/events") if Store(path).is_lesson else read_events(path, codes)
