"""Depth clouds in calibration, through Open3D: the floor when a sensor cannot find it, and a last refinement."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import open3d

from classlens.core.errors import InputError
from classlens.core.room import Kinect

VOXEL_M = 0.04
FLOOR_BAND_M = 0.5
"""The floor is looked for this close to where the room file puts it, which keeps desk tops out."""
MATCH_M = 0.08
LEAST_OVERLAP = 0.1
LARGEST_CORRECTION_M = 0.12
"""A floor and one wall let a cloud slide. A larger correction than skeletons could have left is not believed."""

_registration = open3d.pipelines.registration


def read_cloud(path: Path) -> np.ndarray:
    try:
        points = np.load(path).astype(np.float64).reshape(-1, 3)
    except (OSError, ValueError, EOFError):
        raise InputError(f"{path} is not a depth cloud. Fetch them with `classlens check --clouds`.") from None
    return points[np.isfinite(points).all(1) & (points[:, 2] > 0)]


def find_floor(points_m: np.ndarray, sensor: Kinect) -> np.ndarray | None:
    """The floor's unit normal in camera space and its distance."""
    low = points_m[np.abs(sensor.to_room(points_m)[:, 2]) < FLOOR_BAND_M]
    if len(low) < 500:
        return None
    open3d.utility.random.seed(0)
    plane, _ = _cloud(low).segment_plane(0.02, 3, 500)
    plane = plane * np.sign(plane[3])
    return plane if plane[:3] @ sensor.rotation[2] > 0.9 else None


def refine(sensors: Mapping[str, Kinect], clouds: Mapping[str, np.ndarray]) -> dict[str, tuple[Kinect, float]]:
    """Point-to-plane ICP of each sensor on the others. Gives each pose with its residual, NaN where it was kept."""
    refined = {name: (sensor, np.nan) for name, sensor in sensors.items()}
    for name in clouds if len(clouds) > 1 else ():
        sensor = sensors[name]
        own = _cloud(sensor.to_room(clouds[name]))
        others = _cloud(
            np.vstack([refined[other][0].to_room(cloud) for other, cloud in clouds.items() if other != name])
        )
        others.estimate_normals()
        method = _registration.TransformationEstimationPointToPlane(_registration.TukeyLoss(MATCH_M))
        result = _registration.registration_icp(own, others, MATCH_M, np.eye(4), method)
        turn, shift = result.transformation[:3, :3], result.transformation[:3, 3]
        points = np.asarray(own.points)
        if (
            result.fitness > LEAST_OVERLAP
            and np.linalg.norm(points @ turn.T + shift - points, axis=1).max() < LARGEST_CORRECTION_M
        ):
            rotation = turn @ sensor.rotation
            yaw_deg = float(np.degrees(np.arctan2(-rotation[0, 2], rotation[1, 2])))
            update = {"position": tuple((turn @ sensor.position + shift).tolist()), "yaw_deg": yaw_deg}
            refined[name] = sensor.levelled(rotation[2]).model_copy(update=update), result.inlier_rmse
    return refined


def _cloud(points_m: np.ndarray) -> Any:
    return open3d.geometry.PointCloud(open3d.utility.Vector3dVector(points_m)).voxel_down_sample(VOXEL_M)
