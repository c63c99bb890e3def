"""The main job: from whatever the user has to a lesson folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from classlens.core.errors import InputError
from classlens.core.limits import check_lesson
from classlens.core.manifest import Manifest, Source
from classlens.core.paths import PathLike, one_or_many
from classlens.core.room import Room
from classlens.core.room_file import read_room
from classlens.core.settings import Settings
from classlens.core.store import ChunkLog, Store
from classlens.pipeline.finish import INPUTS, Inputs, finish, stored_inputs
from classlens.pipeline.folders import chunks_name, claim, lesson_name
from classlens.pipeline.lesson import Lesson
from classlens.pipeline.skeletons import perceive_skeletons, sensors_for
from classlens.sensors import sheets
from classlens.sensors.coded import read_events, read_questions, read_roster
from classlens.sensors.footage import Footage, OnProgress, fingerprint
from classlens.sensors.skeleton_files import is_skeleton_file, read_skeletons


@dataclass(frozen=True)
class _Request:
    paths: list[Path]
    out: Path | None
    room: Room | None
    tables: Inputs
    changes: dict[str, Any]
    on_progress: OnProgress | None

    @property
    def settings(self) -> Settings:
        return Settings().changed(**self.changes)


def analyze(
    inputs: PathLike | Sequence[PathLike],
    out: PathLike | None = None,
    *,
    room: PathLike | None = None,
    questions: PathLike | None = None,
    roster: PathLike | None = None,
    on_progress: OnProgress | None = None,
    **settings: Any,
) -> Lesson:
    """Analyse a video (or its parts, in order), a folder of frames, skeleton files, coded events, or a stored lesson.

    `settings` are the fields of `Settings`, such as `start_s`, `end_s` and `period_s`. A stored lesson keeps the
    settings, room, questions and roster that are not given again.
    """
    paths = [Path(path) for path in one_or_many(inputs)]
    job = _job_for(paths)
    readers = {"questions": (questions, read_questions), "roster": (roster, read_roster)}
    tables: Inputs = {name: read(Path(path)) for name, (path, read) in readers.items() if path is not None}
    plan = None if room is None else read_room(Path(room))
    return Lesson(job(_Request(paths, None if out is None else Path(out), plan, tables, settings, on_progress)).folder)


def _job_for(paths: list[Path]) -> Callable[[_Request], Store]:
    def job_for(path: Path) -> Callable[[_Request], Store]:
        if not path.exists():
            raise InputError(f"{path} does not exist. Check the path.")
        if is_skeleton_file(path):
            return _from_skeletons
        job = (
            _again
            if Store(path).is_lesson
            else _from_events
            if path.is_file() and path.suffix.lower() in sheets.SUFFIXES
            else _from_footage
        )
        if len(paths) > 1 and (path.is_dir() or job is _from_events):
            raise InputError(f"{path} cannot be one of several inputs. Give it alone.")
        return job

    jobs = {job_for(path) for path in paths}
    if len(jobs) != 1:
        raise InputError("Name one video or its parts, or skeleton files, and not both.")
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("The same file is named twice. Name each part of the lesson once, in order.")
    return jobs.pop()


def _again(request: _Request) -> Store:
    store = Store(request.paths[0])
    manifest = store.read_manifest()
    if not manifest.finished and not manifest.recording:
        raise InputError(f"The analysis in {store.folder} has not finished. Analyse its video again to go on.")
    settings, room = manifest.settings.changed(**request.changes), request.room or manifest.room
    if settings.frame_interval_s != manifest.settings.frame_interval_s and manifest.recording:
        raise InputError("A recording is always analysed four times a second. Leave out --frame-interval.")
    if settings.frame_interval_s != manifest.settings.frame_interval_s or (
        room != manifest.room and not manifest.recording
    ):
        raise InputError(
            "--frame-interval and --room decide what is perceived. Analyse the source itself to change them."
        )
    manifest = manifest.model_copy(update={"settings": settings, "room": room})
    complete: Callable[[Store, Manifest, Inputs], None] = finish
    if manifest.recording:
        from classlens.pipeline.recording import check_room, finish_recording

        check_room(manifest)
        complete = finish_recording
    target = store if request.out is None else claim(request.out, manifest)
    with target.writing(manifest):
        if not target.folder.samefile(store.folder):
            if store.is_being_written:
                raise InputError(f"{store.folder} is still being written. Wait for that to end.")
            store.copy_observations(target)
            store.copy_raw(target)
        complete(target, manifest, stored_inputs(store) | request.tables)
    return target


def _from_events(request: _Request) -> Store:
    events = read_events(request.paths[0])
    manifest = Manifest(
        name=lesson_name(request.paths[0]),
        sources=[_source("coder", "events", request.paths)],
        settings=request.settings,
    )
    return _build(request, manifest, lambda source, _: source, events=events)


def _from_skeletons(request: _Request) -> Store:
    sources, files = [], {}
    for path, sensor in zip(request.paths, sensors_for(request.paths, request.room), strict=True):
        source = _source(sensor.name if sensor else "kinect", "skeletons", [path])
        source.observations = chunks_name(source.fingerprint, sensor)
        sources.append(source)
        files[source.name] = read_skeletons(path), sensor
    manifest = Manifest(
        name=lesson_name(request.paths[0]), sources=sources, settings=request.settings, room=request.room
    )
    return _build(request, manifest, lambda source, log: perceive_skeletons(*files[source.name], source, log))


def _from_footage(request: _Request) -> Store:
    # PyAV, OpenCV and OpenVINO take most of a second to import, and the other kinds of input need none of them.
    from classlens.perception.watcher import model_hashes
    from classlens.pipeline.perceive import camera_of, perceive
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
    models = model_hashes()
    source.observations = chunks_name(
        source.fingerprint, models, settings.start_s, settings.end_s, settings.frame_interval_s
    )
    manifest = Manifest(
        name=lesson_name(paths[0]),
        date=footage.date,
        sources=[source],
        settings=settings,
        room=request.room,
        models=models,
    )
    return _build(request, manifest, lambda source, log: perceive(footage, source, log, settings, request.on_progress))


def _source(name: str, kind: str, paths: list[Path], files: Sequence[Path] | None = None) -> Source:
    return Source(
        name=name, kind=kind, paths=[str(path.resolve()) for path in paths], fingerprint=fingerprint(files or paths)
    )


def _build(
    request: _Request, manifest: Manifest, perceive: Callable[[Source, ChunkLog], Source], **tables: Any
) -> Store:
    """Perceive each source that the folder does not hold yet. An earlier analysis stays whole until this one is."""
    store = claim(request.out, manifest)
    with store.writing(manifest):
        done = {source.observations: source for source in store.read_manifest().sources if source.span_s}
        for index, source in enumerate(manifest.sources):
            if source.observations in done:
                manifest.sources[index] = done[source.observations].model_copy(
                    update={"name": source.name, "paths": source.paths}
                )
            elif source.observations:
                manifest.sources[index] = perceive(source, store.chunks(source.observations))
        finish(store, manifest, dict.fromkeys(INPUTS) | request.tables | tables)
        store.tidy(manifest)
    return store
