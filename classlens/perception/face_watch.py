"""Faces over time: whose is due, who has blinked, and what a trained engagement network makes of the last 10 s."""

from pathlib import Path

import numpy as np

from classlens.core.settings import ENGAGEMENT_S, FACE_EVERY_S, TICK_S
from classlens.core.vocabulary import FaceCue
from classlens.perception.crops import Pyramid
from classlens.perception.faces import DETAIL_PX, FaceReader, Faces, may_show_a_face
from classlens.perception.landmarks import Square
from classlens.perception.memory import TrackMemory
from classlens.perception.runtime import Network
from classlens.sensors.footage import Frame

FEW_FACES = 6
"""With no more heads than this, large faces are read at every tick, and their eyes in the frames between.
An engagement network needs that of every large face."""
SLOWEST_BLINK_HZ = 9
BLINK = 0.3
"""Above the closure that is usual for the face: narrow eyes and glasses read as half shut."""
CLIP_FRAMES, CLIP_PX = 40, 80
RATE_EVERY_S = 2.5
_READ_S, _SIZE_PX, _CLOSURE, _USUAL = range(4)


def as_clip(portraits: np.ndarray) -> np.ndarray:
    """Any number of frames, repeated or thinned to the number that the engagement network takes."""
    return portraits[np.arange(CLIP_FRAMES) * len(portraits) // CLIP_FRAMES]


class FaceWatch:
    """`memory` and `clips` are all that it carries from one frame to the next."""

    def __init__(
        self, models: Path, engagement: Path | None, state: dict[str, np.ndarray], clips: dict[str, np.ndarray]
    ) -> None:
        self._reader, self._engagement = FaceReader(models), engagement and Network(engagement)
        self.memory = TrackMemory(4, state)
        self.clips = clips or {"of": np.empty((0, 2)), "rgb": np.empty((0, CLIP_PX, CLIP_PX, 3), np.uint8)}

    def look(self, frame: Frame, pyramid: Pyramid, track: np.ndarray, head_xyxy: np.ndarray, p: np.ndarray) -> Faces:
        last = self.memory.recall(track)
        last[:, _READ_S] = np.nan_to_num(last[:, _READ_S], nan=-np.inf, neginf=-np.inf)
        large = last[:, _SIZE_PX] >= DETAIL_PX
        watched = large & (len(track) <= FEW_FACES or self._engagement is not None)
        # On one beat for everyone, so that the faces of a frame are enlarged and read together.
        due = last[:, _READ_S] < frame.time_s // FACE_EVERY_S * FACE_EVERY_S
        wanted = (watched | due) & may_show_a_face(head_xyxy, p)
        faces = self._reader.read(pyramid, head_xyxy, wanted)
        unbroken = watched & (frame.time_s - last[:, _READ_S] < 1.5 * TICK_S) & np.isfinite(last[:, _CLOSURE])
        if (len(frame.between) + 1) / TICK_S >= SLOWEST_BLINK_HZ:
            self._count_blinks(frame, head_xyxy, last, faces, unbroken)
        if self._engagement:
            self._rate(self._engagement, frame.time_s, pyramid, track, last[:, _READ_S], faces)
        last[wanted, _READ_S], last[wanted, _CLOSURE] = frame.time_s, faces.cues[wanted, FaceCue.eye_closure]
        usual = last[:, _USUAL] + 0.1 * (last[:, _CLOSURE] - last[:, _USUAL])
        last[:, _USUAL] = np.where(np.isnan(usual), np.fmin(last[:, _USUAL], last[:, _CLOSURE]), usual)
        # A face that is lost for a moment, behind a hand, is still looked for at the next tick.
        found = np.isfinite(faces.cues[:, FaceCue.size_px]) | (wanted & due)
        last[found, _SIZE_PX] = faces.cues[found, FaceCue.size_px]
        self.memory.keep(frame.time_s, track, last)
        return faces

    def _count_blinks(
        self, frame: Frame, head_xyxy: np.ndarray, last: np.ndarray, faces: Faces, unbroken: np.ndarray
    ) -> None:
        rows = np.flatnonzero(unbroken & np.isfinite(faces.cues[:, FaceCue.eye_closure]))
        pyramids = [Pyramid(convert()) for convert in frame.between] if len(rows) else []
        for row in rows:
            between = [self._closure(pyramid, head_xyxy[row]) for pyramid in pyramids]
            closure = np.r_[last[row, _CLOSURE], between, faces.cues[row, FaceCue.eye_closure]]
            shut = closure[np.isfinite(closure)] > min(last[row, _USUAL] + BLINK, 0.95)
            faces.cues[row, FaceCue.blinks] = (shut[1:] & ~shut[:-1]).sum()

    def _closure(self, pyramid: Pyramid, head_xyxy: np.ndarray) -> float:
        face = self._reader.landmarks.face(pyramid, head_xyxy)
        return self._reader.cues(pyramid, face)[FaceCue.eye_closure] if face else np.nan

    def _rate(
        self, network: Network, time_s: float, pyramid: Pyramid, track: np.ndarray, last_s: np.ndarray, faces: Faces
    ) -> None:
        rows, recent = (
            np.flatnonzero(np.isfinite(faces.portrait[:, 0, 0])),
            self.clips["of"][:, 1] > time_s - ENGAGEMENT_S,
        )
        new = [Square(*faces.portrait[row]).cut(pyramid, CLIP_PX)[None] for row in rows]
        of = np.r_[self.clips["of"][recent], np.c_[track[rows], np.full(len(rows), time_s)]]
        self.clips = {"of": of, "rgb": np.concatenate([self.clips["rgb"][recent], *new])}
        for row in rows[last_s[rows] < time_s // RATE_EVERY_S * RATE_EVERY_S]:
            if len(clip := self.clips["rgb"][of[:, 0] == track[row]]) >= CLIP_FRAMES / 2:
                (p,) = network(as_clip(clip)[None])[0]
                faces.cues[row, FaceCue.engagement] = p @ [1, 2, 3] / p.sum()
