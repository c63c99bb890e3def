"""Gather every source's readings of each seat's face, and say for how long each stands."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from classlens.core.settings import FACE_EVERY_S
from classlens.core.timeline import FaceReadings
from classlens.core.vocabulary import FaceCue
from classlens.fusion.timeline import Evidence

DIRECTIONS = [FaceCue.pitch_deg, FaceCue.yaw_deg, FaceCue.gaze_x, FaceCue.gaze_y]
"""They count from what is usual for the seat in that source: a camera may hang anywhere."""


def gather_faces(evidence: Sequence[Evidence], close_ups: Collection[str], end_s: float) -> FaceReadings:
    """In order of seat and time. Around a reading from one of the sources in `close_ups`, the others' are dropped."""
    parts = [_readings(source) for source in evidence]
    readings = FaceReadings.concatenate(parts)
    close = np.repeat([source.source in close_ups for source in evidence], list(map(len, parts))).astype(bool)
    # All seats on one line, each after the last, so that neighbours in it are neighbours in time.
    line_s = readings.seat * (end_s + 2 * FACE_EVERY_S) + readings.time_s
    near_s = np.r_[-np.inf, np.sort(line_s[close & np.isfinite(readings.expression[:, 0])]), np.inf]
    after = np.searchsorted(near_s, line_s)
    kept = np.flatnonzero(close | (np.minimum(near_s[after] - line_s, line_s - near_s[after - 1]) > FACE_EVERY_S))
    kept = kept[np.argsort(line_s[kept], kind="stable")]
    # Two cameras that read a face at one moment share the time until the next, and their quality then decides.
    moments_s, moment, sharing = np.unique(line_s[kept].round(), return_inverse=True, return_counts=True)
    lasts_s = np.diff(moments_s, append=np.inf).clip(max=FACE_EVERY_S)[moment] / sharing[moment]
    return replace(readings[kept], lasts_s=np.minimum(lasts_s, end_s - readings.time_s[kept]))


def _readings(source: Evidence) -> FaceReadings:
    rows = np.flatnonzero((source.seat >= 0) & np.isfinite(source.observations.face[:, FaceCue.size_px]))
    seen = source.observations[rows]
    directions = pd.DataFrame(seen.face[:, DIRECTIONS])
    seen.face[:, DIRECTIONS] = directions - directions.groupby(source.seat[rows]).transform("median")
    return FaceReadings(source.seat[rows], seen.time_s, seen.face, seen.expression)
