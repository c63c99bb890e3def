"""An observer's merges, splits and swaps, applied to a timeline and its episodes."""

import itertools
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from classlens.core.intervals import merge
from classlens.core.timeline import Episodes, Seats, Timeline


@dataclass
class Seating:
    """Starts as the timeline's own seats. A seat that has been merged away keeps its row, and owns nothing."""

    seats: Seats
    owner: np.ndarray
    """(the timeline's seats, ticks): the row in `seats` that each belongs to."""
    edges_s: np.ndarray
    changed: bool = False

    @classmethod
    def of(cls, timeline: Timeline) -> "Seating":
        rows = np.arange(len(timeline.seats))
        owner = np.repeat(rows.astype(np.int16)[:, None], len(timeline.edges_s) - 1, 1)
        return cls(timeline.seats[rows], owner, timeline.edges_s)

    def _after(self, start_s: float) -> np.ndarray:
        self.changed = True
        return self.owner[:, np.searchsorted(self.edges_s, start_s) :]

    def merge(self, seat: int, into: int) -> None:
        whole = self._after(-np.inf)
        whole[whole == seat] = into

    def split(self, seat: int, start_s: float) -> None:
        names = (f"{self.seats.seat[seat]}-{number}" for number in itertools.count(2))
        name, later = next(name for name in names if name not in self.seats.seat), self._after(start_s)
        later[later == seat] = len(self.seats)
        self.seats = Seats.concatenate([self.seats, replace(self.seats[[seat]], seat=np.array([name]))])

    def swap(self, seat: int, other: int, start_s: float) -> None:
        later = self._after(start_s)
        ours, theirs = later == seat, later == other
        later[ours], later[theirs] = other, seat

    def apply(self, timeline: Timeline, episodes: Episodes) -> tuple[Timeline, Episodes]:
        """Drops the seats that own nothing, here too."""
        if not self.changed:
            return replace(timeline, seats=self.seats), episodes
        kept = np.bincount(self.owner.ravel(), minlength=len(self.seats)) > 0
        self.seats, self.owner = self.seats[kept], (np.cumsum(kept, dtype=np.int16) - 1)[self.owner]
        grid = (len(self.seats), self.owner.shape[1])
        p = np.full((*grid, timeline.p.shape[2]), np.nan, np.float32)
        seen_by, away = np.zeros(grid, timeline.seen_by.dtype), np.zeros(grid, bool)
        parts, rows_of = [], pd.Series(episodes.start_s).groupby(episodes.seat).indices
        for base, owners in enumerate(self.owner):
            mine = episodes[rows_of.get(timeline.seats.seat[base], [])]
            for a, b in itertools.pairwise([0, *np.flatnonzero(np.diff(owners)) + 1, len(owners)]):
                seat = owners[a]
                # Where merged seats were both seen, the first stands.
                np.copyto(p[seat, a:b], timeline.p[base, a:b], where=np.isnan(p[seat, a:b]))
                np.copyto(away[seat, a:b], timeline.away[base, a:b], where=seen_by[seat, a:b] == 0)
                seen_by[seat, a:b] |= timeline.seen_by[base, a:b]
                part = mine.within(self.edges_s[a], self.edges_s[b] if b < len(owners) else np.inf)
                parts.append(replace(part, seat=np.full(len(part), self.seats.seat[seat], object)))
        faces = timeline.faces
        faces = replace(faces, seat=self.owner[faces.seat, timeline.tick(faces.time_s)])
        faces = faces[np.lexsort((faces.time_s, faces.seat))]
        shared = [name for seat, name in enumerate(self.seats.seat) if (self.owner == seat).any(1).sum() > 1]
        episodes = _joined(Episodes.concatenate(parts), shared)
        return replace(timeline, seats=self.seats, p=p, seen_by=seen_by, away=away, faces=faces), episodes


def _joined(episodes: Episodes, seats: list[str]) -> Episodes:
    """A hand that was up at both of two merged seats is one raised hand."""
    theirs = pd.Series(episodes.seat).isin(seats).to_numpy()
    parts, shared = [episodes[~theirs]], episodes[theirs]
    for rows in pd.Series(shared.start_s).groupby([shared.seat, shared.behaviour]).indices.values():
        alike = shared[rows[np.argsort(shared.start_s[rows], kind="stable")]]
        starts_s, ends_s = merge(alike.start_s, alike.end_s)
        parts.append(replace(alike[np.searchsorted(alike.start_s, starts_s)], end_s=ends_s))
    return Episodes.concatenate(parts)
