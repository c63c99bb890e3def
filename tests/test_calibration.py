import importlib.util
from dataclasses import replace

import cv2
import numpy as np
import pytest
import tomlkit

from classlens import InputError
from classlens.core.room import Camera
from classlens.core.room_file import read_room
from classlens.fusion.camera_seats import match_seats, picture_to_room
from classlens.pipeline.calibrate import coverage
from classlens.pipeline.recording import simulate_recording
from classlens.sensors.simulator.script import lab_room, write_script
from classlens.training.evaluation.lab import calibration_errors, roughly_typed


def test_a_walk_and_a_seated_class_put_roughly_typed_kinects_within_5_cm(cli, tmp_path):
    script = replace(write_script(3), arrive_s=45, duration_s=60)
    simulate_recording(script, tmp_path / "walk")
    typed = roughly_typed(script)
    (tmp_path / "room.toml").write_text("# My notes\n" + tomlkit.dumps(typed.model_dump(exclude_defaults=True)))
    result = cli("calibrate", "kinects", "walk")
    assert max(calibration_errors(script.room, typed)) > 0.5
    assert max(calibration_errors(script.room, read_room(tmp_path / "room.toml"))) < 0.05
    assert "between_sensors_m" in result.stdout
    assert "Too far for head angles (over 3.5 m): E1, E2, E3, E4" in result.stderr
    assert (tmp_path / "room.toml").read_text().startswith("# My notes")


def test_seats_that_nobody_covers_are_named():
    room = lab_room()
    assert (
        "No Kinect covers: D1, D2, D3, D4, E1, E2, E3, E4."
        in coverage(room.model_copy(update={"kinects": room.kinects[:2]}))[1]
    )


@pytest.fixture
def clouds(require):
    require(importlib.util.find_spec("open3d"), "the calibrate extra")
    return importlib.import_module("classlens.sensors.clouds")


def cloud_of(sensor, rng):
    """The floor and a box of a desk at every seat, within the sensor's range."""
    floor = np.c_[rng.uniform(0, (6, 8), (40_000, 2)), np.zeros(40_000)]
    on_box = rng.uniform(-1, 1, (40_000, 3))
    on_box /= np.abs(on_box).max(1, keepdims=True)
    desks = on_box * [0.3, 0.2, 0.37] + np.c_[lab_room().seats_xy - [0, 0.5], np.full(20, 0.37)].repeat(2000, 0)
    points = (np.r_[floor, desks] - sensor.position) @ sensor.rotation + rng.normal(0, 0.004, (80_000, 3))
    return points[(points[:, 2] > 0.5) & (points[:, 2] < 5) & (np.abs(points[:, 0]) < 0.7 * points[:, 2])]


def test_clouds_give_the_floor_and_tighten_a_pose(clouds):
    rng, (left, right) = np.random.default_rng(0), lab_room().kinects[:2]
    points = {sensor.name: cloud_of(sensor, rng) for sensor in (right, left)}
    floor = clouds.find_floor(points[left.name], left.model_copy(update={"pitch_deg": 24}))
    assert floor == pytest.approx([*left.rotation[2], 2.5], abs=0.02)
    off = right.model_copy(update={"position": (4.03, 0.67, 2.51), "yaw_deg": -3.4})
    refined = clouds.refine({left.name: left, right.name: off}, points)
    assert refined[right.name][0].position == pytest.approx(right.position, abs=0.015)
    assert refined[right.name][0].yaw_deg == pytest.approx(right.yaw_deg, abs=0.2)


def test_five_marked_heads_tie_every_discovered_seat_to_the_room():
    room, rng = lab_room(), np.random.default_rng(0)
    lens = np.array([[400, 300, -150], [0, 60, 1400], [0, 0.33, 0.5]])
    pixels = cv2.perspectiveTransform(room.seats_xy[None], lens)[0]
    camera = Camera(name="front", seat_pixels={room.seats[i].name: tuple(pixels[i]) for i in (0, 3, 9, 16, 19)})
    order = rng.permutation(20)
    stranger = cv2.perspectiveTransform(np.array([[[2.85, 1.0]]]), lens)[0]
    assert match_seats(np.r_[pixels[order] + rng.normal(0, 3, (20, 2)), stranger], camera, room).tolist() == [
        *order,
        -1,
    ]
    assert picture_to_room(camera, room)[1].max() < 0.001
    in_a_line = Camera(name="front", seat_pixels={room.seats[i].name: tuple(pixels[i]) for i in range(4)})
    with pytest.raises(InputError, match="no three in a line"):
        picture_to_room(in_a_line, room)
