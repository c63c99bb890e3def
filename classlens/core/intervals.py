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
