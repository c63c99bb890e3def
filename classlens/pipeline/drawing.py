"""Draw what was observed: over a camera's picture, and as a plan of the room."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np
import pandas as pd

from classlens.analytics.wording import BEHAVIOUR_COLOURS
from classlens.core.skeletons import Joint

PLAN_PX = (960, 540)
QUIET = ("listening", "reading", "writing")
SHORT = {"hand_raised": "hand", "with_teacher": "with teacher"}
INK, PAPER, WHITE, FOCUS = (28, 36, 48), (244, 246, 249), (255, 255, 255), (255, 221, 0)
_LIMBS = [
    "SpineBase SpineShoulder Head",
    "HandLeft ElbowLeft ShoulderLeft ShoulderRight ElbowRight HandRight",
]
LIMBS = [[Joint[name] for name in limb.split()] for limb in _LIMBS]
BODY_PX, BODY_ROWS = 140, 1.0
"""Pixels to a metre of a body: at most this many, and this many times those to a metre of the floor."""


def _colour(behaviour: str | None) -> tuple[int, ...]:
    return tuple(bytes.fromhex(BEHAVIOUR_COLOURS[behaviour][1:])) if behaviour else WHITE


def label(rgb: np.ndarray, text: str, x: float, y: float, fill: Sequence[int], scale: float = 0.45) -> None:
    """Centred on x, with its top at y."""
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, scale, 1)
    left, top = int(np.clip(x - width / 2, 2, max(2, rgb.shape[1] - width - 2))), int(min(y, len(rgb) - height - 7))
    cv2.rectangle(rgb, (left - 3, top), (left + width + 3, top + height + 6), fill, -1)
    ink = INK if np.dot(fill, (0.3, 0.6, 0.1)) > 135 else WHITE
    cv2.putText(rgb, text, (left, top + height + 1), cv2.FONT_HERSHEY_SIMPLEX, scale, ink, 1, cv2.LINE_AA)


def _caption(seat: str, behaviour: str | None) -> str:
    return seat if behaviour in (None, *QUIET) else f"{seat} {SHORT.get(behaviour or '', behaviour)}"


def draw_heads(
    rgb: np.ndarray, head_xyxy: np.ndarray, seats: Sequence[str], doing: Mapping[str, str], focus: str | None
) -> None:
    """Events are drawn last, over their neighbours, and the seat in `focus` last of all."""
    for row in sorted(range(len(seats)), key=lambda r: (seats[r] == focus, doing.get(seats[r]) not in (None, *QUIET))):
        seat, (x1, y1, x2, y2) = seats[row], head_xyxy[row].round().astype(int).tolist()
        colour, loud = _colour(doing.get(seat)), doing.get(seat) not in (None, *QUIET)
        cv2.rectangle(rgb, (x1, y1), (x2, y2), colour, 2 if loud else 1)
        if seat == focus:
            cv2.rectangle(rgb, (x1 - 4, y1 - 4), (x2 + 4, y2 + 4), FOCUS, 2)
        label(rgb, _caption(seat, doing.get(seat)), (x1 + x2) / 2, y2 + 2, colour, 0.5 if loud else 0.42)


def blur_heads(rgb: np.ndarray, head_xyxy: np.ndarray) -> None:
    """Each head, with a margin, becomes a smear of 3 x 3 values."""
    reach = 0.3 * (head_xyxy[:, 2:] - head_xyxy[:, :2])
    for x1, y1, x2, y2 in (head_xyxy + np.c_[-reach, reach]).clip(0).astype(int):
        if (part := rgb[y1:y2, x1:x2]).size:
            part[:] = cv2.resize(cv2.resize(part, (3, 3), interpolation=cv2.INTER_AREA), part.shape[1::-1])


def notice(text: str, size_px: tuple[int, int]) -> np.ndarray:
    rgb = np.full((*size_px[::-1], 3), INK, np.uint8)
    label(rgb, text, size_px[0] / 2, size_px[1] / 2, INK, 0.7)
    return rgb


class Plan:
    """Seats at their places, with the front at the bottom; or in a grid, if they have none."""

    def __init__(self, seats: pd.DataFrame, in_metres: bool) -> None:
        self._seats, xy = seats["seat"].tolist(), seats[["x", "y"]].to_numpy(float)
        if not np.isfinite(xy).all():
            columns = max(1, int(np.ceil(np.sqrt(1.5 * len(xy)))))
            xy = np.c_[np.arange(len(xy)) % columns * 1.6, -(np.arange(len(xy)) // columns)].astype(float)
        elif not in_metres:
            xy = xy * [1, -1] / max(1.0, np.ptp(xy[:, 0]) / 6 if len(xy) else 1)
        corners = xy if len(xy) else np.zeros((1, 2))
        margin = np.array([0.7, 1.2 if in_metres else 0.6])
        low, high = corners.min(0) - margin, corners.max(0) + margin
        self._middle, self._scale = (low + high) / 2, PLAN_PX / (high - low) * [1, -1]
        self._body_px = min(BODY_PX, BODY_ROWS * np.abs(self._scale).min())
        self._places = self._floor(xy).astype(int)

    def _floor(self, xy: np.ndarray) -> np.ndarray:
        return (xy - self._middle) * self._scale + np.divide(PLAN_PX, 2)

    def _project(self, joints_m: np.ndarray) -> np.ndarray:
        """Each body stands at its place on the plan and is seen from the front, so that a raised arm shows."""
        base = joints_m[:, None, Joint.SpineBase]
        upright = (joints_m - base)[..., ::2] * [self._body_px, -self._body_px]
        return (self._floor(base[..., :2]) + upright).clip(-1e4, 1e4).astype(np.int32)

    def draw(self, joints_m: np.ndarray, doing: Mapping[str, str], focus: str | None) -> np.ndarray:
        rgb = np.full((*PLAN_PX[::-1], 3), PAPER, np.uint8)
        for seat, (x, y) in zip(self._seats, self._places.tolist(), strict=True):
            if seat == focus:
                cv2.circle(rgb, (x, y + 9), 24, FOCUS, -1, cv2.LINE_AA)
            label(rgb, _caption(seat, doing.get(seat)), x, y, _colour(doing.get(seat)), 0.55)
        for joints in self._project(np.nan_to_num(joints_m.astype(float))):
            cv2.polylines(rgb, [joints[limb] for limb in LIMBS], False, (90, 104, 124), 2, cv2.LINE_AA)
            cv2.circle(
                rgb, joints[Joint.Head].tolist(), max(2, int(0.09 * self._body_px)), (90, 104, 124), -1, cv2.LINE_AA
            )
        return rgb
