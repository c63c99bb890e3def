"""The simulated lab, from raw messages to tables, against the script's truth."""

import numpy as np
import pytest

from classlens.analytics.agreement import event_f1
from classlens.core.intervals import runs
from classlens.core.manifest import Manifest, Source
from classlens.core.observations import Chunk, Frames, Observations
from classlens.core.skeletons import FACE_RANGE_M, INFERRED, Joint, Skeletons
from classlens.core.store import Store
from classlens.core.vocabulary import Cue
from classlens.fusion.lesson import fuse
from classlens.pipeline.demo import SEED
from classlens.sensors.simulator.kinects import sense
from classlens.sensors.simulator.script import lab_room, write_script


def test_the_demo_finds_the_script_s_students_and_events_and_says_that_it_is_simulated(demo_lesson):
    events = demo_lesson.episodes.query("behaviour in ['hand_raised', 'standing', 'slumped']")
    assert (len(demo_lesson.participation), len(demo_lesson.questions)) == (20, 6)
    assert event_f1(write_script(SEED).events, events, 0.5) >= 0.97
    assert demo_lesson.questions["difficulty"].notna().all()
    assert any("simulated" in note for note in demo_lesson.notes)


def test_the_demo_has_two_dips_and_only_the_idle_one_costs_the_grade(demo_lesson):
    table = demo_lesson.attention
    first, after = runs((table["looking_up"] < table["looking_up"].max() / 2).to_numpy())
    assert (after - first).tolist() == [2, 2]
    assert table["grade"][first].tolist() == ["A+", "C-"]


def test_the_teacher_is_at_the_podium_and_walks_the_aisle_in_the_dips(demo_lesson):
    zones = demo_lesson.teacher.assign(s=lambda t: t["end_s"] - t["start_s"]).groupby("zone")["s"].sum()
    assert zones["podium"] == pytest.approx(245, abs=10)
    assert demo_lesson.teacher.query("zone == 'aisle'")["start_s"].between(90, 260).all()


def test_without_cameras_the_kinects_still_see_everyone_but_not_what_they_do(demo_lesson):
    store, sources = Store(demo_lesson.folder), demo_lesson.manifest.sources
    chunks = {source.name: store.chunks(source.observations).read() for source in sources if source.kind == "kinect"}
    timeline = fuse(demo_lesson.manifest, chunks, 0, 360).timeline
    assert len(timeline.seats) == 20
    assert timeline.seen.mean() > 0.9
    assert np.isnan(timeline.p[..., Cue.writing]).all()


def test_the_simulated_kinect_has_a_real_one_s_faults():
    seen = Skeletons.concatenate([block.skeletons for block in sense(write_script(1, 120), 0)])
    far = np.linalg.norm(seen.joints_m[:, Joint.Head], axis=1) > FACE_RANGE_M + 0.2
    assert np.unique(seen.time_s, return_counts=True)[1].max() == 6
    assert len(np.unique(seen.body)) > 8
    assert 0.03 < (seen.state[:, Joint.WristRight] == INFERRED).mean() < 0.2
    assert far.any() and np.isnan(seen.facing[far]).all()


def person(x, y, head_m, standing, quality=1.0):
    times_s, p = np.arange(0, 10, 0.25), np.full((40, len(Cue)), np.nan)
    p[:, Cue.standing], p[:, Cue.slumped] = standing, 0
    return Chunk(
        Frames(times_s), Observations(times_s, np.ones(40), np.tile([x, y, head_m], (40, 1)), p, np.full(40, quality))
    )


def test_a_teacher_at_a_student_s_shoulder_and_a_ghost_on_an_empty_chair_take_no_seat():
    chunks = {
        "a": person(1.3, 2.4, 1.15, 0),
        "b": person(1.55, 2.5, 1.7, 1),
        "c": person(4.4, 2.4, 1.0, 0, quality=0.05),
    }
    manifest = Manifest(name="x", room=lab_room(), sources=[Source(name=name, kind="kinect") for name in chunks])
    fused = fuse(manifest, chunks, 0, 10)
    assert fused.timeline.seats.seat.tolist() == ["A1"]
    assert fused.timeline.p[0, :, Cue.standing].max() < 0.1
    assert fused.teacher["zone"].tolist() == ["elsewhere"]
