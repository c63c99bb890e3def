"""What both PTZ protocols offer, and how to tell that a move has ended."""

import time
from collections.abc import Callable
from typing import Protocol

from classlens.core.errors import InputError
from classlens.core.room import Ptz
from classlens.sensors.logins import Logins
from classlens.sensors.ptz.aim import Pose, apart_deg, view_deg

POLL_S = 0.15
STILL_DEG = 0.11
"""One step of ISAPI's tenths."""
STALLED_S = 2.0
DEADLINE_S = 10.0
ZOOM_TOLERANCE = 0.05


class Control(Protocol):
    """Every call may raise DeviceError."""

    model: str

    def position(self) -> Pose: ...

    def move(self, goal: Pose) -> None:
        """Returns when the camera has taken the order, which is before it arrives. The goal is clamped to its range."""
        ...

    def close(self) -> None: ...


def connect(camera: Ptz, logins: Logins) -> Control:
    if camera.protocol == "isapi":
        from classlens.sensors.ptz.isapi import Isapi

        return Isapi(camera, logins)
    return onvif_driver()(camera, logins)


def onvif_driver() -> Callable[[Ptz, Logins], Control]:
    try:
        from classlens.sensors.ptz.onvif import Onvif
    except ImportError:
        raise InputError('ONVIF needs its library. In the ClassLens folder, run: pip install ".[onvif]"') from None
    return Onvif


def alike(a: Pose, b: Pose, degrees: float, zoom_share: float = ZOOM_TOLERANCE) -> bool:
    return apart_deg(a, b) <= degrees and abs(a.zoom - b.zoom) <= zoom_share * b.zoom


def travel(control: Control, camera: Ptz, goal: Pose, wanted: Callable[[], bool] = lambda: True) -> Pose | None:
    """Move, and return where the camera came to rest. None if the goal is out of its view, or no longer wanted.

    Arrival is judged by position: ISAPI has no flag for it, and ONVIF's is stuck on many cameras. A camera may also
    start late, so standing still counts at once only at the goal.
    """
    control.move(goal)
    started = changed = time.perf_counter()
    before = None
    while wanted() and time.perf_counter() < started + DEADLINE_S:
        pose = control.position()
        if before is None or not alike(pose, before, STILL_DEG, 0.005):
            before, changed = pose, time.perf_counter()
        elif alike(pose, goal, camera.tolerance_deg, ZOOM_TOLERANCE + 0.05 / goal.zoom):
            return pose
        elif time.perf_counter() > changed + STALLED_S:
            return pose if apart_deg(pose, goal) < view_deg(camera, pose.zoom) / 8 else None
        time.sleep(POLL_S)
    return None
