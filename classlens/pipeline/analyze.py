"""The main job: from whatever the user has to a lesson folder."""

import os
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from classlens.core.errors import InputError
from classlens.core.limits import check_lesson
from classlens.core.manifest import Manifest, Source
from classlens.core.paths import PathLike, one_or_many
from classlens.core.room import Room
from classlens.core.room_file import read_room
from classlens.core.settings import Settings
from classlens.core.store import MANIFEST, ChunkLog, Store
from classlens.pipeline.exclusions import excluded_in, inherit, still_excluded
from classlens.pipeline.finish import Inputs, finish, stored_inputs
from classlens.pipeline.folders import LESSONS, chunks_name, claim, lesson_name
from classlens.pipeline.lesson import Lesson
from classlens.pipeline.skeletons import perceive_skeletons, sensors_for
from classlens.sensors import sheets
from classlens.sensors.coded import read_questions, read_roster
from classlens.sensors.coded_events import read_events
from classlens.sensors.footage import Footage, OnProgress, fingerprint
from classlens.sensors.skeleton_files import is_skeleton_file, read_skeletons

_READERS = {"questions": read_questions, "roster": read_roster}


@dataclass(frozen=True)
class _Request:
    paths: list[Path]
    out: Path | None
    within: Path
    room: Room | None
    tables: Inputs
    table_paths: dict[str, str]
    codes: PathLike | None
    class_name: str | None
    changes: dict[str, Any]
    on_progress: OnProgress | None

    @property
    def settings(self) -> Settings:
        return Settings().changed(**self.changes)


def analyze(
    inputs: PathLike | Sequence[PathLike],
    out: PathLike | None = None,
    *,
    within: PathLike = LESSONS,
    room: PathLike | None = None,
    questions: PathLike | None = None,
    roster: PathLike | None = None,
    codes: PathLike | None = None,
    class_name: str | None = None,
    on_progress: OnProgress | None = None,
    **settings: Any,
) -> Lesson:
    """Analyse a video or its parts, an RTSP stream, a folder of frames, skeletons, coded events, or a stored lesson.

    `settings` are the fields of `Settings`, such as `start_s`, `end_s` and `period_s`. A stored lesson keeps the
    settings, room, questions and roster that are not given again. Without `out`, the lesson gets a folder `within`.
    """
    given = [os.fspath(path) for path in one_or_many(inputs)]
    job = (
        partial(_from_stream, given[0])
        if len(given) == 1 and given[0].lower().startswith("rtsp://")
        else _job_for(given)
    )
    files = {name: Path(path) for name, path in (("questions", questions), ("roster", roster)) if path is not None}
    if settings.get("exclude") and job in (_from_events, _from_skeletons):
        raise InputError("--exclude marks a part of a picture, and this input has none. Exclude seats in a room file.")
    request = _Request(
        paths=[Path(path) for path in given],
        out=None if out is None else Path(out),
        within=Path(within),
        room=None if room is None else read_room(Path(room)),
        tables={name: _READERS[name](path) for name, path in files.items()},
        table_paths={name: str(path.resolve()) for name, path in files.items()},
        codes=codes,
        class_name=class_name,
        changes=settings,
        on_progress=on_progress,
    )
    return Lesson(job(request).folder)


def _job_for(inputs: list[str]) -> Callable[[_Request], Store]:
    def job_for(path: Path) -> Callable[[_Request], Store]:
        if not path.exists():
            raise InputError(f"{path} does not exist. Check the path.")
        if path.name == MANIFEST:
            raise InputError(f"{path} is a part of a lesson. Give its folder.")
        if is_skeleton_file(path):
            return _from_skeletons
        events = path.is_file() and path.suffix.lower() in {*sheets.SUFFIXES, ".eaf"}
        if len(inputs) > 1 and (path.is_dir() or events):
            raise InputError(f"{path} cannot be one of several inputs. Give it alone.")
        return _from_events if events else _again if Store(path).is_lesson else _from_footage

    if any("://" in path for path in inputs):  # Not repeated in the message: it may hold a password.
        raise InputError("The only address that can be analysed is one rtsp:// stream. Download anything else first.")
    jobs = {job_for(Path(path)) for path in inputs}
    if len(jobs) != 1:
        raise InputError("Name one video or its parts, or skeleton files, and not both.")
    if len({Path(path).resolve() for path in inputs}) < len(inputs):
        raise InputError("The same file is named twice. Name each part of the lesson once, in order.")
    return jobs.pop()


