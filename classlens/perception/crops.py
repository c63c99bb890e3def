"""Cut out a person, placed and scaled by the head.

A tight crop loses a straight arm and a wide one drowns the person in neighbours. This one is foveated: sharp at the
head and shoulders, and compressed towards its edges, which reach 2.3 heads to each side, 2.7 up and 3.3 down.
"""

import math
from functools import cache

import cv2
import numpy as np

from classlens.core import boxes

OUTSIDE = (114, 114, 114)
LARGEST_HEAD_PX = 56
"""A larger head is cut from a halved picture, since interpolation alone would alias."""


@cache
def _grid(side_px: int) -> np.ndarray:
    """For each pixel of the crop, its offset from the head's centre in head sizes: (side, side, 2)."""
    u = np.linspace(-1, 1, side_px, dtype=np.float32)
    return np.dstack(np.meshgrid(1.5 * u + 0.8 * u**3, 0.3 + 1.7 * u + 1.3 * u**3))


def halvings(head_px: float) -> int:
    return max(0, math.ceil(math.log2(head_px / LARGEST_HEAD_PX)))


class Pyramid:
    """A picture and its halvings, made when first needed."""

    def __init__(self, rgb: np.ndarray) -> None:
        self._levels = [rgb]

    def level(self, number: int) -> np.ndarray:
        while len(self._levels) <= number:
            self._levels.append(cv2.resize(self._levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
        return self._levels[number]

    def scaled(self, scale: float) -> np.ndarray:
        """Without aliasing. Halving and then interpolating is several times faster than OpenCV's area filter."""
        size, number = [max(1, round(side * scale)) for side in self.level(0).shape[1::-1]], 0
        while self.level(number).shape[1] >= 1.8 * size[0] and min(self.level(number).shape[:2]) > 1:
            number += 1
        image = self.level(number)
        return image if list(image.shape[1::-1]) == size else cv2.resize(image, size)

    def crop(self, head_xyxy: np.ndarray, side_px: int, warp: np.ndarray | None = None) -> np.ndarray:
        """`warp` (2, 2) turns, mirrors or stretches the view about the head, for training."""
        return self.crops(head_xyxy[None], side_px, warp)[0]

    def crops(self, head_xyxy: np.ndarray, side_px: int, warp: np.ndarray | None = None) -> np.ndarray:
        sizes_px = boxes.sizes(head_xyxy).astype(float)
        numbers = np.array([halvings(size_px) for size_px in sizes_px])
        axes = sizes_px[:, None, None] * (np.eye(2) if warp is None else warp)
        placements = np.dstack([axes, boxes.centres(head_xyxy)]) / 2 ** numbers[:, None, None] - [0, 0, 0.5]
        crops = np.empty((len(numbers), side_px, side_px, 3), np.uint8)
        for crop, number, placement in zip(crops, numbers, placements, strict=True):
            where = cv2.transform(_grid(side_px), placement)
            cv2.remap(self.level(number), where, None, cv2.INTER_LINEAR, crop, borderValue=OUTSIDE)
        return crops
