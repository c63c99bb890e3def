"""Name seats by row and position, from where their heads are in the picture."""

from string import ascii_uppercase

import numpy as np

ROW_DEPTH_HEADS = 0.9
"""Heads of one row lie within this of a line."""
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
    """How badly rows of this slope fit, and each seat's row, counted from the bottom of the picture."""
    height = slope * home[:, 0] - home[:, 1]
    order = np.argsort(height, kind="stable")
    # Steps in head sizes undo the perspective, which packs the back rows together.
    size = home[order, 2]
    depth = np.r_[0, np.cumsum(np.diff(height[order]) / np.sqrt(size[:-1] * size[1:]))]
    groups = [np.arange(len(home))]
    while wide := [i for i, group in enumerate(groups) if np.ptp(depth[group]) > ROW_DEPTH_HEADS]:
        group = groups[wide[0]]
        groups[wide[0] : wide[0] + 1] = np.split(group, [np.diff(depth[group]).argmax() + 1])
    row = np.empty(len(home), int)
    for number, group in enumerate(groups):
        row[order[group]] = number
    scatter = sum(len(group) * (depth[group].var() + np.log(size[group]).var()) for group in groups)
    return len(groups) + 2 * scatter + 3 * abs(slope), row
