"""The method `ksvd`: a pair of dictionaries learnt for each picture (sections 4 and 5.1 of the paper)."""

from functools import lru_cache

import numpy as np
from scipy import ndimage

from classlens.superres.dictionary import learn_atoms, principal_axes, pursue
from classlens.superres.patches import cut, join, pick
from classlens.superres.resize import rescale
from classlens.superres.samples import PATCH_CELLS, Samples, external_samples, external_tiles

GRADIENT, LAPLACIAN = (1, 0, -1), (-1, 0, 2, 0, -1)
TRAINING_PAIRS = 80_000
DICTIONARY_PAIRS = 25_000
"""How many of the training pairs K-SVD iterates over. Equation 10 uses them all."""
DROPPED_ENERGY = 0.001
ATOMS, SPARSITY, ROUNDS = 1024, 3, 5
BETA = 1.08


def reconstruct(low: np.ndarray, scale: int, own: Samples) -> np.ndarray:
    """Equation 13. `own` are the self-samples of `low`."""
    side, rng = PATCH_CELLS * scale, np.random.default_rng(0)
    features, details = _training_pairs(own, scale, rng)

    axes, energy = principal_axes(features)  # Equation 7
    projection = axes[:, np.cumsum(energy[::-1])[::-1] >= DROPPED_ENERGY * energy.sum()]
    signals = features @ projection
    low_atoms = learn_atoms(rng.permutation(signals)[:DICTIONARY_PAIRS], ATOMS, SPARSITY, ROUNDS, rng)  # Equation 8
    codes = pursue(signals, low_atoms, SPARSITY)
    gram = (codes.T @ codes).toarray().astype(float)
    ridge = 1e-3 * gram.trace() / ATOMS + 1e-6  # An atom that nothing uses would make equation 10 singular.
    high_atoms = np.linalg.solve(gram + ridge * np.eye(ATOMS), codes.T @ details).astype(np.float32)

    enlarged = rescale(low, scale)
    wanted = np.hstack([cut(plane, side, scale) for plane in _filtered(enlarged)]) @ projection  # Equation 11
    return enlarged + BETA * join(pursue(wanted, low_atoms, SPARSITY) @ high_atoms, enlarged.shape, side, scale)


def _training_pairs(own: Samples, scale: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Equations 5 and 6: the external samples nearest to the self-samples, several each where those are few."""
    side, wanted = PATCH_CELLS * scale, rng.permutation(own.keys)[: TRAINING_PAIRS // 4]
    chosen = np.unique(external_samples(scale).index.nearest(wanted, TRAINING_PAIRS // len(wanted)))
    filtered, details = _external_planes(scale)
    return np.hstack([pick(planes, side, scale, chosen) for planes in filtered]), pick(details, side, scale, chosen)


@lru_cache(maxsize=1)
def _external_planes(scale: int) -> tuple[list[np.ndarray], np.ndarray]:
    """Equations 2 and 3."""
    sharp = external_tiles()
    blurred = rescale(rescale(sharp, 1 / scale), scale)
    return _filtered(blurred), sharp - blurred


def _filtered(planes: np.ndarray) -> list[np.ndarray]:
    return [ndimage.convolve1d(planes, taps, axis) for taps in (GRADIENT, LAPLACIAN) for axis in (-1, -2)]
