"""Expression, engagement and alerts from made-up observations, against sums done on paper."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classlens.analytics.tables import tabulate
from classlens.core.manifest import Manifest
from classlens.core.observations import Observations
from classlens.core.settings import Settings
from classlens.core.timeline import Seats, tick_edges
from classlens.core.vocabulary import EXPRESSIONS, Cue, FaceCue
from classlens.fusion.episodes import find_episodes
from classlens.fusion.faces import gather_faces
from classlens.fusion.timeline import Evidence, build_timeline

TIMES_S = np.arange(0.125, 120, 0.25)


def student(seat=0, turned=0.0, mood="neutral", quality=1.0, source="camera", **cues):
    """Looked at four times a second, with the face read every 5 s."""
    p, face = np.zeros((len(TIMES_S), len(Cue))), np.full((len(TIMES_S), len(FaceCue)), np.nan)
    p[:, Cue.head_turned], p[:, Cue.head_up] = turned, 1 - turned
    expression = np.full((len(TIMES_S), len(EXPRESSIONS)), np.nan)
    expression[::20] = 0.8 * np.eye(len(EXPRESSIONS))[EXPRESSIONS.index(mood)] + 0.025
    for cue, value in ({"size_px": 40, "quality": quality} | cues).items():
        face[::20, FaceCue[cue]] = value
    seen = Observations(TIMES_S, 0 * TIMES_S, np.zeros((len(p), 3)), p, expression=expression, face=face)
    return Evidence(source, TIMES_S, seen, np.full(len(p), seat), np.zeros(len(p), bool))


def tables(*evidence, **settings):
    seats = Seats([f"A{n}" for n in range(1 + max(source.seat[0] for source in evidence))])
    timeline = build_timeline(seats, evidence, tick_edges(0, 120, 0.25))
    timeline = replace(timeline, faces=gather_faces(evidence, ["ptz"], 120))
    manifest = Manifest(name="a", sources=[], settings=Settings(**settings))
    return tabulate(manifest, timeline, find_episodes(timeline), None, None).tables


@pytest.mark.parametrize(
    "seen",
    [
        student(turned=0.4),
        student(turned=0.4, mood="anger"),
        student(turned=0.4, mood="sadness", quality=0),
        student(turned=0, mood="sadness"),
    ],
    ids=["neutral", "frowning", "too small", "plainly listening"],
)
def test_these_faces_leave_attention_where_behaviour_put_it(seen):
    assert tables(seen)["attention"]["attention"].tolist() == [1, 1, 1, 1]


def test_expression_weighs_by_its_quality_and_by_behaviour_s_doubt():
    # Doubt 0.8, quality 0.5 and 0.9 for the four inattentive expressions leave 0.36 of the weight 0.3.
    first = tables(student(turned=0.4, mood="sadness", quality=0.5))["attention"].iloc[0]
    assert (first["behaviour_alone"], first["attention"]) == pytest.approx((1, 0.7 / (0.7 + 0.108)), abs=1e-3)
    assert tables(student(turned=0.4, mood="sadness"), expression_weight=0)["attention"]["attention"][0] == 1


@given(st.floats(0, 1), st.sampled_from(EXPRESSIONS), st.floats(0, 1), st.floats(0, 0.99))
def test_expression_moves_attention_by_no_more_than_its_weight(turned, mood, quality, weight):
    attention = tables(student(0, turned, mood, quality), expression_weight=weight)["attention"]
    assert attention["attention"].between(0, 1).all()
    assert (attention["attention"] - attention["behaviour_alone"]).abs().max() <= weight + 1e-4


def test_a_close_up_takes_precedence_and_two_fixed_cameras_share_by_quality():
    far = student(mood="sadness", quality=0.2)
    assert tables(far, student(mood="happiness", quality=0.6, source="ptz"))["seat_periods"]["happiness"][0] == 0.825
    shared = tables(far, student(mood="happiness", quality=0.6, source="other"))["seat_periods"].iloc[0]
    assert (shared["happiness"], shared["face_seen_s"]) == pytest.approx((0.75 * 0.8 + 0.025, 30))


def test_shut_eyes_are_low_engagement_and_a_face_too_small_for_cues_is_neither_low_nor_high():
    angles = {"pitch_deg": 20, "yaw_deg": -30}
    found = tables(student(0, eye_closure=0, **angles), student(1, eye_closure=1, **angles), student(2))
    assert found["engagement"].groupby("seat")["level"].unique().map(list).tolist() == [[3], [1], [2]]
    assert found["seat_periods"]["engagement"][::4].tolist() == [3, 1, 2]
    assert found["alerts"].to_numpy().tolist() == [["student_low", "A1", 0, 120]]


def test_the_class_is_alerted_when_half_of_it_is_low_together():
    def turns_away(seat, start_s, end_s):
        return student(seat, 1.0 * ((start_s < TIMES_S) & (end_s > TIMES_S)))

    away = [turns_away(0, 20, 70), turns_away(1, 30, 80), turns_away(2, 30, 70), turns_away(3, 100, 120), student(4)]
    assert tables(*away)["alerts"][["alert", "start_s", "end_s"]].to_numpy().tolist() == [["class_low", 30, 70]]
    assert tables(*away, class_alert_s=50)["alerts"].empty
