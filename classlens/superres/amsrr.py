"""The method `amsrr`: mixed-sample ridge regression and global similarity (sections 5.2 and 5.3 of the paper)."""

import numpy as np
from scipy import sparse

from classlens.superres.patches import Index, centred, cut, join, keys, low_pass
from classlens.superres.resize import bicubic_matrix, resize
from classlens.superres.samples import PATCH_CELLS, Samples, external_samples

NEIGHBOURS = 16
"""From the self-samples, and as many again from the external ones."""
LAMBDA = 100.0
GAMMA = 0.5
CHUNK = 256

SIMILAR_PATCH_PX, SIMILAR_PATCHES = 7, 8
SIMILARITY_WIDTH = 200.0
"""w of equation 23, in squared levels."""
THETA, EPSILON, ITERATIONS = 0.02, 0.05, 20


def reestimate(estimate: np.ndarray, scale: int, own: Samples) -> np.ndarray:
    """Equations 14 to 21: the high frequencies, regressed from the nearest samples of both kinds."""
    side, smooth = PATCH_CELLS * scale, low_pass(estimate)
    wanted, wanted_keys = centred(cut(smooth, side, scale)), keys(smooth, side, scale)
    found = [(samples, samples.index.nearest(wanted_keys, NEIGHBOURS)) for samples in (own, external_samples(scale))]
    details = np.empty_like(wanted)
    for start in range(0, len(wanted), CHUNK):
        span = slice(start, start + CHUNK)
        lows, highs = zip(*(samples.pairs(indices[span]) for samples, indices in found), strict=True)
        low, high = centred(np.hstack(lows)), np.hstack(highs)  # Equation 17
        system = low @ low.mT + LAMBDA * np.eye(low.shape[1])
        details[span] = (np.linalg.solve(system, low @ wanted[span, :, None]).mT @ high)[:, 0]  # Equations 19 and 20
    return smooth + GAMMA * join(details, estimate.shape, side, scale) + (1 - GAMMA) * (estimate - smooth)


def refine(estimate: np.ndarray, low: np.ndarray) -> np.ndarray:
    """Equations 26 and 27: agree with the input, stay near the estimate, and let similar patches agree."""
    rows, columns = (bicubic_matrix(*sizes) for sizes in zip(estimate.shape, low.shape, strict=True))
    cell = estimate.size / low.size  # Weighs the data term as if it had as many pixels as the other two.
    mean, result = similarity(estimate), estimate.copy()
    # In a blank area thousands of pixels choose the same neighbours, at which one step size for all would diverge.
    # Each pixel's step is the inverse of a bound on its row of the Hessian.
    step = 1 / (1 + THETA + 2 * EPSILON * (1 + mean.sum(0).reshape(result.shape)))
    for _ in range(ITERATIONS):
        data = cell * rows.T @ (low - resize(result, *low.shape)) @ columns
        unlike = result.ravel() - mean @ result.ravel()
        prior = (unlike - mean.T @ unlike).reshape(result.shape)
        result += step * (data - THETA * (result - estimate) - EPSILON * prior)
    return result


def similarity(picture: np.ndarray) -> sparse.csr_array:
    """Equations 22 to 25: the matrix that predicts each pixel from the centres of similar patches anywhere."""
    side = SIMILAR_PATCH_PX
    padded = np.pad(picture, side // 2, "symmetric")
    brightness = side * low_pass(picture).reshape(-1, 1)
    described = np.hstack([keys(padded, side, 1), brightness])
    found = Index(described).nearest(described, SIMILAR_PATCHES + 1)
    distances = np.stack([((described[column] - described) ** 2).sum(1) for column in found.T], 1)
    distances[found == np.arange(len(found))[:, None]] = np.inf
    weights = np.exp((distances.min(1, keepdims=True) - distances) / SIMILARITY_WIDTH)
    weights /= weights.sum(1, keepdims=True)
    starts = np.arange(len(found) + 1) * found.shape[1]
    return sparse.csr_array((weights.ravel(), found.ravel(), starts), shape=(picture.size, picture.size))
