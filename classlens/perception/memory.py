"""What perception remembers about each track from one frame to the next."""

import numpy as np

FORGET_S = 10.0


class TrackMemory:
    """A row of numbers for each track. `state` is all of it: track, the time last seen, then the row."""

    def __init__(self, width: int, state: dict[str, np.ndarray]) -> None:
        self.state = state or {"rows": np.empty((0, 2 + width))}

    def recall(self, track: np.ndarray) -> np.ndarray:
        """A copy of each track's row; NaN for a new one."""
        rows = self.state["rows"]
        found, known = np.nonzero(track[:, None] == rows[:, 0])
        recalled = np.full((len(track), rows.shape[1] - 2), np.nan)
        recalled[found] = rows[known, 2:]
        return recalled

    def keep(self, time_s: float, track: np.ndarray, values: np.ndarray) -> None:
        rows = self.state["rows"]
        others = rows[~np.isin(rows[:, 0], track) & (rows[:, 1] > time_s - FORGET_S)]
        self.state = {"rows": np.r_[others, np.c_[track, np.full(len(track), time_s), values]]}
