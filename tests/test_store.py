"""The lesson folder: what may be overwritten, what is perceived again, and what survives an interruption."""

import json
import shutil

import films
import numpy as np
import pandas as pd
import pytest

import classlens
from classlens import InputError
from classlens.core.store import Store
from classlens.perception.watcher import Watcher


@pytest.fixture
def video(tmp_path):
    return films.write(tmp_path / "monday.mp4", [films.numbered(5)] * 25)


@pytest.fixture
def events(tmp_path):
    (tmp_path / "events.csv").write_text("seat,behaviour,start_s,end_s\nA,hand_raised,1,3\n")
    return tmp_path / "events.csv"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_folder_with_other_files_or_another_lesson_is_left_alone(tmp_path, events, video):
    (tmp_path / "thesis").mkdir()
    (tmp_path / "thesis" / "chapter.txt").write_text("mine")
    classlens.analyze(events, tmp_path / "coded")
    for out, message in (("thesis", "other files"), ("coded", "another lesson"), ("events.csv", "other files")):
        before = contents(tmp_path)
        with pytest.raises(InputError, match=message):
            classlens.analyze(video, tmp_path / out)
        assert contents(tmp_path) == before


def test_a_camera_that_reuses_a_file_name_gets_a_new_folder(tmp_path, video, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = classlens.analyze(video).folder
    assert classlens.analyze(video).folder == first
    films.write(video, [films.numbered(6)] * 30)
    assert (first.name, classlens.analyze(video).folder.name) == ("monday", "monday-2")


def test_corrected_events_replace_their_own_lesson(tmp_path, events):
    classlens.analyze(events, tmp_path / "out")
    events.write_text(events.read_text() + "B,hand_raised,1,3\n")
    assert len(classlens.analyze(events, tmp_path / "out").seats) == 2
    events.write_text("seat,behaviour,start_s,end_s\nA,hand_raised,50,53\n")
    with pytest.raises(InputError, match="another lesson"):
        classlens.analyze(events, tmp_path / "out")


def test_questions_are_kept_when_not_given_again_and_no_export_replaces_them(tmp_path, events):
    (tmp_path / "q.csv").write_text("question,start_s\nmine,0\n")
    classlens.analyze(events, tmp_path / "out", questions=tmp_path / "q.csv")
    lesson = classlens.analyze(events, tmp_path / "out", period_s=2)
    assert lesson.questions["question"].tolist() == ["mine"]
    with pytest.raises(InputError, match="part of this lesson"):
        lesson.export("questions", out=tmp_path / "q.csv")


def test_lost_observations_empty_no_table_and_are_made_again_from_the_video(tmp_path, video):
    classlens.analyze(video, tmp_path / "out")
    shutil.rmtree(tmp_path / "out" / "observations")
    with pytest.raises(InputError, match="Files are missing"):
        classlens.analyze(tmp_path / "out", period_s=1)
    assert classlens.analyze(video, tmp_path / "out").still


def test_more_than_was_perceived_needs_the_video(tmp_path, video):
    classlens.analyze(video, tmp_path / "out", end_s=0.5)
    with pytest.raises(InputError, match="analyse its video again"):
        classlens.analyze(tmp_path / "out", end_s=1)
    assert classlens.analyze(video, tmp_path / "out").lessons["duration_s"].tolist() == [1]


def test_a_failed_run_leaves_no_folder_and_spoils_no_earlier_lesson(tmp_path, events):
    with pytest.raises(InputError, match="--start"):
        classlens.analyze(events, tmp_path / "out", start_s=99)
    assert not (tmp_path / "out").exists()
    classlens.analyze(events, tmp_path / "out")
    before = contents(tmp_path)
    with pytest.raises(InputError, match="--start"):
        classlens.analyze(events, tmp_path / "out", start_s=99)
    assert contents(tmp_path) == before


def test_other_settings_rerun_no_model_even_after_the_video_has_gone(tmp_path, video, monkeypatch):
    classlens.analyze(video, tmp_path / "out")
    monkeypatch.setattr(Watcher, "look", None)
    assert len(classlens.analyze(video, tmp_path / "out", period_s=0.5).attention) == 2
    assert classlens.analyze(video, tmp_path / "out", start_s=0.5).attention["start_s"].tolist() == [0.5]
    classlens.analyze(video, tmp_path / "out", period_s=0.5)
    video.unlink()
    assert len(classlens.analyze(tmp_path / "out", tmp_path / "copy", period_s=1).attention) == 1
    assert len(classlens.Lesson(tmp_path / "out").attention) == 2


def test_two_runs_cannot_write_one_lesson(tmp_path, events):
    lesson = classlens.analyze(events, tmp_path / "out")
    with Store(lesson.folder).writing(lesson.manifest), pytest.raises(InputError, match="Another run"):
        classlens.analyze(events, tmp_path / "out")


def test_a_newer_or_damaged_lesson_is_refused_by_name(tmp_path, events):
    folder = classlens.analyze(events, tmp_path / "out").folder
    (folder / "tables" / "seats.parquet").write_bytes(b"PAR1")
    with pytest.raises(InputError, match=r"seats\.parquet is damaged"):
        classlens.Lesson(folder).table("seats")
    manifest = json.loads((folder / "lesson.json").read_text())
    (folder / "lesson.json").write_text(json.dumps(manifest | {"version": 99}))
    with pytest.raises(InputError, match="newer ClassLens"):
        classlens.Lesson(folder)


def test_an_export_cannot_replace_the_lesson_s_source(tmp_path, events):
    with pytest.raises(InputError, match="part of this lesson"):
        classlens.analyze(events, tmp_path / "out").export("episodes", out=events)


def test_an_interrupted_run_goes_on_from_its_last_chunk_to_the_same_result(tmp_path, data):
    video, resumed_at = data / "video" / "primary-panning.mp4", []

    def interrupt(done_s, _):
        if done_s > 11:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        classlens.analyze(video, tmp_path / "broken", end_s=13, on_progress=interrupt)
    resumed = classlens.analyze(video, tmp_path / "broken", end_s=13, on_progress=lambda s, _: resumed_at.append(s))
    whole = classlens.analyze(video, tmp_path / "whole", end_s=13)
    assert 10 <= resumed_at[0] < 10.25
    assert np.isfinite(whole.seats["x"]).any()
    for name in ("seats", "episodes", "attention"):
        pd.testing.assert_frame_equal(resumed.table(name), whole.table(name))
