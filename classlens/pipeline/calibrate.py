"""Measure the Kinects' poses from a short recording, and tell what the room's sensors cover."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from classlens.core.errors import InputError
from classlens.core.paths import PathLike
from classlens.core.room import SEATED_HEAD_M, Kinect, Room
from classlens.core.room_file import read_room, update_room
from classlens.core.skeletons import FACE_RANGE_M, MAX_BODIES, TRACKED, Joint, SkeletonFrames, Skeletons, in_view
from classlens.core.vocabulary import Cue
from classlens.perception.posture import classify
from classlens.pipeline.recording import read_recording
from classlens.sensors.calibration import Trunks, align, on_floor
from classlens.sensors.link.batches import found_floor

MOMENT_S = 0.5
NEAR_MOMENT_S = 0.05
"""Sensors are compared at each moment, on their frames this close to it: a walker moves little in that time."""
LONGEST_S = 600


@dataclass(frozen=True)
class Calibration:
    room: Room
    sensors: pd.DataFrame
    """Each Kinect's pose, how far it moved, and its residuals in metres."""
    coverage: pd.DataFrame
    """For each seat, the Kinects that see it and those near enough for head angles."""
    notes: list[str]


def calibrate(lesson: PathLike, room: PathLike, *, clouds: PathLike | None = None, save: bool = True) -> Calibration:
    """Fit the room file's Kinects to a recording and any folder of depth `clouds`, and save their poses."""
    result = fit_room(read_room(Path(room)), read_recording(Path(lesson)), None if clouds is None else Path(clouds))
    if save:
        poses: dict[str, dict[str, object]] = {
            k.name: {"position": [round(v, 3) for v in k.position]}
            | {a: round(getattr(k, a), 2) for a in ("yaw_deg", "pitch_deg", "roll_deg")}
            for k in result.room.kinects
            if k.name in set(result.sensors["kinect"])
        }
        update_room(Path(room), "kinects", poses)
    return result


def fit_room(room: Room, streams: Mapping[str, Iterable[SkeletonFrames]], clouds: Path | None = None) -> Calibration:
    typed = {kinect.name: kinect for kinect in room.kinects if kinect.name in streams}
    if not typed:
        raise InputError(
            "None of the room's kinects is in this recording. Give the room file that it was recorded with."
        )
    points = {} if clouds is None else _read_clouds(clouds, typed)
    sensors, trunks, notes = dict(typed), {}, []
    for name, sensor in typed.items():
        skeletons, floor = _sample(streams[name])
        if floor is None and name in points:
            from classlens.sensors.clouds import find_floor

            floor = find_floor(points[name], sensor)
        if floor is None:
            notes.append(
                f"{name} saw no floor, so its height, pitch and roll are as typed. Clear some floor, or give --clouds."
            )
        else:
            sensors[name] = on_floor(sensor, floor)
        trunks[name] = _trunks(skeletons, sensors[name])
    fits = align(sensors, trunks, room.seats_xy)
    final = {name: (fit.sensor, np.nan) for name, fit in fits.items()}
    if points:
        from classlens.sensors.clouds import refine

        final = refine({name: fit.sensor for name, fit in fits.items()}, points)
        notes += [
            f"{name}: its cloud shares too little with the others, and was not used."
            for name in points
            if np.isnan(final[name][1])
        ]
    rows = [
        {
            "kinect": name,
            **dict(zip("xyz", sensor.position, strict=True)),
            **sensor.model_dump(include={"yaw_deg", "pitch_deg", "roll_deg"}),
        }
        | {"moved_m": float(np.linalg.norm(np.subtract(sensor.position, typed[name].position)))}
        | {"between_sensors_m": fits[name].common_m, "to_seats_m": fits[name].seats_m, "clouds_m": cloud_m}
        for name, (sensor, cloud_m) in final.items()
    ]
    room = room.model_copy(update={"kinects": tuple(final[k.name][0] if k.name in final else k for k in room.kinects)})
    covered, coverage_notes = coverage(room)
    return Calibration(room, pd.DataFrame(rows), covered, notes + coverage_notes)


