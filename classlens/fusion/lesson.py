"""Join all of a lesson's sources into one timeline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from classlens.core.manifest import Manifest
from classlens.core.observations import Chunk
from classlens.core.room import Room
from classlens.core.timeline import Seats, Timeline, tick_edges
from classlens.core.vocabulary import Cue
from classlens.fusion import teacher
from classlens.fusion.anchors import Anchors
from classlens.fusion.faces import gather_faces
from classlens.fusion.picture import seat_camera
from classlens.fusion.room import discover_seats, seat_bodies
from classlens.fusion.rows import name_seats
from classlens.fusion.timeline import Evidence, build_timeline

IN_PIXELS = ("video", "frames", "camera")
"""Sources of these kinds give positions in their picture; all others give metres in the room."""
UNTRUSTED = [Cue.phone]
"""In a new room the shipped model is little better than chance at these, so they are left out of every table."""
HEAD_M = 0.5
"""Stands in for the head size when rows are found in metres."""


@dataclass(frozen=True)
class Fused:
    timeline: Timeline
    teacher: pd.DataFrame
    notes: list[str]
    evidence: Sequence[Evidence] = ()
    by_sight: bool = False
    """Whether the seats were discovered in the picture of the one source."""

    discovered: bool = False
    """Whether the seats' names are ours, and may differ in another analysis."""

    @cached_property
    def anchors(self) -> Anchors:
        return Anchors(self.timeline, self.evidence[0] if self.by_sight else None)


def fuse(manifest: Manifest, chunks: Mapping[str, Chunk], start_s: float, end_s: float) -> Fused:
    """`chunks` holds each source's observations by its name. A source without any is left out."""
    room, edges_s = manifest.room or Room(), tick_edges(start_s, end_s, manifest.settings.tick_s)
    sightings: list[teacher.Sightings] = []
    by_sight = not room.seats and manifest.sources[0].kind in IN_PIXELS
    if room.seats:
        seats, evidence, sightings, notes = _in_room(manifest, room, chunks, start_s, end_s)
    else:
        (source,) = manifest.sources
        if by_sight:
            classroom = seat_camera(source, chunks[source.name], start_s, end_s, manifest.erased_places)
            seats, evidence, notes = classroom.seats, [classroom.evidence], classroom.notes
        else:
            homes, found = discover_seats(source.name, chunks[source.name].between(start_s, end_s))
            x, y = np.r_[homes, manifest.excluded_xy].T  # A forgotten student's name passes to nobody.
            names = name_seats(np.c_[x, -y, np.full(len(x), HEAD_M)], from_behind=False)[: len(homes)]
            seats, evidence, notes = Seats(np.array(names), x=homes[:, 0], y=homes[:, 1]), [found], []
    if not manifest.settings.model:
        filmed = {source.name for source in manifest.sources if source.kind in (*IN_PIXELS, "ptz")}
        for seen in (seen for seen in evidence if seen.source in filmed and len(seen.observations)):
            seen.observations.p[:, UNTRUSTED] = np.nan
    timeline = build_timeline(seats, evidence, edges_s)
    if manifest.settings.faces:
        close_ups = [source.name for source in manifest.sources if source.kind == "ptz"]
        timeline = replace(timeline, faces=gather_faces(evidence, close_ups, end_s))
    return Fused(timeline, teacher.teacher_table(sightings, room, edges_s), notes, evidence, by_sight, not room.seats)


def _in_room(
    manifest: Manifest, room: Room, chunks: Mapping[str, Chunk], start_s: float, end_s: float
) -> tuple[Seats, list[Evidence], list[teacher.Sightings], list[str]]:
    sources = [source for source in manifest.sources if source.name in chunks]
    placed = seat_bodies(
        {s.name: chunks[s.name].between(start_s, end_s) for s in sources if s.kind not in IN_PIXELS}, room.seats_xy
    )
    evidence, sightings, notes = placed.evidence, [teacher.in_room(placed.loose, room)], []
    cameras = {camera.name: camera for camera in room.cameras}
    for source in (source for source in sources if source.kind in IN_PIXELS):
        from classlens.fusion.camera_seats import match_seats  # OpenCV is slow to import.

        camera, chunk = cameras[source.name], chunks[source.name]
        sightings.append(teacher.in_picture(chunk.observations, camera, room))
        if camera.role == "class":
            classroom = seat_camera(source, chunk, start_s, end_s)
            matched = np.full(len(classroom.seats) + 1, -1)
            matched[: len(classroom.homes)] = match_seats(classroom.homes, camera, room)
            evidence.append(replace(classroom.evidence, seat=matched[classroom.evidence.seat]))
            notes += [f"{source.name}: {note}" for note in classroom.notes]
            if strangers := int((matched[: len(classroom.homes)] < 0).sum()):
                notes.append(
                    f"{source.name} shows {strangers} seated people at no seat of the room. Check its seat_pixels."
                )
    # A seat that nobody took is not a student who was never seen: it would lower the coverage and void the grade.
    taken = np.isin(np.arange(len(room.seats)), [seat for source in evidence for seat in np.unique(source.seat)])
    names = np.array([seat.name for seat in room.seats], object)
    consenting = np.array([not seat.excluded for seat in room.seats])
    if (empty := consenting & ~taken).any():
        notes.append(f"Nobody was seen at {', '.join(names[empty])}: absent, or out of every sensor's view.")
    taken &= consenting
    renumber = np.r_[np.where(taken, np.cumsum(taken) - 1, -1), -1]
    seats = Seats(names, x=room.seats_xy[:, 0], y=room.seats_xy[:, 1])[taken]
    return seats, [replace(source, seat=renumber[source.seat]) for source in evidence], sightings, notes
