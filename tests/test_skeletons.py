import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import classlens
from classlens import InputError
from classlens.core.room import Kinect
from classlens.core.skeletons import INFERRED, TRACKED, Joint, SkeletonFrames, Skeletons
from classlens.core.vocabulary import Cue
from classlens.perception.posture import classify, observe
from classlens.training.evaluation.posture import evaluate_posture

# Metres to the right, forward and up, measured off an adult at a desk.
SEATED = {
    "SpineBase": (0, 0, 0.52), "SpineMid": (0, 0, 0.8), "SpineShoulder": (0, 0, 1.0), "Head": (0, 0.02, 1.2),
    "ShoulderRight": (0.19, 0, 0.98), "ElbowRight": (0.23, 0.1, 0.74), "WristRight": (0.15, 0.33, 0.76),
    "HipRight": (0.08, 0, 0.52), "KneeRight": (0.1, 0.42, 0.5), "AnkleRight": (0.1, 0.42, 0.08),
}  # fmt: skip
SEATED |= {name.replace("Right", "Left"): (-x, y, z) for name, (x, y, z) in SEATED.items()}
STANDING = {name: (x, y, z + 0.42) for name, (x, y, z) in SEATED.items()}
STANDING |= {
    f"{j}{side}": (x, 0, z) for side, x in (("Left", -0.1), ("Right", 0.1)) for j, z in (("Knee", 0.5), ("Ankle", 0.08))
}
STRAIGHT_ARM = {"ElbowRight": (0.24, 0.04, 1.24), "WristRight": (0.25, 0.05, 1.49)}
POSES = {
    "sitting": ({}, set()),
    "straight arm": (STRAIGHT_ARM, {"hand_raised"}),
    "both arms": (STRAIGHT_ARM | {"ElbowLeft": (-0.24, 0.04, 1.24), "WristLeft": (-0.25, 0.05, 1.49)}, {"hand_raised"}),
    "elbow on the desk": ({"ElbowLeft": (-0.25, 0.2, 0.83), "WristLeft": (-0.25, 0.22, 1.08)}, {"hand_raised"}),
    "drink": ({"ElbowRight": (0.2, 0.2, 1.08), "WristRight": (0.08, 0.13, 1.29)}, set()),
    "call": ({"ElbowRight": (0.2, 0.2, 0.88), "WristRight": (0.13, 0.08, 1.09)}, set()),
    "chin": ({"ElbowRight": (0.12, 0.2, 0.8), "WristRight": (0.03, 0.13, 1.03)}, set()),
    "clap": (
        {
            f"{j}{s}": (k * x, y, z)
            for s, k in (("Left", -1), ("Right", 1))
            for j, x, y, z in (("Elbow", 0.26, 0.2, 0.88), ("Wrist", 0.22, 0.3, 1.1))
        },
        set(),
    ),
    "standing": (STANDING, {"standing"}),
    "slumped": ({"SpineMid": (0, 0.13, 0.77), "Head": (0, 0.5, 0.86)}, {"slumped"}),
}
LEVEL = Kinect(name="level", position=(0, 0, 1))


def body(changes, sensor=LEVEL, size=1.0, place=(0, 3)):
    """(25, 3) in the sensor's camera space, facing the front of the room."""
    pose = SEATED | changes
    room = np.array([pose.get(joint.name, pose["SpineShoulder"]) for joint in Joint]) * [-size, -size, size] + [
        *place,
        0,
    ]
    return (room - sensor.position) @ sensor.rotation


@given(st.floats(0.65, 1.1), st.floats(-60, 60), st.floats(0, 60), st.floats(-10, 10))
def test_postures_hold_for_any_body_size_and_sensor_pose(size, yaw, pitch, roll):
    sensor = Kinect(name="k", position=(1, 0, 2.6), yaw_deg=yaw, pitch_deg=pitch, roll_deg=roll)
    joints = [body(changes, sensor, size) for changes, _ in POSES.values()]
    p = classify(Skeletons(np.zeros(len(joints)), np.arange(len(joints)), joints), sensor, floor_known=True)[0]
    found = {name: {cue.name for cue in list(Cue)[:3] if row[cue] > 0.5} for name, row in zip(POSES, p, strict=True)}
    assert found == {name: cues for name, (_, cues) in POSES.items()}


def test_a_sensor_s_own_tilt_is_not_a_lowered_head():
    sensor = Kinect(name="k", position=(0, 0, 2.5), pitch_deg=35)
    facing = np.array([(0, -1, 0), (0, -0.77, -0.64), (0.94, -0.34, 0), (np.nan,) * 3]) @ sensor.rotation
    skeletons = Skeletons(np.zeros(4), np.arange(4), [body({}, sensor)] * 4, facing=facing)
    p = observe(SkeletonFrames(np.zeros(1), skeletons), sensor).observations.p[
        :, [Cue.head_up, Cue.head_down, Cue.head_turned]
    ]
    assert p[:3] == pytest.approx(np.eye(3), abs=0.05)
    assert np.isnan(p[3]).all()


