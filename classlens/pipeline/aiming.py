"""Calibrate a PTZ camera of a room file, from readings that are given or taken as the user aims it."""

import re
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from classlens.core.errors import InputError
from classlens.core.room_file import read_room, update_room
from classlens.sensors.home import home
from classlens.sensors.logins import Logins
from classlens.sensors.ptz.calibration import WORST_DEG, Mounting, check_seats, fit_mounting
from classlens.sensors.ptz.control import connect

_READING = re.compile(r"(.+)=(-?\d{1,3}(?:\.\d+)?),(-?\d{1,3}(?:\.\d+)?)")


def calibrate_ptz(path: Path, name: str, seats: Sequence[str], ask: Callable[[str], None]) -> Mounting:
    """A seat is `NAME`, for which `ask` returns once the camera is on it, or `NAME=PAN,TILT` in degrees."""
    room = read_room(path)
    camera = next((camera for camera in room.ptz_cameras if camera.name == name), None)
    if camera is None:
        raise InputError(f'{path} has no PTZ camera "{name}". Use a name from its ptz_cameras.')
    readings = {m[1]: (float(m[2]), float(m[3])) for seat in seats if (m := _READING.fullmatch(seat))}
    unread = [seat for seat in seats if not _READING.fullmatch(seat)]
    check_seats(camera, room, [*readings, *unread])
    if unread:
        with closing(connect(camera, Logins(camera, home()))) as control:
            for seat in unread:
                ask(seat)
                readings[seat] = control.position()[:2]
    mounting = fit_mounting(camera, room, readings)
    if mounting.worst_deg > WORST_DEG:
        off = ", ".join(f"{seat} {max(map(abs, left)):.1f}" for seat, left in mounting.residuals_deg.items())
        raise InputError(
            f"The aims disagree with the room by over {WORST_DEG:g} degrees ({off}), so nothing was written. "
            "Check the camera's position in the room file, that it hangs level, and the order of the seats."
        )
    update_room(path, "ptz_cameras", {name: dict(mounting.values)})
    return mounting
