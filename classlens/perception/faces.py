"""Read the faces of a picture: expression and cues, each only where the face is large enough for it."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from classlens.core import boxes
from classlens.core.columns import Columns, column
from classlens.core.vocabulary import EXPRESSIONS, Cue, FaceCue
from classlens.perception import face_cues
from classlens.perception.crops import Pyramid
from classlens.perception.expression import SIDE_PX, ExpressionReader
from classlens.perception.landmarks import Face, Landmarks, Square

# The least width of a face, from cheek to cheek, at which each reading was measured to work: docs/faces.md.
EXPRESSION_PX, ANGLES_PX, EYES_PX, DETAIL_PX = 14, 20, 32, 48
FULL_QUALITY_PX = 28
FACE_HEADS = 0.75
"""No face is wider than this share of its head's size."""
PORTRAIT_FACES, PORTRAIT_RISE = 1.05, 0.07
"""FERPlus's pictures are this much wider than the detector's box, and lie this much higher."""
SIZE_STEP_PX = 2
"""Faces are cut out in few sizes, so that super-resolution can take them together."""
FRONTAL, PROFILE = 0.6, 1.1
"""The nose's distance from the middle between the ears, as a share of half the ears' distance."""
TURNED_AWAY = 0.7


@dataclass(frozen=True, eq=False)
class Faces(Columns):
    """One row a head; NaN where nothing could be read."""

    cues: np.ndarray = column(np.float32, len(FaceCue))
    expression: np.ndarray = column(np.float32, len(EXPRESSIONS), missing=np.nan)
    portrait: np.ndarray = column(np.float32, 2, 2, missing=np.nan)
    """The centre and the `across` of each face's `Square`."""


def may_show_a_face(head_xyxy: np.ndarray, p: np.ndarray) -> np.ndarray:
    """A lowered head is left out as well: its lids and its mouth's curve would read as sleepy and sad."""
    large = FACE_HEADS * boxes.sizes(head_xyxy) >= EXPRESSION_PX
    return large & (p[:, Cue.from_behind] < TURNED_AWAY) & (p[:, Cue.head_down] < TURNED_AWAY)


def portrait_of(face: Face) -> Square:
    """The face as FERPlus frames it."""
    return Square(face.square.to_picture(np.array([0.5, 0.5 - PORTRAIT_RISE])), PORTRAIT_FACES * face.square.across)


def as_filmed(pyramid: Pyramid, portrait: Square, largest_px: int) -> np.ndarray:
    """Upright, with as many pixels as the camera gave it."""
    side_px = min(largest_px, SIZE_STEP_PX * round(portrait.side_px / SIZE_STEP_PX))
    return portrait.cut(pyramid, side_px, cv2.INTER_CUBIC)


class FaceReader:
    def __init__(self, models: Path) -> None:
        self.landmarks, self._expression = Landmarks(models), ExpressionReader()

    def read(self, pyramid: Pyramid, head_xyxy: np.ndarray, wanted: np.ndarray) -> Faces:
        faces, grey = Faces(np.full((len(head_xyxy), len(FaceCue)), np.nan)), {}
        for row in np.flatnonzero(wanted):
            face = self.landmarks.face(pyramid, head_xyxy[row])
            if face is None or face.square.side_px < EXPRESSION_PX:
                continue
            faces.cues[row], portrait = self.cues(pyramid, face), portrait_of(face)
            if faces.cues[row, FaceCue.quality] > 0:
                faces.portrait[row] = portrait.centre, portrait.across
                grey[row] = cv2.cvtColor(as_filmed(pyramid, portrait, SIDE_PX), cv2.COLOR_RGB2GRAY)
        if grey:
            faces.expression[list(grey)] = self._expression.read(list(grey.values()))
        return faces

    def cues(self, pyramid: Pyramid, face: Face, abstain: bool = True) -> np.ndarray:
        """One value for each FaceCue. Without `abstain`, at any size: for measuring where each stops working."""
        cues, size_px = np.full(len(FaceCue), np.nan), face.square.side_px
        cues[[FaceCue.size_px, FaceCue.quality]] = size_px, _quality(face)
        size_px = size_px if abstain else np.inf
        if size_px < ANGLES_PX:
            return cues
        if (mesh := self.landmarks.mesh(pyramid, face)) is None:  # The detector took hair or a hand for a face.
            return np.full(len(FaceCue), np.nan)
        cues[[FaceCue.pitch_deg, FaceCue.yaw_deg]] = face_cues.head_angles(mesh)
        if size_px >= DETAIL_PX:
            cues[FaceCue.mouth_open] = face_cues.mouth_opening(mesh)
        if size_px >= EYES_PX and cues[FaceCue.quality] > 0:
            eyes = self.landmarks.eyes(pyramid, mesh)
            cues[FaceCue.eye_closure] = face_cues.eye_closure(eyes)
            if size_px >= DETAIL_PX and cues[FaceCue.eye_closure] < face_cues.SHUT:
                cues[[FaceCue.gaze_x, FaceCue.gaze_y]] = face_cues.gaze(eyes)
        return cues


def _quality(face: Face) -> float:
    """How far the expression deserves to count: less for a small, doubtful or half-turned face."""
    nose, left, right = face.points[[2, 4, 5]] @ face.square.across
    turn = abs(2 * nose - left - right) / max(right - left, 1e-6)
    by_size = np.interp(face.square.side_px, [EXPRESSION_PX, FULL_QUALITY_PX], [0, 1])
    return float(by_size * np.interp(turn, [FRONTAL, PROFILE], [1, 0]) * np.interp(face.score, [0.4, 0.8], [0, 1]))