def test_an_inferred_arm_counts_less_than_a_tracked_one():
    state = np.full((6, 25), TRACKED)
    state[:4, [Joint.ElbowRight, Joint.WristRight]] = INFERRED
    skeletons = Skeletons(np.arange(6) / 30, np.ones(6), [body(STRAIGHT_ARM)] * 4 + [body({})] * 2, state)
    seen = observe(SkeletonFrames(skeletons.time_s, skeletons), LEVEL).observations
    assert seen.p[0, Cue.hand_raised] < 0.3
    assert seen.quality[0] < 0.9


def save(path, frames):
    """`frames` lists, for each frame, the bodies by their tracking id."""
    one = [np.c_[next(iter(bodies.values())), np.full(25, TRACKED)] for bodies in frames]
    if path.suffix == ".csv":
        np.savetxt(path, [[9e10 + 333_333 * n, *joints.ravel()] for n, joints in enumerate(one)], "%.12g", ",")
    elif path.suffix == ".txt":
        np.savetxt(path, [np.c_[joints, np.zeros((25, 3))].ravel() for joints in one], "%.6f")
    elif path.suffix == ".json":
        axes = ("cameraX", "cameraY", "cameraZ")
        as_json = [
            [
                {"tracked": True, "trackingId": str(i), "joints": [dict(zip(axes, j, strict=True)) for j in b]}
                for i, b in bodies.items()
            ]
            for bodies in frames
        ]
        path.write_text(
            json.dumps(
                [{"record_timestamp": 50 + n * 33.3, "bodies": [*b, {"tracked": False}]} for n, b in enumerate(as_json)]
            )
        )
    else:
        lines = [len(frames)]
        for bodies in frames:
            lines.append(len(bodies))
            for tracking_id, joints in bodies.items():
                lines += [
                    f"{tracking_id} 0 1 1 1 1 0 0.1 0.1 2",
                    25,
                    *(f"{x} {y} {z} 0 0 0 0 0 0 0 0 2" for x, y, z in joints),
                ]
        path.write_text("\n".join(map(str, lines)))
    return path


def events(lesson):
    table = lesson.episodes.query("behaviour != 'listening'")
    return [(seat, what, round(a, 1), round(b, 1)) for seat, what, a, b in table.iloc[:, :4].to_numpy()]


@pytest.mark.parametrize("suffix", ["csv", "txt", "json", "skeleton"])
def test_each_format_gives_the_same_episodes_from_a_sensor_of_unknown_tilt(tmp_path, suffix):
    sensor = Kinect(name="k", position=(0, 0, 2.5), pitch_deg=35)
    poses = [{}] * 30 + [STRAIGHT_ARM] * 60 + [{}] * 30 + [STANDING] * 60 + [{}] * 30
    lesson = classlens.analyze(
        save(tmp_path / f"a.{suffix}", [{2**63 + 5: body(pose, sensor)} for pose in poses]), tmp_path / "out"
    )
    assert events(lesson) == [("A1", "hand_raised", 1, 3), ("A1", "standing", 4, 6)]
    assert lesson.attention["on_task"].isna().all()


def test_every_body_of_a_very_short_file_has_a_seat_and_a_new_id_is_not_a_new_body(tmp_path):
    frames = [{1: body(STANDING, place=(-1, 3)), 2 + n // 8: body(STRAIGHT_ARM, place=(1, 3))} for n in range(15)]
    lesson = classlens.analyze(save(tmp_path / "a.skeleton", frames), tmp_path / "out")
    assert events(lesson) == [("A1", "standing", 0, 0.5), ("A2", "hand_raised", 0, 0.5)]


def test_a_kinectreader_table_survives_a_spreadsheet_and_a_stopped_recorder(tmp_path):
    text = save(tmp_path / "a.csv", [{1: body(STRAIGHT_ARM)}] * 31).read_text()
    (tmp_path / "a.csv").write_text("Session 4\n\n" + text.replace(",", ";").replace(".", ",")[:-400], "utf-8-sig")
    assert events(classlens.analyze(tmp_path / "a.csv", tmp_path / "out")) == [("A1", "hand_raised", 0, 1)]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", '{"a": 1}', "not a list"),
        ("a.json", '[{"joints": [{"x": 1}]}]', "no field 'cameraX'"),
        ("a.json", "[]", "no tracked body"),
        ("a.skeleton", "999999999999\n0\n", "ends before its last frame"),
        ("a.skeleton", "1\n1\n7 0\n20\n", "25 joints"),
        ("a.csv", ",".join("1" * 120), "120 numbers"),
    ],
)
def test_a_bad_skeleton_file_is_refused_with_its_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        classlens.analyze(tmp_path / name, tmp_path / "out")


@pytest.mark.parametrize("name", ["kinectreader-wave.csv", "kinectron.json", "keraal-seated-rtk.txt"])
def test_real_files_have_one_seat_with_episodes(data, tmp_path, name):
    lesson = classlens.analyze(data / "kinect" / name, tmp_path / "out")
    assert set(lesson.episodes["seat"]) == set(lesson.seats["seat"]) == {"A1"}


def test_real_waves_claps_and_sitting_down(data):
    waves, claps, sitting = evaluate_posture(data).iloc[:, 2:].to_numpy()
    assert min(*waves, *sitting) >= 0.95
    assert max(claps) < 0.03