def coverage(room: Room) -> tuple[pd.DataFrame, list[str]]:
    heads = np.c_[room.seats_xy, np.full(len(room.seats), SEATED_HEAD_M)]
    from_sensors = np.array([(heads - kinect.position) @ kinect.rotation for kinect in room.kinects])
    sees = in_view(from_sensors)
    near = sees & (np.linalg.norm(from_sensors, axis=-1) <= FACE_RANGE_M)
    kinects, seats = (np.array([part.name for part in parts], object) for parts in (room.kinects, room.seats))
    findings = {
        "No Kinect covers": seats[~sees.any(0)],
        f"Too far for head angles (over {FACE_RANGE_M} m)": seats[sees.any(0) & ~near.any(0)],
        f"More than {MAX_BODIES} seats are in view, so some students may go untracked, of": kinects[
            sees.sum(1) > MAX_BODIES
        ],
    }
    table = {"seat": seats} | {
        column: [", ".join(kinects[row]) for row in mask.T]
        for column, mask in (("seen_by", sees), ("head_angles_from", near))
    }
    return pd.DataFrame(table), [f"{finding}: {', '.join(names)}." for finding, names in findings.items() if len(names)]


def _read_clouds(folder: Path, sensors: Mapping[str, Kinect]) -> dict[str, np.ndarray]:
    try:
        from classlens.sensors.clouds import read_cloud
    except ImportError as error:
        raise InputError(
            f'Depth clouds need Open3D ({error}). In the ClassLens folder, run: pip install ".[calibrate]"'
        ) from None
    points = {name: read_cloud(path) for name in sensors if (path := folder / f"{name}.npy").exists()}
    if not points:
        raise InputError(
            f"{folder} has no NAME.npy for any Kinect. Fetch them with `classlens check --clouds {folder}`."
        )
    return points


def _sample(blocks: Iterable[SkeletonFrames]) -> tuple[Skeletons, np.ndarray | None]:
    parts, floors = [], []
    for block in blocks:
        if block.frames_s[0] > LONGEST_S:
            break
        bodies = block.skeletons
        near = np.abs(bodies.time_s - MOMENT_S * np.round(bodies.time_s / MOMENT_S)) < NEAR_MOMENT_S
        parts.append(bodies[near & (bodies.state[:, [Joint.SpineMid, Joint.SpineShoulder]] == TRACKED).all(1)])
        floors += [] if block.floor is None else [block.floor.tolist()]
    return Skeletons.concatenate(parts), found_floor(floors)


def _trunks(skeletons: Skeletons, sensor: Kinect) -> Trunks:
    p, _, body = classify(skeletons, sensor, floor_known=True)
    table = pd.DataFrame(skeletons.joints_m[:, Joint.SpineMid], columns=list("xyz"))
    table = table.assign(bent=p[:, Cue.standing] + p[:, Cue.slumped], tracked=body[:, 4])
    means = table.groupby([np.round(skeletons.time_s / MOMENT_S).astype(int), skeletons.body]).mean().dropna()
    means = means[means["tracked"] > 0.6]
    return Trunks(
        means.index.get_level_values(0).to_numpy(), means[list("xyz")].to_numpy(float), means["bent"].to_numpy() < 0.5
    )


def calibrate_cameras(room: PathLike) -> pd.DataFrame:
    """How well each class camera's `seat_pixels` fit the seats: one row a marked seat, with its residual in metres."""
    from classlens.fusion.camera_seats import picture_to_room

    plan = read_room(Path(room))
    rows = [
        (camera.name, seat, residual_m)
        for camera in plan.cameras
        if camera.role == "class"
        for seat, residual_m in zip(camera.seat_pixels, picture_to_room(camera, plan)[1], strict=True)
    ]
    if not rows:
        raise InputError(f"{room} lists no camera on the class. Add one under [[cameras]], with its seat_pixels.")
    return pd.DataFrame(rows, columns=["camera", "seat", "residual_m"])
