"""Name seats by row and position, from where their heads are in the picture."""

from string import ascii_uppercase

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

ROW_DEPTH_HEADS = 0.8
"""Rows lie at least this far apart."""
SIZE_AS_DEPTH = 1.5
SLOPES = np.tan(np.radians(np.arange(-30, 31, 2)))


def name_seats(home: np.ndarray, from_behind: bool) -> list[str]:
    """A1 is at the picture's left in the front row, which is the far one if the class is seen from behind."""
    if not len(home):
        return []
    row = min((_rows(home, slope) for slope in SLOPES), key=lambda fit: fit[0])[1]
    if from_behind:
        row = row.max() - row
    order = np.lexsort((home[:, 0], row))
    places = np.empty(len(home), int)
    places[order] = 1 + np.arange(len(home)) - np.searchsorted(row[order], row[order])
    return [f"{ascii_uppercase[r % 26] * (1 + r // 26)}{place}" for r, place in zip(row, places, strict=True)]


def _rows(home: np.ndarray, slope: float) -> tuple[float, np.ndarray]:
    """How badly rows of this slope fit, and each seat's row, counted from the nearest."""
    height, size = slope * home[:, 0] - home[:, 1], home[:, 2]
    order = np.argsort(height, kind="stable")
    # Steps in head sizes undo the perspective, which packs the back rows together. From eye level, only size is left.
    steps = np.diff(height[order]) / np.sqrt(size[order][:-1] * size[order][1:])
    depth = np.r_[0, np.cumsum(steps)][np.argsort(order)] - SIZE_AS_DEPTH * np.log(size)
    if len(home) == 1:
        return 0.0, np.zeros(1, int)
    row = fcluster(linkage(depth[:, None], "average"), ROW_DEPTH_HEADS, "distance") - 1
    middles = np.bincount(row, depth) / np.bincount(row)
    misfit = len(middles) + 2 * np.square(depth - middles[row]).sum() + 3 * abs(slope)
    return misfit, np.argsort(np.argsort(middles))[row]
