"""What `check` and `record` both need to know before a lesson: which devices there are, and whether all is ready."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from classlens.core.errors import InputError
from classlens.core.room import Kinect, NetworkCamera, Room
from classlens.core.skeletons import MAX_BODIES, RATE_HZ
from classlens.pipeline import health
from classlens.sensors.link.batches import BODY
from classlens.sensors.link.receiver import Receiver

WAIT_S = 10.0
RESERVE_BYTES = 200 * 10**6
"""A recording stops while this much is left, which is enough to finish its tables."""
USUAL_LESSON_S = 3600.0
OBSERVATIONS_BYTES_A_S = 20_000
SLOW_HZ = 20
SLOW_TRIP_S = 0.02
RIVALS = 8
"""A node that was restarted looks like a rival for up to four messages."""


def live_devices(room: Room) -> dict[str, str]:
    """The kind of source that each recordable device is, by its name."""
    devices = {kinect.name: "kinect" for kinect in room.kinects if kinect.key}
    devices |= {camera.name: "camera" for camera in room.cameras if camera.stream}
    devices |= {camera.name: "ptz" for camera in room.ptz_cameras if camera.stream}
    if not devices:
        raise InputError("The room has no device to record. Give a Kinect its node's key, or a camera its stream.")
    return devices


def streamed(room: Room) -> list[NetworkCamera]:
    return [camera for camera in (*room.cameras, *room.ptz_cameras) if camera.stream]


def free_bytes(folder: Path) -> int:
    folder = folder.absolute()
    return shutil.disk_usage(next(path for path in (folder, *folder.parents) if path.exists())).free


def check_space(folder: Path, room: Room, duration_s: float | None, video: bool) -> str:
    kinects, cameras = sum(bool(kinect.key) for kinect in room.kinects), streamed(room)
    rate = kinects * RATE_HZ * MAX_BODIES * BODY.itemsize + len(cameras) * OBSERVATIONS_BYTES_A_S
    rate += int(video * sum(camera.bitrate_mbps for camera in cameras) * 1e6 / 8)
    minutes, free = (duration_s or USUAL_LESSON_S) / 60, free_bytes(folder)
    needed = rate * minutes * 60 + RESERVE_BYTES
    summary = f"{free / 1e9:.1f} GB free, and {minutes:.3g} minutes need about {needed / 1e9:.1f} GB"
    if free < needed:
        raise InputError(
            f"The disk has {summary}. Make room, or give another --out, a shorter --duration or --no-video."
        )
    return summary


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.perf_counter() + seconds
    while not condition() and time.perf_counter() < deadline:
        time.sleep(0.05)
    return bool(condition())


def wait_for_nodes(receiver: Receiver, room: Room, seconds: float, probes: int = 1) -> None:
    def ready(name: str) -> bool:
        peer = receiver.peers.get(name)
        return bool(peer and peer.status.rate_hz and len(peer.probes) >= probes)

    wait_for(lambda: all(ready(kinect.name) for kinect in room.kinects if kinect.key), seconds)


def node_failure(receiver: Receiver, kinect: Kinect) -> str | None:
    """Why no skeletons come from it."""
    peer = receiver.peers.get(kinect.name)
    if kinect.name in receiver.garbled and not peer:
        return "Its node speaks another version. Install the same ClassLens on both computers."
    if not peer or not peer.present:
        return "Its node does not answer. Check that it runs, its --recorder and --recorder-key, and the firewall."
    return None if peer.status.rate_hz else peer.status.problem or "Its node has no frames from the sensor yet."


def node_warnings(receiver: Receiver, kinect: Kinect, room: Room) -> dict[str, str]:
    """By a word for each kind, since the figures in a sentence change from one moment to the next."""
    if (peer := receiver.peers.get(kinect.name)) is None:
        return {}
    status, found = peer.status, {}
    for note in health.drift_notes(kinect, None if status.floor is None else np.array(status.floor), room.recorder):
        found["drift"] = note
    if status.bodies == MAX_BODIES and status.sensor not in health.UNCAPPED:
        found["cap"] = health.cap_note(kinect.name)
    if peer.rivals > RIVALS:
        found["rival"] = f"Two nodes use the key of {kinect.name}. On one, delete secret.key and run `classlens key`."
    return found


def stranger_warnings(receiver: Receiver) -> list[str]:
    return [
        f"A node at {address} was turned away. If it is yours, give its Kinect this key in the room file: {key}"
        for key, address in list(receiver.strangers.items())
    ]
