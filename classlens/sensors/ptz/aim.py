"""From a place in the room to a PTZ camera's pan, tilt and zoom."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from classlens.core.room import Ptz

FACE_PX = 200
"""The least that the paper asks of a close-up, each way."""
FACE_M = 0.13
"""The width of a child's face; it is taller than wide."""
ZOOM_MARGIN = 1.1
"""The field of view is a model from the data sheet, not a measurement."""

Point = Sequence[float] | np.ndarray


class Pose(NamedTuple):
    """As the camera counts them."""

    pan_deg: float
    tilt_deg: float
    zoom: float


def wrap(degrees: float | np.ndarray) -> np.ndarray:
    """To the range from -180 to 180."""
    return (np.asarray(degrees) + 180) % 360 - 180


def bearing(camera: Ptz, point_m: Point) -> tuple[float, float]:
    """Degrees clockwise from the room's y, and down from level."""
    x, y, z = np.subtract(point_m, camera.position)
    return float(np.degrees(np.arctan2(x, y))), float(np.degrees(np.arctan2(-z, np.hypot(x, y))))


def face_px(camera: Ptz, point_m: Point, zoom: float) -> float:
    distance_m = max(0.1, float(np.linalg.norm(np.subtract(point_m, camera.position))))
    return float(FACE_M * zoom * camera.width_px / (2 * distance_m * np.tan(np.radians(camera.fov_deg) / 2)))


def view_deg(camera: Ptz, zoom: float) -> float:
    return float(2 * np.degrees(np.arctan(np.tan(np.radians(camera.fov_deg) / 2) / max(1, zoom))))


def aim(camera: Ptz, head_m: Point) -> Pose:
    """On a head, and just close enough for its face, so that a raised hand stays in the picture if it can."""
    pan_deg, tilt_deg = bearing(camera, head_m)
    zoom = np.clip(ZOOM_MARGIN * FACE_PX / face_px(camera, head_m, 1), 1, camera.max_zoom)
    return Pose(
        (camera.pan_offset_deg + camera.pan_sign * pan_deg) % 360,
        camera.tilt_offset_deg + camera.tilt_sign * tilt_deg,
        float(zoom),
    )


def awkwardness(camera: Ptz, head_m: Point) -> float:
    """The angle between the camera and the face of a student who looks to the front, more if it is out of reach."""
    towards = np.subtract(camera.position, head_m)
    off_deg = np.degrees(np.arccos(-towards[1] / (np.linalg.norm(towards) + 1e-9)))
    return float(off_deg + 180 * max(0, 1 - face_px(camera, head_m, camera.max_zoom) / FACE_PX))


def apart_deg(a: Pose, b: Pose) -> float:
    return max(abs(float(wrap(a.pan_deg - b.pan_deg))), abs(a.tilt_deg - b.tilt_deg))
