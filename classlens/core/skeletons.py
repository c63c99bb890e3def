"""Kinect v2 skeletons, in the sensor's camera space: metres, X to its left, Y up, Z forward."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from classlens.core.columns import Columns, column

Joint = IntEnum(
    "Joint",
    "SpineBase SpineMid Neck Head ShoulderLeft ElbowLeft WristLeft HandLeft ShoulderRight ElbowRight WristRight "
    "HandRight HipLeft KneeLeft AnkleLeft FootLeft HipRight KneeRight AnkleRight FootRight SpineShoulder "
    "HandTipLeft ThumbLeft HandTipRight ThumbRight",
    start=0,
)
NOT_TRACKED, INFERRED, TRACKED = 0, 1, 2
RATE_HZ = 30
MAX_BODIES = 6
RANGE_M = (0.5, 4.5)
FACE_RANGE_M = 3.5
FIELD_OF_VIEW_DEG = (70, 60)


@dataclass(frozen=True, eq=False)
class Skeletons(Columns):
    """One row for one body in one frame."""

    time_s: np.ndarray = column(np.float64)
    body: np.ndarray = column(np.int64)
    """The sensor's tracking id, reinterpreted as signed."""
    joints_m: np.ndarray = column(np.float32, len(Joint), 3)
    state: np.ndarray = column(np.uint8, len(Joint), missing=TRACKED)
    facing: np.ndarray = column(np.float32, 3, missing=np.nan)
    """The unit vector along which the face points."""


@dataclass(frozen=True)
class SkeletonFrames:
    """A stretch of one sensor, in time order."""

    frames_s: np.ndarray
    """Every frame, with or without bodies."""
    skeletons: Skeletons
    floor: np.ndarray | None = None
    """The floor's unit normal and the sensor's height, (4,), if the sensor found it."""


def in_view(points_m: np.ndarray) -> np.ndarray:
    """Whether a Kinect can track a body whose head is at each of these points."""
    x, y, z = np.moveaxis(points_m, -1, 0)
    half_width, half_height = np.tan(np.radians(FIELD_OF_VIEW_DEG) / 2)
    return (np.abs(x) < half_width * z) & (np.abs(y) < half_height * z) & (z > RANGE_M[0]) & (z < RANGE_M[1])
