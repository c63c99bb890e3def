"""Perception for one camera: each frame to heads, provisional seats and behaviour."""

import numpy as np

from classlens.core import boxes
from classlens.core.observations import Chunk, Frames, Observations
from classlens.perception.behaviour import MODEL as BEHAVIOUR_MODEL
from classlens.perception.behaviour import BehaviourReader
from classlens.perception.camera import Camera, place
from classlens.perception.heads import MODEL as HEAD_MODEL
from classlens.perception.heads import THRESHOLD, HeadDetector, Heads, scales_for
from classlens.perception.runtime import weights_hash
from classlens.perception.tracks import KEEP_THRESHOLD, Tracker
from classlens.sensors.footage import Frame

SEARCH_EVERY_S = 20.0
"""How often every scale is searched, to learn which few the frames in between need."""
SEARCH_AFTER_ZOOM = 1.25
FULL_QUALITY_PX = 40


def model_hashes() -> dict[str, str]:
    return {model.stem: weights_hash(model) for model in (HEAD_MODEL, BEHAVIOUR_MODEL)}


class Watcher:
    """Built from an earlier watcher's `state()`, it goes on exactly as that one would have."""

    def __init__(self, state: dict[str, np.ndarray] | None = None) -> None:
        def part(prefix: str) -> dict[str, np.ndarray]:
            return {k.removeprefix(prefix): v for k, v in (state or {}).items() if k.startswith(prefix)}

        self._detector, self._reader = HeadDetector(), BehaviourReader()
        self._camera, self._tracker, self._search = Camera(part("camera.")), Tracker(part("tracker.")), part("search.")

    def state(self, pictures: bool = True) -> dict[str, np.ndarray]:
        parts = {
            "camera": self._camera.state if pictures else {},
            "tracker": self._tracker.state,
            "search": self._search,
        }
        return {f"{owner}.{name}": value for owner, part in parts.items() for name, value in part.items()}

    def look(self, frame: Frame) -> Chunk:
        to_view = self._camera.follow(frame.rgb)
        if to_view is None:
            return Chunk(Frames(np.array([frame.time_s]), view=np.array([-1])), Observations.empty())
        view = self._camera.view
        heads = self._find(frame, view, to_view)
        position = place(heads.xyxy, to_view)
        track = self._tracker.follow(frame.time_s, view, position, heads.score)
        heads, position, track = heads[track >= 0], position[track >= 0], track[track >= 0]
        observations = Observations(
            time_s=np.full(len(heads), frame.time_s),
            track=track,
            position=position,
            p=self._reader.read(frame.rgb, heads.xyxy),
            quality=heads.score * np.minimum(1, boxes.sizes(heads.xyxy) / FULL_QUALITY_PX),
            head_xyxy=heads.xyxy,
        )
        return Chunk(Frames(np.array([frame.time_s]), np.array([view]), to_view.reshape(1, 9)), observations)

    def _find(self, frame: Frame, view: int, to_view: np.ndarray) -> Heads:
        height, width = frame.rgb.shape[:2]
        zoom = place(np.array([[0, 0, width, height]]), to_view)[0, 2]
        last = self._search
        fresh = last and last["view"] == view and frame.time_s < last["until_s"]
        if fresh and abs(np.log(zoom / last["zoom"])) < np.log(SEARCH_AFTER_ZOOM):
            return self._detector.find_at(frame.rgb, last["scales"], KEEP_THRESHOLD)
        heads = self._detector.find(frame.rgb, KEEP_THRESHOLD)
        sure = heads[heads.score >= THRESHOLD]
        self._search = {
            "view": np.array(view),
            "zoom": np.array(zoom),
            "until_s": np.array(frame.time_s + (SEARCH_EVERY_S if len(sure) else SEARCH_EVERY_S / 10)),
            "scales": scales_for(sure, max(height, width)),
        }
        return heads
