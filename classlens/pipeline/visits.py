"""Observations from a PTZ camera: of one seat at a time, and only while the camera rests on a routine visit.

A close-up that an event called for is left out, because it would fill the class averages with raised hands.
"""

import bisect
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from classlens.core import boxes
from classlens.core.manifest import Source
from classlens.core.observations import Chunk, Frames, Observations
from classlens.core.room import SEATED_HEAD_M, Ptz
from classlens.core.store import ChunkLog
from classlens.core.vocabulary import Cue
from classlens.fusion.picture import NEEDS_THE_FRONT
from classlens.perception.behaviour import BehaviourReader
from classlens.perception.boxes import BoxReader
from classlens.perception.crops import Pyramid
from classlens.perception.faces import FaceReader, may_show_a_face
from classlens.perception.heads import HeadDetector
from classlens.perception.models import Models
from classlens.pipeline.scheduler import VISIT
from classlens.sensors.events import Aim
from classlens.sensors.footage import Frame
from classlens.sensors.ptz.aim import face_px

MARGIN_S = 0.2
"""For the error between the picture's time and the steering's."""
HEAD_FACES = 1.5
SEEN_AT_PX = 56
"""The head size to which a close-up is scaled for the detector."""
OFF_CENTRE_HEADS = 1.3


def visit_at(aims: Sequence[Aim], time_s: float) -> Aim | None:
    index = bisect.bisect(aims, time_s + MARGIN_S, key=lambda aim: aim.time_s) - 1
    aim = aims[index] if index >= 0 else None
    return aim if aim and aim.state == "still" and aim.purpose == VISIT and aim.time_s <= time_s - MARGIN_S else None


class VisitEye:
    """`aims` may grow while it looks."""

    def __init__(self, log: ChunkLog, models: Models, chunk_s: float, camera: Ptz, aims: Sequence[Aim]) -> None:
        self._log, self._chunk_s, self._camera, self._aims = log, chunk_s, camera, aims
        self._pending: list[Chunk] = []
        self._models, self._faces = models, models.faces and FaceReader(models.faces)
        self.last_s = max(log.read().frames.time_s, default=None)

    @cached_property
    def _networks(self) -> tuple[HeadDetector, BehaviourReader | BoxReader]:
        """Not loaded by the last pass over a recording, which usually finds nothing left to look at."""
        return HeadDetector(), self._models.reader()

    def wants(self, time_s: float) -> bool:
        if self._pending and time_s > self._pending[0].frames.time_s[0] + self._chunk_s:
            self.flush()
        return visit_at(self._aims, time_s) is not None

    def look(self, frame: Frame) -> Chunk:
        aim, (height, width) = visit_at(self._aims, frame.time_s), frame.rgb.shape[:2]
        seen = Observations.empty()
        if aim and aim.seat_xy and aim.position:
            x, y = aim.seat_xy
            share = face_px(self._camera, (x, y, SEATED_HEAD_M), aim.position[2]) / self._camera.width_px
            head_px = HEAD_FACES * share * width
            detector, reader = self._networks
            heads = detector.find_at(pyramid := Pyramid(frame.rgb), [min(1.0, SEEN_AT_PX / head_px)])
            off_px = np.linalg.norm(boxes.centres(heads.xyxy) - [width / 2, height / 2], axis=1)
            fits = (off_px < OFF_CENTRE_HEADS * head_px) & (np.abs(np.log2(boxes.sizes(heads.xyxy) / head_px)) < 1)
            if fits.any():
                head = heads[[np.where(fits, off_px, np.inf).argmin()]]
                p = reader.read(pyramid, head.xyxy).p
                p[:, Cue.standing] = np.nan  # Whoever stands has left the picture.
                readable = may_show_a_face(head.xyxy, p)
                # A short visit from the side has no usual direction against which to judge a turn.
                if p[0, Cue.head_turned] > 0.5 or p[0, Cue.from_behind] > 0.5:
                    p[:, NEEDS_THE_FRONT] = np.nan
                track = round(100 * x) * 2**24 + round(100 * y)
                seen = Observations([frame.time_s], [track], [(x, y, np.nan)], p, head.score, head.xyxy)  # type: ignore[arg-type]
                if self._faces:
                    face = self._faces.read(pyramid, head.xyxy, readable)
                    seen = replace(seen, expression=face.expression, face=face.cues)
        self._pending.append(Chunk(Frames(np.array([frame.time_s])), seen))
        return self._pending[-1]

    def flush(self) -> None:
        if self._pending:
            self._log.write(round(self._pending[0].frames.time_s[0] * 10), Chunk.concatenate(self._pending))
            self._pending = []

    def describe(self, source: Source) -> Source:
        return source
