"""One Kinect's batches to skeletons on the lesson clock, live or from a recording."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import groupby

import numpy as np

from classlens.core.room import Kinect
from classlens.core.settings import TICK_S
from classlens.core.skeletons import Joint, SkeletonFrames, Skeletons
from classlens.fusion.clocks import Clock
from classlens.sensors.kinect.facing import to_facing
from classlens.sensors.link.batches import BODY, Batch, Malformed, found_floor, join_bodies

EARLY_S = 1.0
"""A frame cannot be from later than its arrival. One that claims to be, by this much, has a broken time."""


class KinectStream:
    """Gives whole ticks only, so that posture is the same wherever the stream was cut. Frames sent twice come once."""

    def __init__(self, sensor: Kinect, clock_of: Callable[[int], Clock | None]) -> None:
        self._sensor, self._clock_of, self._last_s = sensor, clock_of, -math.inf
        self._times_s, self._counts, self._bodies = np.empty(0), np.empty(0, np.int64), np.empty(0, BODY)
        self._floor: np.ndarray | None = None

    def add(self, messages: Iterable[bytes], now_s: float) -> SkeletonFrames:
        batches = []
        for message in messages:
            with suppress(Malformed):
                batches.append(Batch.from_bytes(message))
        for session, group in groupby(batches, lambda batch: batch.session):
            if clock := self._clock_of(session):
                self._append(list(group), clock, now_s)
        self._floor = found_floor([batch.floor for batch in batches]) if batches else self._floor
        ticks = np.floor(self._times_s / TICK_S + 1e-6)
        return self._take(int(np.searchsorted(ticks, ticks[-1])) if len(ticks) else 0)

    def rest(self) -> SkeletonFrames:
        return self._take(len(self._times_s))

    def _append(self, batches: list[Batch], clock: Clock, now_s: float) -> None:
        with np.errstate(invalid="ignore", over="ignore"):
            times_s = clock.to_lesson(np.concatenate([batch.times_s for batch in batches])) - self._sensor.latency_s
        counts, bodies = np.concatenate([batch.counts for batch in batches]), [batch.bodies for batch in batches]
        times_s[~((times_s >= 0) & (times_s < now_s + EARLY_S))] = -math.inf
        latest_s = np.maximum.accumulate(np.r_[self._last_s, times_s])
        new, self._last_s = times_s > latest_s[:-1], latest_s[-1]
        if not new.all():
            bodies = [join_bodies(bodies)[new.repeat(counts)]]
        self._times_s, self._counts = np.r_[self._times_s, times_s[new]], np.r_[self._counts, counts[new]]
        self._bodies = join_bodies([self._bodies, *bodies])

    def _take(self, frames: int) -> SkeletonFrames:
        times_s, self._times_s = np.split(self._times_s, [frames])
        counts, self._counts = np.split(self._counts, [frames])
        bodies, self._bodies = np.split(self._bodies, [counts.sum()])
        joints_m = bodies["joints_mm"].astype(np.float32)
        joints_m *= np.float32(0.001)
        facing = to_facing(bodies["face"].astype(np.float32), joints_m[:, Joint.Head], self._sensor)
        skeletons = Skeletons(times_s.repeat(counts), bodies["id"], joints_m, bodies["state"], facing)
        return SkeletonFrames(times_s, skeletons, self._floor)
