"""What the paper's methods learn from: the picture's own pyramid (section 3) and external samples."""

from functools import lru_cache
from math import ceil, log

import numpy as np

from classlens.superres.leaves import dead_leaves
from classlens.superres.patches import Index, cut, join, keys, low_pass
from classlens.superres.resize import back_project, rescale, resize

EXTERNAL_TILES, EXTERNAL_TILE_PX = 520, 48
"""They are drawn: the paper takes them from photographs, which cannot be redistributed."""
PATCH_CELLS = 3
"""A patch covers this many input pixels a side, and patches are one input pixel apart."""
PYRAMID_RATIO = 1.5
"""The largest step between two layers."""
PYRAMID_PATCH_PX, PYRAMID_STEP_PX, PYRAMID_NEIGHBOURS = 5, 2, 3


class Samples:
    """Pairs of a low-frequency and a high-frequency patch (equations 4 and 15), searchable by the first."""

    def __init__(self, pictures: list[np.ndarray], side: int, step: int) -> None:
        lows = [low_pass(picture) for picture in pictures]
        self.keys = np.vstack([keys(low, side, step) for low in lows])
        self.index = Index(self.keys)
        # Pictures differ in size, so their pixels lie end to end and a patch is a corner and a row length.
        self._low = np.concatenate([low.ravel() for low in lows])
        self._high = np.concatenate([picture.ravel() for picture in pictures]) - self._low
        corners, widths, start = [], [], 0
        for picture in pictures:
            pixels = np.arange(start, start := start + picture.size).reshape(picture.shape)
            corners.append(pixels[..., : 1 - side : step, : 1 - side : step].ravel())
            widths.append(np.full(len(corners[-1]), picture.shape[-1]))
        self._corners, self._widths = np.concatenate(corners), np.concatenate(widths)
        self._rows, self._columns = np.divmod(np.arange(side * side), side)

    def pairs(self, indices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        pixels = self._corners[indices, None] + self._widths[indices, None] * self._rows + self._columns
        return self._low.take(pixels), self._high.take(pixels)


@lru_cache(maxsize=1)
def external_tiles() -> np.ndarray:
    """(count, side, side): drawn tiles, each also turned by 90, 180 and 270 degrees."""
    tiles = dead_leaves(EXTERNAL_TILES, EXTERNAL_TILE_PX)
    return np.concatenate([np.rot90(tiles, turns, (1, 2)) for turns in range(4)])


@lru_cache(maxsize=1)
def external_samples(scale: int) -> Samples:
    return Samples([external_tiles()], PATCH_CELLS * scale, scale)


def self_samples(low: np.ndarray, scale: int) -> Samples:
    side = PATCH_CELLS * scale
    return Samples([layer for layer in pyramid(low, scale) if min(layer.shape) >= side], side, scale)


def pyramid(picture: np.ndarray, scale: int) -> list[np.ndarray]:
    """Layers from 1 / scale to `scale` times the picture's size.

    A lower layer is a blurred reduction (equation 1). For the layer as far above, each patch of the picture is looked
    up in that lower layer, and takes the detail of the region of the picture from which its match was reduced.
    """
    depth = ceil(log(scale) / log(PYRAMID_RATIO))
    layers, side, step = [picture], PYRAMID_PATCH_PX, PYRAMID_STEP_PX
    for level in range(1, depth + 1):
        ratio = scale ** (level / depth)
        lower, upper = rescale(picture, 1 / ratio), rescale(picture, ratio)
        blurred = resize(lower, *picture.shape)  # Both sides are compared enlarged, which keeps sub-pixel positions.
        matches = Index(keys(blurred, side, 1)).nearest(keys(upper, side, step), PYRAMID_NEIGHBOURS)
        detail = cut(picture - blurred, side, 1)[matches].mean(1)
        layers = [lower, *layers, back_project(upper + join(detail, upper.shape, side, step), picture)]
    return layers
