"""Geometry of `xyxy` boxes, shape (n, 4)."""

import numpy as np


def centres(xyxy: np.ndarray) -> np.ndarray:
    return (xyxy[..., :2] + xyxy[..., 2:]) / 2


def areas(xyxy: np.ndarray) -> np.ndarray:
    return (xyxy[..., 2] - xyxy[..., 0]) * (xyxy[..., 3] - xyxy[..., 1])


def sizes(xyxy: np.ndarray) -> np.ndarray:
    """The side of the square with the same area: the "head size" used throughout."""
    return np.sqrt(areas(xyxy))


def mirrored(xyxy: np.ndarray, width: float) -> np.ndarray:
    return xyxy[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [width, 0, width, 0]


def intersections(a_xyxy: np.ndarray, b_xyxy: np.ndarray) -> np.ndarray:
    """Area shared by every pair, shape (len(a), len(b))."""
    a, b = a_xyxy[:, None], b_xyxy[None]
    sides = (np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])).clip(0)
    return sides[..., 0] * sides[..., 1]


def iou(a_xyxy: np.ndarray, b_xyxy: np.ndarray) -> np.ndarray:
    shared = intersections(a_xyxy, b_xyxy)
    return shared / (areas(a_xyxy)[:, None] + areas(b_xyxy)[None] - shared + 1e-9)
