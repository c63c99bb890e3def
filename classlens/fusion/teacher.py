"""Where the teacher is, from the podium camera and from bodies that belong to no seat."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.ndimage import uniform_filter1d

from classlens.core import boxes
from classlens.core.intervals import runs
from classlens.core.observations import Observations
from classlens.core.room import Camera, Room
from classlens.core.vocabulary import Cue

ELSEWHERE = "elsewhere"
SMOOTH_S = 2.0

Sightings = tuple[np.ndarray, np.ndarray]
"""Times, and the zone at each: a row of `Room.zones`, or one past the last for elsewhere."""


def in_room(people: Observations, room: Room) -> Sightings:
    corners = np.array([(min(z.x), min(z.y), max(z.x), max(z.y)) for z in room.zones]).reshape(-1, 4)
    return people.time_s, _first_holding(corners, people.position[:, :2])


def in_picture(people: Observations, camera: Camera, room: Room) -> Sightings:
    """Standing heads inside the camera's zone boxes. A head outside them may be a student's, and is ignored."""
    standing = people[people.p[:, Cue.standing] > 0.5]
    corners = np.array([camera.zone_pixels.get(zone.name, (0, 0, -1, -1)) for zone in room.zones]).reshape(-1, 4)
    zone = _first_holding(corners, boxes.centres(standing.head_xyxy))
    return standing.time_s[zone < len(corners)], zone[zone < len(corners)]


def _first_holding(corners: np.ndarray, xy: np.ndarray) -> np.ndarray:
    inside = ((xy[:, None] >= corners[:, :2]) & (xy[:, None] <= corners[:, 2:])).all(-1)
    return np.c_[inside, np.ones(len(xy), bool)].argmax(1)


def teacher_table(sightings: Sequence[Sightings], room: Room, edges_s: np.ndarray) -> pd.DataFrame:
    """`start_s, end_s, zone`. Time in which no source saw the teacher has no row."""
    names = [*(zone.name for zone in room.zones), ELSEWHERE]
    votes = np.zeros((len(edges_s) - 1, len(names)))
    for times_s, zone in sightings:
        votes += np.histogram2d(times_s, zone, [edges_s, np.arange(len(names) + 1)])[0].clip(max=1)
    votes = uniform_filter1d(votes, 1 + 2 * round(SMOOTH_S / 2 / np.diff(edges_s).max()), axis=0)
    chosen = np.where(votes.max(1) > 0.5, votes.argmax(1), -1)
    rows = [
        (edges_s[a], edges_s[b], name)
        for index, name in enumerate(names)
        for a, b in zip(*runs(chosen == index), strict=True)
    ]
    return pd.DataFrame(sorted(rows), columns=["start_s", "end_s", "zone"]).astype(
        {"start_s": float, "end_s": float, "zone": "str"}
    )
