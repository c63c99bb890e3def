"""What fusion hands to analytics: the seats, what was seen of each at every tick, and their episodes."""

from dataclasses import dataclass

import numpy as np

from classlens.core.columns import Columns, column
from classlens.core.vocabulary import BEHAVIOURS, Cue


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

    def __post_init__(self) -> None:
        super().__post_init__()
        if unknown := set(self.behaviour) - set(BEHAVIOURS):
            raise ValueError(f"Episodes.behaviour: expected one of {BEHAVIOURS}, got {unknown}")
        if (self.end_s < self.start_s).any():
            raise ValueError("Episodes.end_s: expected no end before its start")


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
    expression: np.ndarray | None = None
    """(seats, ticks, expressions), or None if no source reads faces."""
    coded: frozenset[str] = frozenset()
    """The behaviours that a coder was watching for. They count as observed throughout, whatever the cues."""

    def __post_init__(self) -> None:
        grid = (len(self.seats), len(self.edges_s) - 1)
        for name, expected in (("p", (*grid, len(Cue))), ("seen_by", grid), ("away", grid)):
            if getattr(self, name).shape != expected:
                raise ValueError(f"Timeline.{name}: expected shape {expected}, got {getattr(self, name).shape}")

    @property
    def seen(self) -> np.ndarray:
        return self.seen_by > 0

    def seconds(self, values: np.ndarray, times_s: np.ndarray) -> np.ndarray:
        """The integral of one seat's `values` (ticks,) from the start to each of `times_s`. NaN counts as 0."""
        steps = np.nan_to_num(values.astype(np.float64)) * np.diff(self.edges_s)
        return np.interp(times_s, self.edges_s, np.concatenate([[0], steps.cumsum()]))


def tick_edges(start_s: float, end_s: float, step_s: float) -> np.ndarray:
    """Multiples of `step_s` between the two ends, and the ends themselves."""
    inner = np.arange(np.floor(start_s / step_s + 1e-6) + 1, np.ceil(end_s / step_s - 1e-6)) * step_s
    return np.concatenate([[start_s], inner, [end_s]])
