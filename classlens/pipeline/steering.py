"""Drive one PTZ camera as the scheduler asks, and log what it did."""

import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from classlens.core.room import Ptz, Room
from classlens.pipeline.scheduler import Scheduler, Task
from classlens.sensors.events import Aim
from classlens.sensors.logins import Logins
from classlens.sensors.ptz.aim import Pose, aim
from classlens.sensors.ptz.control import POLL_S, Control, alike, connect, travel


@dataclass(frozen=True)
class Steering:
    camera: Ptz
    room: Room
    logins: Logins
    scheduler: Scheduler
    now_s: Callable[[], float]
    add: Callable[[Aim], None]
    warn: Callable[[str], None]
    stop: threading.Event

    def run(self) -> None:
        """One connection, until `stop` or a DeviceError."""
        with closing(connect(self.camera, self.logins)) as control:
            try:
                while not self.stop.is_set():
                    self._shoot(control, self.scheduler.task(self.camera.name, self.now_s()))
            except Exception:
                self._log("lost")
                raise
            finally:
                self.scheduler.leave(self.camera.name)

    def _shoot(self, control: Control, task: Task) -> None:
        def wanted() -> bool:
            return not self.stop.is_set() and self.scheduler.task(name, self.now_s()) == task

        name, seat = self.camera.name, self.room.seats[task.seat]
        about = {"purpose": task.purpose, "seat": seat.name, "seat_xy": (seat.x, seat.y)}
        goal = aim(self.camera, (seat.x, seat.y, task.head_m))
        self._log("moving", goal, **about)
        if (pose := travel(control, self.camera, goal, wanted)) is None:
            if wanted():
                self.scheduler.failed(name)
                self.warn(f"{name} did not reach seat {seat.name}. Check its range, and run `classlens calibrate ptz`.")
            return
        self.stop.wait(self.camera.settle_s)
        self._log("still", pose, **about)
        self.scheduler.arrived(name, self.now_s())
        while wanted():
            self.stop.wait(POLL_S)
            if not alike(control.position(), pose, self.camera.tolerance_deg):
                self.warn(f"{name} moved by itself. Turn off its park action, patrols and scheduled tasks.")
                return

    def _log(self, state: Any, position: Pose | None = None, **about: Any) -> None:
        self.add(Aim(source=self.camera.name, time_s=self.now_s(), state=state, position=position, **about))
