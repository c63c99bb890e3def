"""Link heads from frame to frame. Tracks are cautious and break often; `fusion.seats` joins them into seats."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from classlens.perception.heads import THRESHOLD

KEEP_THRESHOLD = 0.22
"""A weaker detection than starts a track may continue one: a half-hidden head is still there."""
MEMORY_S = 2.0
MEMORY_FRAMES = 2
REACH_HEADS = 0.7
SPEED_HEADS_PER_S = 1.6
FARTHEST_HEADS = 1.6
SIZE_COST = 1.5


def distances(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Between positions (..., 3), in head sizes. A change of size counts too: it means another row."""
    apart = np.linalg.norm(a[..., :2] - b[..., :2], axis=-1) / np.sqrt(a[..., 2] * b[..., 2])
    return np.hypot(apart, SIZE_COST * np.log(a[..., 2] / b[..., 2]))


class Tracker:
    """`state` is all that it carries from one frame to the next."""

    def __init__(self, state: dict[str, np.ndarray] | None = None) -> None:
        self.state = state or {"next": np.array(0), "view": np.array(0), "live": np.empty((0, 6))}

    def follow(self, time_s: float, view: int, position: np.ndarray, score: np.ndarray) -> np.ndarray:
        """The track of each head, or -1 for a weak detection that continues none."""
        live = self.state["live"]  # track, time last seen, frames missed, x, y, size
        live = live[((time_s - live[:, 1] <= MEMORY_S) | (live[:, 2] < MEMORY_FRAMES)) & (view == self.state["view"])]
        reach = np.minimum(REACH_HEADS + SPEED_HEADS_PER_S * (time_s - live[:, 1]), FARTHEST_HEADS)
        # A head that was hidden comes back where it was. One that turns up further off is a neighbour or passer-by.
        reach = np.where((live[:, 2:3] > 0) | (score < THRESHOLD), REACH_HEADS, reach[:, None])
        apart = distances(live[:, None, 3:], position[None])
        gain = np.where(apart < reach, FARTHEST_HEADS + 0.5 * score - apart, 0) ** 3
        old, new = linear_sum_assignment(gain, maximize=True)
        old, new = old[gain[old, new] > 0], new[gain[old, new] > 0]
        track = np.full(len(position), -1)
        track[new] = live[old, 0]
        born = np.flatnonzero((track < 0) & (score >= THRESHOLD))
        track[born] = self.state["next"] + np.arange(len(born))
        missed = np.delete(live, old, 0) + np.array([0, 0, 1, 0, 0, 0])
        seen = np.c_[track, np.full(len(track), time_s), np.zeros(len(track)), position][track >= 0]
        self.state = {"next": self.state["next"] + len(born), "view": np.array(view), "live": np.r_[missed, seen]}
        return track
