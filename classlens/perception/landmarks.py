"""Find the face in a head, and its mesh and irises, with MediaPipe's models."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.special import expit

from classlens.core import boxes
from classlens.perception import face_models
from classlens.perception.crops import Pyramid
from classlens.perception.runtime import Network

DETECTOR_PX, MESH_PX, IRIS_PX = 128, 192, 64
SEARCHED_HEADS = 2.0
OWN_FACE_HEADS = 0.4
"""A face whose centre is further than this from the head's is a neighbour's."""
LOWEST_SCORE = 0.5
MESH_FACES, IRIS_EYES = 1.5, 2.3
"""The widths that the two models expect to be shown."""
EYE_CORNERS = ((33, 133), (362, 263))
"""Points of the mesh, left to right in the picture."""
_ANCHORS = np.concatenate(
    [np.repeat((np.indices((n, n))[::-1].reshape(2, -1).T + 0.5) / n, each, 0) for n, each in ((16, 2), (8, 6))]
)


@dataclass(frozen=True)
class Square:
    """A part of the picture. `across` runs from its left edge to its right, so it gives both size and tilt."""

    centre: np.ndarray
    across: np.ndarray

    @property
    def side_px(self) -> float:
        return float(np.hypot(*self.across))

    @property
    def _axes(self) -> np.ndarray:
        return np.array([self.across, [-self.across[1], self.across[0]]])

    def to_picture(self, fractions: np.ndarray) -> np.ndarray:
        return self.centre + (fractions - 0.5) @ self._axes

    def cut(self, pyramid: Pyramid, side_px: int, interpolation: int = cv2.INTER_LINEAR) -> np.ndarray:
        level = max(0, int(np.log2(1.4 * self.side_px / side_px)))
        placement = np.c_[self._axes.T / side_px, self.to_picture(np.full(2, 0.5 / side_px))] / 2**level
        placement[:, 2] -= 0.5
        flags = interpolation | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(pyramid.level(level), placement, (side_px, side_px), None, flags, cv2.BORDER_REPLICATE)


@dataclass(frozen=True)
class Face:
    score: float
    square: Square
    """From the brows to the chin, level with the eyes."""
    points: np.ndarray
    """The eyes, nose, mouth and ears: (6, 2)."""


class Landmarks:
    def __init__(self, folder: Path) -> None:
        names = face_models.DETECTOR, face_models.MESH, face_models.IRIS
        self._detector, self._mesh, self._iris = (Network(folder / name) for name in names)

    def face(self, pyramid: Pyramid, head_xyxy: np.ndarray) -> Face | None:
        searched = Square(boxes.centres(head_xyxy), np.array([SEARCHED_HEADS * boxes.sizes(head_xyxy), 0]))
        offsets, logits = self._detector(searched.cut(pyramid, DETECTOR_PX)[None] / np.float32(127.5) - 1)
        found, score = offsets[0].reshape(-1, 8, 2) / DETECTOR_PX, expit(logits[0, :, 0])
        centres = _ANCHORS + found[:, 0]
        own = (score > LOWEST_SCORE) & (np.hypot(*(centres - 0.5).T) < OWN_FACE_HEADS / SEARCHED_HEADS)
        if not own.any():
            return None
        weights = score[own] / score[own].sum()
        points = searched.to_picture(np.tensordot(weights, _ANCHORS[own, None] + found[own, 2:], 1))
        eyes, side_px = points[1] - points[0], weights @ found[own, 1].mean(1) * searched.side_px
        square = Square(searched.to_picture(weights @ centres[own]), side_px * eyes / (np.hypot(*eyes) + 1e-6))
        return Face(float(score[own].max()), square, points)

    def mesh(self, pyramid: Pyramid, face: Face) -> np.ndarray | None:
        """(468, 3) in the picture's pixels; z grows away from the camera."""
        shown = Square(face.square.centre, MESH_FACES * face.square.across)
        points, present = self._mesh(shown.cut(pyramid, MESH_PX)[None] / np.float32(255))
        points = points.reshape(-1, 3) / MESH_PX
        return np.c_[shown.to_picture(points[:, :2]), points[:, 2] * shown.side_px] if present.item() > 0 else None

    def eyes(self, pyramid: Pyramid, mesh: np.ndarray) -> np.ndarray:
        """(2, 17, 2), in eye widths along and across the line of the eye: 16 points on the lids, then the iris."""
        eyes = []
        for mirrored, corners in enumerate(EYE_CORNERS):
            left, right = mesh[corners, :2]
            crop = Square((left + right) / 2, IRIS_EYES * (right - left)).cut(pyramid, IRIS_PX)
            lids, iris = self._iris(crop[None, :, :: -1 if mirrored else 1] / np.float32(255))  # It knows one eye.
            points = np.r_[lids.reshape(-1, 3)[:16, :2], iris[:, :2]] / IRIS_PX - 0.5
            eyes.append(IRIS_EYES * points * [-1 if mirrored else 1, 1])
        return np.array(eyes)
