"""Run skeletons through posture into the lesson store."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from classlens.core.errors import InputError
from classlens.core.limits import check_lesson
from classlens.core.manifest import Manifest, Source
from classlens.core.room import Kinect, Room
from classlens.core.skeletons import RATE_HZ, SkeletonFrames
from classlens.core.store import CHUNK_S, ChunkLog
from classlens.perception.consent import BodyConsent
from classlens.perception.posture import estimate_up, observe


def sensors_for(paths: list[Path], room: Room | None) -> list[Kinect | None]:
    """The room's Kinect for each file: the only one, or the one that the file is named after. None without a room."""
    if room is None or not room.kinects:
        if len(paths) > 1 or (room and room.seats):
            raise InputError(
                "Skeleton files are placed in a room by their sensors' poses. "
                "Give a --room that lists its kinects, or one file alone."
            )
        return [None]
    if len(paths) == len(room.kinects) == 1:
        return [room.kinects[0]]
    by_name = {kinect.name.casefold(): kinect for kinect in room.kinects}
    stems = [path.stem.casefold() for path in paths]
    if not set(stems) <= set(by_name) or len(set(stems)) < len(stems) or (len(paths) > 1 and not room.seats):
        names = ", ".join(kinect.name for kinect in room.kinects)
        raise InputError(
            f"Name each skeleton file after a different one of the room's Kinects ({names}), and list the room's seats."
        )
    return [by_name[stem] for stem in stems]


def in_chunks(frames: SkeletonFrames) -> Iterable[SkeletonFrames]:
    bounds_s = (np.unique(frames.frames_s // CHUNK_S) + 1)[:-1] * CHUNK_S
    rows = [0, *np.searchsorted(frames.skeletons.time_s, bounds_s), len(frames.skeletons)]
    for index, frames_s in enumerate(np.split(frames.frames_s, np.searchsorted(frames.frames_s, bounds_s))):
        yield SkeletonFrames(frames_s, frames.skeletons[rows[index] : rows[index + 1]])


def posed(frames: SkeletonFrames, sensor: Kinect | None) -> Kinect:
    """Without a sensor's pose, its tilt is taken from the bodies."""
    return sensor or Kinect(name="kinect", position=(0, 0, 0)).levelled(estimate_up(frames.skeletons))


def perceive_skeletons(
    frames: SkeletonFrames, sensor: Kinect | None, manifest: Manifest, source: Source, log: ChunkLog
) -> Source:
    """A whole file. Without a sensor's pose, the floor is unknown."""
    end_s = float(frames.frames_s[-1]) + 1 / RATE_HZ
    check_lesson(end_s)
    placed = posed(frames, sensor)
    consent = BodyConsent(placed, manifest)
    for number, part in enumerate(in_chunks(frames)):
        log.write(number, observe(consent.without_excluded(part), placed, floor_known=sensor is not None))
    return source.model_copy(update={"span_s": (0.0, end_s)})
