import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from classlens.core.intervals import covered
from classlens.core.observations import Observations
from classlens.core.timeline import Seats, tick_edges
from classlens.core.vocabulary import Cue
from classlens.fusion.episodes import find_episodes
from classlens.fusion.timeline import Evidence, build_timeline

TIMES_S = np.arange(0.125, 40, 0.25)


def evidence(hand, times_s=TIMES_S, quality=1.0, name="camera"):
    """One student, unseen where `hand` is NaN."""
    p = np.full((len(times_s), len(Cue)), 0.02)
    p[:, Cue.head_up], p[:, Cue.hand_raised] = 0.96, hand
    count = len(times_s)
    rows = Observations(times_s, np.zeros(count), np.zeros((count, 3)), p, np.full(count, quality))
    rows = rows[np.isfinite(p[:, Cue.hand_raised])]
    return Evidence(name, times_s, rows, np.zeros(len(rows), int), np.zeros(len(rows), bool))


def timeline_of(*sources):
    return build_timeline(Seats(["A1"]), sources, tick_edges(0, 40, 0.25))


def hands(*sources):
    episodes = find_episodes(timeline_of(*sources))
    return episodes[episodes.behaviour == "hand_raised"]


def between(start_s, end_s, times_s=TIMES_S):
    return (times_s >= start_s) & (times_s < end_s)


@given(st.floats(2, 20), st.floats(1.5, 15), st.integers(0, 10_000))
def test_one_noisy_raise_is_one_episode_with_its_start_right(start_s, length_s, seed):
    rng = np.random.default_rng(seed)
    hand = np.where(between(start_s, start_s + length_s), rng.uniform(0.65, 1, 160), rng.uniform(0, 0.3, 160))
    hand[int((start_s + length_s / 2) * 4)] = 0.1 if length_s > 3 else 0.8
    found = hands(evidence(hand))
    assert len(found) == 1
    assert (found.start_s[0], found.end_s[0]) == pytest.approx((start_s, start_s + length_s), abs=0.3)


def test_a_flicker_is_no_episode_and_two_raises_are_two():
    hand = between(3, 3.25) + between(10, 13) + between(16, 19)
    assert hands(evidence(hand * 0.95)).start_s.tolist() == [10, 16]


def test_a_hand_hidden_for_a_moment_is_one_raise_but_long_unseen_time_is_in_no_episode():
    briefly, for_long = (np.where(between(12, end_s), np.nan, between(10, 30) * 0.95) for end_s in (14, 25))
    assert len(hands(evidence(briefly))) == 1
    episodes = find_episodes(timeline_of(evidence(for_long)))
    assert np.diff(covered(episodes.start_s, episodes.end_s, np.array([0, 12, 25, 40]))).tolist() == [12, 0, 15]


def test_a_slow_camera_is_seen_between_its_frames_but_not_across_a_gap():
    times_s = np.r_[0:10, 20:40].astype(float)
    seen = timeline_of(evidence(np.zeros(30), times_s)).seen[0]
    assert seen[between(0, 9)].all()
    assert seen[between(20, 40)].all()
    assert not seen[between(9.3, 20)].any()


def test_sources_count_by_quality_and_not_by_frame_rate():
    fast_s = np.arange(0, 40, 1 / 30)
    timeline = timeline_of(evidence(np.ones(160), quality=0.9), evidence(np.zeros(1200), fast_s, 0.1, "kinect"))
    assert timeline.p[0, :, Cue.hand_raised] == pytest.approx(0.9)
    assert set(find_episodes(timeline).sources) == {"camera, kinect"}
