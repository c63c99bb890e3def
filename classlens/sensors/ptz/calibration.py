"""Find how a PTZ camera is mounted, from its readings while it was aimed at a few seats."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from classlens.core.errors import InputError
from classlens.core.room import SEATED_HEAD_M, Ptz, Room
from classlens.sensors.ptz.aim import bearing, wrap

FEWEST_SEATS = 3
LEAST_SPREAD_DEG = 4.0
"""With less between the seats, either sign would fit."""
WORST_DEG = 3.0
FULL_CIRCLE = (345, 375)


@dataclass(frozen=True)
class Mounting:
    values: dict[str, float | int]
    """Fields of `Ptz`."""
    residuals_deg: dict[str, tuple[float, float]]
    """Pan and tilt at each seat."""

    @property
    def worst_deg(self) -> float:
        return float(np.abs(list(self.residuals_deg.values())).max())


def check_seats(camera: Ptz, room: Room, names: list[str]) -> np.ndarray:
    """The true pan and tilt of each seat's head, (n, 2), if these seats can fix the mounting."""
    places = {seat.name: (seat.x, seat.y, SEATED_HEAD_M) for seat in room.seats}
    if unknown := [name for name in names if name not in places]:
        raise InputError(f'The room has no seat "{unknown[0]}". Use names from its seats.')
    if len(set(names)) < FEWEST_SEATS:
        raise InputError(f"Calibration needs {FEWEST_SEATS} or more seats. The corners of the class are best.")
    true_deg = np.array([bearing(camera, places[name]) for name in names])
    true_deg[:, 0] = true_deg[0, 0] + wrap(true_deg[:, 0] - true_deg[0, 0])
    if np.ptp(true_deg, axis=0).min() < LEAST_SPREAD_DEG:
        raise InputError("These seats lie in one direction from the camera. Choose near and far, left and right.")
    return true_deg


def fit_mounting(camera: Ptz, room: Room, readings_deg: Mapping[str, tuple[float, float]]) -> Mounting:
    """Offset and sign of each axis. ONVIF's degrees rest on an assumed span, which is fitted too."""
    true_deg, read_deg = check_seats(camera, room, list(readings_deg)), np.array(list(readings_deg.values()))
    onvif, order = camera.protocol == "onvif", np.argsort(true_deg[:, 0])
    read_deg[order, 0] = np.unwrap(wrap(read_deg[order, 0]), period=camera.pan_span_deg if onvif else 360)
    values: dict[str, float | int] = {}
    residuals = []
    for axis, true, read in zip(("pan", "tilt"), true_deg.T, read_deg.T, strict=True):
        slope = np.polyfit(true, read, 1)[0]
        if abs(slope) < 0.1:
            raise InputError(f"The camera's {axis} hardly changed between the seats. Aim it at each in turn.")
        if onvif:
            assumed_deg = getattr(camera, f"{axis}_span_deg")
            span_deg = min(assumed_deg / abs(slope), FULL_CIRCLE[1])
            span_deg = 360 if span_deg > FULL_CIRCLE[0] else span_deg
            values[f"{axis}_span_deg"], read = round(float(span_deg), 2), read * span_deg / assumed_deg
        left = read - np.sign(slope) * true
        values |= {f"{axis}_offset_deg": round(float(wrap(left.mean())), 2), f"{axis}_sign": int(np.sign(slope))}
        residuals.append((left - left.mean()).tolist())
    return Mounting(values, dict(zip(readings_deg, zip(*residuals, strict=True), strict=True)))
