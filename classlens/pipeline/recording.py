"""A recorded lesson: from its raw streams to observations and tables, and a simulated one to try that on."""

import re
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

from classlens.core.errors import InputError
from classlens.core.intervals import merge
from classlens.core.manifest import Manifest, Recording, Source
from classlens.core.observations import Chunk
from classlens.core.room import Kinect, Room
from classlens.core.skeletons import MAX_BODIES, RATE_HZ, SkeletonFrames
from classlens.core.store import CHUNK_S, Store
from classlens.fusion.clocks import Clock, fit_clock
from classlens.perception.consent import BodyConsent
from classlens.perception.posture import observe
from classlens.pipeline import health
from classlens.pipeline.finish import Inputs, finish
from classlens.pipeline.folders import chunks_name
from classlens.pipeline.kinect_stream import KinectStream
from classlens.sensors.events import Beat, Logbook, Mark
from classlens.sensors.journal import Journal, read_bodies, read_logbook
from classlens.sensors.link.batches import BATCH_S, found_floor
from classlens.sensors.simulator import nodes
from classlens.sensors.simulator.kinects import Faults
from classlens.sensors.simulator.script import Script

BLOCKS_A_CHUNK = 6
"""Posture is redone from the raw stream after a crash, so its chunks can be longer, and fewer, than a camera's."""


def new_manifest(name: str, room: Room, devices: Mapping[str, str], recording: Recording) -> Manifest:
    """`devices` gives each one's kind of source by its name."""
    sources = [
        Source(
            name=device,
            kind=kind,
            fingerprint=f"{recording.id}-{number}",
            raw=f"{number}-{re.sub(r'[^A-Za-z0-9]+', '-', device)[:40]}".rstrip("-"),
        )
        for number, (device, kind) in enumerate(devices.items(), 1)
    ]
    date = datetime.fromtimestamp(recording.started_unix_s).astimezone().isoformat(timespec="seconds")
    return Manifest(name=name, date=date, sources=sources, room=room, recording=recording)


def simulated_manifest(script: Script) -> Manifest:
    """What `simulate_recording` returns, for claiming a folder before anything is written."""
    recording = Recording(id=f"simulated-{script.seed}", started_unix_s=time.time(), video=False, ended=True)
    kinects = {kinect.name: "kinect" for kinect in script.room.kinects}
    return new_manifest("Simulated lesson", script.room, kinects, recording)


def simulate_recording(script: Script, folder: Path, faults: Mapping[int, Faults] | None = None) -> Manifest:
    """Write what a recorder would have: each Kinect's messages on its own clock, the probes, and the questions."""
    store, manifest = Store(Path(folder)), simulated_manifest(script)
    earlier = store.read_manifest().recording if store.is_lesson else None
    if store.raw.exists() and not (earlier and earlier.id.startswith("simulated-")):
        raise InputError(f"{folder} holds a recording, which would be overwritten. Choose a new or empty folder.")
    shutil.rmtree(store.raw, ignore_errors=True)
    store.write_manifest(manifest)
    journal, kinects = Journal(store.raw, manifest.sources), range(len(script.room.kinects))
    events = [entry for index in kinects for entry in nodes.probes(script, index)]
    marks = [(row["start_s"], Mark(**row)) for row in script.questions.to_dict("records")]
    beats = [(time_s, Beat(time_s=time_s)) for time_s in [*range(int(script.duration_s)), script.duration_s]]
    for entry in sorted([*events, *marks, *beats], key=lambda entry: entry[0]):
        journal.add(*entry)
    for index in kinects:
        for batch in nodes.batches(script, index, (faults or {}).get(index)):
            journal.add(*batch)
    journal.close()
    return manifest


def clock_errors(script: Script, folder: Path) -> dict[str, float]:
    """For a simulated recording: the most by which each Kinect's recovered times are wrong, in seconds."""
    logbook, true_s, errors = read_logbook(Store(Path(folder)).raw), np.arange(script.duration_s), {}
    for index, kinect in enumerate(script.room.kinects):
        skewed = nodes.SkewedClock.of(script, index)
        found_s = _clocks(logbook, kinect.name)[skewed.session].to_lesson(skewed.read(true_s))
        errors[kinect.name] = float(np.abs(found_s - true_s).max())
    return errors


@dataclass(frozen=True)
class _RecordedKinect:
    """Can be gone through any number of times. Blocks last about CHUNK_S, hold whole ticks, and are never empty."""

    folder: Path
    source: Source
    sensor: Kinect
    logbook: Logbook

    def __iter__(self) -> Iterator[SkeletonFrames]:
        end_s = self.logbook.end_s
        for frames in self._blocks():
            if len(frames.frames_s) and frames.frames_s[-1] >= end_s:
                bodies = frames.skeletons[frames.skeletons.time_s < end_s]
                frames = SkeletonFrames(frames.frames_s[frames.frames_s < end_s], bodies, frames.floor)
            if len(frames.frames_s):
                yield frames

    def _blocks(self) -> Iterator[SkeletonFrames]:
        stream = KinectStream(self.sensor, _clocks(self.logbook, self.source.name).get)
        entries = read_bodies(self.folder, self.source)
        while block := list(islice(entries, round(CHUNK_S / BATCH_S))):
            yield stream.add([bodies.data for _, bodies in block], block[-1][0])
        yield stream.rest()


