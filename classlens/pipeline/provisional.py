"""The lesson so far, kept up by fusing only its last two minutes and keeping what was settled before them."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from classlens.core.manifest import Manifest
from classlens.core.observations import Chunk, Observations
from classlens.core.room import SEATED_HEAD_M, Room
from classlens.core.settings import TICK_S
from classlens.core.timeline import Episodes, FaceReadings, Seats, Timeline, tick_edges
from classlens.core.vocabulary import Cue
from classlens.fusion.episodes import find_episodes
from classlens.fusion.lesson import IN_PIXELS, Fused, fuse
from classlens.pipeline.scheduler import CALLS, Task

OPEN_S = 60.0
"""The last stretch, in which late data and hindsight may still change things."""
CONTEXT_S = 60.0
"""Fused as well, before the open stretch, to know whose seat is whose and how high each head usually is."""
FRESH_S = 1.5
NEAR_M = 0.4
STANDING_HEAD_M = 1.5


class Provisional:
    def __init__(self, manifest: Manifest) -> None:
        self._manifest, self._room = manifest, manifest.room or Room()
        self._rows = {seat.name: row for row, seat in enumerate(self._room.seats)}
        self._sources = tuple(source.name for source in manifest.sources)
        self._chunks: dict[str, list[Chunk]] = {name: [] for name in self._sources}
        self.last_s = dict.fromkeys(self._sources, -math.inf)
        self._settled_s = 0.0
        self._calls: list[Task] = []
        self._grids: dict[str, np.ndarray] = {}
        """The timeline's arrays, for every seat of the room, with room to grow."""
        self._episodes: Any = pd.DataFrame(Episodes.empty().arrays())
        self._teacher: Any = None
        self._faces = FaceReadings.empty()

    def add(self, source: str, chunk: Chunk) -> None:
        chunk = chunk.between(self.last_s[source] + 1e-6, math.inf)
        if len(chunk.frames):
            self._chunks[source].append(chunk)
            self.last_s[source] = chunk.frames.time_s[-1]

    def _window(self, start_s: float, now_s: float) -> Fused:
        chunks = {name: Chunk.concatenate(parts) for name, parts in self._chunks.items() if parts}
        return fuse(
            self._manifest, {name: chunk.between(start_s, now_s) for name, chunk in chunks.items()}, start_s, now_s
        )

    def calls(self, now_s: float) -> list[Task]:
        """Who stands or has a hand up, as of the last moments in which each was seen."""
        timeline = self._window(max(0.0, now_s - CONTEXT_S), now_s).timeline
        fresh, calls = timeline.edges_s[1:] > now_s - FRESH_S, []
        for index, name in enumerate(timeline.seats.seat):
            for purpose in CALLS:
                p, row = timeline.p[index, fresh & ~timeline.away[index], Cue[purpose]], self._rows[name]
                up = p[np.isfinite(p)] > 0.5
                # Two ticks begin a call and three end it, so that a camera does not leave at a flicker.
                if up[-2:].sum() == 2 or (Task(row, purpose) in self._calls and up[-3:].any()):
                    usual_m = STANDING_HEAD_M if purpose == "standing" else SEATED_HEAD_M
                    calls.append(Task(row, purpose, self._head_m(row, now_s) or usual_m))
                    break
        self._calls = calls
        return calls

    def _head_m(self, seat: int, now_s: float) -> float | None:
        in_metres = [source.name for source in self._manifest.sources if source.kind not in IN_PIXELS]
        recent = [c.between(now_s - FRESH_S, now_s).observations for name in in_metres for c in self._chunks[name][-4:]]
        seen = Observations.concatenate(recent)
        near = np.linalg.norm(seen.position[:, :2] - self._room.seats_xy[seat], axis=1) < NEAR_M
        seen = seen[near & np.isfinite(seen.position[:, 2])]
        return float(np.median(seen.position[seen.time_s > seen.time_s.max() - TICK_S, 2])) if len(seen) else None

    def lesson(self, now_s: float) -> tuple[Fused, Episodes]:
        """From the start until now. Its cost grows only by a copy of the settled part."""
        cut_s, start_s = self._settled_s, max(0.0, self._settled_s - CONTEXT_S)
        for name, parts in self._chunks.items():
            self._chunks[name] = [Chunk.concatenate(parts).between(start_s, math.inf)] if parts else []
        fused = self._window(start_s, now_s)
        episodes = pd.DataFrame(find_episodes(fused.timeline).arrays())
        self._episodes = _splice(self._episodes, episodes, cut_s, ["seat", "behaviour"])
        self._teacher = _splice(self._teacher, fused.teacher, cut_s, ["zone"])
        timeline = self._timeline(fused.timeline, cut_s, now_s)
        self._settled_s = max(cut_s, float(math.floor(now_s - OPEN_S)))
        episodes = self._episodes[self._episodes["seat"].isin(timeline.seats.seat)]
        whole = Episodes(**{name: column.to_numpy() for name, column in episodes.items()})
        return replace(fused, timeline=timeline, teacher=self._teacher), whole

    def _timeline(self, window: Timeline, cut_s: float, now_s: float) -> Timeline:
        edges_s, rows = tick_edges(0.0, now_s, TICK_S), [self._rows[name] for name in window.seats.seat]
        first, ticks = round(cut_s / TICK_S), len(edges_s) - 1
        seen_by = np.zeros(window.seen_by.shape, np.int64)
        for bit, name in enumerate(window.sources):  # A source that has sent nothing lately has no bit in the window.
            seen_by |= (window.seen_by.astype(np.int64) >> bit & 1) << self._sources.index(name)
        for name, values in {"p": window.p, "away": window.away, "seen_by": seen_by}.items():
            grid, missing = self._grids.get(name), np.nan if values.dtype.kind == "f" else 0
            if grid is None or grid.shape[1] < ticks:
                grown = np.full((len(self._rows), 2 * ticks, *values.shape[2:]), missing, values.dtype)
                if grid is not None:
                    grown[:, :first] = grid[:, :first]
                grid = self._grids[name] = grown
            grid[:, first:ticks] = missing
            grid[rows, first:ticks] = values[:, first - ticks :]
        fresh = replace(window.faces, seat=np.array(rows, int)[window.faces.seat])[window.faces.time_s >= cut_s]
        self._faces = FaceReadings.concatenate([self._faces[self._faces.time_s < cut_s], fresh])
        taken, (x, y) = self._grids["seen_by"][:, :ticks].any(1), self._room.seats_xy.T
        seats = Seats(np.array(list(self._rows), object), x=x, y=y)[taken]
        grids: dict[str, Any] = {name: grid[taken, :ticks] for name, grid in self._grids.items()}
        faces = replace(self._faces, seat=(np.cumsum(taken) - 1)[self._faces.seat])
        faces = faces[np.argsort(faces.seat, kind="stable")]
        return Timeline(seats=seats, edges_s=edges_s, sources=self._sources, faces=faces, **grids)


def _splice(old: pd.DataFrame | None, new: pd.DataFrame, cut_s: float, alike: list[str]) -> pd.DataFrame:
    """The old stretches before the cut and the new ones after it. One that both have across the cut stays one."""
    if old is None or not cut_s:
        return new
    old, new = old[old["start_s"] < cut_s].copy(), new[new["end_s"] > cut_s].copy()
    new["start_s"], old["end_s"] = new["start_s"].clip(lower=cut_s), old["end_s"].clip(upper=cut_s)
    running = {tuple(key): row for row, *key in old.loc[old["end_s"] == cut_s, alike].itertuples()}
    for row, *key in new.loc[new["start_s"] == cut_s, alike].itertuples():
        if (earlier := running.pop(tuple(key), None)) is not None:
            new.loc[row, "start_s"], old.loc[earlier, "end_s"] = old.loc[earlier, "start_s"], np.nan
    return pd.concat([old.dropna(subset="end_s"), new]).sort_values("start_s", kind="stable", ignore_index=True)
