"""Give each episode the close-up that a PTZ camera took of it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from classlens.core.timeline import Seats
from classlens.pipeline.scheduler import CALLS
from classlens.sensors.events import Logbook

SHORTEST_S = 0.25
SAME_SEAT_M = 0.4


def with_clips(episodes: pd.DataFrame, seats: Seats, logbook: Logbook) -> pd.DataFrame:
    """`clip` is a file of the lesson and the seconds of it to play, as a media fragment: `raw/NAME.mp4#t=12.3,15.0`.

    It is the longest stretch of the episode for which a camera rested on the seat. `seats` has a row for each place
    that a corrected seat has had.
    """
    clips, longest_s = np.full(len(episodes), None, object), np.full(len(episodes), SHORTEST_S)
    events = np.flatnonzero(episodes["behaviour"].isin(CALLS))
    starts_s, ends_s, names = (episodes[column].to_numpy()[events] for column in ("start_s", "end_s", "seat"))
    seats_xy = np.c_[seats.x, seats.y]
    for seat_xy, file, zero_s, from_s, to_s in _shots(logbook) if len(events) else ():
        apart_m = np.nan_to_num(np.linalg.norm(seats_xy - seat_xy, axis=1), nan=np.inf)
        if apart_m.min() < SAME_SEAT_M:
            theirs = np.isin(names, seats.seat[apart_m == apart_m.min()])
            first_s, last_s = np.maximum(starts_s, from_s), np.minimum(ends_s, to_s)
            for row in np.flatnonzero((last_s - first_s > longest_s[events]) & theirs):
                longest_s[events[row]] = last_s[row] - first_s[row]
                clips[events[row]] = f"raw/{file}#t={first_s[row] - zero_s:.2f},{last_s[row] - zero_s:.2f}"
    return episodes.assign(clip=pd.array(clips, "str"))


def _shots(logbook: Logbook) -> Iterator[tuple[tuple[float, float], str, float, float, float]]:
    """The seat, the file, the lesson time at which that begins, and from when to when the camera was still in it."""
    for camera, aims in list(logbook.aims.items()):
        aims, segments = list(aims), list(logbook.segments[camera].values())
        for aim, until_s in zip(aims, [*(aim.time_s for aim in aims[1:]), logbook.end_s], strict=False):
            if aim.state == "still" and aim.seat_xy:
                for segment in segments:
                    from_s, to_s = max(aim.time_s, segment.start_s), min(until_s, segment.end_s)
                    if segment.file and from_s < to_s:
                        yield aim.seat_xy, segment.file, segment.start_s, from_s, to_s
