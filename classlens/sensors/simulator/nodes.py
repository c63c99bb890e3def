"""What a simulated Kinect's node would send, on a clock of its own and over a jittery network."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from classlens.core.skeletons import RATE_HZ, SkeletonFrames
from classlens.sensors.events import Bodies, Probe
from classlens.sensors.kinect.facing import to_quaternion
from classlens.sensors.link.batches import BATCH_S, Batch, pack_bodies
from classlens.sensors.link.messages import PROBE_S
from classlens.sensors.simulator.kinects import Faults, sense
from classlens.sensors.simulator.script import Script


@dataclass(frozen=True)
class SkewedClock:
    """Up to a day ahead and 100 parts in a million fast or slow, with a drift that changes as the room warms."""

    session: int
    offset_s: float
    drift: float
    wander_s: float

    @classmethod
    def of(cls, script: Script, index: int) -> "SkewedClock":
        rng = np.random.default_rng([script.seed, 200 + index])
        return cls(int(rng.integers(2**48)), rng.uniform(0, 86400), rng.uniform(-1e-4, 1e-4), rng.uniform(-4e-3, 4e-3))

    def read(self, lesson_s: np.ndarray) -> np.ndarray:
        return self.offset_s + lesson_s * (1 + self.drift) + self.wander_s * np.sin(lesson_s / 600)


def packed(frames: SkeletonFrames) -> tuple[np.ndarray, np.ndarray]:
    """The bodies, and the row at which each frame's begin, with one more for the end."""
    seen = frames.skeletons
    bodies = pack_bodies(seen.body, seen.joints_m, seen.state, to_quaternion(seen.facing))
    return bodies, np.r_[np.searchsorted(seen.time_s, frames.frames_s), len(seen)]


def batches(script: Script, index: int, faults: Faults | None) -> Iterator[tuple[float, Bodies]]:
    clock, name, step = SkewedClock.of(script, index), script.room.kinects[index].name, round(BATCH_S * RATE_HZ)
    for frames in sense(script, index, faults):
        bodies, rows = packed(frames)
        times_s, counts = clock.read(frames.frames_s), np.diff(rows)
        floor = (0.0,) * 4 if frames.floor is None else tuple(frames.floor)
        for first in range(0, len(times_s), step):
            after = min(first + step, len(times_s))
            batch = Batch(
                clock.session, times_s[first:after], counts[first:after], bodies[rows[first] : rows[after]], floor
            )
            yield float(frames.frames_s[after - 1]) + 0.005, Bodies(name, batch.to_bytes())


def probes(script: Script, index: int) -> Iterator[tuple[float, Probe]]:
    """As on busy Wi-Fi: the way back is slower, and one trip in ten is held up for about 80 ms."""
    clock, rng = SkewedClock.of(script, index), np.random.default_rng([script.seed, 300 + index])
    sent_s = np.arange(0, script.duration_s, PROBE_S)
    shape = (2, len(sent_s))
    usual_s = np.array([[0.001], [0.002]]) + rng.exponential([[0.003], [0.008]], shape)
    out_s, home_s = usual_s + (rng.random(shape) < 0.1) * rng.exponential(0.08, shape)
    rows = np.c_[sent_s, clock.read(sent_s + out_s), clock.read(sent_s + out_s + 1e-4), sent_s + out_s + 1e-4 + home_s]
    name = script.room.kinects[index].name
    for sent, received, replied, back in rows.tolist():
        times_s = {"sent_s": sent, "received_s": received, "replied_s": replied, "back_s": back}
        yield back, Probe(source=name, session=clock.session, **times_s)
