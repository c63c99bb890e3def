"""Find each Kinect's pose in the room: the floor gives tilt and height, people give heading and place."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial import KDTree

from classlens.core.errors import InputError
from classlens.core.room import Kinect

YAW_SEARCH_DEG = np.arange(-25, 25.1, 1.0)
GATES_M = (0.9, 0.6, 0.4, 0.25, 0.15)
"""Matches are looked for this far apart, closer each round."""
SEAT_GATE_M = 0.4
TAPE_M, SITTING_M, SENSOR_M = 0.15, 0.06, 0.02
"""The error expected of a typed position, of where a student sits on a seat, and of a trunk that two sensors see."""
FLOOR_M, FLOOR_SLOPE = 0.02, 0.008
"""The error expected of a sensor's floor plane."""
COMMON_WEIGHT = 40
"""All of two sensors' common sightings count as this many independent ones."""

Common = dict[tuple[int, int], tuple[np.ndarray, np.ndarray]]
"""For each two sensors, the rows of their sightings of the same people."""


@dataclass(frozen=True)
class Trunks:
    """The trunk of every well-tracked body at regular moments, in one sensor's camera space."""

    moment: np.ndarray
    points_m: np.ndarray
    seated: np.ndarray


@dataclass(frozen=True)
class Fit:
    sensor: Kinect
    common_m: float
    """The median distance between this sensor's and another's sighting of one person. NaN if there is none."""
    seats_m: float
    """The median distance of the students whom it sees from their seats."""


def on_floor(sensor: Kinect, floor: np.ndarray) -> Kinect:
    """With the pitch, roll and height of a floor plane: its unit normal in camera space, then its distance."""
    return sensor.levelled(floor[:3]).model_copy(update={"position": (*sensor.position[:2], float(floor[3]))})


def align(sensors: Mapping[str, Kinect], trunks: Mapping[str, Trunks], seats_xy: np.ndarray) -> dict[str, Fit]:
    """Move levelled sensors until they agree on the people they share, and seated people are on seats."""
    seats, given, seen = (
        KDTree(seats_xy) if len(seats_xy) else None,
        list(sensors.values()),
        [trunks[n] for n in sensors],
    )
    # Each sensor's sightings on the floor plan, about the sensor itself and before its yaw, as complex numbers.
    unturned = [sensor.model_copy(update={"yaw_deg": 0, "position": (0, 0, 0)}) for sensor in given]
    local = [sensor.to_room(t.points_m) @ [1, 1j, 0] for sensor, t in zip(unturned, seen, strict=True)]
    typed = np.array([(*sensor.position[:2], np.radians(sensor.yaw_deg)) for sensor in given])
    sitters = [_sitting_places(points[t.seated]) for points, t in zip(local, seen, strict=True)]
    poses = np.array([_face_the_seats(pose, places, seats) for pose, places in zip(typed, sitters, strict=True)])
    pairs, moments = list(combinations(range(len(given)), 2)), [t.moment for t in seen]
    for gate_m in GATES_M:
        common = {(a, b): _in_common(poses, local, moments, a, b, gate_m) for a, b in pairs}
        on_seats = [_on_seats(pose, places, seats) for pose, places in zip(poses, sitters, strict=True)]
        poses = least_squares(_misfit, poses.ravel(), args=(typed, local, common, on_seats, gate_m)).x.reshape(-1, 3)
    placed = [
        sensor.model_copy(update={"position": (x, y, sensor.position[2]), "yaw_deg": float(np.degrees(yaw))})
        for sensor, (x, y, yaw) in zip(given, poses.tolist(), strict=True)
    ]
    placed = _level_together(placed, seen, common)
    points = [sensor.to_room(t.points_m) for sensor, t in zip(placed, seen, strict=True)]
    fits = {}
    for index, (sensor, (places, seat)) in enumerate(zip(placed, on_seats, strict=True)):
        apart = [
            np.linalg.norm(points[a][i] - points[b][j], axis=1) for (a, b), (i, j) in common.items() if index in (a, b)
        ]
        fits[sensor.name] = Fit(
            sensor, _median(np.concatenate([[], *apart])), _median(np.abs(_moved(poses[index], places) - seat))
        )
        if np.isnan(fits[sensor.name].common_m) and len(seat) < 2:
            raise InputError(
                f'Kinect "{sensor.name}" saw nobody whom another sensor saw, and no two people on the room\'s seats. '
                "Check its position and yaw_deg roughly, then record one person walking about and the class sitting."
            )
    return fits


def _common_weight(sightings: int) -> float:
    return float(np.sqrt(COMMON_WEIGHT / max(sightings, COMMON_WEIGHT))) / SENSOR_M


