"""Seats from scripted heads: three rows of five, seen from the front, through the real tracker."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classlens.core.manifest import Source
from classlens.core.observations import Chunk, Frames, Observations
from classlens.core.timeline import tick_edges
from classlens.core.vocabulary import Cue
from classlens.fusion.episodes import find_episodes
from classlens.fusion.picture import seat_camera
from classlens.fusion.rows import name_seats
from classlens.fusion.timeline import build_timeline
from classlens.perception.tracks import Tracker

HOMES = {
    f"{row}{n + 1}": (960 + (n - 2) * 3.5 * size, y, size)
    for row, y, size in (("A", 800, 80), ("B", 560, 56), ("C", 430, 43))
    for n in range(5)
}
TIMES_S = np.arange(0.125, 60, 0.25)


class Scene:
    def __init__(self):
        self.position = {name: np.tile(np.array(home, float), (len(TIMES_S), 1)) for name, home in HOMES.items()}
        self.p = {name: self._listening() for name in HOMES}
        self.view = np.zeros(len(TIMES_S), int)

    @staticmethod
    def _listening():
        p = np.full((len(TIMES_S), len(Cue)), 0.03)
        p[:, Cue.head_up] = 0.94
        return p

    def move(self, name, knots):
        """`knots` maps times to offsets from home, in head sizes."""
        offsets = np.array(list(knots.values()))
        for axis in (0, 1):
            self.position[name][:, axis] += (
                np.interp(TIMES_S, list(knots), offsets[:, axis]) * self.position[name][:, 2]
            )

    def hide(self, name, start_s, end_s):
        self.position[name][(start_s < TIMES_S) & (end_s > TIMES_S)] = np.nan

    def show(self, name, cue, start_s, end_s, p=0.95):
        self.p[name][(start_s < TIMES_S) & (end_s > TIMES_S), cue] = p

    def add_adult(self, name, x, y, size):
        self.position[name], self.p[name] = np.tile(np.array([x, y, size], float), (len(TIMES_S), 1)), self._listening()
        self.show(name, Cue.standing, 0, 60)

    def analyse(self, fidget=0.04):
        rng, tracker, parts = np.random.default_rng(0), Tracker(), []
        position, p = np.stack(list(self.position.values()), 1), np.stack(list(self.p.values()), 1)
        position += rng.normal(0, np.reshape(fidget, (-1, 1)), position.shape) * position[..., 2:]
        for time_s, view, at, cues in zip(TIMES_S, self.view, position, p, strict=True):
            seen = np.isfinite(at[:, 0])
            track = tracker.follow(time_s, view, at[seen], np.full(seen.sum(), 0.8))
            xyxy = np.c_[at[seen, :2] - at[seen, 2:] / 2, at[seen, :2] + at[seen, 2:] / 2]
            parts.append(Observations(np.full(seen.sum(), time_s), track, at[seen], cues[seen], head_xyxy=xyxy))
        chunk = Chunk(
            Frames(TIMES_S, self.view, np.tile(np.eye(3).ravel(), (len(TIMES_S), 1))), Observations.concatenate(parts)
        )
        room = seat_camera(Source(name="camera", kind="video", size_px=(1920, 1080), still_s=TIMES_S[0]), chunk, 0, 60)
        self.timeline = build_timeline(room.seats, [room.evidence], tick_edges(0, 60, 0.25))
        self.episodes, self.notes = find_episodes(self.timeline), room.notes
        self.students = room.seats.seat[room.seats.role == "student"].tolist()
        self.seen_s = dict(zip(room.seats.seat, self.timeline.seen.sum(1) / 4, strict=True))
        return self

    def found(self, behaviour):
        e = self.episodes[(self.episodes.behaviour == behaviour) & np.isin(self.episodes.seat, self.students)]
        return [
            (s, round(a), round(b), bool(at)) for s, a, b, at in zip(e.seat, e.start_s, e.end_s, e.at_seat, strict=True)
        ]


@pytest.fixture
def scene():
    return Scene()


def test_a_seat_outlasts_occlusion_and_the_hidden_time_is_unseen(scene):
    scene.hide("B2", 10, 40)
    scene.show("B2", Cue.hand_raised, 45, 50)
    assert scene.analyse().students == list(HOMES)
    assert scene.seen_s["B2"] == 30
    assert scene.found("hand_raised") == [("B2", 45, 50, True)]


def test_leaning_for_half_the_lesson_is_the_same_seat(scene):
    scene.move("B3", {28: (0, 0), 30: (1.5, 0.6)})
    assert scene.analyse().students == list(HOMES)
    assert scene.seen_s["B3"] == 60


@pytest.mark.parametrize("lost_while_rising", [False, True])
def test_standing_up_in_front_of_the_row_behind_keeps_both_seats(scene, lost_while_rising):
    scene.move("A2", {19.5: (0, 0), 20.5: (0.2, -2), 29.5: (0.2, -2), 30.5: (0, 0)})
    scene.show("A2", Cue.standing, 20, 30)
    if lost_while_rising:
        scene.hide("A2", 19.5, 20.3)
        scene.hide("A2", 29.7, 30.5)
    assert scene.analyse().students == list(HOMES)
    assert scene.found("standing") == [("A2", 20, 30, True)]


def test_standing_for_over_half_of_the_time_is_still_standing(scene):
    scene.move("A2", {9.5: (0, 0), 10.5: (0, -2), 42.5: (0, -2), 43.5: (0, 0)})
    scene.show("A2", Cue.standing, 10, 43)
    assert scene.analyse().found("standing") == [("A2", 10, 43, True)]


def test_a_student_who_walks_out_and_back_keeps_the_seat_and_is_not_at_it(scene):
    scene.move("B5", {10: (0, 0), 11: (0, -1.8), 16: (9, -1.8), 35: (9, -1.8), 40: (0, -1.8), 41: (0, 0)})
    scene.show("B5", Cue.standing, 10.4, 40.6)
    scene.hide("B5", 16, 35)
    assert scene.analyse().students == list(HOMES)
    assert scene.seen_s["B5"] == 41
    assert [(seat, at_seat) for seat, _, _, at_seat in scene.found("standing")] == [("B5", False)] * 2


def test_a_teacher_who_stands_still_throughout_is_not_a_student(scene):
    scene.add_adult("teacher", 150, 450, 70)
    scene.show("teacher", Cue.hand_raised, 5, 10)
    assert scene.analyse().students == list(HOMES)
    assert scene.seen_s["Teacher"] == 60
    assert scene.found("hand_raised") == scene.found("standing") == []


def test_a_teacher_who_bends_over_a_desk_is_not_a_student(scene):
    scene.add_adult("teacher", 100, 450, 62)
    scene.move("teacher", {0: (0, 0), 20: (5, 0), 21: (5, 1), 39: (5, 1), 40: (5, 0), 60: (0, 0)})
    scene.show("teacher", Cue.standing, 21, 39, p=0.2)
    assert scene.analyse().students == list(HOMES)


def test_a_passer_by_who_hides_students_takes_nobody_s_seat(scene):
    scene.add_adult("visitor", 0, 545, 85)
    scene.move("visitor", {10: (0, 0), 30: (22, 0)})
    scene.hide("visitor", 0, 10)
    scene.hide("visitor", 30, 60)
    for name in ("B1", "B2", "B3", "B4", "B5"):
        scene.position[name][np.abs(scene.position["visitor"][:, 0] - HOMES[name][0]) < 70] = np.nan
    assert scene.analyse().students == list(HOMES)
    assert scene.found("standing") == []


def test_a_back_row_that_the_network_takes_for_standing_is_still_seated(scene):
    for name in ("C1", "C2", "C4"):
        scene.show(name, Cue.standing, 0, 60, p=0.8)
    assert scene.analyse().students == list(HOMES)
    assert scene.found("standing") == []


def test_a_portrait_on_the_wall_is_nobody(scene):
    scene.add_adult("portrait", 1500, 400, 40)
    scene.show("portrait", Cue.standing, 0, 60, p=0.1)
    scene.move("A1", {0: (0, 0), 60: (0.6, 0)})
    assert scene.analyse(fidget=[0.04] * 15 + [0.01]).timeline.seats.seat.tolist() == list(HOMES)


def test_dolls_on_a_shelf_are_nobody_even_if_seen_briefly(scene):
    for number in range(4):
        scene.add_adult(f"doll {number}", 100 + 40 * number, 300, 14)
        scene.show(f"doll {number}", Cue.standing, 0, 60, p=0.05)
        scene.hide(f"doll {number}", 30, 60)
    assert scene.analyse(fidget=[0.1] * 15 + [0.03] * 4).timeline.seats.seat.tolist() == list(HOMES)


def test_overlapping_neighbours_stay_two(scene):
    scene.position["B2"][:, 0] = HOMES["B3"][0] - 0.6 * HOMES["B3"][2]
    scene.hide("B3", 20, 30)
    scene.show("B2", Cue.hand_raised, 22, 28)
    assert scene.analyse().students == list(HOMES)
    assert scene.found("hand_raised") == [("B2", 22, 28, True)]


def test_another_view_is_reported_and_left_unseen(scene):
    scene.view[80:160] = 1
    scene.show("A1", Cue.hand_raised, 25, 30)
    assert set(scene.analyse().seen_s.values()) == {40}
    assert scene.found("hand_raised") == []
    assert "hard cut at 0:20, 0:40" in scene.notes[0]


def test_from_behind_hands_count_and_looks_are_left_empty(scene):
    for name in HOMES:
        scene.show(name, Cue.from_behind, 0, 60)
    scene.show("C1", Cue.hand_raised, 25, 30)
    scene.analyse()
    assert scene.found("hand_raised") == [("A1", 25, 30, True)]  # The far row is the front one.
    assert np.isnan(scene.timeline.p[..., Cue.head_up]).all()
    assert scene.found("listening") == []
    assert "seen from behind" in scene.notes[0]


@given(st.floats(-12, 12), st.integers(0, 1000))
def test_rows_are_found_in_a_tilted_picture(roll_deg, seed):
    rng, home = np.random.default_rng(seed), np.array(list(HOMES.values()))
    home[:, 1] += np.tan(np.radians(roll_deg)) * (home[:, 0] - 960) + rng.uniform(-0.25, 0.25, len(home)) * home[:, 2]
    order = rng.permutation(len(home))
    assert name_seats(home[order], from_behind=False) == np.array(list(HOMES))[order].tolist()
