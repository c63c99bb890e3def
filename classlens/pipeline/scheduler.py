"""Decide where each PTZ camera looks: at whoever stands or raises a hand, and otherwise at each seat in turn."""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

from classlens.core.room import SEATED_HEAD_M, Room
from classlens.sensors.ptz.aim import awkwardness

VISIT = "visit"
CALLS = ("standing", "hand_raised")
"""The more urgent first: one who stands is answering."""
CLIP_S = 2.0
"""A raised hand is filmed for this long before the camera leaves it for another."""


@dataclass(frozen=True)
class Task:
    seat: int
    """The row in `Room.seats`."""
    purpose: str
    head_m: float = field(default=SEATED_HEAD_M, compare=False)


class Scheduler:
    """Has no clock and talks to no camera. Each camera's thread asks it what to do, and says what happened."""

    def __init__(self, room: Room) -> None:
        self._room, self._cameras = room, {camera.name: camera for camera in room.ptz_cameras}
        self._lock = threading.Lock()
        self._calls: list[Task] = []
        self._filmed: set[Task] = set()
        self._tasks: dict[str, Task | None] = {}
        """Of the cameras that are working."""
        self._still_s: dict[str, float] = {}
        self._visited_s = [-math.inf] * len(room.seats)
        self._costs = {
            name: [awkwardness(camera, (seat.x, seat.y, SEATED_HEAD_M)) for seat in room.seats]
            for name, camera in self._cameras.items()
        }

    def call(self, calls: Sequence[Task]) -> None:
        """Who stands or has a hand up just now."""
        with self._lock:
            self._calls = [call for call in self._calls if call in calls] + [c for c in calls if c not in self._calls]
            self._filmed &= set(calls)

    def task(self, camera: str, now_s: float) -> Task:
        with self._lock:
            self._tasks.setdefault(camera, None)
            for name, shown in self._tasks.items():
                if shown and now_s >= self._still_s.get(name, math.inf) + CLIP_S and shown in self._calls:
                    self._filmed.add(shown)
            task = self._share_out().get(camera) or self._visit(camera, now_s)
            if task != self._tasks[camera]:
                self._tasks[camera] = task
                self._still_s.pop(camera, None)
            return task

    def arrived(self, camera: str, now_s: float) -> None:
        with self._lock:
            self._still_s[camera] = now_s

    def failed(self, camera: str) -> None:
        """It could not reach its seat, and is not sent there again while another camera works."""
        with self._lock:
            if task := self._tasks.get(camera):
                self._costs[camera][task.seat] += 360
                self._filmed.add(task)
                self._tasks[camera] = None

    def leave(self, camera: str) -> None:
        with self._lock:
            self._tasks.pop(camera, None)
            self._still_s.pop(camera, None)

    def _share_out(self) -> dict[str, Task]:
        shown = {task: camera for camera, task in self._tasks.items() if task}
        calls = sorted(self._calls, key=lambda c: (CALLS.index(c.purpose), c in self._filmed, c not in shown))
        calls, plan = calls[: len(self._tasks)], dict[str, Task]()
        for purpose in CALLS:
            equals = [call for call in calls if call.purpose == purpose]
            plan |= {shown[call]: call for call in equals if call in shown and shown[call] not in plan}
            for call in (call for call in equals if call not in plan.values()):
                plan[self._best(call.seat, [camera for camera in self._tasks if camera not in plan])] = call
        return plan

    def _visit(self, camera: str, now_s: float) -> Task:
        task = self._tasks[camera]
        if (
            task
            and task.purpose == VISIT
            and now_s < self._still_s.get(camera, math.inf) + self._cameras[camera].visit_s
        ):
            return task
        seats = [row for row, seat in enumerate(self._room.seats) if not seat.excluded]
        own = [seat for seat in seats if self._best(seat, list(self._tasks)) == camera] or seats
        seat = min(own, key=self._visited_s.__getitem__)
        self._visited_s[seat] = now_s
        return Task(seat, VISIT)

    def _best(self, seat: int, cameras: list[str]) -> str:
        return min(cameras, key=lambda camera: self._costs[camera][seat])
