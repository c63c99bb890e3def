"""Perception for one camera: each frame to heads, provisional seats, the consent mask, behaviour and faces."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from classlens.core import boxes
from classlens.core.manifest import Source
from classlens.core.observations import Chunk, Frames, Masks, Observations
from classlens.perception.behaviour_watch import BehaviourWatch
from classlens.perception.camera import Camera, place
from classlens.perception.consent import Consent
from classlens.perception.crops import Pyramid
from classlens.perception.face_watch import FaceWatch
from classlens.perception.head_watch import HeadWatch
from classlens.perception.heads import HeadDetector
from classlens.perception.models import Models
from classlens.perception.motion import Motion
from classlens.perception.tracks import Tracker
from classlens.sensors.footage import Frame

FULL_QUALITY_PX = 40
THINNEST = 12
"""A picture this many times longer than it is wide counts as blank."""
DESK = (-1.2, 0.6, 1.2, 2.6)
"""Where a writing hand is, in head sizes from the head's centre."""


class Watcher:
    """Built from an earlier watcher's `state()`, it goes on exactly as that one would have."""

    def __init__(self, models: Models, source: Source, state: dict[str, np.ndarray] | None = None) -> None:
        parts: dict[str, dict[str, np.ndarray]] = defaultdict(dict)
        for key, value in (state or {}).items():
            owner, _, name = key.partition(".")
            parts[owner][name] = value
        self._camera, self._motion = Camera(parts["camera"]), Motion(parts["motion"])
        self._heads, self._tracker = HeadWatch(HeadDetector(), parts["heads"]), Tracker(parts["tracker"])
        self._consent = Consent(source, parts["consent"])
        self._behaviour = BehaviourWatch(models.reader(), parts["behaviour"])
        self._faces = models.faces and FaceWatch(models.faces, models.engagement, parts["faces"], parts["clips"])

    def state(self, pictures: bool = True) -> dict[str, np.ndarray]:
        parts = {
            "heads": self._heads.state,
            "tracker": self._tracker.state,
            "consent": self._consent.memory.state,
            "behaviour": self._behaviour.memory.state,
            "faces": self._faces.memory.state if self._faces else {},
        }
        if pictures:
            parts |= {"camera": self._camera.state, "motion": self._motion.state}
            parts["clips"] = self._faces.clips if self._faces else {}
        return {f"{owner}.{name}": value for owner, part in parts.items() for name, value in part.items()}

    def look(self, frame: Frame) -> Chunk:
        time_s, pyramid = frame.time_s, Pyramid(frame.rgb)
        to_view = self._camera.follow(pyramid) if max(frame.rgb.shape) < THINNEST * min(frame.rgb.shape[:2]) else None
        if to_view is None:
            return Chunk(Frames(np.array([time_s]), view=np.array([-1])), Observations.empty())
        self._motion.advance(pyramid)
        view = self._camera.view
        heads = self._heads.find(time_s, pyramid, view, to_view, self._motion)
        position = place(heads.xyxy, to_view)
        track = self._tracker.follow(time_s, view, position, heads.score)
        heads, position, track = heads[track >= 0], position[track >= 0], track[track >= 0]
        excluded = self._consent.excluded(time_s, view, track, position)
        masks = Masks(np.full(excluded.sum(), time_s), heads.xyxy[excluded])
        heads, position, track = heads[~excluded], position[~excluded], track[~excluded]
        behaviour = self._behaviour.look(time_s, pyramid, track, heads.xyxy, self._motion)
        observations = Observations(
            time_s=np.full(len(heads), time_s),
            track=track,
            position=position,
            p=behaviour.p,
            quality=heads.score * np.minimum(1, boxes.sizes(heads.xyxy) / FULL_QUALITY_PX),
            head_xyxy=heads.xyxy,
            yaw_deg=behaviour.yaw_deg,
            stirred=self._motion.stirred(heads.xyxy, DESK),
        )
        if self._faces:
            faces = self._faces.look(frame, pyramid, track, heads.xyxy, behaviour.p)
            observations = replace(observations, expression=faces.expression, face=faces.cues)
        observations = observations[np.isfinite(behaviour.p[:, 0])]  # A user's detector may have missed some.
        return Chunk(Frames(np.array([time_s]), np.array([view]), to_view.reshape(1, 9)), observations, masks)
