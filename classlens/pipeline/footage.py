"""Open what a lesson was made from again: its cameras' pictures, and its skeletons in the room."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from classlens.core.errors import InputError
from classlens.core.manifest import Manifest, Source
from classlens.core.room import Room
from classlens.core.skeletons import Joint, SkeletonFrames
from classlens.core.store import Store
from classlens.perception.consent import BodyConsent
from classlens.pipeline.recording import read_recording
from classlens.pipeline.skeletons import posed
from classlens.sensors.footage import Frame, Progress, fingerprint
from classlens.sensors.journal import read_logbook
from classlens.sensors.pictures import Pictures
from classlens.sensors.segments import read_reels
from classlens.sensors.skeleton_files import read_skeletons
from classlens.sensors.video import Converter, Sampler, Video

FILMED = ("video", "frames", "camera", "ptz")
BODIES_HZ = 5


@dataclass(frozen=True)
class Reels:
    """A recorded camera."""

    store: Store
    name: str

    def frames(self, start_s: float, end_s: float, step_s: float, progress: Progress) -> Iterator[Frame]:
        segments = [s for s in read_logbook(self.store.raw).segments[self.name].values() if s.start_s < end_s]
        sampler, converter = Sampler(start_s, step_s), Converter()
        for time_s, frame in (
            timed for reel in read_reels(self.store.raw, segments, start_s) for timed in reel.frames()
        ):
            if time_s >= end_s:
                return
            if sampler.take(time_s):
                yield converter.take(time_s, frame)


def _files(store: Store, source: Source) -> list[Path]:
    paths = [kept if (kept := store.uploads / Path(path).name).exists() else Path(path) for path in source.paths]
    if gone := [path for path in paths if not path.exists()]:
        raise InputError(
            f"{gone[0]} is no longer there. Analyse it from its new place into this lesson; no model runs again."
        )
    return paths


def open_camera(store: Store, manifest: Manifest, source: Source) -> Video | Pictures | Reels:
    """Raises an InputError that says why, if it cannot be shown."""
    if source.footage_removed:
        raise InputError("This lesson's footage has been removed.")
    if manifest.recording:
        if not manifest.recording.video:
            raise InputError("This lesson was recorded without video.")
        if source.kind == "ptz" and manifest.room and len(manifest.room.excluded_xy):
            raise InputError(f"{source.name} is not shown, since an excluded student cannot be found in a close-up.")
        return Reels(store, source.name)
    if "://" in source.paths[0]:
        raise InputError("No video is kept of a stream. `classlens record` keeps it.")
    paths = _files(store, source)
    footage = Pictures(paths[0], manifest.settings.frame_interval_s) if source.kind == "frames" else Video(paths, True)
    if fingerprint(footage.paths) != source.fingerprint:
        raise InputError(f"{paths[0]} has changed since it was analysed. Put the original back.")
    return footage


def read_bodies(store: Store, manifest: Manifest) -> tuple[np.ndarray, np.ndarray]:
    """A few skeletons a second, without the excluded: the moment's number, in order, and joints in the room."""
    kinects, moments, joints = {k.name: k for k in (manifest.room or Room()).kinects}, [np.empty(0, int)], []
    blocks: dict[str, Iterable[SkeletonFrames]] = read_recording(store.folder) if manifest.recording else {}
    for source in (source for source in manifest.sources if source.kind == "skeletons"):
        frames = read_skeletons(_files(store, source)[0])
        blocks[source.name], kinects[source.name] = [frames], posed(frames, kinects.get(source.name))
    for name, stretches in blocks.items():
        consent = BodyConsent(kinects[name], manifest)
        for frames in map(consent.without_excluded, stretches):
            firsts_s = frames.frames_s[np.unique(frames.frames_s // (1 / BODIES_HZ), return_index=True)[1]]
            bodies = frames.skeletons[np.isin(frames.skeletons.time_s, firsts_s)]
            bodies = bodies[
                np.unique(np.c_[bodies.time_s // (1 / BODIES_HZ), bodies.body], axis=0, return_index=True)[1]
            ]
            moments.append((bodies.time_s // (1 / BODIES_HZ)).astype(int))
            joints.append(kinects[name].to_room(bodies.joints_m).clip(-99, 99).astype(np.float16))
    order = np.argsort(moment := np.concatenate(moments), kind="stable")
    return moment[order], np.concatenate([np.empty((0, len(Joint), 3), np.float16), *joints])[order]
