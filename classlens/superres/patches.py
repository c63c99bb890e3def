"""Overlapping patches for the paper's methods: cutting, joining, searching. Equation numbers are the paper's."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft, ndimage
from scipy.spatial import KDTree

LOW_PASS_SIGMA_PX, LOW_PASS_RADIUS_PX = 1.6, 3
SEARCH_ORDER = 3
"""Patches are searched by their cosine coefficients up to this total order: nine, without the mean."""
SEARCH_SLACK = 1.5
"""A neighbour found may be this much further away, in proportion, than the true one."""


def low_pass(planes: np.ndarray) -> np.ndarray:
    """The 7 x 7 Gaussian G of equation 4."""
    return ndimage.gaussian_filter(planes, LOW_PASS_SIGMA_PX, radius=LOW_PASS_RADIUS_PX, axes=(-2, -1))


def grid(planes: np.ndarray, side: int, step: int) -> np.ndarray:
    """A view (..., rows, columns, side, side)."""
    return sliding_window_view(planes, (side, side), axis=(-2, -1))[..., ::step, ::step, :, :]


def cut(planes: np.ndarray, side: int, step: int) -> np.ndarray:
    """The operator R: (patches, side * side)."""
    return grid(planes, side, step).reshape(-1, side * side)


def pick(planes: np.ndarray, side: int, step: int, indices: np.ndarray) -> np.ndarray:
    """`cut(...)[indices]`, without cutting the others."""
    view = grid(planes, side, step)
    return view[np.unravel_index(indices, view.shape[:-2])].reshape(*indices.shape, side * side)


def join(patches: np.ndarray, shape: tuple[int, ...], side: int, step: int) -> np.ndarray:
    """The inverse of R: each pixel is the mean of the patches over it, weighted towards their middles."""
    size = shape[0] * shape[1]
    pixels = cut(np.arange(size).reshape(shape), side, step).ravel()
    line = np.hanning(side + 2)[1:-1]
    weights = np.broadcast_to(np.outer(line, line).ravel(), patches.shape)
    total, cover = np.bincount(pixels, (patches * weights).ravel(), size), np.bincount(pixels, weights.ravel(), size)
    return (total / np.maximum(cover, 1e-12)).reshape(shape).astype(np.float32)


def centred(patches: np.ndarray) -> np.ndarray:
    return patches - patches.mean(-1, keepdims=True)


def keys(planes: np.ndarray, side: int, step: int) -> np.ndarray:
    """What patches are compared by. The transform is orthonormal, so distances between smooth patches are kept."""
    cosines = fft.dct(np.eye(side, dtype=np.float32), norm="ortho", axis=0)
    orders = [(i, j) for i in range(SEARCH_ORDER + 1) for j in range(SEARCH_ORDER + 1 - i) if i + j]
    basis = np.stack([np.outer(cosines[i], cosines[j]).ravel() for i, j in orders], 1)
    return np.vstack([cut(plane, side, step) @ basis for plane in planes.reshape(-1, *planes.shape[-2:])])


class Index:
    """Approximate nearest neighbours in a k-d tree, as the paper uses FLANN."""

    def __init__(self, known: np.ndarray) -> None:
        self._tree = KDTree(known, leafsize=24, balanced_tree=False)

    def nearest(self, wanted: np.ndarray, count: int) -> np.ndarray:
        """(wanted, count), or fewer columns if fewer are known."""
        found = self._tree.query(wanted, min(count, self._tree.n), eps=SEARCH_SLACK)[1]
        return np.reshape(found, (len(wanted), -1))
