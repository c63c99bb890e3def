"""What one camera's students do, judged against their own usual direction, their desk and the people beside them."""

import numpy as np
import pandas as pd
from scipy.ndimage import uniform_filter1d
from scipy.special import expit, logit

from classlens.core.observations import Observations
from classlens.core.vocabulary import Cue
from classlens.perception.tracks import distances

TURNED_DEG, TURNED_SPREAD_DEG = 30.0, 12.0
"""From the seat's usual direction: at the first, the angle neither adds to the network's "turned" nor takes from it."""
FEWEST_LOOKS, USUAL_LOGIT = 20, -1.5
STIRRING_HEADS, STIRRING_LOOKS = 0.01, 12
"""A pen changes this much of the desk between two looks, on average over this many."""
NEIGHBOUR_HEADS, TEACHER_HEADS = 3.5, 2.5
TEACHER_SIZE = 0.3
"""The log of the ratio of two heads' sizes over which they are in different rows."""


def against_the_habit(p: np.ndarray, seen: Observations) -> tuple[np.ndarray, np.ndarray]:
    """One seat's cues, revised, and the way in which each head is turned: -1 to the picture's left, 1 to its right."""
    p, up = p.copy(), (p[:, Cue.head_down] < 0.5) & np.isfinite(seen.yaw_deg)
    if np.isfinite(seen.stirred).any():  # Writing moves; reading does not.
        stirring = uniform_filter1d(np.nan_to_num(seen.stirred, nan=STIRRING_HEADS), STIRRING_LOOKS) / STIRRING_HEADS
        still = p[:, Cue.writing] * (1 - stirring.clip(0, 1))
        p[:, Cue.writing], p[:, Cue.reading] = p[:, Cue.writing] - still, p[:, Cue.reading] + still
    if up.sum() < FEWEST_LOOKS:
        return p, np.zeros(len(p))
    turn_deg = np.nan_to_num(seen.yaw_deg - np.median(seen.yaw_deg[up]))
    raised = p[:, Cue.head_up] + p[:, Cue.head_turned]
    own = logit((p[:, Cue.head_turned] / (raised + 1e-6)).clip(0.01, 0.99))
    own -= max(0, np.median(own[up]) - USUAL_LOGIT)  # From the side, a whole row can look turned all the time.
    turned = expit(own + ((np.abs(turn_deg) - TURNED_DEG) / TURNED_SPREAD_DEG).clip(-2, 3))
    p[:, Cue.head_up], p[:, Cue.head_turned] = raised * (1 - turned), raised * turned
    return p, np.sign(turn_deg)


def discussing(p: np.ndarray, side: np.ndarray, seat: np.ndarray, frame: np.ndarray, home: np.ndarray) -> np.ndarray:
    """For each observation, how likely it is that this student and a neighbour are turned to each other."""
    turned, found = np.where(side != 0, p[:, Cue.head_turned], np.nan), np.zeros(len(seat))
    rows_of = pd.Series(seat).groupby(seat).indices
    near = (distances(home[:, None], home[None]) < NEIGHBOUR_HEADS) & (home[:, None, 0] < home[:, 0])
    for left, right in zip(*np.nonzero(near), strict=True):
        a, b = rows_of[left][side[rows_of[left]] > 0], rows_of[right][side[rows_of[right]] < 0]
        _, in_a, in_b = np.intersect1d(frame[a], frame[b], return_indices=True)
        for rows in (a[in_a], b[in_b]):
            found[rows] = np.fmax(found[rows], np.minimum(turned[a[in_a]], turned[b[in_b]]))
    return np.where(np.isnan(turned), np.nan, found)


def with_teacher(position: np.ndarray, seat: np.ndarray, frame: np.ndarray, teacher: np.ndarray) -> np.ndarray:
    """1 for the student nearest to the teacher in each frame, if within reach. `teacher` are rows, one a frame."""
    where = np.full((frame.max() + 1, 3), np.nan)
    where[frame[teacher]] = position[teacher]
    apart = np.where(seat >= 0, distances(position, where[frame]), np.nan)
    # One who stands at the board can be close above a head in the picture, and is then nearer or further.
    apart[np.abs(np.log(position[:, 2] / where[frame, 2])) > TEACHER_SIZE] = np.nan
    nearest = np.full(len(where), TEACHER_HEADS)
    np.fmin.at(nearest, frame, apart)
    return (apart <= nearest[frame]).astype(np.float32)
