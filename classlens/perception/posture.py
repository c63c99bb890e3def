"""Posture from skeletons, after section 6 of the Kinect and PTZ paper: nine upper-body joints, angles and ratios.

Everything is in room axes and in units of the body's own arm, so neither the sensor's tilt nor the student's size
matters. Height against the seat's own is added in `fusion.room`, which knows the seat.
"""

import numpy as np
from scipy import sparse
from scipy.special import expit

from classlens.core.observations import Chunk, Frames, Observations
from classlens.core.room import Kinect
from classlens.core.settings import TICK_S
from classlens.core.skeletons import TRACKED, Joint, SkeletonFrames, Skeletons
from classlens.core.vocabulary import Cue

_USED = [
    Joint[name]
    for name in [
        "Head",
        "SpineShoulder",
        "SpineMid",
        "ShoulderLeft",
        "ShoulderRight",
        "ElbowLeft",
        "ElbowRight",
        "WristLeft",
        "WristRight",
        "HipLeft",
        "HipRight",
        "KneeLeft",
        "KneeRight",
    ]
]
HEAD, NECK, TRUNK, SHOULDERS, ELBOWS, WRISTS, HIPS, KNEES = 0, 1, 2, *(slice(i, i + 2) for i in range(3, 13, 2))
UPPER_BODY = slice(0, 9)
STATE_WEIGHTS = np.array([0.0, 0.15, 1.0], np.float32)
"""How much a joint counts when it is not tracked, inferred and tracked."""

HAND_BEYOND_WRIST = 0.3
"""Of the forearm. The paper drops the hand joints, which jump about."""
HAND_LOWEST_ARMS = -0.2
"""Over the head. With the elbow on the desk, a raised hand is at about the height of the face."""
HAND_BESIDE_ARMS = 0.38
HAND_OVERHEAD_ARMS = 0.5
"""A raised hand is this far to the side of the head, or over it. A cup, a phone or a propped chin is nearer."""
FOREARM_RISE_DEG = 30
HAND_OVER_OTHER_ARMS = 0.4
"""Unless it is overhead, a raised hand is this much higher than the other. In a clap they are level."""
THIGH_UPRIGHT_DEG = 40
STANDING_HEAD_ARMS = 2.85
SLUMPED_LEAN_DEG = 50
HEAD_DOWN_DEG = -20
HEAD_TURNED_DEG = 45
JITTER_ARMS = 0.06
"""Bones do not change length. An arm that seems to, by this much within a tick, halves the row's quality."""


def _length(vectors: np.ndarray) -> np.ndarray:
    """Vectors are (3, ...) here, so that each coordinate of each joint is one contiguous row."""
    return np.sqrt(vectors[0] ** 2 + vectors[1] ** 2 + vectors[2] ** 2) + np.float32(1e-6)


def _over(value: np.ndarray, threshold: float, width: float) -> np.ndarray:
    return expit((value - np.float32(threshold)) / np.float32(width))


def _sin(degrees: float) -> float:
    return float(np.sin(np.radians(degrees)))


