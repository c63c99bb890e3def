"""Training crops of people: turned, relit, degraded, and some with a drawn arm."""

from pathlib import Path

import cv2
import numpy as np
import pandas as pd

from classlens.core import boxes
from classlens.perception.crops import OUTSIDE, Pyramid, halvings
from classlens.sensors.images import read_image
from classlens.training import arms
from classlens.training.augment import degrade, log_uniform, relight
from classlens.training.people import BOX

SHARPEST_PX = 0.6


class Crops:
    """The people of a table, with their photos held in memory no larger than their crops need."""

    def __init__(self, people: pd.DataFrame) -> None:
        self.heads = people[BOX].to_numpy(np.float32, copy=True)
        self.photos: dict[int, tuple[Pyramid, np.ndarray]] = {}
        for path, rows in people.groupby("path").indices.items():
            level = halvings(boxes.sizes(self.heads[rows]).min())
            self.photos |= dict.fromkeys(rows, (Pyramid(Pyramid(read_image(Path(path))).level(level)), rows))
            self.heads[rows] /= 2**level

    def plain(self, row: int, side_px: int) -> np.ndarray:
        return self.photos[row][0].crop(self.heads[row], side_px)

    def varied(self, row: int, side_px: int, mirrored: bool, rng: np.random.Generator) -> np.ndarray:
        return _vary(self.photos[row][0], self.heads[row], side_px, mirrored, rng)

    def with_arm(self, row: int, side_px: int, mirrored: bool, rng: np.random.Generator) -> tuple[np.ndarray, bool]:
        """A varied crop, and whether the arm drawn into it is this person's raised hand."""
        (pyramid, everyone), head = self.photos[row], self.heads[row]
        canvas, heads = arms.on_canvas(pyramid, head, self.heads[everyone[everyone != row]])
        canvas, raised = arms.with_arm(canvas, heads, max(SHARPEST_PX, arms.HEAD_PX / 2 / boxes.sizes(head)), rng)
        return _vary(Pyramid(canvas), heads[0], side_px, mirrored, rng), raised


def _vary(pyramid: Pyramid, head: np.ndarray, side_px: int, mirrored: bool, rng: np.random.Generator) -> np.ndarray:
    head = head + np.tile(rng.normal(0, 0.06, 2), 2) * boxes.sizes(head)
    warp = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 6), log_uniform(rng, 0.82, 1.22))[:, :2]
    warp[:, 0] = warp[:, 0] * (-1 if mirrored else 1) * log_uniform(rng, 0.9, 1.1)
    rgb = pyramid.crop(head, side_px, warp)
    if rng.random() < 0.8:
        rgb = relight(rgb, rng)
    if rng.random() < 0.15:
        rgb = np.ascontiguousarray(rgb[..., ::-1]) if rng.random() < 0.2 else _cut_off(rgb, rng)
    if rng.random() < 0.12:
        rgb = _head_in_front(rgb, rng)
    if rng.random() < 0.05:
        rgb = cv2.blur(rgb, (3, 3))
    return degrade(rgb, rng, smallest_scale=0.35, chance=0.3)


def _cut_off(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The edge of the picture, which portraits have and crowds lack, so that it says nothing about the label."""
    for side in range(4):
        np.rot90(rgb, side)[: int(rng.integers(len(rgb) // 7))] = OUTSIDE
    return rgb


def _head_in_front(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Hide a part of the trunk, as the next row does."""
    centre, axes = len(rgb) * rng.uniform((0.2, 0.75), (0.8, 1)), len(rgb) * rng.uniform(0.25, 0.45, 2)
    return cv2.ellipse(
        rgb, (centre.tolist(), axes.tolist(), 0), (rng.uniform(10, 70) + rng.normal(0, 5, 3)).tolist(), -1, cv2.LINE_AA
    )
