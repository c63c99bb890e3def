"""Erase a student from a lesson, or a lesson's footage."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image

from classlens.core.edits import Anchor, Merge, SeatEdit, Swap
from classlens.core.errors import InputError
from classlens.core.manifest import Source
from classlens.core.observations import Chunk, Masks, Observations
from classlens.core.paths import PathLike, atomic
from classlens.core.store import ChunkLog, Store
from classlens.fusion.lesson import IN_PIXELS
from classlens.perception.consent import SEAT_M, areas_in_frame, cover, inside
from classlens.pipeline.exclusions import excluded_in
from classlens.pipeline.finish import finish, stored_inputs
from classlens.pipeline.review import Review

AREA_HEADS = 0.9


@dataclass(frozen=True)
class Forgotten:
    """What still shows the student, or was learnt from them, and has to be dealt with elsewhere."""

    footage: list[str] = field(default_factory=list)
    models: list[str] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)


def forget(lesson: PathLike, student: str | None = None, *, footage: bool = False) -> Forgotten:
    """`student` is a seat, a name or a student_id. With `footage`, the pictures and video in the folder go too."""
    if student is None and not footage:
        raise InputError("Say what to forget: a student with --student, the lesson's pictures with --footage, or both.")
    review, store = Review(lesson), Store(Path(lesson))
    if not review.lesson.manifest.finished:
        raise InputError(f"{lesson} is still being recorded or analysed. Let that end, then run this again.")
    with store.edits_lock(), store.writing(review.lesson.manifest):
        if student is not None:
            _forget_student(review, store, _seats_of(review, student))
        if footage:
            _remove_footage(store)
    manifest = store.read_manifest()
    raw = sorted(str(path) for path in store.raw.glob("*") if not path.name.startswith("events."))
    files = [path for source in manifest.sources for path in source.paths if Path(path).exists()]
    coded = manifest.sources[0].kind == "events"
    tables = [*manifest.table_paths.values(), *(files if coded else [])] if student is not None else []
    models = [path for path in store.read_adapted() if Path(path).exists()]
    return Forgotten(raw + ([] if coded else files), models, tables)


def _seats_of(review: Review, student: str) -> list[str]:
    seats, wanted = review.lesson.seats, student.strip().casefold()
    found = {column: seats[seats[column].str.casefold() == wanted] for column in ("seat", "student_id", "name")}
    matches = {tuple(rows["seat"]) for rows in found.values() if len(rows)}
    if not matches:
        raise InputError(
            f'No seat, name or student_id in {review.folder} is "{student}". The table `seats` lists them.'
        )
    if (
        len(matches) > 1
        or found["name"]["student_id"].nunique(dropna=False) > 1
        or found["name"]["student_id"].isna().sum() > 1
    ):
        raise InputError(
            f'"{student}" could be at {" or ".join(sorted(sum(matches, ())))}. Give one seat, or a student_id.'
        )
    numbers = seats["student_id"][seats["seat"].isin(chosen := matches.pop())].dropna()
    return seats["seat"][seats["seat"].isin(chosen) | seats["student_id"].isin(numbers)].tolist()


def _forget_student(review: Review, store: Store, seats: list[str]) -> None:
    """The manifest says first that they are excluded, so that no later analysis brings them back."""
    analysis, corrected, manifest = review.analysis(), review.corrected(), store.read_manifest()
    fused = analysis.fused
    theirs = np.isin(corrected.owner, [review.row_of(seat) for seat in seats])
    base = fused.timeline.seats.seat[theirs.any(1)]

    def is_theirs(anchor: Anchor) -> bool:
        row = fused.anchors.find(corrected.owner, anchor)
        return row is not None and corrected.timeline.seats.seat[row] in seats

    if not fused.by_sight and not theirs[theirs.any(1)].all():
        raise InputError(
            f"{seats[0]} was split or swapped, and only a whole seat can be kept out of this lesson. "
            "Undo that correction; this then erases everyone who had the seat."
        )
    others = {
        e.source: e.observations[(e.seat >= 0) & ~theirs[e.seat, fused.timeline.tick(e.observations.time_s)]]
        for e in fused.evidence
    }
    erased = {
        e.source: e.observations[(e.seat >= 0) & theirs[e.seat, fused.timeline.tick(e.observations.time_s)]]
        for e in fused.evidence
    }
    manifest.room = manifest.room and manifest.room.excluding(set(base))
    if fused.by_sight:
        (seen,) = erased.values()
        x, y, size = np.median(seen.position, 0).tolist()
        (evidence,) = fused.evidence
        neighbours = [
            np.median(evidence.observations.position[evidence.seat == row, :2], 0)
            for row in np.flatnonzero(~theirs.any(1))
        ]
        size = round(min([AREA_HEADS * size, *(max(1, 0.6 * np.abs(xy - (x, y)).max()) for xy in neighbours)]), 1)
        manifest.settings = manifest.settings.changed(
            exclude=[*manifest.settings.exclude, (x - size, y - size, x + size, y + size)]
        )
    for source in (source for source in manifest.sources if source.kind in IN_PIXELS):
        source.excluded = [*manifest.settings.exclude, *excluded_in(source.name, manifest.room)]
    edits, inputs = store.read_edits(), stored_inputs(store)
    kept = [
        [
            e
            for e in step
            if not (
                isinstance(e, SeatEdit) and (is_theirs(e.at) or (isinstance(e, Merge | Swap) and is_theirs(e.other)))
            )
        ]
        for step in edits.steps
    ]
    named = {name.casefold() for name in (*seats, *base)}
    if (roster := inputs["roster"]) is not None:
        anchored = [
            is_theirs(Anchor.model_validate_json(a)) if a else s.casefold() in named
            for s, a in roster[["seat", "anchor"]].to_numpy()
        ]
        inputs["roster"] = roster[~np.array(anchored, bool)]
    if (events := inputs["events"]) is not None:
        inputs["events"], manifest.forgotten = (
            events[~events["seat"].str.casefold().isin(named)],
            [*manifest.forgotten, *base],
        )
        if not (inputs["events"]["behaviour"] != "").any():
            raise InputError(f"No other student has an event. Delete the folder {store.folder} instead.")
    places_xy = np.c_[fused.timeline.seats.x, fused.timeline.seats.y][theirs.all(1)]
    store.write_manifest(manifest)
    for source in manifest.sources:
        if source.observations:
            gone, stay = (part.get(source.name, Observations.empty()) for part in (erased, others))
            _erase(store.chunks(source.observations), source, gone, stay, places_xy)
    store.write_edits(edits.model_copy(update={"steps": [step for step in kept if step]}))
    store.tidy(manifest)
    (store.folder / "report.html").unlink(missing_ok=True)
    finish(store, manifest, inputs, analysis.logbook)


def _erase(log: ChunkLog, source: Source, theirs: Observations, others: Observations, seats_xy: np.ndarray) -> None:
    """Their observations, and any that are nobody's at their place: --start and --end may have left some out."""
    areas = np.array(source.excluded).reshape(-1, 4)
    if source.kind not in IN_PIXELS:
        areas = np.c_[seats_xy - SEAT_M, seats_xy + SEAT_M]
    for number in log.numbers():
        chunk = log.read([number])
        seen = chunk.observations
        gone = _among(seen, theirs) | (inside(areas, seen.position[:, :2]) & ~_among(seen, others))
        if gone.any():
            visible = gone & np.isfinite(seen.head_xyxy[:, 0])
            masks = Masks.concatenate([chunk.masks, Masks(seen.time_s[visible], seen.head_xyxy[visible])])
            log.write(number, chunk := Chunk(chunk.frames, seen[~gone], masks[np.argsort(masks.time_s, kind="stable")]))
        if log.still.exists() and source.size_px and (at := chunk.frames[chunk.frames.time_s == source.still_s]):
            still = np.asarray(Image.open(log.still))
            scale, heads = (
                still.shape[1] / source.size_px[0],
                chunk.masks.head_xyxy[chunk.masks.time_s == source.still_s],
            )
            covered = cover(still, scale * heads, scale * areas_in_frame(areas, at.view[0], at.to_view[0]))
            with atomic(log.still) as file:
                Image.fromarray(covered).save(file, "JPEG", quality=88)


def _among(seen: Observations, known: Observations) -> np.ndarray:
    first, last = np.searchsorted(known.time_s, seen.time_s[[0, -1]] + [-1e-6, 1e-6]) if len(seen) else (0, 0)
    return np.isin(seen.time_s + 1j * seen.track, known.time_s[first:last] + 1j * known.track[first:last])


def _remove_footage(store: Store) -> None:
    """A recording keeps its skeletons, which are not pictures. Files outside the folder are the user's."""
    manifest = store.read_manifest()
    for source in manifest.sources:
        source.footage_removed = True
    if manifest.recording:
        manifest.recording.video = False
    store.write_manifest(manifest)
    for path in [
        *store.raw.glob("*.mp4"),
        *store.folder.glob("observations/*/still.jpg"),
        *store.folder.glob("observations/*/checkpoint.npz"),
    ]:
        path.unlink()
    shutil.rmtree(store.uploads, ignore_errors=True)
    episodes = store.read_table("tables/episodes")
    store.write_table(
        "tables/episodes",
        None if episodes is None else episodes.assign(clip=episodes["clip"].where(np.zeros(len(episodes), bool))),
    )
