"""Pictures with the edges and shading of photographs, drawn and not photographed: the dead-leaves model.

Lee, Mumford and Huang (2001): shapes fall on one another, with radii from a power law that looks alike at every scale.
"""

import cv2
import numpy as np

from classlens.superres.resize import rescale

OVERSAMPLING = 4
LEAVES = 260
RADII_PX = (3.0, 48.0)
CONTRAST = (8.0, 70.0)
BLUR_PX = (0.1, 0.5)
STRETCH = 6.0
TEXTURE = 0.03


def dead_leaves(count: int, side_px: int, seed: int = 0) -> np.ndarray:
    """(count, side, side), grey, from 0 to 255."""
    rng = np.random.default_rng(seed)
    return rescale(np.stack([_draw(side_px * OVERSAMPLING, rng) for _ in range(count)]), 1 / OVERSAMPLING).clip(0, 255)


def _draw(side: int, rng: np.random.Generator) -> np.ndarray:
    leaf = np.zeros((side, side), np.int32)
    smallest, largest = rng.uniform(1, 4) * RADII_PX[0] * OVERSAMPLING, RADII_PX[1] * OVERSAMPLING
    radii = (smallest**-2 - rng.random(LEAVES) * (smallest**-2 - largest**-2)) ** -0.5
    stretch, angles = rng.uniform(1, STRETCH, LEAVES), rng.uniform(0, 180, LEAVES)
    centres = rng.uniform(-side / 2, 1.5 * side, (LEAVES, 2))
    for index in range(LEAVES):
        axes = (2 * radii[index] * stretch[index], 2 * radii[index] / stretch[index])
        cv2.ellipse(leaf, (centres[index].tolist(), axes, angles[index]), [index], -1)
    level, slope_x, slope_y = rng.normal(size=(3, LEAVES)).astype(np.float32)
    y, x = np.indices(leaf.shape, np.float32) / side - 0.5
    grain = sum(
        cv2.resize(rng.normal(size=(n, n)), (side, side), interpolation=cv2.INTER_CUBIC) * 8 / n for n in (8, 16, 32)
    )
    drawn = 128 + rng.uniform(*CONTRAST) * (level[leaf] + slope_x[leaf] * x + slope_y[leaf] * y + TEXTURE * grain)
    return cv2.GaussianBlur(drawn.astype(np.float32), (0, 0), rng.uniform(*BLUR_PX) * OVERSAMPLING)