def _again(request: _Request) -> Store:
    store = Store(request.paths[0])
    manifest = _revised(store.read_manifest(), request)
    complete: Callable[[Store, Manifest, Inputs], object] = finish
    if manifest.recording:
        from classlens.pipeline.recording import check_room, finish_recording

        check_room(manifest)
        complete = finish_recording
    target = store if request.out is None else claim(request.out, manifest)
    with target.writing(manifest):
        if not target.folder.samefile(store.folder):
            if _erased(target.read_manifest()) - _erased(manifest):
                raise InputError(f"{target.folder} excludes a student whom this lesson has. Choose another --out.")
            if store.is_being_written:
                raise InputError(f"{store.folder} is still being written. Wait for that to end.")
            store.copy_observations(target)
            store.copy_raw(target)
            store.copy_edits(target)
        complete(target, manifest, stored_inputs(store) | request.tables)
    return target


def _revised(old: Manifest, request: _Request) -> Manifest:
    """A stored lesson's manifest with the changes asked for, if they need no source that it lacks."""
    if not old.finished and not old.recording:
        raise InputError(f"The analysis in {request.paths[0]} has not finished. Analyse its video again to go on.")
    settings, room = old.settings.changed(**request.changes), still_excluded(request.room or old.room, old)
    if settings.frame_interval_s != old.settings.frame_interval_s and old.recording:
        raise InputError("A recording is always analysed four times a second. Leave out --frame-interval.")
    if settings.frame_interval_s != old.settings.frame_interval_s or (room != old.room and not old.recording):
        raise InputError(
            "--frame-interval and --room decide what is perceived. Analyse the source itself to change them."
        )
    if (settings.model, settings.engagement_model) != (old.settings.model, old.settings.engagement_model):
        again = "Use `classlens replay --model`." if old.recording else "Analyse the source itself to use another."
        raise InputError(f"A model decides what is perceived. {again}")
    new = old.model_copy(
        update={"settings": settings, "room": room, "class_name": request.class_name or old.class_name}
    )
    if _erased(new) != _erased(old):
        raise InputError("Those students have already been observed. Erase them with `classlens forget`.")
    new.table_paths = old.table_paths | request.table_paths
    return new


def _erased(manifest: Manifest) -> set[object]:
    seats = [seat.name for seat in manifest.room.seats if seat.excluded] if manifest.room else []
    return {*seats, *manifest.settings.exclude, *manifest.forgotten}


def _from_events(request: _Request) -> Store:
    events = read_events(request.paths[0], request.codes)
    sources = [_source("coder", "events", request.paths)]
    manifest = _manifest(request, lesson_name(request.paths[0]), sources, request.settings, events)
    return _build(request, manifest, lambda source, _: source, events=events)


def _from_skeletons(request: _Request) -> Store:
    sources, files = [], {}
    for path, sensor in zip(request.paths, sensors_for(request.paths, request.room), strict=True):
        source = _source(sensor.name if sensor else "kinect", "skeletons", [path])
        sources.append(source)
        files[source.name] = read_skeletons(path), sensor
    manifest = _manifest(request, lesson_name(request.paths[0]), sources, request.settings)
    left_out = manifest.excluded_xy.tolist(), manifest.settings.faces
    for source in sources:
        source.observations = chunks_name(source.fingerprint, files[source.name][1], left_out)
    return _build(request, manifest, lambda source, log: perceive_skeletons(*files[source.name], manifest, source, log))


