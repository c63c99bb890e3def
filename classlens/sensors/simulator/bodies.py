"""The script acted out: every joint of every person, in room coordinates."""

import numpy as np

from classlens.core.skeletons import Joint
from classlens.sensors.simulator.script import Script

# An adult, in metres: to their right, forward, and up from the floor. Left joints mirror the right ones.
_SEATED = {
    "SpineBase": (0, 0, 0.55), "SpineMid": (0, 0, 0.82), "SpineShoulder": (0, 0.01, 1.02), "Neck": (0, 0.01, 1.09),
    "Head": (0, 0.03, 1.22), "Shoulder": (0.18, 0, 0.99), "Elbow": (0.22, 0.12, 0.76), "Wrist": (0.12, 0.34, 0.77),
    "Hip": (0.08, 0, 0.54), "Knee": (0.11, 0.4, 0.5), "Ankle": (0.11, 0.42, 0.08), "Foot": (0.11, 0.53, 0.03),
}  # fmt: skip
_STANDING = {name: (x, y, z + 0.4) for name, (x, y, z) in _SEATED.items()} | {
    "Elbow": (0.22, 0, 1.12), "Wrist": (0.23, 0.06, 0.88),
    "Knee": (0.1, 0.03, 0.51), "Ankle": (0.1, 0, 0.08), "Foot": (0.1, 0.12, 0.03),
}  # fmt: skip
_BENT = {
    "SpineShoulder": (0, 0.07, 1.01),
    "Neck": (0, 0.1, 1.07),
    "Head": (0, 0.17, 1.17),
    "Shoulder": (0.18, 0.06, 0.98),
}
_POSES = {
    ("standing",): _STANDING,
    ("reading", "writing", "phone"): _BENT,
    ("slumped",): {
        "SpineMid": (0, 0.12, 0.79), "SpineShoulder": (0, 0.3, 0.87), "Neck": (0, 0.36, 0.88), "Head": (0, 0.48, 0.87),
        "Shoulder": (0.18, 0.28, 0.86), "Elbow": (0.33, 0.47, 0.76), "Wrist": (0.09, 0.54, 0.77),
    },
    ("hand_raised",): {"ElbowRight": (0.25, 0.06, 1.24), "WristRight": (0.27, 0.08, 1.48)},
    ("hand_on_elbow",): {"ElbowRight": (0.27, 0.22, 0.88), "WristRight": (0.26, 0.23, 1.12)},
    ("drink",): {"ElbowRight": (0.19, 0.22, 1.11), "WristRight": (0.08, 0.14, 1.31)},
    ("call",): {"ElbowRight": (0.22, 0.22, 0.9), "WristRight": (0.13, 0.1, 1.1)},
    ("chin",): {"ElbowRight": (0.13, 0.2, 0.82), "WristRight": (0.04, 0.14, 1.04)},
    ("clap",): {"Elbow": (0.2, 0.2, 0.85), "Wrist": (0.05, 0.3, 1.02)},
}  # fmt: skip
_BEYOND_WRIST = {"Hand": 0.3, "Thumb": 0.35, "HandTip": 0.6}
_DOWN_DEG, _TURN_DEG = 38, 70
_OUTSIDE_Y = -20


def _skeleton(changes: dict[str, tuple[float, float, float]]) -> np.ndarray:
    pose, joints = _SEATED | changes, np.zeros((len(Joint), 3), np.float32)
    for joint in Joint:
        mirror = (-1 if joint.name.endswith("Left") else 1, 1, 1)
        part = joint.name.removesuffix("Left").removesuffix("Right")
        if part in _BEYOND_WRIST:
            wrist, elbow = (joints[Joint[joint.name.replace(part, name)]] for name in ("Wrist", "Elbow"))
            joints[joint] = wrist + _BEYOND_WRIST[part] * (wrist - elbow)
        else:
            joints[joint] = np.multiply(pose.get(joint.name, pose[part]), mirror)
    return joints


_REST = _skeleton({})
_BASIS = np.stack([*(_skeleton(pose) - _REST for pose in _POSES.values()), _REST])
_SHIFTS = np.tile(np.eye(2, 3, dtype=np.float32), len(Joint))


def act_out(script: Script, times_s: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Joints (times, people, 25, 3) and the direction of each face (times, people, 3). The teacher comes last."""
    people = len(script.size) + 1
    # A body is a weighted sum: of each pose's change from sitting, of sitting itself, and of a step along x and y.
    levels = np.zeros((len(times_s), people, len(_BASIS) + 2), np.float32)
    for index, acts in enumerate(_POSES):
        levels[:, :-1, index] = script.doing(acts, times_s)
    levels[:, -1, 0] = levels[..., -3] = 1
    levels[:, :-1, -2:], levels[:, -1, -2:] = script.sits_xy, script.teacher_xy(times_s)
    levels[times_s < script.arrive_s, :-1, -1] = _OUTSIDE_Y
    levels[..., -2:] += 0.02 * np.sin(times_s[:, None, None] * [0.31, 0.23] + np.arange(people)[:, None])
    # Students face the front (-y) and the teacher faces them; every fourth student is left-handed.
    towards = np.r_[-np.ones(people - 1), 1]
    handed = np.where(np.arange(people) % 4 == 3, -1, 1)
    scale = np.r_[script.size, 1.02][:, None] * np.c_[towards * handed, towards, np.ones(people)]
    own = _BASIS.reshape(len(_BASIS), -1) * np.tile(scale, len(Joint))[:, None].astype(np.float32)
    basis = np.concatenate([own, np.broadcast_to(_SHIFTS, (people, *_SHIFTS.shape))], 1)
    joints = (levels.swapaxes(0, 1) @ basis).reshape(people, len(times_s), len(Joint), 3).swapaxes(0, 1)
    pitch = -np.radians(_DOWN_DEG) * (levels[..., 1] + 1.8 * levels[..., 2])
    yaw = np.radians(_TURN_DEG) * np.c_[script.doing(("turning",), times_s), np.zeros(len(times_s))]
    return joints, np.stack([np.cos(pitch) * np.sin(yaw), np.cos(pitch) * np.cos(yaw) * towards, np.sin(pitch)], -1)
