"""A recorded camera's reels to observations, live or from its files, with the same result."""

import math
from collections.abc import Callable, Iterable
from typing import Protocol

import numpy as np

from classlens.core.manifest import Manifest, Source
from classlens.core.observations import Chunk
from classlens.core.room import Room
from classlens.core.settings import TICK_S
from classlens.core.store import CHUNK_S, ChunkLog, Store
from classlens.perception.models import Models
from classlens.pipeline import health
from classlens.pipeline.perceive import CameraWriter
from classlens.pipeline.visits import VisitEye
from classlens.sensors.events import Logbook
from classlens.sensors.footage import Frame, Progress
from classlens.sensors.segments import Reel, read_reels
from classlens.sensors.video import Converter

UNFILMED_CHUNK_S = 1.0
"""Without video, chunks are the only record, so a kill must not cost more than this."""


class Eye(Protocol):
    last_s: float | None
    """The last frame that its log already holds."""

    def wants(self, time_s: float) -> bool: ...

    def look(self, frame: Frame) -> Chunk: ...

    def flush(self) -> None: ...

    def describe(self, source: Source) -> Source: ...


class _FixedEye(CameraWriter):
    def __init__(self, source: Source, log: ChunkLog, models: Models, chunk_s: float, pictures: bool) -> None:
        super().__init__(source, log, models, chunk_s, pictures)
        self.last_s = self.position.last_s

    def wants(self, time_s: float) -> bool:
        return True

    def look(self, frame: Frame) -> Chunk:
        return self.add(frame, Progress())


def open_eye(store: Store, manifest: Manifest, source: Source, logbook: Logbook) -> Eye:
    log, filmed = store.chunks(source.observations or ""), bool(manifest.recording and manifest.recording.video)
    chunk_s = CHUNK_S if filmed else UNFILMED_CHUNK_S
    # Faces are read to the end if they were at the start, and otherwise never.
    models = Models.of(manifest.settings.changed(faces=manifest.settings.faces and "expression" in manifest.models))
    if source.kind == "camera":
        return _FixedEye(source, log, models, chunk_s, filmed)
    camera = next(camera for camera in (manifest.room or Room()).ptz_cameras if camera.name == source.name)
    return VisitEye(log, models, chunk_s, camera, logbook.aims[source.name])


def watch(
    eye: Eye,
    reels: Iterable[Reel],
    seen: Callable[[Chunk], None] = lambda _: None,
    reached: Callable[[float], bool] = lambda _: True,
) -> None:
    """Look at the first frame of each tick. `reached` waits for a moment of the lesson; false means stop."""
    last_tick, converter = (
        -1 if eye.last_s is None else math.floor(eye.last_s / TICK_S + 1e-6),
        Converter(eye.last_s or 0),
    )
    for time_s, frame in (timed for reel in reels for timed in reel.frames()):
        if (tick := math.floor(time_s / TICK_S + 1e-6)) > last_tick:
            if not reached(time_s):
                break
            if eye.wants(time_s):
                seen(eye.look(converter.take(time_s, frame)))
            last_tick = tick
        else:
            converter.pass_over(time_s, frame)
    eye.flush()


def unseen_reels(store: Store, source: Source, logbook: Logbook, eye: Eye) -> Iterable[Reel]:
    return read_reels(store.raw, list(logbook.segments[source.name].values()), eye.last_s or 0.0)


def perceive_camera(store: Store, manifest: Manifest, source: Source, logbook: Logbook) -> Source:
    """Go on from where the live analysis came to, through whatever video was stored beyond that."""
    if source.span_s == (0.0, logbook.end_s):
        return source
    segments = logbook.segments[source.name].values()
    if source.observations and segments:
        eye = open_eye(store, manifest, source, logbook)
        watch(eye, unseen_reels(store, source, logbook, eye))
        source = eye.describe(source)
    starts_s, ends_s = np.array([(segment.start_s, segment.end_s) for segment in segments]).reshape(-1, 2).T
    return health.with_gaps(source, starts_s, ends_s, logbook.end_s)
