"""Training pictures for the recipes, with the SLBRF paper's three augmentations; and a check for a leaking split."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from classlens.core import boxes
from classlens.perception.crops import OUTSIDE, Pyramid
from classlens.sensors.boxed import Photo
from classlens.sensors.images import read_image
from classlens.training.augment import log_uniform, relight

WINDOW_PX = 320
AROUND_A_BOX = 0.7
"""The share of windows placed around a box, with rare classes favoured. The others fall anywhere."""
MOST_DEG = 15
KEPT_SHARE = 0.4
THUMBNAIL_PX, ALIKE_LEVELS = (48, 27), 2.0


def rotated(rgb: np.ndarray, xyxy: np.ndarray, degrees: float) -> tuple[np.ndarray, np.ndarray]:
    """About the centre. A box becomes that of the ellipse in it: that of its corners would outgrow the student."""
    turn = cv2.getRotationMatrix2D((rgb.shape[1] / 2, len(rgb) / 2), degrees, 1)
    centres = boxes.centres(xyxy) @ turn[:, :2].T + turn[:, 2]
    half = np.sqrt(((xyxy[:, 2:] - xyxy[:, :2]) / 2) ** 2 @ turn[:, :2].T ** 2)
    return cv2.warpAffine(rgb, turn, rgb.shape[1::-1], borderValue=OUTSIDE), np.c_[centres - half, centres + half]


def grey_stretched(rgb: np.ndarray) -> np.ndarray:
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    return cv2.cvtColor(cv2.normalize(grey, grey, 0, 255, cv2.NORM_MINMAX), cv2.COLOR_GRAY2RGB)


class Windows:
    """Square parts of photos whose long side is about `side_px`, each with its boxes' corners and classes."""

    def __init__(self, photos: Sequence[Photo], classes: Sequence[str], side_px: int, slbrf: bool) -> None:
        self._slbrf, self._photos = slbrf, []
        for photo in photos:
            scale = side_px / max((rgb := read_image(photo.path)).shape[:2])
            truth = np.c_[scale * photo.xyxy, [classes.index(label) for label in photo.labels]]
            self._photos.append((Pyramid(rgb).scaled(scale), truth))
        truths = np.vstack([np.c_[truth, np.full(len(truth), k)] for k, (_, truth) in enumerate(self._photos)])
        kinds, self._owners = truths[:, 4:].astype(int).T
        # Every class counts alike in mAP, and a lesson has seventy listeners for each student who stands.
        weights = np.bincount(kinds)[kinds] ** -0.5
        self._centres, self._weights = boxes.centres(truths[:, :4]), weights / weights.sum()

    def draw(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        box, around = rng.choice(len(self._weights), p=self._weights), rng.random() < AROUND_A_BOX
        rgb, truth = self._photos[self._owners[box] if around else rng.integers(len(self._photos))]
        scale, side = log_uniform(rng, 0.75, 1.35), rng.choice([-1, 1])
        spare = np.multiply(rgb.shape[1::-1], scale) - WINDOW_PX
        corner = spare * rng.uniform(-0.1, 1.1, 2)
        corner = scale * self._centres[box] - WINDOW_PX * rng.uniform(0.15, 0.85, 2) if around else corner
        corner = corner.clip(spare.clip(max=0), spare.clip(min=0))
        place = np.array([[side * scale, 0, -corner[0] if side > 0 else WINDOW_PX + corner[0]], [0, scale, -corner[1]]])
        rgb = cv2.warpAffine(rgb, place, (WINDOW_PX, WINDOW_PX), borderValue=OUTSIDE)
        xyxy = np.sort(truth[:, :4].reshape(-1, 2, 2) @ place[:, :2].T + place[:, 2], 1).reshape(-1, 4)
        rgb = relight(rgb, rng) if rng.random() < 0.7 else rgb
        if self._slbrf:
            rgb, xyxy = rotated(rgb, xyxy, rng.uniform(-MOST_DEG, MOST_DEG)) if rng.random() < 0.25 else (rgb, xyxy)
            rgb = grey_stretched(rgb) if rng.random() < 0.15 else rgb
            rgb = cv2.blur(rgb, (3, 3)) if rng.random() < 0.15 else rgb
        inside = xyxy.clip(0, WINDOW_PX)
        return rgb, np.c_[inside, truth[:, 4]][boxes.areas(inside) > KEPT_SHARE * boxes.areas(xyxy)].astype(np.float32)


def near_copies(training: Sequence[Photo], kept_aside: Sequence[Photo]) -> int:
    """How many of the second are nearly the same picture as one of the first."""

    def thumbnails(photos: Sequence[Photo]) -> np.ndarray:
        small = [cv2.resize(read_image(photo.path), THUMBNAIL_PX, interpolation=cv2.INTER_AREA) for photo in photos]
        return np.array(small).mean(-1).reshape(len(photos), -1)

    if not (training and kept_aside):
        return 0
    apart = cdist(thumbnails(kept_aside), thumbnails(training), "cityblock").min(1) / np.prod(THUMBNAIL_PX)
    return int((apart < ALIKE_LEVELS).sum())
