"""Each adapter against its library's real types or code. No sensor is involved."""

import ctypes
import importlib.util
import json
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest
from bench import HERE
from scipy.spatial.transform import Rotation

from classlens.core.errors import DeviceError
from classlens.core.room import Kinect
from classlens.core.skeletons import Joint
from classlens.sensors.anchor import Anchor
from classlens.sensors.kinect.azure import AzureKinect
from classlens.sensors.kinect.face import Faces
from classlens.sensors.kinect.facing import to_facing
from classlens.sensors.kinect.v2 import KinectNext

SENSOR = Kinect(name="k", position=(0, 0, 2.5))


def test_kinect_next_gives_tracked_bodies_and_reports_an_unplugged_sensor(require, monkeypatch):
    require(importlib.util.find_spec("kinect_next"), "kinect-next")
    import kinect_next as kn

    def body(tracking_id):
        joints = {
            kind: kn.Joint(kind, kn.Vector3(kind / 10, -np.inf if kind == 5 else 0.5, 2), kn.TrackingState(2), None)
            for kind in map(kn.JointType, range(25))
        }
        return kn.Body(tracking_id, bool(tracking_id), False, kn.JointCollection(joints), *[None] * 5)

    floor = kn.Vector4(0, 1, 0, 2.5)
    frames = kn.FrameSet(bodies=[body(0), body(2**63 + 5)], floor_clip_plane=floor, relative_time_ns=1_500_000_000)
    device = MagicMock(spec=kn.KinectSensor)
    device.wait_for_frames.side_effect = [kn.FrameSet(), frames, kn.KinectTimeoutError()]
    monkeypatch.setattr(kn, "KinectSensor", lambda streams: None if streams & kn.StreamType.COLOR else device)
    kinect = KinectNext(lambda: None)
    capture = kinect.read()
    assert (capture.stamp_s, capture.floor, capture.bodies["id"].tolist()) == (1.5, (0, 1, 0, 2.5), [5 - 2**63])
    assert capture.bodies["joints_mm"][0, Joint.Head].tolist() == [300, 500, 2000]
    assert capture.bodies["state"][0].tolist() == [0 if joint == 5 else 2 for joint in range(25)]
    with pytest.raises(DeviceError, match="USB"):
        kinect.read()


@pytest.mark.skipif(sys.platform == "win32", reason="replaces what Windows really has")
def test_pykinect2_once_mended_delivers_every_frame_with_its_time(require):
    require(importlib.util.find_spec("pykinect2"), "pykinect2")
    run = subprocess.run([sys.executable, HERE / "com_stand_in.py"], capture_output=True, text=True, timeout=120)
    assert run.stdout, run.stderr
    seen = json.loads(run.stdout)
    assert seen["id"] == [2**56 + 1] and seen["floor"] == [0, 1, 0, 2.5] and seen["depth_m"] == 1.5
    assert seen["joints_mm"][0][24] == [2400, 0, 2500] and seen["state"][0][:3] == [1, 2, 1]
    assert seen["times_s"] == pytest.approx([1, 1 + 1 / 30], abs=1e-6)


