"""Head angles, eye closure, gaze and mouth opening from a face's mesh and irises."""

import numpy as np

FOREHEAD, CHIN, LEFT_CHEEK, RIGHT_CHEEK = 10, 152, 234, 454
UPPER_LIP, LOWER_LIP, OUTER_CORNERS = 13, 14, [33, 263]
LOWER_LID, UPPER_LID, LID_CORNERS = [3, 4, 5], [11, 12, 13], [0, 8]
SHUT_EYES, OPEN_EYES = 0.08, 0.3
"""The gap between the lids, in eye widths."""
SHUT = 0.75
PITCH_GAIN, LEVEL_PITCH_DEG, YAW_GAIN = 1.8, -3.0, 1.2
"""The mesh understates a turn. These undo that, for Pointing'04's heads."""


def head_angles(mesh: np.ndarray) -> tuple[float, float]:
    """Pitch, positive upwards, and yaw, positive towards the picture's right. Both are 0 facing the camera."""
    x, y, z = np.cross(mesh[CHIN] - mesh[FOREHEAD], mesh[RIGHT_CHEEK] - mesh[LEFT_CHEEK])
    pitch_deg, yaw_deg = np.degrees([np.arctan2(-y, np.hypot(x, z)), np.arctan2(x, -z)])
    return PITCH_GAIN * (pitch_deg - LEVEL_PITCH_DEG), YAW_GAIN * yaw_deg


def mouth_opening(mesh: np.ndarray) -> float:
    """The gap between the lips, in distances between the eyes' outer corners."""
    return float(np.linalg.norm(mesh[UPPER_LIP] - mesh[LOWER_LIP]) / np.linalg.norm(np.subtract(*mesh[OUTER_CORNERS])))


def eye_closure(eyes: np.ndarray) -> float:
    """From 0, open, to 1, shut; `eyes` is from `Landmarks.eyes`."""
    gap = (eyes[:, LOWER_LID, 1] - eyes[:, UPPER_LID, 1]).mean()
    return float(np.interp(gap, [SHUT_EYES, OPEN_EYES], [1, 0]))


def gaze(eyes: np.ndarray) -> np.ndarray:
    """How far the irises are right of and above the middle of the eyes, in eye widths."""
    return (eyes[:, -1] - eyes[:, LID_CORNERS].mean(1)).mean(0) * [1, -1]
