"""The windows around each low-resolution pixel, turned to a standard orientation.

Every window is flipped and transposed until its gradient lies in one octant, and negated if its centre is darker than
its surroundings. One regressor then serves all 16 variants of a pattern, and every sample trains all of them.
"""

from functools import lru_cache

import numpy as np

CHUNK = 1024
"""Windows gathered at once, so that their indices stay in the cache."""


class Windows:
    """Square windows over planes (count, height * scale, width * scale), each centred on one scale x scale cell."""

    def __init__(self, planes: np.ndarray, scale: int, side: int) -> None:
        self.margin = margin = (side - scale) // 2
        self.padded = np.pad(planes, ((0, 0), (margin, margin), (margin, margin)), "symmetric")
        count, height, width = self.padded.shape
        plane, y, x = np.ogrid[:count, : planes.shape[1] : scale, : planes.shape[2] : scale]
        self._corners = ((plane * height + y) * width + x).ravel()
        self._offsets = _offsets(side, width)

    def read(self, span: slice, turns: np.ndarray) -> np.ndarray:
        """(windows in `span`, side * side)."""
        return self.padded.ravel().take(self._indices(span, turns), mode="wrap")

    def add(self, span: slice, turns: np.ndarray, values: np.ndarray) -> None:
        np.add.at(self.padded.ravel(), self._indices(span, turns).ravel(), values.ravel())

    @property
    def planes(self) -> np.ndarray:
        return self.padded[:, self.margin : -self.margin, self.margin : -self.margin]

    def _indices(self, span: slice, turns: np.ndarray) -> np.ndarray:
        indices = self._offsets.take(turns[span], axis=0)
        indices += self._corners[span, None]
        return indices


def orient(low: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each pixel of (count, height, width), which of the eight symmetries to apply, and the sign."""
    padded = np.pad(low, ((0, 0), (1, 1), (1, 1)), "symmetric")
    across = padded[:, :, :-2] + 2 * padded[:, :, 1:-1] + padded[:, :, 2:]
    down = padded[:, :-2] + 2 * padded[:, 1:-1] + padded[:, 2:]
    dark = 16 * low < across[:, :-2] + 2 * across[:, 1:-1] + across[:, 2:]
    dy, dx = across[:, 2:] - across[:, :-2], down[:, :, 2:] - down[:, :, :-2]
    turns = ((dx < 0) ^ dark) + 2 * ((dy < 0) ^ dark) + 4 * (np.abs(dy) > np.abs(dx))
    return turns.ravel(), 1 - 2 * dark.ravel().astype(np.float32)


def spans(count: int) -> list[slice]:
    return [slice(start, start + CHUNK) for start in range(0, count, CHUNK)]


@lru_cache(maxsize=64)
def _offsets(side: int, row_length: int) -> np.ndarray:
    grid = np.arange(side)[:, None] * row_length + np.arange(side)
    flips = [grid, grid[:, ::-1], grid[::-1], grid[::-1, ::-1]]
    return np.reshape([*flips, *(flip.T for flip in flips)], (8, -1))
