"""The main job on real footage. The expected counts and times are the model-made labels that come with the clips."""

import films
import numpy as np
import pytest

import classlens


def raises(lesson):
    episodes = lesson.episodes.query("behaviour == 'hand_raised'")
    return episodes.merge(lesson.seats, on="seat").sort_values("x")


@pytest.fixture(scope="module")
def lecture(data, tmp_path_factory):
    return classlens.analyze(data / "video" / "lecture-hands.mp4", tmp_path_factory.mktemp("lecture"))


@pytest.fixture(scope="module")
def pictures(data):
    return films.read(data / "video" / "lecture-hands.mp4")


def test_the_lecture_has_its_students_and_raised_hands_but_not_its_lecturer(lecture):
    students, hands = lecture.seats.query("role == 'student'"), raises(lecture)
    assert 12 <= len(students) <= 14
    assert students["x"].min() > 400  # The lecturer stands alone in the left third of the picture.
    in_time = hands["start_s"].between(2.7, 5.3) & (hands["end_s"] < 8.3)
    assert 5 <= in_time.sum() <= len(hands) <= 7


@pytest.mark.parametrize("form", ["rotated", "variable rate", "interlaced"])
def test_the_lecture_in_another_form_gives_the_same_raises(lecture, pictures, tmp_path, form):
    if form == "rotated":
        path = films.write(tmp_path / "a.mp4", pictures, rotation=90)
    elif form == "interlaced":
        path = films.write(tmp_path / "a.MTS", films.interlace(pictures), interlaced=True)
    else:
        kept = [n for n in range(len(pictures)) if n % (3 if n < 110 else 1) == 0]
        path = films.write(tmp_path / "a.mkv", [pictures[n] for n in kept], np.array(kept) / 25)
    ours, theirs = (
        raises(one)[["x", "start_s"]].to_numpy() for one in (lecture, classlens.analyze(path, tmp_path / "out"))
    )
    same = (np.abs(ours[:, None] - theirs) <= [60, 0.5]).all(-1)
    assert abs(len(ours) - len(theirs)) <= 1
    assert min((~same.any(0)).sum(), (~same.any(1)).sum()) <= 1


@pytest.mark.parametrize(("clip", "fewest", "most"), [("primary-panning", 10, 14), ("listening-occluded", 5, 7)])
def test_children_keep_their_seats_while_the_camera_pans_or_the_teacher_passes(data, tmp_path, clip, fewest, most):
    lesson = classlens.analyze(data / "video" / f"{clip}.mp4", tmp_path / "out")
    assert fewest <= len(lesson.participation) <= most
    assert lesson.participation["hand_raises"].sum() == 0
    assert not any("cut" in note for note in lesson.notes)
