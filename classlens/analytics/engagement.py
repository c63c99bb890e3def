"""Engagement in three levels for every 10 s, from the cues of Table 2 in the BiLRCN paper."""

import warnings

import numpy as np
import pandas as pd

from classlens.analytics.expression import ratio, sum_by_period
from classlens.core.intervals import covered
from classlens.core.settings import TICK_S, Settings
from classlens.core.timeline import Episodes, FaceReadings, Timeline
from classlens.core.vocabulary import EXPRESSIONS, Cue, FaceCue

LOW, ENGAGED, HIGH = 1, 2, 3
SIGNS = ("eyes_shut", "head_lowered", "head_raised", "head_turned", "gaze_away", "mouth_open", "smiling")
WEIGHTS = np.array([-0.847, -0.0022, -0.0078, -0.0186, -2.68, 0.0, -0.101])
USUAL = np.array([0.283, 4.52, 5.295, 6.53, 0.035, 0.023, 0.017])
"""The mean of each sign, which stands in for one that could not be read."""
USUAL_SCORE, LOW_UNDER, HIGH_OVER = 2.306, 2.024, 2.364
"""These, and the weights, are what `classlens evaluate engagement` fits to all of its subjects."""
OFF_TASK, OFF_TASK_SHARE = {"turning", "slumped", "phone"}, 0.5
SHORTEST_BLINK_WATCH_S = 5.0
COLUMNS = ["seat", "start_s", "end_s", "level", "score", "basis", "off_task_share", "eye_closure", "blinks_per_min"]


def signs(cues: np.ndarray, expression: np.ndarray) -> np.ndarray:
    """(readings, SIGNS) for one person, whose directions count from their own usual ones: the camera is anywhere."""
    directions = cues[:, [FaceCue.pitch_deg, FaceCue.yaw_deg, FaceCue.gaze_x]]
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # A cue that was never read.
        pitch, yaw, gaze = (directions - np.nanmedian(directions, 0)).T
    return np.c_[
        cues[:, FaceCue.eye_closure],
        (-pitch).clip(0, 40),
        pitch.clip(0, 40),
        np.abs(yaw).clip(max=40),
        np.abs(gaze),
        cues[:, FaceCue.mouth_open],
        expression[:, EXPRESSIONS.index("happiness")],
    ]


def score(shown: np.ndarray) -> np.ndarray:
    """On the scale of the levels. NaN for a face too small to give even its head's angles."""
    values = USUAL_SCORE + np.nan_to_num(shown - USUAL) @ WEIGHTS
    return np.where(np.isfinite(shown[:, SIGNS.index("head_turned")]), values.clip(LOW, HIGH), np.nan)


def levels(scores: np.ndarray, low_under: float = LOW_UNDER, high_over: float = HIGH_OVER) -> np.ndarray:
    return np.select([scores < low_under, scores > high_over, np.isfinite(scores)], [LOW, HIGH, ENGAGED], np.nan)


def engagement_table(timeline: Timeline, episodes: Episodes, edges_s: np.ndarray, settings: Settings) -> pd.DataFrame:
    """One row a student and window; none if no face was read in the lesson."""
    students = np.flatnonzero(timeline.seats.role == "student").tolist() if len(timeline.faces) else []
    off_task = episodes[pd.Series(episodes.behaviour).isin(OFF_TASK - set(settings.on_task)).to_numpy()]
    rows_of = pd.Series(off_task.start_s).groupby(off_task.seat).indices
    seats = [
        timeline.remembered(_windows, seat, off_task[rows_of.get(timeline.seats.seat[seat], [])], edges_s)
        for seat in students
    ]
    table = pd.DataFrame({name: np.concatenate([seat[name] for seat in seats] or [np.empty(0)]) for name in COLUMNS})
    return table.replace({"basis": {"": None}}).astype({"seat": "str", "basis": "str", "level": "Int64"})


def _windows(timeline: Timeline, seat: int, off_task: Episodes, edges_s: np.ndarray) -> dict[str, np.ndarray]:
    faces: FaceReadings = timeline.faces.of(seat)

    def total(values: np.ndarray) -> np.ndarray:
        return sum_by_period(faces.time_s, values, edges_s)

    def mean(values: np.ndarray) -> np.ndarray:
        return ratio(total(values * faces.lasts_s), total(np.isfinite(values) * faces.lasts_s))

    seen_s = np.diff(timeline.seconds(np.isfinite(timeline.p[seat, :, Cue.writing]), edges_s))
    off_share = ratio(np.diff(covered(off_task.start_s, off_task.end_s, edges_s)), seen_s).clip(max=1)
    by_network, by_signs = mean(faces.cues[:, FaceCue.engagement]), mean(score(signs(faces.cues, faces.expression)))
    enough = seen_s >= np.diff(edges_s) / 2
    cases = [enough & (off_share > OFF_TASK_SHARE), np.isfinite(by_network), np.isfinite(by_signs), enough]
    blinks = faces.cues[:, FaceCue.blinks]
    watched_s = TICK_S * total(np.isfinite(blinks))
    values = [
        np.full(len(edges_s) - 1, timeline.seats.seat[seat], object),
        edges_s[:-1],
        edges_s[1:],
        np.select(cases, [LOW, by_network.round(), levels(by_signs), ENGAGED], np.nan),
        np.select(cases, [LOW, by_network, by_signs, ENGAGED], np.nan),
        np.select(cases, ["behaviour", "network", "face", "behaviour"], ""),
        off_share,
        mean(faces.cues[:, FaceCue.eye_closure]),
        60 * total(blinks) / np.where(watched_s >= SHORTEST_BLINK_WATCH_S, watched_s, np.nan),
    ]
    return dict(zip(COLUMNS, values, strict=True))


def by_period(engagement: pd.DataFrame, students: int, windows_s: np.ndarray, edges_s: np.ndarray) -> np.ndarray:
    """The mean level of each student in each period, in the order of `seat_periods`."""
    if engagement.empty:
        return np.full(students * (len(edges_s) - 1), np.nan)

    def integral(values: np.ndarray) -> np.ndarray:
        return np.diff(np.interp(edges_s, windows_s, np.r_[0, np.cumsum(values * np.diff(windows_s))]))

    rows = engagement["level"].to_numpy(float, na_value=np.nan).reshape(students, -1)
    return np.concatenate([ratio(integral(np.nan_to_num(row)), integral(np.isfinite(row))) for row in rows])
