"""Discover a camera's seats from where heads stay, and give every observation to one.

Tracks are cut into stays. Long, seated stays found seats or join one nearby, longest first, and a seat holds one
head at a time, which keeps overlapping neighbours apart. What is left of a track (leaning, standing, walking off)
follows it to the seat that it left or reached, if that seat is empty meanwhile. The rest is the teacher's or nobody's.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from classlens.core.intervals import runs
from classlens.fusion.heights import with_geometry
from classlens.perception.tracks import distances

STAY_HEADS = 0.9
"""A stay ends when the head is this far from where it has been."""
STAY_MEMORY_S = 10.0
SHORTEST_STAY_S = 1.5
SAME_PLACE_HEADS = 1.3
SAME_SEAT_HEADS = 2.6
"""Two places this close that are never taken together, and that a head has moved between, are one seat."""
OVERLAP_SHARE = 0.15
PLANE_STAYS = 200
LIFELESS_S, LIFELESS_HEADS = 60.0, 0.08
MOVING_HEADS, FEWEST_MOVING = 0.25, 5
STANDING = 0.6
"""Over even odds, since most people who stay in one place in a classroom are sitting."""
SEAT_SHARE = 0.25
SEAT_S = 180.0
"""A seat is taken for this long, or for SEAT_SHARE of the time for which the camera showed it."""
STANDING_RISE_HEADS = 3.2
BESIDE_HEADS = 1.2


@dataclass(frozen=True)
class Sightings:
    """One view's observations, in time order."""

    frame: np.ndarray
    track: np.ndarray
    position: np.ndarray
    standing: np.ndarray
    frame_count: int
    frame_s: float


@dataclass(frozen=True)
class Seating:
    home: np.ndarray
    """(seats, 3): the position of each seat's head when its student sits."""
    seat: np.ndarray
    """For each sighting, its seat or -1."""
    standing: np.ndarray
    """For each sighting, with the room's geometry taken into account."""


class _Plan:
    """The seats so far, and which sighting holds each in each frame."""

    def __init__(self, seen: Sightings) -> None:
        self.seen = seen
        self.seat = np.full(len(seen.frame), -1)
        self.home = np.empty((0, 3))
        self.taken: list[np.ndarray] = []

    def found(self, position: np.ndarray) -> int:
        self.home = np.r_[self.home, position[None]]
        self.taken.append(np.zeros(self.seen.frame_count, bool))
        return len(self.taken) - 1

    def join(self, rows: np.ndarray, candidates: np.ndarray | list[int]) -> bool:
        """Give the rows to the first candidate seat that is empty at the time."""
        frames = self.seen.frame[rows]
        for seat in candidates:
            clash = self.taken[seat][frames]
            if clash.mean() <= OVERLAP_SHARE:
                self.seat[rows[~clash]], self.taken[seat][frames] = seat, True
                return True
        return False

    def keep(self, kept: np.ndarray) -> None:
        self.seat = np.r_[np.where(kept, np.cumsum(kept) - 1, -1), -1][self.seat]
        self.home, self.taken = self.home[kept], [taken for taken, keep in zip(self.taken, kept, strict=True) if keep]

    def counts(self, weights: np.ndarray | None = None) -> np.ndarray:
        return np.bincount(self.seat + 1, weights, len(self.home) + 1)[1:]


def find_seats(seen: Sightings, frames_in_picture: Callable[[np.ndarray], np.ndarray]) -> Seating:
    """`frames_in_picture` tells, for positions (n, 3), in how many frames the camera showed each."""
    by_track = np.argsort(seen.track, kind="stable")
    tracks = np.split(by_track, np.flatnonzero(np.diff(seen.track[by_track])) + 1) if len(by_track) else []
    shortest = min(SHORTEST_STAY_S / seen.frame_s, seen.frame_count / 2)
    stays = sorted((s for track in tracks for s in _stays(seen, track) if len(s) >= shortest), key=len, reverse=True)
    places = np.array([np.median(seen.position[rows], 0) for rows in stays]).reshape(-1, 3)
    longest = np.array([seen.standing[rows].mean() for rows in stays[:PLANE_STAYS]])
    if len(longest) and _all_misjudged(seen, stays, longest):
        seen, longest = replace(seen, standing=seen.standing / 2), longest / 2
    seen = replace(seen, standing=with_geometry(seen.standing, seen.position, places[:PLANE_STAYS], longest))
    plan = _Plan(seen)
    for rows, place in zip(stays, places, strict=True):
        _settle(plan, rows, place)
    _merge_neighbours(plan, tracks)
    needed = np.minimum(SEAT_S / seen.frame_s, SEAT_SHARE * frames_in_picture(plan.home))
    plan.keep(plan.counts() >= needed)
    plan.keep(~lifeless(seen, plan.seat, len(plan.home)))
    seated = plan.counts()
    for track in sorted(tracks, key=len, reverse=True):
        _follow_excursions(plan, track)
    # A teacher who bends over a desk for a while looks seated, but is on their feet for the rest of the time.
    plan.keep((plan.counts(seen.standing) < STANDING * plan.counts()) | (seated * seen.frame_s > SEAT_S))
    return Seating(plan.home, plan.seat, seen.standing)


