"""Put every source's observations of every seat on one grid of ticks, weighted by quality."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from classlens.core.limits import check_lesson
from classlens.core.observations import Observations
from classlens.core.timeline import Seats, Timeline
from classlens.core.vocabulary import Cue

HOLD_S = 1.0
"""A frame stands until the next if that comes this soon, or as soon as the source's frames usually do."""


@dataclass(frozen=True)
class Evidence:
    """One source's observations, each given to a seat."""

    source: str
    frames_s: np.ndarray
    """Every moment at which the source looked, in order."""
    observations: Observations
    seat: np.ndarray
    """For each observation, the row in `Seats`, or -1."""
    away: np.ndarray
    """For each observation, whether the student is away from that seat."""


def build_timeline(seats: Seats, evidence: Sequence[Evidence], edges_s: np.ndarray) -> Timeline:
    """Average each source within a tick, then the sources by quality, cue by cue. A fast source counts no more."""
    check_lesson(edges_s[-1] - edges_s[0], len(seats))
    grid = (len(seats), len(edges_s) - 1)
    p = np.empty((*grid, len(Cue)), np.float32)
    seen_by, away = np.zeros(grid, np.min_scalar_type(2 ** len(evidence) - 1)), np.zeros(grid, bool)
    shown = [_tick_shown(source.frames_s, edges_s) for source in evidence]
    for seat in range(len(seats)):
        total, weight = np.zeros((2, grid[1], len(Cue) + 1), np.float32)
        for bit, source in enumerate(evidence):
            rows = np.flatnonzero(source.seat == seat)
            mine = source.observations[rows]
            tick = np.searchsorted(edges_s, mine.time_s + 1e-6) - 1
            inside = np.flatnonzero((tick >= 0) & (tick < grid[1]))
            count = np.bincount(tick[inside], minlength=grid[1])
            share = mine.quality[inside].clip(1e-3) / count[tick[inside]]
            into_ticks = sparse.csr_array((share, (tick[inside], inside)), shape=(grid[1], len(rows)))
            values = np.c_[mine.p, source.away[rows]]
            total += (into_ticks @ np.nan_to_num(values))[shown[bit]]
            weight += (into_ticks @ np.isfinite(values))[shown[bit]]
            seen_by[seat, count[shown[bit]] > 0] |= 1 << bit
        mean = np.divide(total, weight, out=np.full_like(total, np.nan), where=weight > 0)
        p[seat], away[seat] = mean[:, : len(Cue)], mean[:, -1] > 0.5
    return Timeline(seats, edges_s, p, seen_by, tuple(source.source for source in evidence), away)


def _tick_shown(frames_s: np.ndarray, edges_s: np.ndarray) -> np.ndarray:
    """For each tick, the tick whose frames stand for it: itself, or the nearest where a slow source has none."""
    ticks = np.arange(len(edges_s) - 1)
    frames_s = frames_s[(frames_s + 1e-6 >= edges_s[0]) & (frames_s + 1e-6 < edges_s[-1])]
    if len(frames_s) < 2:
        return ticks
    hold_s = max(HOLD_S, 1.5 * float(np.median(np.diff(frames_s))))
    frame_tick = np.searchsorted(edges_s, frames_s + 1e-6) - 1
    middles_s = (edges_s[:-1] + edges_s[1:]) / 2
    after = np.searchsorted(frames_s, middles_s)
    bounds_s = np.r_[edges_s[0], frames_s, edges_s[-1]]
    nearest = np.searchsorted((frames_s[:-1] + frames_s[1:]) / 2, middles_s)
    held = (bounds_s[after + 1] - bounds_s[after] <= hold_s) & ~np.isin(ticks, frame_tick)
    return np.where(held, frame_tick[nearest], ticks)
