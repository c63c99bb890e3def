"""Arithmetic on stretches of time, given as arrays of starts and ends."""

import numpy as np


def runs(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """First index and one past the last of every run of true values."""
    changes = np.flatnonzero(np.diff(mask, prepend=False, append=False))
    return changes[::2], changes[1::2]


def merge(starts: np.ndarray, ends: np.ndarray, gap: float = 0.0) -> tuple[np.ndarray, np.ndarray]:
    """The union, in order, with stretches at most `gap` apart joined."""
    if not len(starts):
        return starts, ends
    order = np.argsort(starts, kind="stable")
    starts, reach = starts[order], np.maximum.accumulate(ends[order])
    apart = starts[1:] > reach[:-1] + gap
    return starts[np.r_[True, apart]], reach[np.r_[apart, True]]


def covered(starts: np.ndarray, ends: np.ndarray, until: np.ndarray) -> np.ndarray:
    """How much of the union lies before each of `until`."""
    if not len(starts):
        return np.zeros(np.shape(until))
    starts, ends = merge(starts, ends)
    total = np.cumsum(ends - starts)
    return np.interp(until, np.c_[starts, ends].ravel(), np.c_[total - (ends - starts), total].ravel())


def clock(time_s: float) -> str:
    """`754.2` as `12:34`."""
    minutes, seconds = divmod(round(time_s), 60)
    return f"{minutes}:{seconds:02}"


def during(starts: np.ndarray, ends: np.ndarray, times: np.ndarray) -> np.ndarray:
    """Whether each of `times` is in a stretch, which holds its start and not its end."""
    return np.searchsorted(np.sort(starts), times, "right") > np.searchsorted(np.sort(ends), times, "right")


def clock_ticks(start_s: float, end_s: float) -> list[int]:
    """Round times for an axis, a dozen at most."""
    steps_s = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)
    step_s = next((step_s for step_s in steps_s if (end_s - start_s) / step_s <= 12), steps_s[-1])
    return list(range(int(-(-start_s // step_s)) * step_s, int(end_s) + 1, step_s))
