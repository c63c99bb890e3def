"""Real portraits, as stills and set into videos, through the commands and the library."""

import json
import zipfile

import cv2
import films
import numpy as np
import pytest
from PIL import Image

import classlens
from classlens.core.store import Store
from classlens.core.vocabulary import Cue, FaceCue
from classlens.perception import face_models
from classlens.perception.behaviour import BehaviourReader
from classlens.perception.crops import Pyramid
from classlens.perception.landmarks import EYE_CORNERS, Landmarks

pytestmark = pytest.mark.usefixtures("mediapipe")
WHOLE_HEAD = np.array([60.0, 30, 228, 250])


def portrait(data, name, side_px=288):
    return np.array(Image.open(data / "faces" / f"{name}.webp").convert("RGB").resize((side_px, side_px)))


def saved(rgb, path):
    Image.fromarray(rgb).save(path)
    return path


def observations(lesson):
    return Store(lesson.folder).chunks(lesson.manifest.sources[0].observations).read().observations


def test_a_smile_is_told_from_a_neutral_face_in_heads_32_px_wide(data, tmp_path):
    names = [f"{person:03}-{mood}" for person in range(1, 7) for mood in ("neutral", "smiling")]
    found = classlens.detect([saved(portrait(data, name, 64), tmp_path / f"{name}.png") for name in names])
    happiness = found["expression"].str["happiness"].to_numpy().reshape(-1, 2)
    assert (happiness[:, 1] > happiness[:, 0]).all()
    assert [sum(p.values()) for p in found["expression"]] == pytest.approx(np.ones(12), abs=1e-4)


def test_a_second_look_does_not_turn_a_portrait_into_a_sleeper_seen_from_behind(data):
    reader, picture, head = BehaviourReader(), Pyramid(portrait(data, "001-smiling")), WHOLE_HEAD[None]
    first, second = reader.first_look(picture, head), reader.second_look(picture, head, np.ones(1, bool))
    (p,) = reader.conclude(picture, head, first, second).p
    assert (p[[Cue.from_behind, Cue.slumped]] < 0.2).all()


def test_each_cue_abstains_in_a_face_too_small_for_it(data, tmp_path):
    sides_px = (288, 76, 50, 24)
    found = classlens.detect([saved(portrait(data, "001-neutral", s), tmp_path / f"{s}.png") for s in sides_px])
    large, middling, small, *tiny = (set(face or ()) - {"size_px", "quality"} for face in found["face"])
    assert large == {"pitch_deg", "yaw_deg", "eye_closure", "gaze_x", "gaze_y", "mouth_open"}
    assert middling == {"pitch_deg", "yaw_deg", "eye_closure"}
    assert small == {"pitch_deg", "yaw_deg"}
    assert not any(tiny) and found["expression"][3:].isna().all()
    assert abs(found["face"][0]["yaw_deg"]) < 10


def test_blinks_between_two_ticks_are_counted(data, tmp_path, mediapipe):
    opened, landmarks = portrait(data, "001-neutral"), Landmarks(mediapipe)
    mesh, shut = landmarks.mesh(Pyramid(opened), landmarks.face(Pyramid(opened), WHOLE_HEAD)), opened.copy()
    for corners in EYE_CORNERS:
        (x, y), width = mesh[corners, :2].mean(0).astype(int), int(np.ptp(mesh[corners, 0]))
        cv2.ellipse(shut, (x, y), (int(0.65 * width), width // 3), 0, 0, 360, opened[y + width, x].tolist(), -1)
        cv2.ellipse(shut, (x, y), (width // 2, width // 8), 0, 0, 180, (50, 30, 25), 2, cv2.LINE_AA)
    blinking = {n + k for n in (31, 81, 131) for k in range(3)}  # Ticks take frames 29, 35, 79, 85, 129 and 135.
    video = films.write(tmp_path / "a.mp4", [shut if n in blinking else opened for n in range(160)])
    lesson = classlens.analyze(video, tmp_path / "out")
    assert np.nansum(observations(lesson).face[:, FaceCue.blinks]) == 3
    assert lesson.engagement["blinks_per_min"].tolist() == pytest.approx([3 * 60 / 6.25], rel=0.1)


@pytest.fixture
def small_class(data, tmp_path):
    row = np.hstack([portrait(data, f"00{n}-{'smiling' if n == 2 else 'neutral'}", 64) for n in range(1, 5)])
    picture = np.pad(row, ((80, 80), (16, 16), (0, 0)), "edge")
    return films.write(tmp_path / "class.mp4", [picture] * 48, np.arange(48) / 4)


def test_a_class_s_faces_are_read_every_5_s_and_reach_the_tables(small_class, tmp_path):
    lesson = classlens.analyze(small_class, tmp_path / "out", period_s=12)
    seen = observations(lesson)
    assert sorted(seen.time_s[np.isfinite(seen.expression[:, 0])].round()) == [0] * 4 + [5] * 4 + [10] * 4
    assert (lesson.seat_periods["happiness"] > 0.5).tolist() == [False, True, False, False]
    assert lesson.seat_periods["engagement"].between(1, 3).all()
    without = classlens.analyze(small_class, tmp_path / "out", faces=False)
    assert without.engagement.empty and without.seat_periods["happiness"].isna().all()
    assert np.isnan(observations(without).face).all()
    assert len(list((tmp_path / "out" / "observations").iterdir())) == 1


def test_offline_a_run_completes_and_says_how_to_add_the_models(cli, small_class, tmp_path, monkeypatch, mediapipe):
    monkeypatch.setenv("CLASSLENS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.delenv(face_models.VARIABLE)
    offline = cli("analyze", small_class, "--end", 2)
    assert offline.returncode == 0
    assert "4 students" in offline.stdout and face_models.VARIABLE in offline.stderr

    picture = saved(films.read(small_class)[0], tmp_path / "a.png")
    monkeypatch.setenv(face_models.VARIABLE, str(tmp_path))
    (tmp_path / face_models.MESH).write_bytes(b"another model")
    assert "holds neither" in cli("detect", picture).stderr
    with zipfile.ZipFile(tmp_path / "mediapipe-0.10.21-py3-none-any.whl", "w") as wheel:
        for name in face_models.SHA256:
            wheel.write(mediapipe / name, f"mediapipe/modules/{name}")
    assert all(json.loads(line)["expression"] for line in cli("detect", picture).stdout.splitlines())
