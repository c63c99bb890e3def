"""Erase a student from a lesson, or a lesson's footage."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from classlens.core.edits import Anchor, Edit, Edits, Merge, Name, SeatEdit, Swap, Verdict
from classlens.core.errors import InputError
from classlens.core.manifest import Manifest, Source
from classlens.core.observations import Chunk, Masks, Observations
from classlens.core.paths import PathLike, atomic
from classlens.core.store import ChunkLog, Store
from classlens.fusion.lesson import IN_PIXELS, Fused
from classlens.fusion.reseat import Seating
from classlens.perception.consent import SEAT_M, areas_in_frame, cover, inside
from classlens.pipeline.exclusions import excluded_in
from classlens.pipeline.finish import Inputs, finish, stored_inputs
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
            _forget_student(review, store, *_who(review, store, student))
        if footage:
            _remove_footage(store)
    manifest = store.read_manifest()
    sources = [Path(path) for source in manifest.sources for path in source.paths]
    coded, raw = manifest.sources[0].kind == "events", set(store.raw.glob("*")) - set(store.raw.glob("events.*"))
    remaining = (
        [*raw, *store.uploads.glob("*"), *([] if coded else sources)],
        [*map(Path, store.read_adapted()), *store.folder.glob("*.npz")],
        [*map(Path, manifest.table_paths.values()), *(sources if coded else [])] if student is not None else [],
    )
    return Forgotten(*(sorted({str(path.resolve()) for path in paths if path.exists()}) for paths in remaining))


def _who(review: Review, store: Store, student: str) -> tuple[list[str], pd.DataFrame]:
    """Their seats, which an absent student lacks, and their names and student_ids."""
    wanted, seats, roster = student.strip().casefold(), review.lesson.seats, review.corrected().roster
    if wanted in (seat.casefold() for seat in store.read_manifest().forgotten):
        raise InputError(f"{student} has already been erased. The table `seats` lists those who remain.")
    absent = roster[~roster["seat"].str.casefold().isin(seats["seat"].str.casefold())]
    people = pd.concat([seats, absent], ignore_index=True)[["seat", "name", "student_id"]].fillna("")
    found = people[(people.map(str.casefold) == wanted).any(axis=1) & bool(wanted)]
    if len(found) != 1:
        which = f"could be at {' or '.join(found['seat'])}" if len(found) else f"is nobody in {review.folder}"
        raise InputError(f'"{student}" {which}. Give a seat, name or student_id that the table `seats` has once.')
    return seats["seat"][seats["seat"].isin(found["seat"])].tolist(), found


def _forget_student(review: Review, store: Store, seats: list[str], person: pd.DataFrame) -> None:
    """The manifest says first that they are excluded, so that no later analysis brings them back."""
    analysis, corrected, manifest = review.analysis(), review.corrected(), store.read_manifest()
    fused, rows = analysis.fused, [review.row_of(seat) for seat in seats]
    theirs = np.isin(corrected.seating.owner, rows)
    if not fused.by_sight and not theirs[theirs.any(1)].all():
        raise InputError(
            f"{seats[0]} was split or swapped, and only a whole seat can be kept out of this lesson. "
            "Undo that correction; this then erases everyone who had the seat."
        )
    whole = theirs.all(1) | (theirs.any(1) & ~(fused.timeline.seen & ~theirs).any(1))
    manifest.forgotten += [*fused.timeline.seats.seat[whole], *([] if seats else person["seat"])]
    edits, inputs = _without_names(store, corrected.seating, rows, person)
    if (events := inputs["events"]) is not None and events["behaviour"][~events["seat"].isin(manifest.forgotten)].eq(
        ""
    ).all():
        raise InputError(f"No other student has an event. Delete the folder {store.folder} instead.")
    _exclude(manifest, store, fused, theirs, whole)
    store.write_manifest(manifest)
    places_xy = np.c_[fused.timeline.seats.x, fused.timeline.seats.y][whole]
    for source in (source for source in manifest.sources if source.observations):
        gone = stay = Observations.empty()
        if seen := review.evidence(source.name):
            own = theirs[seen.seat, fused.timeline.tick(seen.observations.time_s)]
            gone, stay = (seen.observations[(seen.seat >= 0) & chosen] for chosen in (own, ~own))
        _erase(store.chunks(source.observations or ""), source, gone, stay, places_xy)
    store.write_edits(edits)
    store.tidy(manifest)
    (store.folder / "report.html").unlink(missing_ok=True)
    finish(store, manifest, inputs, analysis.logbook)


def _without_names(store: Store, seating: Seating, rows: list[int], person: pd.DataFrame) -> tuple[Edits, Inputs]:
    """Without whatever is tied to their seat, or bears their student_id, or their name where no other ID does."""
    ((seat, name, number),) = person.to_numpy()

    def names_them(other_name: str, other_number: str) -> bool:
        return other_number == number if other_number and number else bool(name) and other_name == name

    def concerns_them(edit: Edit) -> bool:
        if isinstance(edit, Verdict):
            return seating.holder(edit.at) in rows
        if isinstance(edit, Merge | Swap) and seating.student(edit.other)[0] in rows:
            return True
        named = isinstance(edit, Name) and names_them(edit.name, edit.student_id) and edit.id not in last_names
        return named or (isinstance(edit, SeatEdit) and seating.student(edit.at)[0] in rows)

    edits, inputs = store.read_edits(), stored_inputs(store)
    # A classmate of the same name keeps it.
    last_names = {seating.student(e.at)[0]: e.id for e in edits.all if isinstance(e, Name)}.values()
    edits.steps = [kept for step in edits.steps if (kept := [edit for edit in step if not concerns_them(edit)])]
    if (roster := inputs["roster"]) is not None:
        theirs = [
            (bool(number) and entry.student_id == number)
            or (
                seating.student(Anchor.model_validate_json(entry.anchor))[0] in rows
                if entry.anchor
                else entry.seat.casefold() == seat.casefold()
            )
            for entry in roster.itertuples()
        ]
        inputs["roster"] = roster[~np.array(theirs, bool)]
    return edits, inputs


def _exclude(manifest: Manifest, store: Store, fused: Fused, theirs: np.ndarray, whole: np.ndarray) -> None:
    seats = fused.timeline.seats
    manifest.room = manifest.room and manifest.room.excluding(set(seats.seat[whole]))
    if fused.by_sight and theirs.any():
        (seen,), (source,) = fused.evidence, manifest.sources
        homes = np.array([np.median(seen.observations.position[seen.seat == row], 0) for row in range(len(seats))])
        manifest.erased_places += map(tuple, homes[whole & (seats.role == "student")].astype(float).round(1).tolist())
        for x, y, size in homes[theirs.any(1)].tolist():
            nearest = np.abs(homes[~theirs.any(1), :2] - (x, y)).max(1).min(initial=np.inf)
            reach = max(1, min(AREA_HEADS * size, 0.6 * nearest))
            area = np.round([x - reach, y - reach, x + reach, y + reach], 1).tolist()
            manifest.settings = manifest.settings.changed(exclude=[*manifest.settings.exclude, area])
        frames = store.chunks(source.observations or "").read().frames
        source.excluded_view = int(frames.view[np.searchsorted(frames.time_s, seen.observations.time_s[0])])
    elif fused.discovered:
        manifest.erased_places += [(x, y, 0.0) for x, y in np.c_[seats.x, seats.y][whole].tolist()]
    for source in (source for source in manifest.sources if source.kind in IN_PIXELS):
        source.excluded = [*manifest.settings.exclude, *excluded_in(source.name, manifest.room)]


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
            covered = cover(still, scale * heads, scale * areas_in_frame(source, at.view[0], at.to_view[0]))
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
    if (episodes := store.read_table("tables/episodes")) is not None:
        store.write_table("tables/episodes", episodes.assign(clip=pd.Series(index=episodes.index, dtype="str")))
