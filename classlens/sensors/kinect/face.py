"""Head rotation from Kinect20.Face.dll, which no Python package wraps. Its objects are called by method number."""

import ctypes
import os
import sys
import time
from collections.abc import Callable, Sequence
from ctypes import POINTER, byref, c_float, c_int32, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

import numpy as np

from classlens.core.skeletons import MAX_BODIES

ROTATION_FEATURE = 0x10
RELEASE = 2
OPEN_READER, PUT_TRACKING_ID = 4, 10  # IFaceFrameSource
ACQUIRE_LATEST_FRAME = 6  # IFaceFrameReader
GET_RESULT = 3  # IFaceFrame
GET_TRACKING_ID, GET_ROTATION = 5, 6  # IFaceFrameResult
FRESH_S = 0.2
"""Faces come less regularly than bodies. The last rotation stands for this long."""

_Function = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)


def _call(instance: c_void_p, slot: int, argument: Any = None) -> bool:
    """Whether the method succeeded. Its argument is a tracking id, a reference for the result, or nothing."""
    table = ctypes.cast(instance, POINTER(POINTER(c_void_p)))[0]
    given = [] if argument is None else [argument]
    kinds = [c_uint64 if isinstance(value, c_uint64) else c_void_p for value in given]
    return _Function(c_int32, c_void_p, *kinds)(table[slot])(instance, *given) >= 0


def _get(instance: c_void_p, slot: int) -> c_void_p | None:
    result = c_void_p()
    return result if _call(instance, slot, byref(result)) and result else None


class Faces:
    """One face source for each body slot. `create` is the library's CreateFaceFrameSource, bound to the sensor."""

    def __init__(self, create: Callable[[int, int, Any], int]) -> None:
        self._sources: list[c_void_p] = []
        self._readers: list[c_void_p] = []
        self._following = [0] * MAX_BODIES
        self._latest: dict[int, tuple[float, list[float]]] = {}
        for _ in range(MAX_BODIES):
            source = c_void_p()
            if create(0, ROTATION_FEATURE, byref(source)) >= 0 and source:
                self._sources.append(source)
            if not source or (reader := _get(source, OPEN_READER)) is None:
                self.close()
                raise OSError("it made no face source, so its NuiDatabase folder may be missing")
            self._readers.append(reader)

    def rotations(self, ids: Sequence[int]) -> np.ndarray:
        """For these tracked bodies, (n, 4): x, y, z, w as the library gives them, or NaN."""
        now_s = time.perf_counter()
        for new in (body for body in ids if body not in self._following):
            slot = next(slot for slot, body in enumerate(self._following) if body not in ids or not body)
            if _call(self._sources[slot], PUT_TRACKING_ID, c_uint64(new)):
                self._following[slot] = new
        for reader, body in zip(self._readers, self._following, strict=True):
            if body in ids:
                self._poll(reader, now_s)
        self._latest = {body: seen for body, seen in self._latest.items() if now_s - seen[0] < FRESH_S}
        return np.array([self._latest.get(body, (0, [np.nan] * 4))[1] for body in ids]).reshape(-1, 4)

    def _poll(self, reader: c_void_p, now_s: float) -> None:
        if (frame := _get(reader, ACQUIRE_LATEST_FRAME)) is None:
            return
        if (result := _get(frame, GET_RESULT)) is not None:
            body, rotation = c_uint64(), (c_float * 4)()
            if _call(result, GET_TRACKING_ID, byref(body)) and _call(result, GET_ROTATION, byref(rotation)):
                self._latest[body.value] = now_s, list(rotation)
            _call(result, RELEASE)
        _call(frame, RELEASE)

    def close(self) -> None:
        for instance in self._readers + self._sources:
            _call(instance, RELEASE)
        self._readers, self._sources = [], []


def open_faces(folder: Path | None, warn: Callable[[str], None]) -> Faces | None:
    """The face library on the default sensor, which must be open. None, with a warning, if it does not load."""
    folder = folder or Path(os.environ.get("KINECTSDK20_DIR", "."), "Redist", "Face", "x64")
    try:
        if sys.platform != "win32":
            raise OSError("it needs Windows")
        sensor, library = c_void_p(), ctypes.WinDLL(str((folder / "Kinect20.Face.dll").resolve()))
        if ctypes.WinDLL("Kinect20").GetDefaultKinectSensor(byref(sensor)) < 0 or not sensor:
            raise OSError("there is no default sensor")
        library.CreateFaceFrameSource.argtypes = [c_void_p, c_uint64, c_uint32, c_void_p]
        return Faces(lambda *arguments: library.CreateFaceFrameSource(sensor, *arguments))
    except (OSError, AttributeError) as error:
        warn(
            f"No head angles: the face library in {folder} did not load ({error}). "
            "Give --face-dir the folder that holds Kinect20.Face.dll and NuiDatabase."
        )
        return None
