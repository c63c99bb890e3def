"""Excluded and forgotten students: nothing derived is kept of them, and no picture shows them."""

import shutil

import films
import numpy as np
import pandas as pd
import pytest
from PIL import Image

import classlens
from classlens.core import boxes
from classlens.core.store import Store
from classlens.perception.consent import COVER, inside
from classlens.pipeline.playback import Playback
from classlens.pipeline.scheduler import Scheduler


@pytest.fixture(scope="module")
def clip(data):
    return data / "video" / "listening-occluded.mp4"


@pytest.fixture(scope="module")
def whole(clip, tmp_path_factory):
    """The lesson with everyone, and one student's seat and head in its first frame."""
    lesson = classlens.analyze(clip, tmp_path_factory.mktemp("whole"), end_s=3)
    seen = Playback(classlens.Review(lesson.folder)).moment("camera", 0)
    row = int(boxes.sizes(seen.head_xyxy).argsort()[-2])
    return lesson, seen.seats[row], seen.head_xyxy[row]


def check_gone(lesson, head, tmp_path):
    source, (x, y) = lesson.manifest.sources[0], boxes.centres(head).astype(int)
    seen = Store(lesson.folder).chunks(source.observations).read().observations
    assert not inside(head[None], boxes.centres(seen.head_xyxy)).any()
    lesson.export_video(tmp_path / "film.mp4")
    for rgb in [np.asarray(Image.open(lesson.still[0])), *films.read(tmp_path / "film.mp4")[::10]]:
        scale = rgb.shape[1] / source.size_px[0]
        middle = rgb[int(scale * y) - 8 : int(scale * y) + 8, int(scale * x) - 8 : int(scale * x) + 8]
        assert np.abs(np.median(middle, (0, 1)) - COVER).max() < 6


def test_an_excluded_student_is_never_observed_or_shown_even_by_a_later_run(whole, clip, tmp_path):
    lesson, _, head = whole
    classlens.analyze(clip, tmp_path / "out", end_s=2, exclude=[head.tolist()])
    longer = classlens.analyze(clip, tmp_path / "out", end_s=3)
    assert len(longer.participation) == len(lesson.participation) - 1
    check_gone(longer, head, tmp_path)
    with pytest.raises(classlens.InputError, match="mark them again"):
        classlens.analyze(clip, tmp_path / "out", start_s=2, end_s=5)


def test_a_forgotten_student_is_erased_from_every_file_and_the_footage_is_listed(whole, clip, tmp_path, cli):
    lesson, seat, head = whole
    folder = shutil.copytree(lesson.folder, tmp_path / "out")
    classlens.Review(folder).name(seat, "Zebedee", "4711")
    classlens.report(folder, folder / "report.html")
    result = cli("forget", folder, "--student", "4711")
    assert result.returncode == 0 and str(clip) in result.stdout
    for path in (path for path in folder.rglob("*") if path.is_file()):
        assert "Zebedee" not in (
            pd.read_parquet(path).to_csv() if path.suffix == ".parquet" else str(path.read_bytes())
        )
    check_gone(classlens.Lesson(folder), head, tmp_path)
    assert set(lesson.seats["seat"]) - set(classlens.analyze(clip, folder, end_s=3).seats["seat"]) == {seat}
    with pytest.raises(classlens.InputError, match="already been erased"):
        classlens.forget(folder, seat)

    tables = classlens.Lesson(folder).participation
    classlens.forget(folder, footage=True)
    assert not list(folder.rglob("*.jpg")) and clip.exists()
    pd.testing.assert_frame_equal(classlens.Lesson(folder).participation, tables)


def test_in_the_lab_a_forgotten_seat_stays_out_of_tables_plans_and_the_cameras_rounds(demo_lesson, tmp_path):
    folder = shutil.copytree(demo_lesson.folder, tmp_path / "demo")
    left = classlens.forget(folder, "B2")
    assert len(left.footage) == 4  # The Kinects' raw streams.
    lesson = classlens.analyze(folder)
    room = lesson.manifest.room
    assert set(demo_lesson.participation["seat"]) - set(lesson.participation["seat"]) == {"B2"}
    kept = demo_lesson.participation.query("seat != 'B2'").set_index("seat")["hand_raises"]
    assert lesson.participation.set_index("seat")["hand_raises"].to_dict() == kept.to_dict()
    places = [Store(folder).chunks(s.observations).read().observations.position[:, :2] for s in lesson.manifest.sources]
    places.append(Playback(classlens.Review(folder)).bodies()[1][:, 1, :2])
    assert np.linalg.norm(np.concatenate(places) - room.excluded_xy, axis=1).min() > 0.25
    ptz = {"name": "ptz", "position": (3, 0, 2.5), "address": "http://127.0.0.1:1"}
    scheduler, visited = Scheduler(type(room).model_validate(room.model_dump() | {"ptz_cameras": [ptz]})), set()
    for time_s in range(0, 400, 10):
        visited.add(room.seats[scheduler.task("ptz", time_s).seat].name)
        scheduler.arrived("ptz", time_s)
    assert visited == set(lesson.participation["seat"])


def test_a_coded_student_stays_forgotten_when_the_coder_s_file_is_read_again(tmp_path):
    (events := tmp_path / "a.csv").write_text(
        "seat,behaviour,start_s,end_s\nAda,phone,1,2\nBo,phone,3,4\nCy,phone,3,5\n"
    )
    classlens.analyze(events, tmp_path / "out")
    assert classlens.forget(tmp_path / "out", "ada").tables == [str(events)]
    assert classlens.analyze(events, tmp_path / "out").seats["seat"].tolist() == ["Bo", "Cy"]
