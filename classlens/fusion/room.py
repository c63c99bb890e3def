"""Seats in room coordinates: one seat a person, however many sensors see them and however often their ids change."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.spatial import KDTree
from scipy.special import expit, logit

from classlens.core.limits import check_lesson
from classlens.core.observations import Chunk, Observations
from classlens.core.settings import TICK_S
from classlens.core.vocabulary import Cue
from classlens.fusion.timeline import Evidence

AT_SEAT_M = 0.4
AWAY_M = 0.6
SEATED_S = 1.0
"""A track is a seat's once it has sat there for this long."""
GHOST_QUALITY = 0.1
"""Furniture that the sensor takes for a body has hardly a tracked joint."""
STANDING_RISE_M = 0.18
SLUMPED_DROP_M = 0.25
SAME_BODY_M = 0.5


@dataclass(frozen=True)
class Placed:
    evidence: list[Evidence]
    loose: Observations
    """People on their feet who belong to no seat, in time order: the teacher, or a visitor."""


def seat_bodies(chunks: Mapping[str, Chunk], seats_xy: np.ndarray) -> Placed:
    """Give each source's observations to the room's seats.

    A track belongs to the seat at which it sits, also while it stands up or walks off. One that never sits belongs to
    a seat only if it stays there while no source sees the seat taken, so a teacher beside a desk is not its student.
    """
    tree = KDTree(seats_xy)
    tables = {name: _anchor(chunk.observations, tree) for name, chunk in chunks.items()}
    taken = np.unique(np.concatenate([t["cell"][t["anchored"]] for t in tables.values()] or [[]]))
    evidence, loose = [], []
    for name, table in tables.items():
        observations, by_track = chunks[name].observations, table.groupby("track")
        anchors = table["nearest"].where(table["anchored"]).groupby(table["track"])
        seat = anchors.ffill().fillna(anchors.bfill())
        free = (table["near"] & ~table["cell"].isin(taken)).groupby([table["track"], table["nearest"]]).transform("sum")
        seat = seat.fillna(table["nearest"].where(free > 0.8 * by_track["near"].transform("size")))
        real = by_track["quality"].transform("mean") > GHOST_QUALITY
        loose.append(observations[(seat.isna() & real).to_numpy() & ~(observations.p[:, Cue.standing] < 0.5)])
        evidence.append(_evidence(name, chunks[name], seat.where(real).fillna(-1).to_numpy(int), seats_xy))
    others = Observations.concatenate(loose)
    return Placed(evidence, others[np.argsort(others.time_s, kind="stable")])


def discover_seats(name: str, chunk: Chunk) -> tuple[np.ndarray, Evidence]:
    """With no room, every body has a seat. A new id in a place that has just been left is the same body."""
    observations = chunk.observations
    seat, homes = np.full(len(observations), -1), np.empty((0, 2))
    last_xy, last_s = np.empty((0, 2)), np.empty(0)
    for rows in sorted(pd.Series(seat).groupby(observations.track).indices.values(), key=lambda rows: rows[0]):
        xy = observations.position[rows, :2]
        apart = np.minimum(np.linalg.norm(homes - np.median(xy, 0), axis=1), np.linalg.norm(last_xy - xy[0], axis=1))
        apart[last_s > observations.time_s[rows[0]]] = np.inf
        apart[(last_s == observations.time_s[rows[0]]) & (last_s == observations.time_s[rows[-1]])] = np.inf
        if not (apart < SAME_BODY_M).any():
            check_lesson(0, len(homes) + 1)
            homes, last_xy, last_s = np.r_[homes, [np.median(xy, 0)]], np.r_[last_xy, xy[:1]], np.r_[last_s, 0]
            apart = np.r_[apart, 0]
        seat[rows] = index = apart.argmin()
        last_xy[index], last_s[index] = xy[-1], observations.time_s[rows[-1]]
    return homes, _evidence(name, chunk, seat, homes)


def _anchor(observations: Observations, tree: KDTree) -> pd.DataFrame:
    """For each observation: the nearest seat, whether it is at it, and whether its track is known to sit there."""
    apart_m, nearest = tree.query(observations.position[:, :2])
    table = pd.DataFrame({"track": observations.track, "nearest": nearest, "near": apart_m < AT_SEAT_M})
    table["quality"] = observations.quality
    table["cell"] = np.floor(observations.time_s / TICK_S + 1e-6).astype(np.int64) * tree.n + nearest
    sits = table["near"] & ~(observations.p[:, Cue.standing] > 0.5)
    pair = [table["track"], table["nearest"]]
    sitting, passing = sits.groupby(pair).transform("sum"), table["near"].groupby(pair).transform("sum")
    real = table.groupby("track")["quality"].transform("mean") > GHOST_QUALITY
    table["anchored"] = real & sits & (sitting * TICK_S >= SEATED_S) & (sitting > 0.2 * passing)
    return table


def _evidence(name: str, chunk: Chunk, seat: np.ndarray, seats_xy: np.ndarray) -> Evidence:
    observations = chunk.observations
    p, away = observations.p.copy(), np.zeros(len(seat), bool)
    for index, rows in pd.Series(seat).groupby(seat).indices.items():
        if index >= 0:
            away[rows] = np.linalg.norm(observations.position[rows, :2] - seats_xy[index], axis=1) > AWAY_M
            p[rows] = _against_the_seat(p[rows], observations.position[rows, 2])
    return Evidence(name, chunk.frames.time_s, replace(observations, p=p), seat, away)


def _against_the_seat(p: np.ndarray, head_m: np.ndarray) -> np.ndarray:
    """Judge standing and slumping also by the head's height over its own usual seated height."""
    upright = ~(p[:, Cue.standing] > 0.8) & ~(p[:, Cue.slumped] > 0.5) & np.isfinite(head_m)
    if upright.any():
        rise_m = head_m - np.quantile(head_m[upright], 0.3)
        own = logit(np.nan_to_num(p[:, Cue.standing], nan=0.5).clip(0.02, 0.98))
        p[:, Cue.standing] = np.where(
            np.isfinite(rise_m), expit(own + ((rise_m - STANDING_RISE_M) / 0.03).clip(-5, 5)), p[:, Cue.standing]
        )
        p[:, Cue.slumped] = np.fmax(p[:, Cue.slumped], expit((-rise_m - SLUMPED_DROP_M) / 0.03))
    p[:, Cue.slumped] *= 1 - np.nan_to_num(p[:, Cue.standing])
    return p
