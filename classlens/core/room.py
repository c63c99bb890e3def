"""A room: its seats, zones and devices.

Room axes, in metres: x along the front wall, y from the front wall towards the back, z up from the floor. Standing at
the front and facing the class, x grows to the right.
"""

from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

SEATED_HEAD_M = 1.15


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    name: str = Field(min_length=1)


class Seat(Part):
    """Where a seated student's trunk is."""

    x: float
    y: float


class Zone(Part):
    """A rectangle of the floor in which the teacher may be, such as the podium."""

    x: tuple[float, float]
    y: tuple[float, float]


class Kinect(Part):
    position: tuple[float, float, float]
    yaw_deg: float = 0.0
    """0 looks straight towards the back of the room; positive turns to the sensor's left."""
    pitch_deg: float = 0.0
    """Positive looks down."""
    roll_deg: float = 0.0

    @property
    def rotation(self) -> np.ndarray:
        """From Kinect camera space (X left, Y up, Z forward) to room axes."""
        yaw, pitch, roll = np.radians([self.yaw_deg, self.pitch_deg, self.roll_deg])
        level = np.array([[-1, 0, 0], [0, 0, 1], [0, 1, 0]])
        return _about(2, yaw) @ level @ _about(0, pitch) @ _about(2, roll)

    def to_room(self, points_m: np.ndarray) -> np.ndarray:
        moved = points_m.reshape(-1, 3) @ self.rotation.T.astype(points_m.dtype) + np.array(
            self.position, points_m.dtype
        )
        return moved.reshape(points_m.shape)

    def levelled(self, up: np.ndarray) -> "Kinect":
        """With the pitch and roll at which `up`, in camera space, is the room's vertical."""
        x, y, z = up / np.linalg.norm(up)
        return self.model_copy(
            update={"pitch_deg": float(np.degrees(np.arcsin(-z))), "roll_deg": float(np.degrees(np.arctan2(x, y)))}
        )


class Camera(Part):
    """A fixed camera. One on the `class` gives behaviour; one on the `podium` gives where the teacher is."""

    role: Literal["class", "podium"] = "class"
    seat_pixels: dict[str, tuple[float, float]] = {}
    """Where the heads of four or more seats are in the picture."""
    zone_pixels: dict[str, tuple[float, float, float, float]] = {}
    """For each zone, the box (x1, y1, x2, y2) of the picture in which the teacher's head is when there."""


class Room(Part):
    name: str = "Classroom"
    seats: tuple[Seat, ...] = ()
    zones: tuple[Zone, ...] = ()
    kinects: tuple[Kinect, ...] = ()
    cameras: tuple[Camera, ...] = ()

    @property
    def seats_xy(self) -> np.ndarray:
        return np.array([(seat.x, seat.y) for seat in self.seats]).reshape(-1, 2)


def _about(axis: int, angle: float) -> np.ndarray:
    rotation, (a, b) = np.eye(3), ((axis + 1) % 3, (axis + 2) % 3)
    rotation[[a, a, b, b], [a, b, a, b]] = np.cos(angle), -np.sin(angle), np.sin(angle), np.cos(angle)
    return rotation
