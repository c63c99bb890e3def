"""Between the face library's quaternions (x, y, z, w) and the direction in which a face points, in camera space."""

import numpy as np

from classlens.core.room import Kinect


def to_quaternion(facing: np.ndarray) -> np.ndarray:
    """The shortest turn from (0, 0, -1) to each unit vector."""
    x, y, z = facing.T
    half = np.stack([y, -x, np.zeros_like(x), 1 - z], -1)
    half[half[:, 3] < 1e-6] = (0, 1, 0, 0)
    return half / np.linalg.norm(half, axis=1, keepdims=True)


def to_facing(quaternion: np.ndarray, head_m: np.ndarray, sensor: Kinect) -> np.ndarray:
    """Unit vectors, NaN for a quaternion of zeros. Its zero and signs are the sensor's settings."""
    facing = _turn(quaternion, np.array([0, 0, -1], np.float32))
    facing *= np.array([-1 if sensor.face_flip_yaw else 1, -1 if sensor.face_flip_pitch else 1, 1], np.float32)
    if sensor.face_zero == "sensor":
        facing = _turn(to_quaternion(-head_m / (np.linalg.norm(head_m, axis=1, keepdims=True) + 1e-6)), facing)
    return facing


def _turn(quaternion: np.ndarray, vector: np.ndarray) -> np.ndarray:
    axis, w = quaternion[:, :3], quaternion[:, 3:]
    with np.errstate(invalid="ignore"):
        return vector + 2 * np.cross(axis, np.cross(axis, vector) + w * vector) / (quaternion**2).sum(1, keepdims=True)
