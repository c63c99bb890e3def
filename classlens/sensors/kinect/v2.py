"""Kinect v2, through kinect-next or through pykinect2."""

import ctypes
import queue
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from classlens.core.errors import DeviceError, InputError
from classlens.core.skeletons import Joint
from classlens.sensors.kinect.face import Faces
from classlens.sensors.kinect.repair import import_pykinect2
from classlens.sensors.kinect.sensor import NO_FRAMES, TIMEOUT_S, Capture
from classlens.sensors.link.batches import pack_bodies

NEEDS_SDK = "A Kinect v2 needs 64-bit Windows with Kinect SDK 2.0. Install it, or try a node with --simulate."
JOINTS = range(len(Joint))
"""Joints are always indexed: pykinect2's are a bare pointer, over which iteration never stops."""


class _KinectV2:
    def __init__(self, open_faces: Callable[[], Faces | None]) -> None:
        self._faces = open_faces()
        self.faces = self._faces is not None

    def _capture(self, stamp_s: float, ids: list[int], joints: Sequence[Any], floor: Any) -> Capture:
        """`joints` has a position and a tracking state for each joint of each body."""
        table = np.array([(at.x, at.y, at.z, state) for at, state in joints], float).reshape(-1, len(Joint), 4)
        rotations = self._faces.rotations(ids) if self._faces else np.zeros((len(ids), 4))
        plane = (0.0,) * 4 if floor is None else (floor.x, floor.y, floor.z, floor.w)
        return Capture(stamp_s or None, pack_bodies(ids, table[..., :3], table[..., 3], rotations), plane)

    def close(self) -> None:
        if self._faces:
            self._faces.close()


class KinectNext(_KinectV2):
    def __init__(self, open_faces: Callable[[], Faces | None]) -> None:
        try:
            import kinect_next
        except ImportError:
            raise InputError('This needs kinect-next. In the ClassLens folder, run: pip install ".[kinect]"') from None
        self._library, self._depth = kinect_next, None
        with self._errors():
            try:
                # Not colour, which halves the skeletons' rate in dim light.
                self._sensor = kinect_next.KinectSensor(kinect_next.StreamType.BODY | kinect_next.StreamType.DEPTH)
            except kinect_next.KinectNotAvailableError:
                if not _has_runtime():
                    raise InputError(NEEDS_SDK) from None
                raise
        super().__init__(open_faces)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except self._library.KinectError as error:
            raise DeviceError(
                NO_FRAMES if isinstance(error, self._library.KinectTimeoutError) else str(error)
            ) from None

    def read(self) -> Capture:
        with self._errors():
            while not (frames := self._sensor.wait_for_frames(round(TIMEOUT_S * 1000))).bodies:
                pass  # A tick with depth alone, which is not the same as an empty room.
        self._depth, bodies = frames.depth or self._depth, frames.tracked_bodies  # type: ignore[assignment]
        joints = [(body.joints[i].position, body.joints[i].tracking_state) for body in bodies for i in JOINTS]
        ids = [body.tracking_id for body in bodies]
        return self._capture(frames.relative_time_ns / 1e9, ids, joints, frames.floor_clip_plane)

    def cloud(self) -> np.ndarray:
        if self._depth is None:
            return np.empty((0, 3))
        with self._errors():
            return self._sensor.mapper.map_depth_frame_to_camera_space(self._depth).reshape(-1, 3)

    def close(self) -> None:
        super().close()
        self._sensor.close()


class PyKinect2(_KinectV2):
    def __init__(self, open_faces: Callable[[], Faces | None]) -> None:
        try:
            self._types, runtime = import_pykinect2()
        except OSError:
            raise InputError(NEEDS_SDK) from None
        self._frames: queue.SimpleQueue[tuple[int, Any]] = queue.SimpleQueue()
        plain, frames = getattr(runtime.KinectBodyFrameData, "plain", runtime.KinectBodyFrameData), self._frames

        def queued(frame: Any, *arguments: Any) -> Any:
            """The library keeps only its latest frame, and not its time. This sees each as it is made."""
            data = plain(frame, *arguments)
            if frame is not None:
                frames.put((frame.RelativeTime, data))
            return data

        queued.plain, runtime.KinectBodyFrameData = plain, queued  # type: ignore[attr-defined]
        with self._errors():
            self._runtime = runtime.PyKinectRuntime(
                self._types.FrameSourceTypes_Body | self._types.FrameSourceTypes_Depth
            )
        super().__init__(open_faces)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (self._types.COMError, OSError, ValueError, queue.Empty):  # A null COM pointer is a ValueError.
            raise DeviceError(NO_FRAMES) from None

    def read(self) -> Capture:
        with self._errors():
            ticks, frame = self._frames.get(timeout=TIMEOUT_S)
        bodies = [body for body in frame.bodies if body.is_tracked]
        joints = [(body.joints[i].Position, body.joints[i].TrackingState) for body in bodies for i in JOINTS]
        return self._capture(ticks / 1e7, [body.tracking_id for body in bodies], joints, frame.floor_clip_plane)

    def cloud(self) -> np.ndarray:
        depth = self._runtime.get_last_depth_frame()
        points_m = np.zeros((depth.size, 3), np.float32)
        with self._errors():
            self._runtime._mapper.MapDepthFrameToCameraSpace(
                depth.size,
                depth.ctypes.data_as(ctypes.POINTER(ctypes.c_ushort)),
                depth.size,
                points_m.ctypes.data_as(ctypes.POINTER(self._types._CameraSpacePoint)),
            )
        return points_m

    def close(self) -> None:
        super().close()
        self._runtime.close()


def _has_runtime() -> bool:
    try:
        return bool(getattr(ctypes, "WinDLL", ctypes.CDLL)("Kinect20"))
    except OSError:
        return False