def _from_footage(request: _Request) -> Store:
    # PyAV, OpenCV and OpenVINO take most of a second to import, and the other kinds of input need none of them.
    from classlens.pipeline.perceive import camera_of
    from classlens.sensors.pictures import Pictures
    from classlens.sensors.video import Video

    paths, settings = request.paths, request.settings
    footage: Footage = Pictures(paths[0], settings.frame_interval_s) if paths[0].is_dir() else Video(paths)
    if (length_s := footage.expected_s) is not None:
        if settings.start_s >= length_s:
            raise InputError(
                f"--start is {settings.start_s:g} s, but the recording lasts {length_s:g} s. Give an earlier start."
            )
        check_lesson(min(settings.end_s or length_s, length_s) - settings.start_s)
    source = _source(
        camera_of(paths[0], request.room), "frames" if paths[0].is_dir() else "video", paths, footage.paths
    )
    if isinstance(footage, Pictures) and settings.frame_interval_s is None:
        source.notes = [
            f"The pictures were taken to be {footage.interval_s:g} s apart. If they are not, give --frame-interval."
        ]
        settings = settings.changed(frame_interval_s=footage.interval_s)
    return _watch(request, lesson_name(paths[0]), footage, source, settings)


def _from_stream(url: str, request: _Request) -> Store:
    from classlens.pipeline.perceive import camera_of
    from classlens.sensors.stream import Stream

    stream = Stream(url)
    name = camera_of(Path(stream.address), request.room)
    source = Source(name=name, kind="video", paths=[stream.address], fingerprint=secrets.token_hex(8))
    return _watch(request, time.strftime("%Y-%m-%d-%H%M"), stream, source, request.settings)


def _watch(request: _Request, name: str, footage: Footage, source: Source, settings: Settings) -> Store:
    from classlens.perception.models import Models
    from classlens.pipeline.perceive import perceive

    manifest = _manifest(request, name, [source], settings)
    settings, models = manifest.settings, Models.of(manifest.settings)
    manifest.date, manifest.models = footage.date, models.hashes()
    source.asked_s = settings.start_s, settings.end_s
    source.excluded = [*settings.exclude, *excluded_in(source.name, manifest.room)]
    perceived = chunks_name(source.fingerprint, manifest.models, settings.frame_interval_s)
    source.observations = f"{perceived}-{chunks_name(source.asked_s, source.excluded)}"
    return _build(
        request, manifest, lambda source, log: perceive(footage, source, log, models, settings, request.on_progress)
    )


def _manifest(
    request: _Request, name: str, sources: list[Source], settings: Settings, events: pd.DataFrame | None = None
) -> Manifest:
    manifest = Manifest(name=name, sources=sources, settings=settings, room=request.room)
    store, given = claim(request.out, manifest, events, request.within), request.changes.items()
    inherit(manifest, store.read_manifest() if store.is_lesson else None, [k for k, v in given if v is not None])
    return manifest


def _source(name: str, kind: str, paths: list[Path], files: Sequence[Path] | None = None) -> Source:
    return Source(
        name=name, kind=kind, paths=[str(path.resolve()) for path in paths], fingerprint=fingerprint(files or paths)
    )


def _build(
    request: _Request,
    manifest: Manifest,
    perceive: Callable[[Source, ChunkLog], Source],
    events: pd.DataFrame | None = None,
) -> Store:
    """Perceive each source that the folder does not hold yet. An earlier analysis stays whole until this one is."""
    store = claim(request.out, manifest, events, request.within)
    with store.writing(manifest):
        earlier = store.read_manifest()
        for index, source in enumerate(manifest.sources):
            if done := next((old for old in earlier.sources if _serves(old, source, store, manifest.settings)), None):
                manifest.sources[index] = done.model_copy(
                    update={"name": source.name, "paths": source.paths, "footage_removed": False}
                )
            elif source.observations:
                log = store.chunks(source.observations)
                manifest.sources[index] = perceive(source, log).model_copy(update={"chunks": log.count()})
        manifest.table_paths = earlier.table_paths | request.table_paths
        manifest.class_name, manifest.date = request.class_name or earlier.class_name, earlier.date or manifest.date
        inputs = stored_inputs(store) | request.tables | {"events": events}
        finish(store, manifest, inputs)
        store.tidy(manifest)
    return store


def _serves(old: Source, new: Source, store: Store, settings: Settings) -> bool:
    """Whether a stored source has the observations wanted: made in the same way, whole, and over a long enough span."""
    if not (old.span_s and old.observations and new.observations):
        return False
    alike = old.observations.split("-")[0] == new.observations.split("-")[0]
    return alike and old.excluded == new.excluded and old.covers(settings) and store.holds(old)
