"""The whole class as one strip a seat, with a colour for what each was doing."""

import numpy as np
import pandas as pd

from classlens.analytics.wording import BEHAVIOUR_COLOURS, DRAWING_ORDER
from classlens.core.intervals import during

WIDTH_PX = 1200
BRIEF = ("hand_raised", "standing", "answering")
"""These are widened if they would be too thin to see."""
THINNEST_PX = 3
UNSEEN = "#F4F5F7"


def ribbon(episodes: pd.DataFrame, seats: list[str], span_s: tuple[float, float]) -> np.ndarray:
    """RGB bytes, (seats, WIDTH_PX, 3)."""
    colours = np.array([list(bytes.fromhex(colour[1:])) for colour in [*BEHAVIOUR_COLOURS.values(), UNSEEN]], np.uint8)
    row, painted = pd.Index(seats).get_indexer(episodes["seat"]), np.full(len(seats) * WIDTH_PX, -1)
    starts, ends = (np.interp(episodes[name], span_s, (0, WIDTH_PX)) for name in ("start_s", "end_s"))
    for colour, name in enumerate(DRAWING_ORDER):
        chosen = (episodes["behaviour"] == name).to_numpy() & (row >= 0)
        first = np.minimum(starts[chosen], WIDTH_PX - THINNEST_PX * (name in BRIEF))
        last = np.maximum(ends[chosen], first + THINNEST_PX * (name in BRIEF))
        offset = row[chosen] * WIDTH_PX
        painted[during(offset + first, offset + last, np.arange(len(painted)) + 0.5)] = colour
    return colours[painted].reshape(len(seats), WIDTH_PX, 3)
