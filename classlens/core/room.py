"""A room: its seats, zones and devices.

Room axes, in metres: x along the front wall, y from the front wall towards the back, z up from the floor. Standing at
the front and facing the class, x grows to the right.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from classlens.core.addresses import Endpoint, HttpAddress, PublicKey, StreamAddress, VariableName
from classlens.core.limits import MAX_SEATS

SEATED_HEAD_M = 1.15
MAX_DEVICES = 16
"""Of each kind."""
MAX_ZONES = 50


class Table(BaseModel):
    # A refused value may be a password.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, hide_input_in_errors=True)


class Part(Table):
    name: str = Field(min_length=1, max_length=100)


class Seat(Part):
    """Where a seated student's trunk is."""

    x: float
    y: float
    excluded: bool = False
    """Its student has not consented, and is never observed."""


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
    key: PublicKey | None = None
    """Of its node. Only a Kinect with a key is recorded."""
    latency_s: float = Field(0.0, ge=0, le=2)
    """From a movement to its skeleton reaching the node."""
    face_zero: Literal["axis", "sensor"] = "axis"
    """Whether a face without rotation looks back along the sensor's axis, or straight at the sensor."""
    face_flip_pitch: bool = False
    face_flip_yaw: bool = False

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


class NetworkCamera(Part):
    stream: StreamAddress | None = None
    """Only a camera with a stream is recorded."""
    user: str = Field("admin", pattern=r"^[ !#-9;-\[\]-~]{1,64}$")
    password_env: VariableName | None = None
    """The environment variable that holds the password."""
    latency_s: float = Field(0.0, ge=0, le=5)
    """From a movement to its picture reaching the recorder."""
    bitrate_mbps: float = Field(8.0, gt=0, le=200)
    """For the estimate of disk space."""


class Camera(NetworkCamera):
    """A fixed camera. One on the `class` gives behaviour; one on the `podium` gives where the teacher is."""

    role: Literal["class", "podium"] = "class"
    seat_pixels: dict[str, tuple[float, float]] = {}
    """Where the heads of four or more seats are in the picture."""
    zone_pixels: dict[str, tuple[float, float, float, float]] = {}
    """For each zone, the box (x1, y1, x2, y2) of the picture in which the teacher's head is when there."""


class Ptz(NetworkCamera):
    """A camera that pans, tilts and zooms. It reads `offset + sign * angle` on each axis, where the angles are
    clockwise from the room's y seen from above, and down from level."""

    position: tuple[float, float, float]
    address: HttpAddress
    protocol: Literal["isapi", "onvif"] = "isapi"
    channel: int = Field(1, ge=1, le=256)
    """ISAPI's channel, or which of ONVIF's profiles that can move."""
    control_user: str | None = Field(None, pattern=r"^[ !#-9;-\[\]-~]{1,64}$")
    control_password_env: VariableName | None = None
    """Where steering has another account than the stream, as ONVIF may."""
    pan_offset_deg: float = 0.0
    pan_sign: Literal[1, -1] = 1
    tilt_offset_deg: float = 0.0
    tilt_sign: Literal[1, -1] = 1
    pan_span_deg: float = Field(360.0, gt=0, le=720)
    tilt_span_deg: float = Field(105.0, gt=0, le=360)
    """ONVIF gives no degrees: these are how far the camera turns from one end of its range to the other."""
    fov_deg: float = Field(57.6, gt=1, lt=170)
    """Horizontal, at zoom 1."""
    width_px: int = Field(1920, ge=160, le=16384)
    max_zoom: float = Field(25.0, ge=1, le=100)
    tolerance_deg: float = Field(0.5, gt=0, le=10)
    settle_s: float = Field(0.3, ge=0, le=10)
    """After arriving, for the picture to steady and focus."""
    visit_s: float = Field(3.0, ge=0.5, le=600)
    observe: bool = True
    """Whether its visits between events count as observations of behaviour."""


class Recorder(Table):
    listen: Endpoint = "127.0.0.1:5560"
    """Where the nodes connect."""
    segment_s: float = Field(300.0, ge=1, le=3600)
    """The length of a video file. Each is tied to the lesson clock anew."""
    drift_deg: float = Field(2.0, gt=0)
    drift_m: float = Field(0.06, gt=0)
    """A Kinect whose floor differs from its pose by more than these has moved."""


class Room(Part):
    name: str = "Classroom"
    seats: tuple[Seat, ...] = Field((), max_length=MAX_SEATS)
    zones: tuple[Zone, ...] = Field((), max_length=MAX_ZONES)
    kinects: tuple[Kinect, ...] = Field((), max_length=MAX_DEVICES)
    cameras: tuple[Camera, ...] = Field((), max_length=MAX_DEVICES)
    ptz_cameras: tuple[Ptz, ...] = Field((), max_length=MAX_DEVICES)
    recorder: Recorder = Recorder()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        devices = (*self.kinects, *self.cameras, *self.ptz_cameras)
        for field, parts in (("seats", self.seats), ("zones", self.zones), ("kinects and cameras", devices)):
            if name := _repeated(part.name.casefold() for part in parts):
                typed = next(part.name for part in parts if part.name.casefold() == name)
                raise ValueError(f'{field}: two have the name "{typed}". Give each its own')
        if key := _repeated(kinect.key for kinect in self.kinects if kinect.key):
            names = " and ".join(f'"{kinect.name}"' for kinect in self.kinects if kinect.key == key)
            raise ValueError(f"kinects: {names} have the same key. Run `classlens key` on each node")
        if self.seats and all(seat.excluded for seat in self.seats):
            raise ValueError("seats: all are excluded. Leave at least one to observe")
        for camera in self.cameras:
            for field, marked, known in (
                ("seat", camera.seat_pixels, self.seats),
                ("zone", camera.zone_pixels, self.zones),
            ):
                if unknown := sorted(set(marked) - {part.name for part in known}):
                    raise ValueError(
                        f'cameras "{camera.name}", {field}_pixels: the room has no {field} "{unknown[0]}". '
                        f"Use a name from its {field}s"
                    )
        return self

    @property
    def seats_xy(self) -> np.ndarray:
        return np.array([(seat.x, seat.y) for seat in self.seats]).reshape(-1, 2)

    def excluding(self, names: Collection[str]) -> Self:
        seats = tuple(seat.model_copy(update={"excluded": seat.excluded or seat.name in names}) for seat in self.seats)
        return self.model_copy(update={"seats": seats})

    @property
    def excluded_xy(self) -> np.ndarray:
        return self.seats_xy[[seat.excluded for seat in self.seats]]


def _repeated(names: Iterable[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)


def _about(axis: int, angle: float) -> np.ndarray:
    rotation, (a, b) = np.eye(3), ((axis + 1) % 3, (axis + 2) % 3)
    rotation[[a, a, b, b], [a, b, a, b]] = np.cos(angle), -np.sin(angle), np.sin(angle), np.cos(angle)
    return rotation
