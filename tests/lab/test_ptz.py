import importlib.util
import traceback
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
import tomlkit
from bench import PASSWORD
from PIL import Image
from ptz_server import PtzServer

from classlens.core.errors import InputError
from classlens.core.room import Ptz, Room
from classlens.core.room_file import read_room
from classlens.core.store import ChunkLog
from classlens.perception.models import Models
from classlens.pipeline.aiming import calibrate_ptz
from classlens.pipeline.clips import with_clips
from classlens.pipeline.scheduler import Scheduler, Task
from classlens.pipeline.visits import VisitEye
from classlens.sensors import rtsp
from classlens.sensors.events import Aim, Beat, Logbook, Segment
from classlens.sensors.footage import Frame
from classlens.sensors.home import home
from classlens.sensors.logins import Logins, Refused, forget_refusals
from classlens.sensors.ptz.aim import Pose, aim
from classlens.sensors.ptz.control import connect, travel
from classlens.sensors.simulator.script import lab_room


def dome(name="left", x=0.5, address="http://127.0.0.1:1", **fields):
    return Ptz(name=name, position=(x, 0, 3.15), address=address, user="viewer", password_env="LAB_PASSWORD", **fields)


ROOM = lab_room().model_copy(update={"ptz_cameras": (dome(), dome("right", 5.2))})
A1, A4, B1, B4 = 0, 3, 4, 7


@pytest.fixture(params=["isapi", "onvif"])
def served(request, require):
    require(request.param == "isapi" or importlib.util.find_spec("onvif"), "onvif-zeep-async")
    with PtzServer(request.param, 0, PASSWORD) as server:
        yield server, dome(address=server.address, protocol=request.param)


def test_a_close_up_points_at_the_head_and_shows_a_face_200_pixels_wide():
    pose = aim(dome(pan_offset_deg=10, pan_sign=-1), (0.5 + 2**0.5, 2**0.5, 1.15))
    assert pose[:2] == pytest.approx((325, 45))
    picture_m = 2 * 8**0.5 * np.tan(np.radians(57.6 / 2)) / pose.zoom
    assert 200 <= 1920 * 0.13 / picture_m < 240


def test_a_move_ends_when_the_camera_arrives_and_not_when_it_answers(served):
    server, camera = served
    with closing(connect(camera, Logins(camera, home()))) as control:
        server.nonce = "expired"
        assert travel(control, camera, Pose(340, -10, 6)) == pytest.approx((339.85, -10, 6), abs=0.06)
        assert server.position() == pytest.approx([-20.15, -10, 6], abs=0.01)
        control.move(Pose(0, 200, 99))
    assert server.moves[-1][2:] == [90 if camera.protocol == "isapi" else 52.5, 25] and server.failures == 0


def test_a_refused_password_is_sent_once_even_across_runs(served, monkeypatch):
    server, camera = served
    monkeypatch.setenv("LAB_PASSWORD", "mistyped")
    for logins in [Logins(camera, home())] * 3 + [None] * 2:
        with pytest.raises(Refused, match="LAB_PASSWORD"):
            connect(camera, logins or Logins(camera, home()))
    assert server.failures == 1
    monkeypatch.setenv("LAB_PASSWORD", PASSWORD)
    connect(camera, Logins(camera, home())).close()


def test_a_locked_camera_is_left_alone_until_the_user_says_otherwise():
    with PtzServer("isapi", 0, PASSWORD) as server:
        server.failures, camera = 5, dome(address=server.address)
        with pytest.raises(Refused, match="locked for 1799 s"):
            connect(camera, Logins(camera, home()))
        server.failures = 0
        with pytest.raises(Refused, match="refused earlier"):
            connect(camera, Logins(camera, home()))
        forget_refusals(home())
        connect(camera, Logins(camera, home())).close()


def test_a_refused_stream_stops_the_steering_too_and_shows_no_password(bench, mediamtx, monkeypatch):
    monkeypatch.setenv("LAB_PASSWORD", secret := "mis" + "typed")
    bench.rtsp_server(mediamtx)
    with PtzServer("isapi", 0, PASSWORD) as server:
        logins = Logins(camera := dome(address=server.address, stream=bench.camera("left")["stream"]), home())
        with pytest.raises(Refused) as refusal:
            rtsp.sample(camera, logins)
        with pytest.raises(Refused):
            connect(camera, logins)
    assert server.failures == 0 and secret not in "".join(traceback.format_exception(refusal.value)) + repr(
        vars(logins)
    )


def plan(scheduler, now_s):
    tasks = {name: scheduler.task(name, now_s) for name in ("left", "right")}
    for name in tasks:
        scheduler.arrived(name, scheduler._still_s.get(name, now_s))
    return {name: (task.seat, task.purpose) for name, task in tasks.items()}


