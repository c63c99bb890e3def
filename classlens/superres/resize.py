"""Bicubic resampling as MATLAB's `imresize` does it, which the published benchmarks assume."""

from functools import lru_cache

import numpy as np

LUMA = np.array([0.299, 0.587, 0.114], np.float32)
"""The weights of red, green and blue in ITU-R BT.601."""


@lru_cache(maxsize=32)
def bicubic_matrix(size: int, new_size: int) -> np.ndarray:
    """(new_size, size): Keys's kernel with a = -0.5, widened when reducing, over a mirrored border."""
    step = size / new_size
    width = max(step, 1)
    centres = (np.arange(new_size)[:, None] + 0.5) * step - 0.5
    taps = np.floor(centres - 2 * width).astype(int) + np.arange(int(4 * width) + 3)
    x = np.abs(taps - centres) / width
    weights = np.where(x <= 1, (1.5 * x - 2.5) * x * x + 1, ((2.5 - 0.5 * x) * x - 4) * x + 2) * (x < 2)
    taps %= 2 * size
    matrix = np.zeros((new_size, size), np.float32)
    mirrored = np.minimum(taps, 2 * size - 1 - taps)
    np.add.at(matrix, (np.arange(new_size)[:, None], mirrored), weights / weights.sum(1, keepdims=True))
    return matrix


def resize(planes: np.ndarray, height: int, width: int) -> np.ndarray:
    """(..., h, w) to float32 (..., height, width)."""
    rows, columns = bicubic_matrix(planes.shape[-2], height), bicubic_matrix(planes.shape[-1], width)
    return rows @ (planes.astype(np.float32, copy=False) @ columns.T)


def rescale(planes: np.ndarray, factor: float) -> np.ndarray:
    return resize(planes, max(1, round(planes.shape[-2] * factor)), max(1, round(planes.shape[-1] * factor)))


def back_project(high: np.ndarray, low: np.ndarray) -> np.ndarray:
    """One step towards a picture that reduces to `low`."""
    return high + resize(low - resize(high, *low.shape[-2:]), *high.shape[-2:])
