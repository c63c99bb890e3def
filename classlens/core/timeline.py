"""What fusion hands to analytics: the seats, what was seen of each at every tick, and their episodes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

import numpy as np

from classlens.core.columns import Columns, column
from classlens.core.intervals import covered
from classlens.core.memo import Memo
from classlens.core.vocabulary import BEHAVIOURS, EXPRESSIONS, Cue, FaceCue

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Seats(Columns):
    seat: np.ndarray = column(object)
    role: np.ndarray = column(object, missing="student")
    x: np.ndarray = column(np.float64, missing=np.nan)
    """Pixels in the lesson's still for a plain video; metres in the room where there is one."""
    y: np.ndarray = column(np.float64, missing=np.nan)


@dataclass(frozen=True, eq=False)
class Episodes(Columns):
    """Stretches of one behaviour at one seat, from a model or from a coder."""

    seat: np.ndarray = column(object)
    behaviour: np.ndarray = column(object)
    start_s: np.ndarray = column(np.float64)
    end_s: np.ndarray = column(np.float64)
    confidence: np.ndarray = column(np.float64, missing=np.nan)
    sources: np.ndarray = column(object, missing="")
    at_seat: np.ndarray = column(bool, missing=True)
    """False for a student who walks about."""
    review: np.ndarray = column(object, missing="")
    """`accepted` or `added` by an observer."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if unknown := set(self.behaviour) - set(BEHAVIOURS):
            raise ValueError(f"Episodes.behaviour: expected one of {BEHAVIOURS}, got {unknown}")
        if (self.end_s < self.start_s).any():
            raise ValueError("Episodes.end_s: expected no end before its start")

    def within(self, start_s: float, end_s: float) -> Self:
        """Cut to a stretch of time."""
        kept = self[(self.start_s < end_s) & ((self.end_s > start_s) | (self.start_s >= start_s))]
        return replace(kept, start_s=kept.start_s.clip(min=start_s), end_s=kept.end_s.clip(max=end_s))

    def cover(self, edges_s: np.ndarray) -> np.ndarray:
        """Which ticks lie mostly in an episode."""
        return np.diff(covered(self.start_s, self.end_s, edges_s)) > np.diff(edges_s) / 2


@dataclass(frozen=True, eq=False)
class FaceReadings(Columns):
    """Looks at faces, in order of seat and time. They are too few to keep for every tick."""

    seat: np.ndarray = column(np.int64)
    """The row in `Seats`."""
    time_s: np.ndarray = column(np.float64)
    cues: np.ndarray = column(np.float32, len(FaceCue))
    expression: np.ndarray = column(np.float32, len(EXPRESSIONS))
    lasts_s: np.ndarray = column(np.float64, missing=np.nan)
    """For how long the reading stands."""

    def of(self, seat: int) -> Self:
        return self[slice(*np.searchsorted(self.seat, [seat, seat + 1]))]


@dataclass(frozen=True, eq=False)
class Timeline:
    """Every seat at every tick. Tick `k` lasts from `edges_s[k]` to `edges_s[k + 1]`."""

    seats: Seats
    edges_s: np.ndarray
    p: np.ndarray
    """(seats, ticks, cues); NaN where no source could tell."""
    seen_by: np.ndarray
    """(seats, ticks); bit `i` is set where `sources[i]` saw the seat."""
    sources: tuple[str, ...]
    away: np.ndarray
    """(seats, ticks); true where the student was seen away from the seat."""
    faces: FaceReadings = field(default_factory=FaceReadings.empty)
    coded: frozenset[str] = frozenset()
    """The behaviours that a coder was watching for. They count as observed throughout, whatever the cues."""
    memo: Memo = field(default_factory=Memo)

    def __post_init__(self) -> None:
        grid = (len(self.seats), len(self.edges_s) - 1)
        for name, expected in (("p", (*grid, len(Cue))), ("seen_by", grid), ("away", grid)):
            if getattr(self, name).shape != expected:
                raise ValueError(f"Timeline.{name}: expected shape {expected}, got {getattr(self, name).shape}")

    @property
    def seen(self) -> np.ndarray:
        return self.seen_by > 0

    def remembered(self, job: Callable[..., T], seat: int, episodes: Episodes, edges_s: np.ndarray, *more: object) -> T:
        """`job(self, seat, episodes, edges_s, *more)`, unless no correction has touched the seat since it last ran."""
        arrays = (episodes.start_s, episodes.end_s, edges_s, np.isnan(self.p[seat, :, Cue.writing]))
        made_from = [array.tobytes() for array in arrays], episodes.behaviour.tolist(), more
        return self.memo.get((job, seat), made_from, lambda: job(self, seat, episodes, edges_s, *more))

    def tick(self, time_s: np.ndarray | float) -> np.ndarray:
        """The one that holds each time, or the nearest."""
        return (np.searchsorted(self.edges_s, np.add(time_s, 1e-6)) - 1).clip(0, len(self.edges_s) - 2)

    def seconds(self, values: np.ndarray, times_s: np.ndarray) -> np.ndarray:
        """The integral of one seat's `values` (ticks,) from the start to each of `times_s`. NaN counts as 0."""
        steps = np.nan_to_num(values.astype(np.float64)) * np.diff(self.edges_s)
        return np.interp(times_s, self.edges_s, np.concatenate([[0], steps.cumsum()]))


def tick_edges(start_s: float, end_s: float, step_s: float) -> np.ndarray:
    """Multiples of `step_s` between the two ends, and the ends themselves."""
    inner = np.arange(np.floor(start_s / step_s + 1e-6) + 1, np.ceil(end_s / step_s - 1e-6)) * step_s
    return np.concatenate([[start_s], inner, [end_s]])
