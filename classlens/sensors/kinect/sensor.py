"""What every depth sensor offers a node, and the thread that keeps one open."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from classlens.core.errors import DeviceError
from classlens.sensors.anchor import Anchor

TIMEOUT_S = 6.0
"""A Kinect starts up to 3 s after opening, and then usually pauses for 2 s."""
REOPEN_S = 2.0
NO_FRAMES = "No frames. Check the power and the USB 3 cable, and that nobody is connected by Remote Desktop."


@dataclass(frozen=True)
class Capture:
    stamp_s: float | None
    """On the sensor's own clock, if it has one."""
    bodies: np.ndarray
    """From `pack_bodies`, in Kinect v2's camera space."""
    floor: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)


class Sensor(Protocol):
    """Opening one raises InputError if it can never work on this computer, and DeviceError if it may later."""

    faces: bool

    def read(self) -> Capture:
        """The next frame. Raises DeviceError after TIMEOUT_S without one."""
        ...

    def cloud(self) -> np.ndarray:
        """The latest depth picture as points in camera space, (n, 3) metres. Some may be infinite or zero."""
        ...

    def close(self) -> None: ...


class Reader(threading.Thread):
    """Puts each frame in `frames` with its time on `now_s`, and opens the sensor again whenever it fails."""

    def __init__(self, open_sensor: Callable[[], Sensor], now_s: Callable[[], float], stop: threading.Event) -> None:
        super().__init__(daemon=True)
        self._open, self._now_s, self._stopping = open_sensor, now_s, stop
        self.frames: deque[tuple[float, Capture]] = deque(maxlen=3000)
        self.clouds: queue.SimpleQueue[np.ndarray] = queue.SimpleQueue()
        self.wants_cloud = self.faces = False
        self.problem = ""
        self.failure: BaseException | None = None

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                with closing(self._open()) as sensor:
                    self._read(sensor)
            except DeviceError as error:
                self.problem = str(error)
                time.sleep(REOPEN_S)
            except BaseException as error:
                self.failure = error
                return

    def _read(self, sensor: Sensor) -> None:
        anchor = Anchor()
        while not self._stopping.is_set():
            capture, now_s = sensor.read(), self._now_s()
            self.frames.append((now_s if capture.stamp_s is None else anchor.place(capture.stamp_s, now_s), capture))
            self.problem, self.faces = "", sensor.faces
            if self.wants_cloud:
                self.wants_cloud, points_m = False, sensor.cloud()
                self.clouds.put(points_m[(np.abs(points_m) < 30).all(1) & (points_m[:, 2] > 0)])
