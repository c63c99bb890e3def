"""A Kinect with its real faults: jitter, inferred joints, id changes, ghosts, the body cap, a short face range."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from classlens.core.room import Kinect
from classlens.core.skeletons import (
    FACE_RANGE_M,
    INFERRED,
    MAX_BODIES,
    RATE_HZ,
    TRACKED,
    Joint,
    SkeletonFrames,
    Skeletons,
    in_view,
)
from classlens.sensors.simulator.bodies import act_out
from classlens.sensors.simulator.script import Script

BLOCK_S = 10
SLOT_FRAMES = 15
"""Who is tracked, and which joints are inferred, changes every half second."""
FIRST_ID = 72057594037927936
_LEGS = [joint for joint in Joint if joint.name.startswith(("Hip", "Knee", "Ankle", "Foot"))]
_ARMS = [joint for joint in Joint if joint.name.startswith(("Elbow", "Wrist", "Hand", "Thumb"))]


@dataclass(frozen=True)
class Faults:
    jitter_m: float = 0.008
    inferred_jitter_m: float = 0.06
    inferred_share: float = 0.08
    """Of arm joints; a fifth as many of the trunk's. Legs behind a desk always are."""
    track_s: float = 90.0
    """The mean time before a body is lost and found again under a new id."""
    ghost_every_s: float = 100.0
    facing_error: float = 0.08


DEGRADED = Faults(
    jitter_m=0.04, inferred_jitter_m=0.12, inferred_share=0.5, track_s=15, ghost_every_s=20, facing_error=0.2
)


def sense(script: Script, index: int, faults: Faults | None = None) -> Iterator[SkeletonFrames]:
    """What the room's Kinect number `index` sees, in blocks of BLOCK_S, on the true lesson clock."""
    sensor, faults = script.room.kinects[index], faults or Faults()
    rng = np.random.default_rng([script.seed, index])
    people = len(script.size) + 1
    slots, phase_s = _Slots(people, faults, rng), rng.uniform(0, 1 / RATE_HZ)
    floor = np.r_[sensor.rotation[2] + rng.normal(0, 0.003, 3), sensor.position[2] + rng.normal(0, 0.008)]
    for start_s in np.arange(0, script.duration_s, BLOCK_S):
        times_s = start_s + phase_s + np.arange(BLOCK_S * RATE_HZ) / RATE_HZ
        times_s = times_s[times_s < script.duration_s]
        if not len(times_s):
            return
        joints, facing = act_out(script, times_s)
        heads = _to_sensor(joints[::SLOT_FRAMES, :, Joint.Head], sensor)
        ids = np.stack([slots.advance(head) for head in heads]).repeat(SLOT_FRAMES, 0)[: len(times_s)]
        frame, person = np.nonzero(ids)
        ghost, who = person == people, person % people
        seen = joints[frame, who]
        seen[ghost] = joints[0, 0] + np.r_[slots.ghost_xy - script.sits_xy[0], -0.2].astype(np.float32)
        chance = np.full((people + 1, len(Joint)), faults.inferred_share / 5)
        chance[:, _ARMS], chance[: people - 1, _LEGS], chance[people] = faults.inferred_share, 1, 0.9
        inferred = (rng.random((len(heads), *chance.shape)) < chance)[frame // SLOT_FRAMES, person]
        seen = _to_sensor(seen, sensor)
        range_m = np.linalg.norm(seen[:, Joint.Head], axis=1)
        spread_m = np.where(inferred, faults.inferred_jitter_m, faults.jitter_m * range_m[:, None] / 3).astype(
            np.float32
        )
        seen += rng.standard_normal(seen.shape, np.float32) * spread_m[..., None]
        faces = facing[frame, who] @ sensor.rotation + rng.normal(0, faults.facing_error, (len(frame), 3))
        faces /= np.linalg.norm(faces, axis=1, keepdims=True)
        faces[ghost | (range_m > FACE_RANGE_M) | (person == people - 1)] = np.nan
        skeletons = Skeletons(times_s[frame], ids[frame, person], seen, np.where(inferred, INFERRED, TRACKED), faces)
        yield SkeletonFrames(times_s, skeletons, floor)


def _to_sensor(points_m: np.ndarray, sensor: Kinect) -> np.ndarray:
    moved = (points_m.reshape(-1, 3) - np.array(sensor.position, np.float32)) @ sensor.rotation.astype(np.float32)
    return moved.reshape(points_m.shape)


class _Slots:
    """The sensor's six bodies. It keeps those it has, and fills a free slot with whoever is most in front of it."""

    def __init__(self, people: int, faults: Faults, rng: np.random.Generator) -> None:
        self._ids, self._next = np.zeros(people + 1, np.int64), FIRST_ID
        self._faults, self._rng = faults, rng
        self.ghost_xy = np.array([rng.uniform(0.5, 5.2), rng.uniform(2, 7)])

    def advance(self, heads_m: np.ndarray) -> np.ndarray:
        """The id of each person, then of the ghost; 0 for the untracked."""
        step_s, rng = SLOT_FRAMES / RATE_HZ, self._rng
        haunted = (
            rng.random() > step_s / 4 if self._ids[-1] else rng.random() < 20 * step_s / self._faults.ghost_every_s
        )
        visible = np.append(in_view(heads_m), haunted)
        free = MAX_BODIES - np.count_nonzero(self._ids)
        off_axis = np.append(np.abs(heads_m[:, 0]), 0) + rng.normal(0, 0.3, len(visible))
        waiting = [person for person in np.argsort(off_axis) if visible[person] and not self._ids[person]]
        self._ids[~visible | (rng.random(len(visible)) < step_s / self._faults.track_s)] = 0
        for person in waiting[:free]:
            self._next += 1
            self._ids[person] = self._next
        return self._ids.copy()
