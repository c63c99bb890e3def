"""An observer's merges, splits and swaps, applied to a timeline and its episodes."""

import itertools
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from classlens.core.edits import Anchor, Merge, Split, Swap
from classlens.core.intervals import merge
from classlens.core.timeline import Episodes, Seats, Timeline
from classlens.fusion.lesson import Fused


@dataclass(frozen=True)
class _Move:
    """From `tick` on, what `seat` had is `other`'s; in a swap, the other way round as well."""

    id: str
    kind: str
    seat: int
    other: int
    tick: int

    def apply(self, owner: np.ndarray, ticks: np.ndarray) -> None:
        later = ticks >= self.tick
        ours, theirs = later & (owner == self.seat), later & (owner == self.other) & (self.kind == "swap")
        owner[ours], owner[theirs] = self.other, self.seat


class Seating:
    """Starts as the timeline's own seats. Until `apply`, one that has been merged away keeps its row."""

    def __init__(self, fused: Fused) -> None:
        timeline, self._anchors, rows = fused.timeline, fused.anchors, np.arange(len(fused.timeline.seats))
        self.seats, self.edges_s, self.lost = timeline.seats[rows], timeline.edges_s, set[str]()
        self.owner = np.repeat(rows.astype(np.int16)[:, None], len(timeline.edges_s) - 1, 1)
        """(the timeline's seats, ticks): the row in `seats` that each belongs to."""
        self._moves: list[_Move] = []
        self._renumbered: np.ndarray = np.arange(2**15)

    def move(self, edit: Merge | Split | Swap) -> None:
        seat = self._row(edit.at, self._moves)
        other = len(self.seats) if isinstance(edit, Split) else self._row(edit.other, self._moves)
        if seat is None or other is None:
            self.lost.add(edit.id)
            return
        if isinstance(edit, Split):
            names = (f"{self.seats.seat[seat]}-{number}" for number in itertools.count(2))
            name = next(name for name in names if name not in self.seats.seat)
            self.seats = Seats.concatenate([self.seats, replace(self.seats[[seat]], seat=np.array([name]))])
        tick = 0 if isinstance(edit, Merge) else int(np.searchsorted(self.edges_s, edit.start_s))
        self._moves.append(_Move(edit.id, edit.kind, seat, other, tick))
        self._moves[-1].apply(self.owner, np.arange(self.owner.shape[1]))

    def _row(self, anchor: Anchor, moves: list[_Move]) -> int | None:
        if not (votes := self._anchors.votes(anchor)):
            return None
        owner, ticks, weights = map(np.array, zip(*votes, strict=True))
        for move in moves:
            move.apply(owner, ticks)
        return int(np.bincount(owner, weights).argmax())

    def anchor(self, seat: int, span_s: tuple[float, float] | None = None) -> Anchor:
        made = self._anchors.make(self.owner, seat, self.seats.seat[seat], span_s)
        return made.model_copy(update={"after": tuple(move.id for move in self._moves)})

    def holder(self, anchor: Anchor) -> int | None:
        """The seat that now has the anchor's moments."""
        row = self._row(anchor, self._moves)
        return None if row is None else int(self._renumbered[row])

    def student(self, anchor: Anchor) -> tuple[int | None, bool]:
        """The seat that the anchor was made for, and whether that has since been merged into the one returned."""
        made = [move for move in self._moves if move.id in anchor.after]
        if len(made) < len(anchor.after) and anchor.seat not in self.seats.seat:
            return None, False  # Its seat came from a split that has been undone.
        row = first = self._row(anchor, made)
        for move in self._moves:
            if move.kind == "merge" and move.seat == row and move not in made:
                row = move.other
        return (None if row is None or self._renumbered[row] < 0 else int(self._renumbered[row])), row != first

    def apply(self, timeline: Timeline, episodes: Episodes) -> tuple[Timeline, Episodes]:
        """Drops the seats that own nothing, here too."""
        if not self._moves:
            return replace(timeline, seats=self.seats), episodes
        kept = np.bincount(self.owner.ravel(), minlength=len(self.seats)) > 0
        self._renumbered = np.where(kept, np.cumsum(kept) - 1, -1).astype(np.int16)
        self.seats, self.owner = self.seats[kept], self._renumbered[self.owner]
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