def _misfit(
    flat: np.ndarray,
    typed: np.ndarray,
    local: list[np.ndarray],
    common: Common,
    on_seats: list[tuple[np.ndarray, np.ndarray]],
    gate_m: float,
) -> np.ndarray:
    """Every disagreement on the floor plan, in units of the error expected of it."""
    poses = flat.reshape(-1, 3)
    errors = [(poses - typed)[:, :2] @ [1, 1j] / TAPE_M, (poses - typed)[:, 2] / np.radians(YAW_SEARCH_DEG[-1])]
    errors += [(_moved(pose, places) - seat) / SITTING_M for pose, (places, seat) in zip(poses, on_seats, strict=True)]
    for (a, b), (i, j) in common.items():
        apart = _moved(poses[a], local[a][i]) - _moved(poses[b], local[b][j])
        errors.append(apart / np.sqrt(1 + np.abs(3 * apart / gate_m) ** 2) * _common_weight(len(apart)))
    return np.concatenate(errors).astype(complex).view(float)


def _level_together(sensors: list[Kinect], seen: list[Trunks], common: Common) -> list[Kinect]:
    """Correct each floor plane a little, in height and in slope, so that sensors also agree on how high people are."""
    points = [sensor.to_room(t.points_m) for sensor, t in zip(sensors, seen, strict=True)]
    terms = [np.c_[p[:, :2] - sensor.position[:2], np.ones(len(p))] for sensor, p in zip(sensors, points, strict=True)]
    rows, wanted = (
        [np.diag(np.tile([1 / FLOOR_SLOPE, 1 / FLOOR_SLOPE, 1 / FLOOR_M], len(sensors)))],
        [np.zeros(3 * len(sensors))],
    )
    for (a, b), (i, j) in common.items():
        pair = np.zeros((len(i), len(sensors), 3))
        pair[:, a], pair[:, b] = terms[a][i], -terms[b][j]
        rows.append(pair.reshape(-1, 3 * len(sensors)) * _common_weight(len(i)))
        wanted.append((points[b][j, 2] - points[a][i, 2]) * _common_weight(len(i)))
    corrections = np.linalg.lstsq(np.vstack(rows), np.concatenate(wanted))[0].reshape(-1, 3)
    return [
        on_floor(sensor, np.r_[np.array([x, y, 1]) @ sensor.rotation, sensor.position[2] + z])
        for sensor, (x, y, z) in zip(sensors, corrections, strict=True)
    ]


def _moved(pose: np.ndarray, points: np.ndarray) -> np.ndarray:
    return points * np.exp(1j * pose[2]) + complex(*pose[:2])


def _median(values: np.ndarray) -> float:
    return float(np.median(values)) if len(values) else np.nan


def _xy(points: np.ndarray) -> np.ndarray:
    return np.c_[points.real, points.imag]


def _sitting_places(points: np.ndarray) -> np.ndarray:
    """One point for each place where somebody sat for a while."""
    places, fewest = [], max(3, len(points) // 100)
    while len(points) >= fewest:
        near = np.abs(points - points[len(points) // 2]) < SEAT_GATE_M
        if near.sum() >= fewest:
            places.append(complex(*np.median(_xy(points[near]), 0)))
        points = points[~near]
    return np.array(places, complex)


def _face_the_seats(pose: np.ndarray, places: np.ndarray, seats: KDTree | None) -> np.ndarray:
    """Ten degrees of yaw put a back row on the wrong seats, and no local search would bring it back."""
    if seats is None or not len(places):
        return pose
    trials = pose + np.radians(YAW_SEARCH_DEG)[:, None] * [0, 0, 1]
    misfit = [seats.query(_xy(_moved(trial, places)))[0].clip(max=SEAT_GATE_M).mean() for trial in trials]
    return trials[np.argmin(misfit + 0.001 * np.abs(YAW_SEARCH_DEG))]


def _on_seats(pose: np.ndarray, places: np.ndarray, seats: KDTree | None) -> tuple[np.ndarray, np.ndarray]:
    if seats is None:
        return places[:0], places[:0]
    apart_m, nearest = seats.query(_xy(_moved(pose, places)))
    return places[apart_m < SEAT_GATE_M], seats.data[nearest[apart_m < SEAT_GATE_M]] @ [1, 1j]


def _in_common(
    poses: np.ndarray, local: list[np.ndarray], moments: list[np.ndarray], a: int, b: int, gate_m: float
) -> tuple[np.ndarray, np.ndarray]:
    """Rows of two sensors' sightings that are each other's nearest at one moment. A crowd narrows the gate."""
    if not (len(local[a]) and len(local[b])):
        return np.empty(0, int), np.empty(0, int)
    from_a, from_b = (np.c_[_xy(_moved(poses[i], local[i])), 100.0 * moments[i]] for i in (a, b))
    apart_m, nearest = KDTree(from_b).query(from_a)
    crowded = max(np.bincount(moments[i]).max() for i in (a, b)) > 2
    mutual = KDTree(from_a).query(from_b[nearest])[1] == np.arange(len(from_a))
    matched = mutual & (apart_m < (min(gate_m, SEAT_GATE_M) if crowded else gate_m))
    return np.flatnonzero(matched), nearest[matched]
