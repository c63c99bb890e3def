"""One of the simulator's Kinects in real time, so that a lab can be tried before it has hardware."""

import time
from collections.abc import Callable, Iterator

import numpy as np

from classlens.core.errors import InputError
from classlens.core.skeletons import FIELD_OF_VIEW_DEG
from classlens.sensors.kinect.sensor import Capture
from classlens.sensors.simulator.kinects import sense
from classlens.sensors.simulator.nodes import packed
from classlens.sensors.simulator.script import write_script

ADRIFT_S = 3.0
MARGIN_M, CEILING_M = 1.3, 3.0


class SimulatedKinect:
    """Acts the script over and over. `script_s` says how far into it every node is."""

    faces = True

    def __init__(self, name: str, seed: int, script_s: Callable[[], float]) -> None:
        self._script, self._script_s = write_script(seed), script_s
        names = [kinect.name for kinect in self._script.room.kinects]
        if name not in names:
            raise InputError(f'The simulator has no Kinect "{name}". Choose one of: {", ".join(names)}.')
        self._index = names.index(name)
        self._frames = self._from(script_s())

    def _from(self, start_s: float) -> Iterator[Capture]:
        lap_s = start_s - start_s % self._script.duration_s
        while True:
            for frames in sense(self._script, self._index):
                if lap_s + frames.frames_s[-1] >= start_s:
                    (bodies, rows), floor = packed(frames), (0.0,) * 4 if frames.floor is None else tuple(frames.floor)
                    for frame in np.flatnonzero(lap_s + frames.frames_s >= start_s):
                        yield Capture(lap_s + frames.frames_s[frame], bodies[rows[frame] : rows[frame + 1]], floor)
            lap_s += self._script.duration_s

    def read(self) -> Capture:
        capture = next(self._frames)
        while (wait_s := (capture.stamp_s or 0) - self._script_s()) > 0 or wait_s < -ADRIFT_S:
            if not -ADRIFT_S <= wait_s < 0.2:  # A recording has begun, and the script with it.
                self._frames = self._from(self._script_s())
                capture = next(self._frames)
            else:
                time.sleep(wait_s)
        return capture

    def cloud(self) -> np.ndarray:
        """Of the bare room: where each ray meets the floor or a wall."""
        room, (half_x, half_y) = self._script.room, np.tan(np.radians(FIELD_OF_VIEW_DEG) / 2)
        sensor = room.kinects[self._index]
        x, y = np.meshgrid(np.linspace(-half_x, half_x, 256), np.linspace(-half_y, half_y, 212))
        rays = np.c_[x.ravel(), y.ravel(), np.ones(x.size)]
        in_room = rays @ sensor.rotation.T
        walls = np.where(in_room > 0, np.r_[room.seats_xy.max(0) + MARGIN_M, CEILING_M], 0)
        depth_m = np.abs((walls - sensor.position) / in_room).min(1)
        return rays * (depth_m + np.random.default_rng(self._index).normal(0, 0.004, len(rays)))[:, None]

    def close(self) -> None:
        pass
