"""Test every device of a room, for a report that can be pasted anywhere: it holds no password and no picture."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from classlens.core.errors import InputError
from classlens.core.paths import atomic
from classlens.core.room import SEATED_HEAD_M, Camera, Kinect, NetworkCamera, Ptz, Room
from classlens.fusion.camera_seats import picture_to_room
from classlens.fusion.clocks import fit_clock
from classlens.pipeline import devices
from classlens.pipeline.folders import LESSONS
from classlens.sensors import rtsp
from classlens.sensors.home import home
from classlens.sensors.link.receiver import Receiver
from classlens.sensors.logins import Logins
from classlens.sensors.ptz.aim import FACE_PX, aim, face_px
from classlens.sensors.ptz.control import connect, travel

PROBES = 4
KEYFRAME_S = 4.0


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "FAILED"]
    device: str
    text: str


def check(room: Room, clouds: Path | None = None, wait_s: float = devices.WAIT_S) -> list[Finding]:
    """With `clouds`, each Kinect's depth cloud is also written there as NAME.npy."""
    recorded, cameras = devices.live_devices(room), devices.streamed(room)
    unsafe = [k.name for k in room.kinects if k.key and clouds and set(k.name) & set('/\\:*?"<>|\0')]
    if unsafe:
        raise InputError(f'"{unsafe[0]}" cannot be the name of a cloud\'s file. Rename that Kinect.')
    with ThreadPoolExecutor(1 + len(cameras)) as pool:
        jobs = [pool.submit(_listed, "recorder", _kinects(room, clouds, wait_s))]
        jobs += [pool.submit(_listed, camera.name, _camera(camera, room)) for camera in cameras]
        findings = [finding for job in jobs for finding in job.result()]
    for device in room.kinects + room.cameras + room.ptz_cameras:
        if device.name not in recorded:
            findings.append(Finding("warning", device.name, "It has no key or stream, and is not recorded."))
    return findings + _listed("disk", _disk(room))


def _listed(device: str, findings: Iterator[Finding]) -> list[Finding]:
    found: list[Finding] = []
    try:
        found.extend(findings)
    except InputError as error:
        found.append(Finding("FAILED", device, str(error)))
    return found


def _disk(room: Room) -> Iterator[Finding]:
    yield Finding("ok", "disk", devices.check_space(LESSONS, room, None, video=True))


def _kinects(room: Room, clouds: Path | None, wait_s: float) -> Iterator[Finding]:
    with closing(Receiver(room, home())) as receiver:
        devices.wait_for_nodes(receiver, room, wait_s, PROBES)
        for kinect in (kinect for kinect in room.kinects if kinect.key):
            if failure := devices.node_failure(receiver, kinect):
                yield Finding("FAILED", kinect.name, failure)
                continue
            yield from _kinect(receiver, kinect, room)
            if clouds:
                yield _cloud(receiver, kinect, clouds, wait_s)
        yield from (Finding("warning", "recorder", text) for text in devices.stranger_warnings(receiver))


def _kinect(receiver: Receiver, kinect: Kinect, room: Room) -> Iterator[Finding]:
    peer = receiver.peers[kinect.name]
    probes = [(p.sent_s, p.received_s, p.replied_s, p.back_s) for p in list(peer.probes)]
    status, trip_s = peer.status, fit_clock(probes).round_trip_s if probes else np.inf
    told = f"{status.sensor}, {status.rate_hz:.0f} frames/s, {status.bodies} bodies, round trip {1000 * trip_s:.1f} ms"
    yield Finding("ok", kinect.name, told)
    doubts = {
        "It is slow. Give it a USB 3 controller of its own, and close other programs.": status.rate_hz
        < devices.SLOW_HZ,
        "Its clock may be over 10 ms off. Connect it by cable.": trip_s > devices.SLOW_TRIP_S,
        "It gives no head angles. See the node's --face-dir.": not status.faces,
        "It reports no floor, so a moved sensor will go unnoticed.": status.floor is None,
    }
    for text in [
        *(text for text, holds in doubts.items() if holds),
        *devices.node_warnings(receiver, kinect, room).values(),
    ]:
        yield Finding("warning", kinect.name, text)


def _cloud(receiver: Receiver, kinect: Kinect, folder: Path, wait_s: float) -> Finding:
    peer, path = receiver.peers[kinect.name], folder / f"{kinect.name}.npy"
    peer.wants_cloud = True
    devices.wait_for(lambda: peer.cloud_m is not None, wait_s)
    if peer.cloud_m is None or not len(peer.cloud_m):
        return Finding("FAILED", kinect.name, "It sent no depth cloud. Try again in a few seconds.")
    with atomic(path) as file:
        np.save(file, peer.cloud_m)
    return Finding("ok", kinect.name, f"{len(peer.cloud_m)} depth points in {path}")


def _camera(camera: NetworkCamera, room: Room) -> Iterator[Finding]:
    logins = Logins(camera, home())
    yield from _listed(camera.name, _stream(camera, logins))
    if isinstance(camera, Ptz):
        yield from _steering(camera, room, logins)
    elif isinstance(camera, Camera) and camera.role == "class":
        picture_to_room(camera, room)
    elif isinstance(camera, Camera) and not camera.zone_pixels:
        yield Finding("warning", camera.name, "It has no zone_pixels, so it cannot tell where the teacher is.")


def _stream(camera: NetworkCamera, logins: Logins) -> Iterator[Finding]:
    found = rtsp.sample(camera, logins, KEYFRAME_S + 0.5)
    width, height = found.size_px
    told = f"{found.codec} {width} x {height}, {found.rate_hz:.0f} frames/s, {found.bitrate_mbps:.1f} Mbit/s"
    yield Finding("ok", camera.name, told)
    if found.keyframe_s is None:
        yield Finding("warning", camera.name, 'Its keyframes are rare. Turn off "H.264+", and set one every 2 s.')
    if found.bitrate_mbps > camera.bitrate_mbps:
        yield Finding("warning", camera.name, "It needs more disk than is planned for. Raise its bitrate_mbps.")
    if isinstance(camera, Ptz) and width != camera.width_px:
        yield Finding("warning", camera.name, f"Its zoom is worked out for another picture. Set width_px = {width}.")


def _steering(camera: Ptz, room: Room, logins: Logins) -> Iterator[Finding]:
    heads = {seat.name: (seat.x, seat.y, SEATED_HEAD_M) for seat in room.seats}
    with closing(connect(camera, logins)) as control:
        before = control.position()
        told = f"{control.model}, pan {before.pan_deg:.1f}, tilt {before.tilt_deg:.1f}, zoom {before.zoom:.1f}"
        yield Finding("ok", camera.name, told)
        for seat, head_m in list(heads.items())[:1]:
            started, arrived = time.perf_counter(), travel(control, camera, aim(camera, head_m))
            if arrived:
                yield Finding("ok", camera.name, f"reached seat {seat} in {time.perf_counter() - started:.1f} s")
            else:
                yield Finding("FAILED", camera.name, f"It did not reach seat {seat}. Run `classlens calibrate ptz`.")
            control.move(before)
    if far := [seat for seat, head_m in heads.items() if face_px(camera, head_m, camera.max_zoom) < FACE_PX]:
        yield Finding("warning", camera.name, f"Faces stay under {FACE_PX} px at {', '.join(far)}.")
