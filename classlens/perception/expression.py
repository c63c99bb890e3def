"""Read the eight FERPlus expressions from aligned grey faces of any size."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from classlens.core.vocabulary import EXPRESSIONS
from classlens.perception.runtime import WEIGHTS, Network
from classlens.superres import enlarge_many
from classlens.superres.resize import resize

MODEL = WEIGHTS / "expression.xml"
SIDE_PX = 48
SUPERRESOLVED_PX = range(20, 40)
"""Where it helped on FERPlus's validation split. At 16 px bicubic did better, and at 48 px as well."""
BATCH = 8


def at_full_size(faces: Sequence[np.ndarray], superresolve: bool) -> np.ndarray:
    """Square grey faces of one size as (n, SIDE_PX, SIDE_PX) bytes."""
    if superresolve:
        faces = enlarge_many(faces, np.clip(math.ceil(SIDE_PX / len(faces[0])), 2, 4), model="face")
    return resized(np.stack(faces), SIDE_PX)


def resized(faces: np.ndarray, side_px: int) -> np.ndarray:
    return resize(faces, side_px, side_px).round().clip(0, 255).astype(np.uint8)


class ExpressionReader:
    def __init__(self, model: Path = MODEL) -> None:
        self._network = Network(model)

    def read(self, faces: Sequence[np.ndarray]) -> np.ndarray:
        """Probabilities, (faces, EXPRESSIONS), for square grey faces at the sizes at which they were filmed."""
        full, sides_px = np.empty((len(faces), SIDE_PX, SIDE_PX), np.uint8), np.array([len(face) for face in faces])
        for side_px in np.unique(sides_px):
            rows = np.flatnonzero(sides_px == side_px).tolist()
            full[rows] = at_full_size([faces[row] for row in rows], side_px in SUPERRESOLVED_PX)
        return self.read_full_size(full)

    def read_full_size(self, faces: np.ndarray) -> np.ndarray:
        p = np.empty((len(faces), len(EXPRESSIONS)), np.float32)
        for first in range(0, len(p), BATCH):
            p[first : first + BATCH] = self._network(faces[first : first + BATCH])[0]
        return p / p.sum(1, keepdims=True)  # Half-precision inference leaves the sum a little off.
