"""Azure Kinect, or an Orbbec Femto behind its K4A wrapper, through pykinect-azure, as if it were a Kinect v2."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from classlens.core.errors import DeviceError, InputError
from classlens.core.skeletons import TRACKED, Joint
from classlens.sensors.kinect.facing import to_quaternion
from classlens.sensors.kinect.sensor import NO_FRAMES, TIMEOUT_S, Capture
from classlens.sensors.link.batches import MAX_BODIES_A_FRAME, pack_bodies

TO_V2 = np.array([-0.001, -0.001, 0.001])
"""From millimetres with X right and Y down."""
HEAD, NOSE, EYES, EARS = 26, 27, [28, 30], [29, 31]
_SIDES = {
    "Shoulder": (5, 12), "Elbow": (6, 13), "Wrist": (7, 14), "Hand": (8, 15), "HandTip": (9, 16), "Thumb": (10, 17),
    "Hip": (18, 22), "Knee": (19, 23), "Ankle": (20, 24), "Foot": (21, 25),
}  # fmt: skip
_BETWEEN = {"SpineBase": [0, 0], "SpineMid": [1, 2], "SpineShoulder": [4, 11], "Neck": [3, HEAD], "Head": EARS} | {
    part + side: [joint, joint]
    for part, joints in _SIDES.items()
    for side, joint in zip(("Left", "Right"), joints, strict=True)
}
BETWEEN = np.array([_BETWEEN[joint.name] for joint in Joint])
"""Each v2 joint lies midway between two of Azure's. Its Head is the middle of the skull, not the base."""


def to_bodies(ids: list[int], joints: np.ndarray) -> np.ndarray:
    """`joints` is (bodies, 32, 4): x, y, z and confidence."""
    points_m, confidence = joints[..., :3] * TO_V2, joints[..., 3]
    state = confidence[:, BETWEEN].min(-1)  # None, low and medium are v2's three states, and high is clipped.
    state[:, Joint.Head] = confidence[:, HEAD]
    # The nose is under the ears' level and the eyes are over it.
    facing = (points_m[:, NOSE] + points_m[:, EYES].mean(1)) / 2 - points_m[:, EARS].mean(1)
    facing /= np.linalg.norm(facing, axis=1, keepdims=True) + 1e-9
    facing[confidence[:, NOSE] < TRACKED] = np.nan
    return pack_bodies(ids, points_m[:, BETWEEN].mean(2), state, to_quaternion(facing))


class AzureKinect:
    faces = True

    def __init__(self, index: int = 0) -> None:
        try:
            import pykinect_azure as library

            library.initialize_libraries(track_body=True)
        except (ImportError, OSError, SystemExit):
            raise InputError(
                "An Azure Kinect needs its Sensor SDK, its Body Tracking SDK and `pip install pykinect-azure`. "
                "Install them, or choose another --sensor."
            ) from None
        self._library = library
        self._device: Any = None
        self._tracker: Any = None
        settings = library.Configuration()
        settings.color_resolution = library.K4A_COLOR_RESOLUTION_OFF
        settings.depth_mode = library.K4A_DEPTH_MODE_NFOV_UNBINNED  # The longest range at 30 Hz.
        with self._errors():
            self._device = library.start_device(index, settings)
            self._tracker = library.start_body_tracker()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """The library answers every failure with sys.exit."""
        try:
            yield
        except SystemExit:
            # It has released these already, and would again.
            for stale in filter(None, (self._library.Device.capture, self._tracker and self._tracker.frame)):
                stale._handle = None
            self.close()
            raise DeviceError(NO_FRAMES) from None

    def read(self) -> Capture:
        with self._errors():
            self._capture = self._device.update(round(TIMEOUT_S * 1000))
            frame = self._tracker.update(self._capture, round(TIMEOUT_S * 1000))
            bodies = range(min(frame.get_num_bodies(), MAX_BODIES_A_FRAME))
            skeletons = [frame.get_body_skeleton(body) for body in bodies]
        joints = [(*joint.position.v, joint.confidence_level) for skeleton in skeletons for joint in skeleton.joints]
        packed = to_bodies([frame.get_body_id(body) for body in bodies], np.array(joints).reshape(-1, 32, 4))
        return Capture(frame.get_device_timestamp_usec() / 1e6, packed)

    def cloud(self) -> np.ndarray:
        with self._errors():
            return self._capture.get_pointcloud()[1] * TO_V2

    def close(self) -> None:
        if self._tracker:
            self._tracker.destroy()
        if self._device:
            self._device.close()
        self._library.Device.capture = None