def classify(skeletons: Skeletons, sensor: Kinect, floor_known: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each skeleton: probabilities (n, cues); how far each can be trusted (n, cues); and (n, 5) holding the
    trunk's x and y, the head's height, the arm's length and the mean weight of the nine joints."""
    raw = skeletons.joints_m[:, _USED].T
    weight = STATE_WEIGHTS[skeletons.state[:, _USED].T.clip(max=TRACKED)] * (np.abs(raw).sum(0) < 100)
    joints = np.tensordot(sensor.rotation.astype(np.float32), np.where(weight > 0, raw, 0), 1)
    joints += np.array(sensor.position, np.float32)[:, None, None]
    head, forearms = joints[:, HEAD], joints[:, WRISTS] - joints[:, ELBOWS]
    forearm_m, arm_weight = _length(forearms), np.minimum(weight[ELBOWS], weight[WRISTS])
    arms_m = _length(joints[:, ELBOWS] - joints[:, SHOULDERS]) + forearm_m
    arm_m = ((arms_m * (arm_weight + 1e-4)).sum(0) / (arm_weight + 1e-4).sum(0)).clip(0.25, 0.75)
    p, trust = np.zeros((2, len(Cue), len(skeletons)), np.float32)

    hands = (joints[:, WRISTS] + HAND_BEYOND_WRIST * forearms - head[:, None]) / arm_m
    overhead = _over(hands[2], HAND_OVERHEAD_ARMS, 0.04)
    alone = np.maximum(_over(hands[2] - hands[2, ::-1], HAND_OVER_OTHER_ARMS, 0.03), arm_weight[::-1] == 0)
    apart = _over(np.hypot(hands[0], hands[1]), HAND_BESIDE_ARMS, 0.03) * alone
    raised = _over(hands[2], HAND_LOWEST_ARMS, 0.04) * _over(forearms[2] / forearm_m, _sin(FOREARM_RISE_DEG), 0.06)
    raised *= np.maximum(overhead, apart) * np.sqrt(np.sqrt(arm_weight))
    p[Cue.hand_raised] = raised.max(0)
    # "Up" rests on the arm that is up; "down" needs both.
    trust[Cue.hand_raised] = np.maximum(arm_weight.min(0), (arm_weight * (raised > 0.5)).max(0)) * weight[HEAD]

    thighs = joints[:, HIPS] - joints[:, KNEES]
    legs_seen = np.minimum(weight[HIPS], weight[KNEES]).min(0) == 1  # Behind a desk, inferred legs are anywhere.
    by_legs = _over((thighs[2] / _length(thighs)).max(0), _sin(90 - THIGH_UPRIGHT_DEG), 0.04)
    p[Cue.standing] = np.where(legs_seen, by_legs, _over(head[2] / arm_m, STANDING_HEAD_ARMS, 0.2))
    trust[Cue.standing] = np.where(legs_seen, 1, 0.3 * floor_known * weight[HEAD])

    back = head - joints[:, TRUNK]
    p[Cue.slumped] = _over(-back[2] / _length(back), -_sin(90 - SLUMPED_LEAN_DEG), 0.05)
    trust[Cue.slumped] = np.minimum(weight[HEAD], weight[TRUNK])

    faced = np.isfinite(skeletons.facing).all(1)
    facing = sensor.rotation.astype(np.float32) @ np.where(faced, skeletons.facing.T, 0)
    across = joints[:, SHOULDERS][:, 0] - joints[:, SHOULDERS][:, 1]
    down = _over(-facing[2], -_sin(HEAD_DOWN_DEG), 0.05)
    turned = (1 - down) * _over(np.abs((facing * across).sum(0)) / _length(across), _sin(HEAD_TURNED_DEG), 0.05)
    p[[Cue.head_up, Cue.head_down, Cue.head_turned]] = 1 - down - turned, down, turned
    trust[[Cue.head_up, Cue.head_down, Cue.head_turned]] = faced

    placed = (weight[HEAD] > 0) & (weight[TRUNK] > 0)
    return p.T, trust.T, np.c_[joints[:2, TRUNK].T, head[2], arm_m, weight[UPPER_BODY].mean(0) * placed]


def observe(frames: SkeletonFrames, sensor: Kinect, floor_known: bool = True) -> Chunk:
    """One observation a body and tick: the mean of its frames, in which inferred joints count less.

    It carries no state, so a stream may be cut at any multiple of the tick.
    """
    skeletons = frames.skeletons
    ticks = np.unique(np.floor(frames.frames_s / TICK_S + 1e-6))
    looked = Frames(frames.frames_s[np.searchsorted(frames.frames_s / TICK_S + 1e-6, ticks)])
    if not len(skeletons):
        return Chunk(looked, Observations.empty())
    p, trust, body = classify(skeletons, sensor, floor_known)
    tick = np.searchsorted(ticks, np.floor(skeletons.time_s / TICK_S + 1e-6))
    ids, track = np.unique(skeletons.body, return_inverse=True)
    groups, group, counts = np.unique(tick * len(ids) + track, return_inverse=True, return_counts=True)
    mean = sparse.csr_array((1 / counts[group], (group, np.arange(len(group)))))
    tracked = body[:, 4:]
    with np.errstate(invalid="ignore", divide="ignore"):
        x, y, head_z, arm_m, arm_m2 = (mean @ (np.c_[body[:, :4], body[:, 3] ** 2] * tracked) / (mean @ tracked)).T
        cues = mean @ (p * trust) / (mean @ trust)
    jitter = (arm_m2 - arm_m**2).clip(0) / (JITTER_ARMS * arm_m) ** 2
    observations = Observations(
        time_s=looked.time_s[groups // len(ids)],
        track=ids[groups % len(ids)],
        position=np.c_[x, y, head_z],
        p=cues,
        quality=(mean @ tracked[:, 0]) ** 2 / (1 + jitter),
    )
    return Chunk(looked, observations[np.isfinite(x)])


def estimate_up(skeletons: Skeletons) -> np.ndarray:
    """The vertical in camera space, for a sensor whose tilt is unknown: spines and shins mostly point along it."""
    sample = skeletons[:: 1 + len(skeletons) // 5000]
    tops, bottoms = (
        [Joint.SpineShoulder, Joint.KneeLeft, Joint.KneeRight],
        [Joint.SpineBase, Joint.AnkleLeft, Joint.AnkleRight],
    )
    seen = (sample.state[:, tops] == TRACKED) & (sample.state[:, bottoms] == TRACKED)
    bones = np.nan_to_num(sample.joints_m[:, tops] - sample.joints_m[:, bottoms], posinf=0, neginf=0) * seen[..., None]
    ups = (bones * np.array([[2], [1], [1]])).sum(1)
    ups = ups[np.linalg.norm(ups, axis=1) > 0.1]
    return np.median(ups / np.linalg.norm(ups, axis=1, keepdims=True), 0) if len(ups) else np.array([0.0, 1.0, 0.0])
