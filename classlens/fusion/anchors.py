"""Tie an edit to a student by source, time and position, and find that student again after another analysis."""

import numpy as np

from classlens.core import boxes
from classlens.core.edits import Anchor
from classlens.core.timeline import Timeline
from classlens.fusion.timeline import Evidence

SIGHTINGS = 7
SAME_HEAD, SAME_SEAT_M = 0.7, 0.4
SAME_MOMENT_S = 2.0
"""A sighting outside what was analysed is matched with the nearest frame, and counts for little."""


class Anchors:
    """`camera` is the one source of a lesson whose seats were discovered in its picture.

    `owner`, (seats, ticks), says which of the edited seats has each of the timeline's seats at each tick.
    """

    def __init__(self, timeline: Timeline, camera: Evidence | None) -> None:
        self._timeline, self._camera = timeline, camera
        self._found: dict[Anchor, list[tuple[int, int, float]]] = {}

    def make(self, owner: np.ndarray, seat: int, name: str, span_s: tuple[float, float] | None = None) -> Anchor:
        """Of moments within `span_s`, if the seat was seen then."""
        timeline = self._timeline
        base, tick = np.nonzero(owner == seat)
        first, last = self._timeline.tick(np.array(span_s or (0, np.inf)))
        merit = 2 * (timeline.seen_by[base, tick] > 0) + ((tick >= first) & (tick <= last))
        base, tick = base[merit == merit.max()], tick[merit == merit.max()]
        middle = len(tick) // 2
        time_s, seats = float(timeline.edges_s[tick[middle]]), timeline.seats[[base[middle]]]
        if self._camera is None:
            xy = (seats.x[0], seats.y[0]) if np.isfinite(seats.x[0]) else None
            return Anchor(seat=name if xy else seats.seat[0], time_s=time_s, xy=xy)
        seen, chosen = self._camera.observations, np.linspace(0, len(tick) - 1, SIGHTINGS).astype(int)
        sightings, rows_of = [], {one: np.flatnonzero(self._camera.seat == one) for one in set(base[chosen])}
        for one, at in set(zip(base[chosen], tick[chosen], strict=True)):
            rows = rows_of[one]
            row = rows[np.abs(seen.time_s[rows] - timeline.edges_s[at : at + 2].mean()).argmin()]
            sightings.append((float(seen.time_s[row]), *boxes.centres(seen.head_xyxy[row]).astype(float).round(1)))
        return Anchor(seat=name, time_s=time_s, sightings=tuple(sorted(sightings)))

    def votes(self, anchor: Anchor) -> list[tuple[int, int, float]]:
        """The timeline's seat and tick at each of the anchor's moments that was found, and a weight."""
        if anchor not in self._found:
            self._found[anchor] = self._votes(anchor)
        return self._found[anchor]

    def _votes(self, anchor: Anchor) -> list[tuple[int, int, float]]:
        seats = self._timeline.seats
        if self._camera is not None:
            return [vote for sighting in anchor.sightings for vote in self._seen_at(self._camera, *sighting)]
        if anchor.xy:
            apart = np.nan_to_num(np.hypot(seats.x - anchor.xy[0], seats.y - anchor.xy[1]), nan=np.inf) / SAME_SEAT_M
        else:
            apart = np.array([2.0 * (name.casefold() != anchor.seat.casefold()) for name in seats.seat])
        return [(int(apart.argmin()), int(self._timeline.tick(anchor.time_s)), 1.0)] if (apart < 1).any() else []

    def _seen_at(self, camera: Evidence, time_s: float, x: float, y: float) -> list[tuple[int, int, float]]:
        seen = camera.observations
        if not len(seen):
            return []
        near_s = np.clip(time_s, seen.time_s[0], seen.time_s[-1])
        rows = np.arange(*np.searchsorted(seen.time_s, [near_s - SAME_MOMENT_S, near_s + SAME_MOMENT_S]))
        apart = np.hypot(*(boxes.centres(seen.head_xyxy[rows]) - (x, y)).T) / boxes.sizes(seen.head_xyxy[rows])
        rows, apart = (values[(apart < SAME_HEAD) & (camera.seat[rows] >= 0)] for values in (rows, apart))
        if not len(rows):
            return []
        row = rows[(apart + np.abs(seen.time_s[rows] - near_s)).argmin()]
        weight = 1.0 if abs(near_s - time_s) < SAME_MOMENT_S else 0.1
        return [(int(camera.seat[row]), int(self._timeline.tick(seen.time_s[row])), weight)]