def test_an_azure_body_becomes_a_v2_body_and_a_failure_does_not_exit(require, monkeypatch):
    require(importlib.util.find_spec("pykinect_azure"), "pykinect-azure")
    import pykinect_azure as pka

    skeleton = pka.k4abt_skeleton_t()
    # Facing the sensor, with the right wrist raised: that is at the picture's left, where Azure's X is negative.
    places = {"WRIST_RIGHT": (-300, -700, 2000), "EAR_LEFT": (80, -500, 2000), "EAR_RIGHT": (-80, -500, 2000)}
    places |= {
        "NOSE": (0, -480, 1880),
        "EYE_LEFT": (30, -520, 1900),
        "EYE_RIGHT": (-30, -520, 1900),
        "HEAD": (0, -450, 2000),
    }
    for name, place in places.items():
        joint = skeleton.joints[getattr(pka, f"K4ABT_JOINT_{name}")]
        joint.position.v[:], joint.confidence_level = place, pka.K4ABT_JOINT_CONFIDENCE_MEDIUM
    frame, device, tracker = MagicMock(spec=pka.Frame), MagicMock(spec=pka.Device), MagicMock(spec=pka.Tracker)
    frame.get_num_bodies.return_value, frame.get_body_id.return_value = 1, 7
    frame.get_body_skeleton.return_value, frame.get_device_timestamp_usec.return_value = skeleton, 2_000_000
    tracker.frame, tracker.update.side_effect = None, [frame, SystemExit(1)]
    for name, result in {"initialize_libraries": None, "start_device": device, "start_body_tracker": tracker}.items():
        monkeypatch.setattr(pka, name, MagicMock(return_value=result))
    kinect = AzureKinect()
    (body,) = kinect.read().bodies
    assert body["joints_mm"][[Joint.WristRight, Joint.Head]].tolist() == [[300, 700, 2000], [0, 500, 2000]]
    assert body["state"][[Joint.WristRight, Joint.WristLeft, Joint.Head]].tolist() == [2, 0, 2]
    np.testing.assert_allclose(to_facing(body["face"][None] * 1.0, np.ones((1, 3)), SENSOR), [[0, 0, -1]], atol=1e-3)
    with pytest.raises(DeviceError):
        kinect.read()
    device.close.assert_called()


def test_the_face_library_is_called_by_its_slots_and_everything_is_released():
    alive, keep = set(), []

    def com(methods):
        """A native object: a pointer to a table of functions."""
        table, prototype = (ctypes.c_void_p * 12)(), ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint64)
        for slot, method in (methods | {2: lambda _: alive.remove(address)}).items():
            keep.append(prototype(lambda _, argument, method=method: method(argument) or 0))
            table[slot] = ctypes.cast(keep[-1], ctypes.c_void_p)
        keep.extend([table, ctypes.pointer(table)])
        alive.add(address := ctypes.addressof(keep[-1]))
        return address

    def put(address, value):
        ctypes.memmove(address, ctypes.byref(value), ctypes.sizeof(value))

    def create(_, features, out):
        assert features == 0x10
        source = SimpleNamespace(id=0)

        def result():
            rotation = (ctypes.c_float * 4)(0.6, 0, 0, 0.8)
            return com({5: lambda at: put(at, ctypes.c_uint64(source.id)), 6: lambda at: put(at, rotation)})

        def acquire(at):
            if source.id == 2:
                return 0x8000000A - 2**32  # No frame yet.
            frame = com({3: lambda to: put(to, ctypes.c_void_p(None if source.id == 3 else result()))})
            return put(at, ctypes.c_void_p(frame))

        methods = {4: lambda at: put(at, ctypes.c_void_p(com({6: acquire}))), 10: lambda id: setattr(source, "id", id)}
        out._obj.value = com(methods)
        return 0

    faces = Faces(create)
    np.testing.assert_allclose(
        faces.rotations([2, 2**56, 3]), [[np.nan] * 4, [0.6, 0, 0, 0.8], [np.nan] * 4], atol=1e-6
    )
    assert np.isfinite(faces.rotations(range(10, 16))).all()
    faces.close()
    assert not alive


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, (0, 0.5, -0.866)),
        ({"face_flip_pitch": True}, (0, -0.5, -0.866)),
        ({"face_zero": "sensor"}, (0, 0.966, -0.259)),
    ],
)
def test_the_zero_and_signs_of_head_rotation_are_settings(settings, expected):
    up_30, head_45_below = Rotation.from_euler("x", [[30]], degrees=True).as_quat(), np.array([[0, -2.0, 2]])
    np.testing.assert_allclose(
        to_facing(up_30, head_45_below, SENSOR.model_copy(update=settings))[0], expected, atol=1e-3
    )


def test_late_frames_are_placed_by_the_quickest_and_a_restarted_clock_is_followed():
    anchor = Anchor()
    arrivals = [(50.0, 1.02), (50.1, 1.1), (50.2, 1.9), (0.0, 5.0), (0.1, 5.3)]
    assert [anchor.place(*arrival) for arrival in arrivals] == pytest.approx([1.02, 1.1, 1.2, 5.0, 5.1])
