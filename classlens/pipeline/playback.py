"""Show any moment of a lesson again, with overlays. Every picture passes through here, and so is masked."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np
import pandas as pd

from classlens.analytics.wording import DRAWING_ORDER
from classlens.core.errors import InputError
from classlens.core.observations import Chunk
from classlens.core.store import Store
from classlens.perception.consent import areas_in_frame, cover
from classlens.perception.crops import Pyramid
from classlens.pipeline import drawing
from classlens.pipeline.footage import BODIES_HZ, FILMED, Reels, open_camera, read_bodies
from classlens.pipeline.review import Review
from classlens.sensors.encoding import RATE_HZ, SOUND_HZ, encode
from classlens.sensors.footage import Frame, Progress
from classlens.sensors.pictures import Pictures
from classlens.sensors.video import Video

PLAN = "Plan of the room"
LARGEST_PX = (1280, 720)
HOLD_S = 2.0
"""A picture stands for this long when no other follows."""
MASK_REACH_S = 0.6
"""A mask covers every place where the head was seen within this time: it moves between two looks."""


@dataclass(frozen=True)
class Moment:
    time_s: float
    rgb: np.ndarray
    head_xyxy: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))
    seats: list[str] = field(default_factory=list)


class Playback:
    """Of the lesson as it is when this is made: make another once it has been analysed again or a student forgotten."""

    def __init__(self, review: Review) -> None:
        self._review, self._store = review, Store(review.folder)
        self._manifest = self._store.read_manifest()
        self._sources = {source.name: source for source in self._manifest.sources if source.kind in FILMED}
        self._chunks: dict[str, tuple[int, Chunk]] = {}
        self._bodies: tuple[np.ndarray, np.ndarray] | None = None
        self._lock = threading.Lock()

    @cached_property
    def _opened(self) -> dict[str, Video | Pictures | Reels | InputError]:
        opened: dict[str, Video | Pictures | Reels | InputError] = {}
        for name, source in self._sources.items():
            try:
                opened[name] = open_camera(self._store, self._manifest, source)
            except InputError as error:
                opened[name] = error
        return opened

    def cameras(self) -> list[str]:
        return [name for name, footage in self._opened.items() if not isinstance(footage, InputError)]

    def trouble(self) -> str:
        """Why the other cameras cannot be shown."""
        return " ".join(dict.fromkeys(str(e) for e in self._opened.values() if isinstance(e, InputError)))

    @property
    def has_skeletons(self) -> bool:
        return any(source.kind in ("kinect", "skeletons") for source in self._manifest.sources)

    def _footage(self, camera: str) -> Video | Pictures | Reels:
        if (footage := self._opened.get(camera)) is None:
            raise InputError(f'This lesson has no camera "{camera}". It has: {", ".join([*self._opened, PLAN])}.')
        if isinstance(footage, InputError):
            raise footage
        return footage

    def _seen(self, camera: str, time_s: float) -> Chunk:
        """What was stored of the frames around a moment."""
        with self._lock:
            read, chunk = self._chunks.get(camera, (0, Chunk.concatenate([])))
            if not read or not (self._manifest.finished or chunk.frames.time_s.max(initial=0) > time_s):
                log = self._store.chunks(self._sources[camera].observations or "-")
                if new := log.numbers()[read:]:
                    chunk = Chunk.concatenate([chunk, log.read(new)])
                    self._chunks[camera] = read + len(new), chunk
        reach_s = max(MASK_REACH_S, 0.6 * self._manifest.settings.tick_s)
        return chunk.between(time_s - reach_s, time_s + reach_s)

    def _masked(self, camera: str, frame: Frame, blur: bool = False) -> np.ndarray:
        if not self._sources[camera].excluded and not blur:
            return frame.rgb
        seen = self._seen(camera, frame.time_s)
        covered = [
            areas_in_frame(self._sources[camera], *view)
            for view in zip(seen.frames.view, seen.frames.to_view, strict=True)
        ]
        # Where nothing was analysed, nobody knows where the heads are.
        rgb = cover(frame.rgb, seen.masks.head_xyxy, np.concatenate(covered or [np.array([[0, 0, np.inf, np.inf]])]))
        if blur:
            drawing.blur_heads(rgb, seen.observations.head_xyxy)
        return rgb

    def _heads(self, camera: str, time_s: float) -> tuple[np.ndarray, list[str]]:
        """Those at a seat in the nearest analysed frame."""
        evidence = self._review.evidence(camera) if self._manifest.finished else None
        if evidence is None or not len(evidence.frames_s):
            return np.empty((0, 4)), []
        corrected, after = self._review.corrected(check=False), np.searchsorted(evidence.frames_s, time_s)
        near_s = min(evidence.frames_s[max(0, after - 1) : after + 1], key=lambda frame_s: abs(frame_s - time_s))
        rows = np.arange(*np.searchsorted(evidence.observations.time_s, [near_s - 1e-6, near_s + 1e-6]))
        rows = rows[
            (evidence.seat[rows] >= 0) & (abs(near_s - time_s) <= max(MASK_REACH_S, self._manifest.settings.tick_s))
        ]
        seats = corrected.seating.owner[evidence.seat[rows], corrected.timeline.tick(near_s)]
        return evidence.observations.head_xyxy[rows], corrected.timeline.seats.seat[seats].tolist()

    def moment(self, camera: str, time_s: float) -> Moment | None:
        """The analysed frame at or after a time, masked and at its full size."""
        tick_s = self._manifest.settings.tick_s
        for frame in self._footage(camera).frames(
            time_s // tick_s * tick_s, time_s + HOLD_S + tick_s, tick_s, Progress()
        ):
            return Moment(frame.time_s, self._masked(camera, frame), *self._heads(camera, frame.time_s))
        return None

    def bodies(self, until_s: float = 0.0) -> tuple[np.ndarray, np.ndarray]:
        with self._lock:
            stale = (
                self._bodies and not self._manifest.finished and self._bodies[0].max(initial=0) < until_s * BODIES_HZ
            )
            if self._bodies is None or stale:
                self._bodies = np.empty(0, int), np.empty((0, 25, 3))
                with suppress(InputError):  # The plan still shows the seats.
                    self._bodies = read_bodies(self._store, self._manifest)
            return self._bodies

    def film(
        self, view: str, start_s: float, end_s: float, focus: str | None = None, blur: bool = False
    ) -> Iterator[bytes]:
        """An MP4 of a camera, beside the plan if there are skeletons, or of the PLAN. Blurring also drops the sound."""
        lesson, footage = self._review.lesson, None if view == PLAN else self._footage(view)
        if blur and footage and self._sources[view].kind == "ptz":
            raise InputError("The heads around a close-up are not found, and cannot be blurred. Choose a fixed camera.")
        if self._manifest.finished:
            self._review.corrected()  # So that the overlays are of the lesson as it is now.
        episodes = lesson.episodes
        episodes = episodes[(episodes["end_s"] >= start_s) & (episodes["start_s"] <= end_s)]
        times_s = start_s + np.arange(max(1, round((end_s - start_s) * RATE_HZ))) / RATE_HZ
        parts = [] if footage is None else [self._pictures(view, times_s, episodes, focus, blur)]
        if footage is None or self.has_skeletons:
            parts.append(self._plans(lesson.seats, times_s, episodes, focus))

        def sound(from_s: float, to_s: float) -> np.ndarray:
            if isinstance(footage, Video):
                return footage.sound(start_s + from_s, start_s + to_s, SOUND_HZ)
            return np.zeros((2, round((to_s - from_s) * SOUND_HZ)), np.float32)

        return encode(map(_side_by_side, zip(*parts, strict=True)), None if blur else sound)

    def _pictures(
        self, camera: str, times_s: np.ndarray, episodes: pd.DataFrame, focus: str | None, blur: bool
    ) -> Iterator[np.ndarray]:
        footage, whole_px = self._footage(camera), self._sources[camera].size_px or LARGEST_PX
        scale = min(2.0, *np.divide(LARGEST_PX, whole_px))
        width, height = (2 * max(1, round(scale * side / 2)) for side in whole_px)
        hold_s = footage.interval_s if isinstance(footage, Pictures) else 0.0
        frames = footage.frames(max(0, times_s[0] - hold_s), times_s[-1] + 1, 1 / RATE_HZ, Progress())
        coming, shown, shown_s = next(frames, None), drawing.notice("No picture", (width, height)), -np.inf
        for time_s, doing in zip(times_s, _doing(episodes, times_s), strict=True):
            due = None
            while coming and coming.time_s <= time_s + (0.2 if time_s == times_s[0] and not due else 0.5 / RATE_HZ):
                due, coming = coming, next(frames, None)
            if due:
                scale = min(width / due.rgb.shape[1], height / due.rgb.shape[0])
                small, shown_s = Pyramid(self._masked(camera, due, blur)).scaled(scale)[:height, :width], due.time_s
                shown = cv2.copyMakeBorder(
                    small, 0, height - len(small), 0, width - small.shape[1], cv2.BORDER_CONSTANT
                )
                head_xyxy, seats = self._heads(camera, due.time_s)
                drawing.draw_heads(shown, scale * head_xyxy, seats, doing, focus)
            yield shown if time_s - shown_s < HOLD_S + hold_s else drawing.notice("No picture", (width, height))

    def _plans(
        self, seats: pd.DataFrame, times_s: np.ndarray, episodes: pd.DataFrame, focus: str | None
    ) -> Iterator[np.ndarray]:
        plan = drawing.Plan(seats, self.has_skeletons or bool(self._manifest.room and self._manifest.room.seats))
        moments, joints_m = self.bodies(times_s[-1] - 2)
        drawn, rgb = None, np.empty(0)
        for time_s, doing in zip(times_s, _doing(episodes, times_s), strict=True):
            if drawn != (moment := int(time_s * BODIES_HZ + 1e-6)):
                drawn, rgb = (
                    moment,
                    plan.draw(joints_m[slice(*np.searchsorted(moments, [moment, moment + 1]))], doing, focus),
                )
            yield rgb


def _doing(episodes: pd.DataFrame, times_s: np.ndarray) -> Iterator[dict[str, str]]:
    """Each seat's behaviour at each time; an event before an activity."""
    episodes = episodes.sort_values("behaviour", key=lambda names: names.map(DRAWING_ORDER.index))
    seat, behaviour, start_s, end_s = (episodes[name].to_numpy() for name in ("seat", "behaviour", "start_s", "end_s"))
    for time_s in times_s:
        now = (start_s <= time_s) & (time_s < end_s)
        yield dict(zip(seat[now], behaviour[now], strict=True))


def _side_by_side(parts: tuple[np.ndarray, ...]) -> np.ndarray:
    height = min(map(len, parts))
    return np.hstack(
        [
            rgb if len(rgb) == height else cv2.resize(rgb, (2 * round(rgb.shape[1] * height / len(rgb) / 2), height))
            for rgb in parts
        ]
    )
