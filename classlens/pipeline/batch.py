"""Analyse a folder of lessons on Dask, on this computer or on a cluster, and write one table for the study."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from classlens.analytics.exports import to_bytes
from classlens.analytics.students import student_totals
from classlens.core.errors import InputError
from classlens.core.paths import PathLike
from classlens.core.settings import Settings
from classlens.core.store import Store
from classlens.pipeline.analyze import analyze
from classlens.pipeline.export import save
from classlens.pipeline.folders import LESSONS
from classlens.pipeline.lesson import Lesson
from classlens.sensors import sheets
from classlens.sensors.footage import fingerprint, natural_order
from classlens.sensors.pictures import VIDEO_SUFFIXES

STUDY = "study.csv"
CORES_A_WORKER = 2
CONNECT_S = 10


@dataclass(frozen=True)
class Study:
    table: pd.DataFrame
    """One row a student and lesson."""
    outcomes: pd.DataFrame
    """One row a video: `video`, `folder`, `outcome` (analysed, skipped or failed) and `problem`."""


@dataclass(frozen=True)
class _Task:
    video: Path
    out: Path
    tables: dict[str, Path]
    settings: dict[str, Any]


def batch(
    folder: PathLike,
    out: PathLike = LESSONS,
    *,
    scheduler: str | None = None,
    workers: int | None = None,
    say: Callable[[str], None] = lambda _: None,
    **settings: Any,
) -> Study:
    """Each video under `folder` is a lesson. `NAME.questions.csv`, `NAME.roster.csv` or `roster.csv` go with it."""
    folder, out, wanted = Path(folder).resolve(), Path(out).resolve(), Settings().changed(**settings)
    tasks = _plan(folder, out, wanted.model_dump(exclude_defaults=True))
    outcomes = {task.video: ("skipped", "") for task in tasks if _finished(task, wanted)}
    if waiting := [task for task in tasks if task.video not in outcomes]:
        if wanted.faces:  # Once, and not by every worker at the same time.
            from classlens.perception.face_models import face_models

            face_models()
        for task, problem in _run(waiting, scheduler, workers):
            outcomes[task.video] = ("failed" if problem else "analysed", problem)
            say(f"{len(outcomes)} of {len(tasks)}: {task.video.relative_to(folder)}. {problem}".strip())
    parts = [_rows(task.out, out) for task in tasks if outcomes[task.video][0] != "failed"]
    table = pd.concat(parts, ignore_index=True) if parts else pd.DataFrame()
    if parts:
        save(to_bytes(table, "csv", "study"), out / STUDY, "csv")
    rows = [(str(task.video), str(task.out), *outcomes[task.video]) for task in tasks]
    return Study(table, pd.DataFrame(rows, columns=["video", "folder", "outcome", "problem"]))


def _plan(folder: Path, out: Path, settings: dict[str, Any]) -> list[_Task]:
    videos, beside = [], dict[tuple[Path, str], Path]()
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and not Store(Path(parent, name)).is_lesson]
        for path in (Path(parent, name) for name in names if not name.startswith((".", "~$"))):
            if path.suffix.lower() in VIDEO_SUFFIXES:
                videos.append(path)
            elif path.suffix.lower() in sheets.SUFFIXES and path.stem.casefold().endswith(("questions", "roster")):
                other = beside.setdefault((path.parent, path.stem.casefold()), path)
                if other != path:
                    raise InputError(f"{path} and {other.name} are the same table in two formats. Keep one.")
    if not videos:
        raise InputError(f"There is no video under {folder}. Give the folder that holds the recordings.")
    tasks, stems = [], pd.Series([str(video.with_suffix("")).casefold() for video in videos], videos)
    for video in sorted(videos, key=natural_order):
        stem = video.stem.casefold()
        wanted = (("questions", f"{stem}.questions"), ("roster", "roster"), ("roster", f"{stem}.roster"))
        tables = {kind: beside[video.parent, name] for kind, name in wanted if (video.parent, name) in beside}
        twin = (stems == stems[video]).sum() > 1
        name = f"{video.stem}-{video.suffix[1:]}" if twin else video.stem
        tasks.append(_Task(video, out / video.parent.relative_to(folder) / name, tables, settings))
    return tasks


def _finished(task: _Task, wanted: Settings) -> bool:
    """From this video, with the settings and tables that are asked for now."""
    try:
        manifest, store = Store(task.out).read_manifest(), Store(task.out)
        same = manifest.finished and manifest.sources[0].fingerprint == fingerprint([task.video])
        same &= all(getattr(manifest.settings, name) == getattr(wanted, name) for name in task.settings)
        return same and all(
            manifest.table_paths.get(kind) == str(path) and path.stat().st_mtime_ns <= store.changed_ns
            for kind, path in task.tables.items()
        )
    except (InputError, OSError):
        return False


def _analyse(task: _Task) -> str:
    """On a worker. Returns what went wrong, if anything."""
    try:
        analyze(task.video, task.out, **task.tables, **task.settings)  # type: ignore[arg-type]
    except (InputError, OSError) as error:
        return str(error)
    return ""


def _run(tasks: list[_Task], scheduler: str | None, workers: int | None) -> Iterator[tuple[_Task, str]]:
    """The largest first. A lost worker's lesson goes to another, which carries on from its last chunk."""
    from distributed import as_completed

    with _client(scheduler, workers or min(len(tasks), max(1, (os.cpu_count() or 1) // CORES_A_WORKER))) as client:
        sizes = [task.video.stat().st_size if task.video.exists() else 0 for task in tasks]
        futures = {
            client.submit(_analyse, task, pure=False, priority=size): task
            for task, size in zip(tasks, sizes, strict=True)
        }
        for future in as_completed(futures):
            try:
                yield futures[future], future.result()
            except Exception as error:
                yield futures[future], f"Its analysis stopped ({error!r}). Analyse it alone to see why."


@contextmanager
def _client(scheduler: str | None, workers: int) -> Iterator[Any]:
    from distributed import Client, LocalCluster

    if scheduler is None:
        # Whoever can reach a Dask scheduler can run code on it, so even on loopback it gets one-off certificates.
        options = {
            "host": "127.0.0.1",
            "security": True,
            "dashboard_address": "127.0.0.1:0",
            "silence_logs": logging.ERROR,
        }
        with (
            LocalCluster(n_workers=workers, threads_per_worker=1, memory_limit=0, **options) as cluster,
            Client(cluster) as client,
        ):
            yield client
        return
    try:
        client = Client(scheduler, timeout=CONNECT_S)
    except (OSError, ValueError):
        raise InputError(f"No Dask scheduler answers at {scheduler}. Start one, or leave out --scheduler.") from None
    with client:
        yield client


def _rows(folder: Path, out: Path) -> pd.DataFrame:
    lesson = Lesson(folder)
    table = lesson.seats[["seat", "student_id"]].merge(lesson.participation, "right", "seat")
    table = table.join(student_totals(lesson.seat_periods).drop(columns="seen_s"), "seat").round(4)
    about = {
        "lesson": folder.relative_to(out).as_posix(),
        "date": lesson.manifest.date,
        "class": lesson.manifest.class_name,
    }
    return pd.DataFrame(about, table.index, dtype="str").join(table)
