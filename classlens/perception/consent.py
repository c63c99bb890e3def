"""Keep excluded students out: tell their heads and bodies before anything is read, and cover them in pictures."""

from dataclasses import replace

import numpy as np

from classlens.core.manifest import Manifest, Source
from classlens.core.room import Kinect
from classlens.core.skeletons import RATE_HZ, Joint, SkeletonFrames
from classlens.perception.memory import TrackMemory

SEAT_M = 0.35
COVERED_HEADS, COVER = 0.45, (90, 90, 90)
OWN_S = 10.0
"""Someone who stays this long in an excluded area is its student; someone who leans in or walks by is not."""


def inside(areas_xyxy: np.ndarray, xy: np.ndarray) -> np.ndarray:
    return np.any(np.all((xy[:, None] >= areas_xyxy[:, :2]) & (xy[:, None] <= areas_xyxy[:, 2:]), axis=-1), axis=1)


class Consent:
    """A student who began in one of the source's excluded areas stays excluded while followed."""

    def __init__(self, source: Source, state: dict[str, np.ndarray]) -> None:
        self._areas, self._view = np.array(source.excluded).reshape(-1, 4), source.excluded_view
        self.memory = TrackMemory(1, state)

    def excluded(self, time_s: float, view: int, track: np.ndarray, position: np.ndarray) -> np.ndarray:
        if not len(self._areas) or view != self._view:  # After a cut, anyone may be the excluded student.
            return np.full(len(track), bool(len(self._areas)))
        (since_s,), within = self.memory.recall(track).T, inside(self._areas, position[:, :2])
        own = np.where(np.isnan(since_s), within, time_s - since_s >= OWN_S)
        since_s = np.select([own, within], [-np.inf, np.minimum(since_s, time_s)], np.inf)
        self.memory.keep(time_s, track, since_s)
        return own | within


class BodyConsent:
    """The same for a depth sensor, a stretch at a time. With faces off, its face tracking is dropped too."""

    def __init__(self, sensor: Kinect, manifest: Manifest) -> None:
        self._sensor, self._seats_xy = sensor, manifest.excluded_xy
        self._faces = manifest.settings.faces
        self._there_s: dict[int, float] = {}

    def without_excluded(self, frames: SkeletonFrames) -> SkeletonFrames:
        if not self._faces:
            frames = replace(frames, skeletons=replace(frames.skeletons, facing=np.nan * frames.skeletons.facing))
        bodies = frames.skeletons
        if not len(self._seats_xy) or not len(bodies):
            return frames
        xy = self._sensor.to_room(bodies.joints_m[:, Joint.SpineMid])[:, :2]
        within = (np.linalg.norm(xy[:, None] - self._seats_xy, axis=-1) < SEAT_M).any(1)
        for body, first in zip(*np.unique(bodies.body, return_index=True), strict=True):
            there_s = self._there_s.get(body, OWN_S * within[first])
            self._there_s[body] = there_s + within[bodies.body == body].sum() / RATE_HZ
        own = np.isin(bodies.body, [body for body, there_s in self._there_s.items() if there_s >= OWN_S])
        return replace(frames, skeletons=bodies[~own & ~within])


def cover(rgb: np.ndarray, head_xyxy: np.ndarray, areas_xyxy: np.ndarray) -> np.ndarray:
    """A copy with these heads, generously, and these areas painted over. Blur can be undone; paint cannot."""
    rgb, reach = rgb.copy(), COVERED_HEADS * (head_xyxy[:, 2:] - head_xyxy[:, :2])
    for x1, y1, x2, y2 in np.r_[head_xyxy + np.c_[-reach, reach], areas_xyxy].clip(0, max(rgb.shape)).astype(int):
        rgb[y1 : y2 + 1, x1 : x2 + 1] = COVER
    return rgb


def areas_in_frame(source: Source, view: int, to_view: np.ndarray) -> np.ndarray:
    """Where the excluded areas lie in one frame. After a cut, that is all of it."""
    areas_xyxy = np.array(source.excluded).reshape(-1, 4)
    if not len(areas_xyxy) or view != source.excluded_view:
        return np.array([[0, 0, np.inf, np.inf]])[: len(areas_xyxy)]
    corners = areas_xyxy[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2)
    projected = np.concatenate([corners, np.ones((len(corners), 4, 1))], -1) @ np.linalg.inv(to_view.reshape(3, 3)).T
    xy = projected[..., :2] / projected[..., 2:]
    return np.c_[xy.min(1), xy.max(1)]
