"""Record a lesson from a room's devices."""

import secrets
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from classlens.core.errors import InputError
from classlens.core.limits import MAX_DURATION_S, check_lesson
from classlens.core.manifest import Manifest, Recording
from classlens.core.paths import PathLike
from classlens.core.room import Room
from classlens.core.room_file import read_room
from classlens.core.settings import Settings
from classlens.core.store import Store
from classlens.pipeline import devices
from classlens.pipeline.exclusions import excluded_in
from classlens.pipeline.finish import INPUTS, Inputs, stored_inputs
from classlens.pipeline.folders import chunks_name, new_folder
from classlens.pipeline.health import faces_notes
from classlens.pipeline.lesson import Lesson
from classlens.pipeline.recorder import Recorder
from classlens.pipeline.recording import check_room, finish_recording, new_manifest
from classlens.sensors.coded import read_roster
from classlens.sensors.home import home
from classlens.sensors.link.receiver import Receiver
from classlens.sensors.logins import Logins
from classlens.sensors.ptz.control import onvif_driver


def record(
    room: PathLike = "room.toml",
    out: PathLike | None = None,
    *,
    duration_s: float | None = None,
    video: bool = True,
    faces: bool = True,
    model: PathLike | None = None,
    roster: PathLike | None = None,
    resume: bool = False,
    marks: Iterable[str] = (),
    stop: threading.Event | None = None,
    say: Callable[[str], None] = lambda _: None,
) -> Lesson:
    """Record until the lesson is `duration_s` long, `stop` is set, or the user interrupts.

    Each text that `marks` yields marks a question at that moment. With `resume`, `out` is a lesson whose recorder was
    killed, and it goes on with its own room. `say` is given progress and warnings.
    """
    if duration_s is not None and not duration_s >= 1:
        raise InputError("--duration is in seconds, and at least 1. Give 2700 for 45 minutes.")
    inputs: Inputs = dict.fromkeys(INPUTS)
    if resume:
        store, manifest = _interrupted(out, duration_s, video)
        manifest.settings = manifest.settings.changed(faces=faces and manifest.settings.faces)
        inputs["roster"] = stored_inputs(store)["roster"]
    else:
        name = Path(out).resolve().name if out is not None else time.strftime("%Y-%m-%d-%H%M")
        manifest = _planned(name, read_room(Path(room)), video, Settings().changed(faces=faces, model=model))
        store = new_folder(None if out is None else Path(out), name)
    plan, recording = manifest.room or Room(), manifest.recording
    assert recording
    check_lesson(duration_s or 0, len(plan.seats))
    if roster is not None:
        inputs["roster"] = read_roster(Path(roster))
    devices.check_space(store.folder, plan, duration_s, recording.video)
    logins = {camera.name: Logins(camera, home()) for camera in devices.streamed(plan)}
    if any(camera.protocol == "onvif" for camera in plan.ptz_cameras):
        onvif_driver()
    with closing(Receiver(plan, home())) as receiver:
        if not resume:
            _await_nodes(receiver, plan, say)
            if stop and stop.is_set():
                raise InputError("Stopped before the recording began, so nothing was written. Run it again to record.")
            recording.started_unix_s = time.time()
        with store.writing(manifest):
            store.write_manifest(manifest)
            for table in ("roster", "questions"):  # Questions come from the marks, which a resumed lesson adds to.
                store.write_table(f"inputs/{table}", inputs[table])
            recorder = Recorder(store, manifest, inputs, receiver, logins, say)
            say(f'Recording to {store.folder}. Watch it with: classlens dashboard "{store.folder}"')
            for note in faces_notes(manifest):
                say(f"Warning: {note}")
            if len(plan.excluded_xy):
                say(
                    "Excluded students are neither analysed nor aimed at, but the raw recording still holds them: "
                    + ("in the video and" if recording.video else "as")
                    + " skeletons."
                )
            recorder.run(duration_s or MAX_DURATION_S, stop or threading.Event(), marks)
            recording.ended = True
            store.write_manifest(manifest)
            say("The recording is safe. Writing the final tables.")
            finish_recording(store, manifest, inputs)
    return Lesson(store.folder)


def _planned(name: str, room: Room, video: bool, settings: Settings) -> Manifest:
    recording = Recording(id=secrets.token_hex(8), started_unix_s=time.time(), video=video)
    manifest = new_manifest(name.encode(errors="replace").decode(), room, devices.live_devices(room), recording)
    check_room(manifest)
    unwatched = {camera.name for camera in room.ptz_cameras if not camera.observe}
    manifest.settings = settings
    if watched := [s for s in manifest.sources if s.kind != "kinect" and s.name not in unwatched]:
        from classlens.perception.models import Models  # OpenVINO is slow to import.

        models = Models.of(manifest.settings)
        manifest.models = models.hashes()
    for source in watched:
        source.observations = chunks_name(source.fingerprint)
        source.excluded = excluded_in(source.name, room)
    return manifest


def _interrupted(out: PathLike | None, duration_s: float | None, video: bool) -> tuple[Store, Manifest]:
    if out is None:
        raise InputError("--resume needs to know which lesson. Name its folder with --out.")
    manifest = (store := Store(Path(out))).read_manifest()
    if not manifest.recording or manifest.recording.ended:
        raise InputError(f"{out} is not a recording that was cut off. Record a new lesson into another folder.")
    if manifest.recording.video and not video:
        raise InputError(f"{out} was begun with video. Resume it without --no-video, or record a new lesson.")
    if (elapsed_s := time.time() - manifest.recording.started_unix_s) >= (duration_s or MAX_DURATION_S):
        raise InputError(
            f"{out} began {elapsed_s:.0f} s ago, so its time is up: --duration counts from its first start, and is "
            f"at most {MAX_DURATION_S}. Give a longer one, or record a new lesson."
        )
    return store, manifest.model_copy(update={"finished": False})


def _await_nodes(receiver: Receiver, room: Room, say: Callable[[str], None]) -> None:
    devices.wait_for_nodes(receiver, room, devices.WAIT_S)
    kinects = [kinect for kinect in room.kinects if kinect.key]
    if not receiver.peers and not devices.streamed(room):
        found = [
            f"{kinects[0].name}: {devices.node_failure(receiver, kinects[0])}",
            *devices.stranger_warnings(receiver),
        ]
        raise InputError(f"No node answered on {room.recorder.listen}. {' '.join(found)}")
    for device in room.kinects + room.cameras + room.ptz_cameras:
        if device.name not in devices.live_devices(room):
            say(f"Warning: {device.name} has no key or stream in the room file, and is not recorded.")