def _clocks(logbook: Logbook, name: str) -> dict[int, Clock]:
    return {session: fit_clock(probes) for (source, session), probes in logbook.probes.items() if source == name}


def read_recording(folder: Path) -> dict[str, Iterable[SkeletonFrames]]:
    """Each Kinect's skeletons in its own camera space, on the lesson clock, a block at a time."""
    store = Store(Path(folder))
    manifest = store.read_manifest()
    if manifest.recording is None:
        raise InputError(f"{folder} was not recorded by ClassLens. Give a folder that `classlens record` wrote.")
    return dict(_kinects(store, manifest, read_logbook(store.raw)))


def _kinects(store: Store, manifest: Manifest, logbook: Logbook) -> dict[str, _RecordedKinect]:
    check_room(manifest)
    sensors = {kinect.name: kinect for kinect in (manifest.room or Room()).kinects}
    kinects = [source for source in manifest.sources if source.kind == "kinect"]
    return {source.name: _RecordedKinect(store.raw, source, sensors[source.name], logbook) for source in kinects}


def check_room(manifest: Manifest) -> None:
    room = manifest.room or Room()
    if not room.seats:
        raise InputError("The room has no seats. List them in the room file; `classlens init` shows how.")
    for camera in room.cameras:
        if camera.role == "class" and any((s.name, s.kind) == (camera.name, "camera") for s in manifest.sources):
            from classlens.fusion.camera_seats import picture_to_room  # OpenCV is slow to import.

            picture_to_room(camera, room)
    listed = (
        ("kinect", "kinects", room.kinects),
        ("camera", "cameras", room.cameras),
        ("ptz", "ptz_cameras", room.ptz_cameras),
    )
    for kind, field, devices in listed:
        for source in manifest.sources:
            if source.kind == kind and source.name not in {device.name for device in devices}:
                raise InputError(
                    f'This lesson was recorded with "{source.name}", which is not among the room\'s {field}. '
                    "Give the room file that it was recorded with, or a calibrated copy."
                )


def perceive_recording(store: Store, manifest: Manifest, logbook: Logbook | None = None) -> Manifest:
    """Make the observations that the raw streams allow and the lesson lacks. Other sources stay as they are."""
    logbook = logbook or read_logbook(store.raw)
    if not logbook.end_s:
        raise InputError(
            f"{store.raw} holds nothing: the recording was stopped at once, or its files are gone. "
            "Record again, or restore them."
        )
    kinects, sources = _kinects(store, manifest, logbook), []
    for source in manifest.sources:
        if source.kind == "kinect":
            source = _perceive_kinect(store, kinects[source.name], manifest)
        elif source.kind in ("camera", "ptz"):
            from classlens.pipeline.camera_stream import perceive_camera  # PyAV and OpenVINO are slow to import.

            source = perceive_camera(store, manifest, source, logbook)
        sources.append(source)
    return manifest.model_copy(update={"sources": sources})


def _perceive_kinect(store: Store, recorded: _RecordedKinect, manifest: Manifest) -> Source:
    room = manifest.room or Room()
    source, sensor, end_s = recorded.source, recorded.sensor, recorded.logbook.end_s
    name = chunks_name(
        source.fingerprint, sensor, room.recorder, end_s, room.excluded_xy.tolist(), manifest.settings.faces
    )
    log = store.chunks(name)
    if source.observations == name and source.span_s and log.folder.exists():
        return source
    shutil.rmtree(log.folder, ignore_errors=True)
    covered, floors, frames, full = [np.empty((2, 0))], [], 0, 0
    pending, consent = list[Chunk](), BodyConsent(sensor, manifest)
    for number, block in enumerate(recorded):
        if len(pending) == BLOCKS_A_CHUNK:
            log.write(number, Chunk.concatenate(pending))
            pending = []
        pending.append(observe(consent.without_excluded(block), sensor))
        covered.append(np.array(merge(block.frames_s, block.frames_s + 1 / RATE_HZ, health.GAP_S)))
        floors += [] if block.floor is None else [block.floor.tolist()]
        frames += len(block.frames_s)
        full += int((np.unique(block.skeletons.time_s, return_counts=True)[1] == MAX_BODIES).sum())
    log.write(len(covered), Chunk.concatenate(pending))
    starts_s, ends_s = np.concatenate(covered, 1)
    source = health.with_gaps(source, starts_s, ends_s, end_s)
    notes = source.notes + health.drift_notes(sensor, found_floor(floors), room.recorder)
    return source.model_copy(update={"observations": name, "notes": notes, "full_share": full / max(1, frames)})


def marked_questions(logbook: Logbook) -> pd.DataFrame | None:
    rows = [mark.model_dump() for mark in logbook.marks if mark.start_s < logbook.end_s]
    return pd.DataFrame(rows).astype({"question": "str", "end_s": float}) if rows else None


def finish_recording(store: Store, manifest: Manifest, inputs: Inputs) -> None:
    """Write the final tables. Unless `inputs` has questions, they are those marked while recording."""
    logbook = read_logbook(store.raw)
    manifest = perceive_recording(store, manifest, logbook)
    if inputs["questions"] is None:
        inputs = inputs | {"questions": marked_questions(logbook)}
    finish(store, manifest, inputs, logbook)
    store.tidy(manifest)