def _all_misjudged(seen: Sightings, stays: list[np.ndarray], standing: np.ndarray) -> bool:
    """Whether a class stands still throughout, as heads and shoulders without a desk seem to."""
    lasting = np.array([len(rows) > 0.8 * seen.frame_count for rows in stays[: len(standing)]])
    return (lasting & (standing >= STANDING)).sum() >= max(2, 0.6 * lasting.sum())


def lifeless(seen: Sightings, group: np.ndarray, groups: int) -> np.ndarray:
    """Which groups of sightings are portraits, dolls or ornaments.

    In a class that moves, they are still for a minute; or, in less time, still and far smaller than anyone who moves.
    """
    spread, size, seen_s = np.zeros((3, groups))
    for index, rows in pd.Series(group).groupby(group).indices.items():
        if index >= 0:
            low, high = np.quantile(seen.position[rows, :2], [0.03, 0.97], axis=0)
            size[index], seen_s[index] = seen.position[rows, 2].mean(), len(rows) * seen.frame_s
            spread[index] = (high - low).max() / size[index]
    moving = size[spread > MOVING_HEADS]
    tiny = size < moving.min() / 2 if len(moving) >= FEWEST_MOVING else False
    return tiny | ((seen_s >= LIFELESS_S) & (spread < LIFELESS_HEADS) & (len(moving) > 0))


def _stays(seen: Sightings, track: np.ndarray) -> list[np.ndarray]:
    """Cut a track where the head leaves its place. The place follows slowly, so drift does not end a stay."""
    pull = min(0.5, seen.frame_s / STAY_MEMORY_S)
    positions, cuts = seen.position[track].tolist(), []
    (at_x, at_y, at_size), count = positions[0], 0
    for index, (x, y, size) in enumerate(positions):
        if (x - at_x) ** 2 + (y - at_y) ** 2 > (STAY_HEADS * at_size) ** 2:
            cuts.append(index)
            count = 0
        count += 1
        step = max(pull, 1 / count)
        at_x, at_y, at_size = at_x + step * (x - at_x), at_y + step * (y - at_y), at_size + step * (size - at_size)
    return np.split(track, cuts)


def _settle(plan: _Plan, stay: np.ndarray, place: np.ndarray) -> None:
    if plan.seen.standing[stay].mean() < STANDING:
        apart = distances(plan.home, place)
        if not plan.join(stay, [seat for seat in np.argsort(apart)[:4] if apart[seat] < SAME_PLACE_HEADS]):
            plan.join(stay, [plan.found(place)])


def _merge_neighbours(plan: _Plan, tracks: list[np.ndarray]) -> None:
    """A student who slumps, leans or moves the chair has two places. The lesser joins the greater."""
    moved = np.zeros((len(plan.home),) * 2, bool)
    for track in tracks:
        seats = plan.seat[track][plan.seat[track] >= 0]
        moved[seats[:-1], seats[1:]] = moved[seats[1:], seats[:-1]] = True
    counts, kept = plan.counts(), np.ones(len(plan.home), bool)
    for seat in np.argsort(counts, kind="stable"):
        apart = distances(plan.home, plan.home[seat])
        near = kept & (counts >= counts[seat]) & (apart < np.where(moved[seat], SAME_SEAT_HEADS, SAME_PLACE_HEADS))
        near[seat] = False
        if near.any():
            rows = np.flatnonzero(plan.seat == seat)
            kept[seat] = not plan.join(rows, sorted(np.flatnonzero(near), key=lambda other: apart[other]))
    plan.keep(kept)


def _follow_excursions(plan: _Plan, track: np.ndarray) -> None:
    seats = plan.seat[track]
    for first, after in zip(*runs(seats < 0), strict=True):
        rows = track[first:after]
        ends = [seats[k] for k in (first - 1, after) if 0 <= k < len(track)]
        if ends:
            plan.join(rows, ends)
            continue
        # The whole track is loose. It is a student's if it stays at, or straight above, an empty seat.
        offsets = (plan.seen.position[rows[:: 1 + len(rows) // 16], None] - plan.home) / plan.home[:, 2:]
        sideways, rise = np.abs(offsets[..., 0]), -offsets[..., 1]
        over = (
            (sideways < BESIDE_HEADS)
            & (rise > -BESIDE_HEADS)
            & (rise < STANDING_RISE_HEADS)
            & (np.abs(offsets[..., 2]) < 0.45)
        )
        candidates = np.flatnonzero(over.mean(0) > 0.8).tolist()
        if plan.seen.standing[rows].mean() >= STANDING:
            # Someone upright at a seated head's height is further away; one at a long-empty seat is a visitor.
            candidates = [s for s in candidates if rise[:, s].mean() > 0.5 and _just_vacated(plan, s, rows[0])]
        plan.join(rows, sorted(candidates, key=lambda s: (sideways[:, s] + 0.3 * np.abs(rise[:, s])).mean()))


def _just_vacated(plan: _Plan, seat: int, row: int) -> bool:
    frame = plan.seen.frame[row]
    return bool(plan.taken[seat][max(0, frame - 1 - round(2 * SHORTEST_STAY_S / plan.seen.frame_s)) : frame].any())