def test_between_events_each_camera_visits_its_own_half_and_every_seat_in_turn():
    plan(scheduler := Scheduler(ROOM), 0)
    plans = [plan(scheduler, 4.0 * step) for step in range(1, 11)]
    assert sorted(seat for each in plans for seat, _ in each.values()) == list(range(20))
    assert all(ROOM.seats[each["left"][0]].x < 2.85 < ROOM.seats[each["right"][0]].x for each in plans)


def test_the_better_placed_camera_goes_hands_take_turns_and_a_stander_comes_first():
    plan(scheduler := Scheduler(ROOM), 0)
    hands = [Task(seat, "hand_raised") for seat in (A4, A1, B1)]
    scheduler.call(hands[:1])
    assert plan(scheduler, 1)["right"] == (A4, "hand_raised") and plan(scheduler, 1)["left"][1] == "visit"
    scheduler.call(hands)
    assert plan(scheduler, 2) == {"left": (A1, "hand_raised"), "right": (A4, "hand_raised")}
    assert plan(scheduler, 3.1) == {"left": (A1, "hand_raised"), "right": (B1, "hand_raised")}
    scheduler.call([*hands, Task(B4, "standing")])
    assert plan(scheduler, 3.2)["right"] == plan(scheduler, 60)["right"] == (B4, "standing")
    scheduler.leave("right")
    assert scheduler.task("left", 61) == Task(B4, "standing")


def shots():
    about = {"source": "left", "seat_xy": (1.3, 2.4), "position": aim(dome(), (1.3, 2.4, 1.15))}
    states = [
        ("moving", "visit"),
        ("still", "visit"),
        ("moving", "hand_raised"),
        ("still", "hand_raised"),
        ("lost", ""),
    ]
    return [Aim(time_s=2 * n, state=state, purpose=purpose, **about) for n, (state, purpose) in enumerate(states)]


def test_only_frames_at_rest_on_a_visit_are_observed(tmp_path, close_up):
    eye = VisitEye(ChunkLog(tmp_path), Models(), 10, dome(), shots())
    assert [time_s for time_s in np.arange(0, 10, 0.5) if eye.wants(time_s)] == [2.5, 3, 3.5]
    picture = np.array(Image.open(close_up))
    np.testing.assert_allclose(eye.look(Frame(2.5, picture)).observations.position, [[1.3, 2.4, np.nan]])
    assert not len(eye.look(Frame(3, np.roll(picture, 110, axis=1))).observations)  # A neighbour.


def test_an_episode_gets_the_part_of_its_own_seats_shot_that_it_overlaps():
    logbook = Logbook()
    for event in [*shots(), Segment(source="left", file="5-left.0001.mp4", start_s=1, end_s=12), Beat(time_s=12)]:
        logbook.add(event)
    rows = [("renamed", "hand_raised", 3.5, 7.5), ("other", "hand_raised", 3, 9), ("renamed", "standing", 4.2, 5.8)]
    episodes = pd.DataFrame(rows, columns=["seat", "behaviour", "start_s", "end_s"])
    seats = pd.DataFrame({"seat": ["other", "renamed"], "x": [2.2, 1.35], "y": 2.4})
    assert with_clips(episodes, seats, logbook)["clip"].fillna("").tolist() == [
        "raw/5-left.0001.mp4#t=5.00,6.50",
        "",
        "",
    ]


@pytest.mark.parametrize(
    ("protocol", "sign", "tilt_scale"), [("isapi", 1, 1), ("isapi", -1, 1), ("onvif", -1, 105 / 90)]
)
def test_calibration_finds_offsets_and_signs_across_the_wrap(tmp_path, protocol, sign, tilt_scale):
    room = Room(seats=ROOM.seats, ptz_cameras=(dome(protocol=protocol),))
    (path := tmp_path / "room.toml").write_text(tomlkit.dumps(room.model_dump(mode="json", exclude_none=True)))
    readings = []
    for seat in (ROOM.seats[row] for row in (0, 3, 16, 19)):
        pan, tilt = np.degrees([np.arctan2(seat.x - 0.5, seat.y), np.arctan2(2, np.hypot(seat.x - 0.5, seat.y))])
        readings.append(f"{seat.name}={(170 + sign * pan) % 360:.1f},{(4 + sign * tilt) * tilt_scale:.1f}")
    assert calibrate_ptz(path, "left", readings, print).worst_deg < 0.1
    (found,) = read_room(path).ptz_cameras
    assert (found.pan_sign, found.tilt_sign) == (sign, sign)
    assert (found.pan_offset_deg, found.tilt_offset_deg) == pytest.approx((170, 4), abs=0.15)
    assert found.tilt_span_deg == pytest.approx(105 / tilt_scale, abs=0.5)
    before = path.read_text()
    with pytest.raises(InputError, match="nothing was written"):
        calibrate_ptz(path, "left", [*readings[1:], "A1=100,30"], print)
    assert path.read_text() == before
