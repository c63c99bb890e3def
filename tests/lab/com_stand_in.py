"""Run the adapter on pykinect2's real code, with stand-ins for Windows and COM. Prints what it captured."""

import _ctypes
import ctypes
import itertools
import json
import sys
import time
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock

import numpy as np

from classlens.sensors.kinect.repair import import_pykinect2
from classlens.sensors.kinect.v2 import PyKinect2

BODY_EVENT, DEPTH_EVENT = 11, 12


def structure(name, *fields):
    return type(name, (ctypes.Structure,), {"_fields_": list(fields)})


def wait(count, handles, *_):
    time.sleep(0.01)
    return list(handles).index(BODY_EVENT)


def get_joints(count, joints):
    for index in range(count):
        joints[index].Position.x, joints[index].Position.z, joints[index].TrackingState = index / 10, 2.5, 1 + index % 2


def to_camera_space(count, depth, _, points):
    points[count - 1].z = 1.5


sys.modules.pop("ctypes.wintypes", None)
ctypes.c_ulong, ctypes.c_long, ctypes.HRESULT = ctypes.c_uint32, ctypes.c_int32, ctypes.c_int32
ctypes.WinDLL, ctypes.windll, _ctypes.COMError = MagicMock(), MagicMock(), type("COMError", (Exception,), {})
ctypes.windll.kernel32.CreateEventW.return_value, ctypes.windll.kernel32.WaitForMultipleObjects = 10, wait
comtypes = sys.modules["comtypes"] = ModuleType("comtypes")
comtypes.GUID = structure("GUID", ("data", ctypes.c_uint32 * 4))
comtypes.GUID.__init__ = lambda *_: None
comtypes.IUnknown = type("IUnknown", (ctypes.Structure,), {})
comtypes.COMMETHOD = comtypes.helpstring = comtypes.dispid = comtypes.hresult = MagicMock()

types, _ = import_pykinect2()
sensor, ticks, tracked = MagicMock(), itertools.count(10**7, 333_333), itertools.cycle([0, 0, 1, 0, 0, 0])
sensor.BodyFrameSource.BodyCount = 6
sensor.DepthFrameSource.FrameDescription = SimpleNamespace(Width=512, Height=424)
sensor.DepthFrameSource.OpenReader().SubscribeFrameArrived.return_value = DEPTH_EVENT
sensor.CoordinateMapper.MapDepthFrameToCameraSpace = to_camera_space
reader = sensor.BodyFrameSource.OpenReader()
reader.SubscribeFrameArrived.return_value = BODY_EVENT
reader.GetFrameArrivedEventData().FrameReference.AcquireFrame = lambda: MagicMock(
    RelativeTime=next(ticks), FloorClipPlane=SimpleNamespace(x=0, y=1, z=0, w=2.5)
)
body = MagicMock(TrackingId=2**56 + 1, GetJoints=get_joints)
ctypes.POINTER(types.IKinectSensor).__getattr__ = lambda _, name: getattr(sensor, name)
ctypes.POINTER(types.IBody).__getattr__ = lambda _, name: next(tracked) if name == "IsTracked" else getattr(body, name)

kinect = PyKinect2(lambda: None)
first, second = kinect.read(), kinect.read()
found = {name: first.bodies[name].tolist() for name in ("id", "joints_mm", "state")}
times_s, depth_m = [first.stamp_s, second.stamp_s], float(np.max(kinect.cloud()))
print(json.dumps(found | {"times_s": times_s, "floor": first.floor, "depth_m": depth_m}))
