"""From stored observations and edits to stored tables. No model runs here."""

import math
from dataclasses import dataclass, replace
from importlib.metadata import version

import numpy as np
import pandas as pd

from classlens.analytics.tables import tabulate
from classlens.core.errors import InputError
from classlens.core.manifest import Manifest
from classlens.core.room import Room
from classlens.core.store import Store
from classlens.core.timeline import Episodes
from classlens.fusion.coded import from_events
from classlens.fusion.corrections import Corrected, correct
from classlens.fusion.episodes import find_episodes
from classlens.fusion.lesson import Fused, fuse
from classlens.fusion.teacher import teacher_table
from classlens.pipeline.clips import with_clips
from classlens.pipeline.health import recording_notes
from classlens.sensors.events import Logbook

INPUTS = ("events", "questions", "roster")
Inputs = dict[str, pd.DataFrame | None]
"""The user's tables, by the names in INPUTS."""


@dataclass(frozen=True)
class Written:
    corrected: Corrected
    notes: list[str]
    edits: str
    """The stamp of the edits that the tables show."""


def stored_inputs(store: Store) -> Inputs:
    return {name: store.read_table(f"inputs/{name}") for name in INPUTS}


def finish(
    store: Store,
    manifest: Manifest,
    inputs: Inputs,
    logbook: Logbook | None = None,
    fused: tuple[Fused, Episodes] | None = None,
) -> Corrected:
    """Write the tables, the inputs and, last, the manifest. Nothing is written if the tables cannot be made.

    `logbook` holds a recording's events; see `recording.finish_recording`. `fused` is from `fuse_lesson`, if at hand.
    """
    logbook, forgotten = logbook or Logbook(), [seat.casefold() for seat in manifest.forgotten]
    forgotten += [seat.name.casefold() for seat in manifest.room.seats if seat.excluded] if manifest.room else []
    inputs = inputs | {
        name: table[~table["seat"].str.casefold().isin(forgotten)].reset_index(drop=True)
        for name in ("events", "roster")
        if (table := inputs[name]) is not None
    }
    written = write_tables(store, manifest, *(fused or fuse_lesson(store, manifest, inputs)), inputs, logbook)
    for name, table in (inputs | {"roster": written.corrected.anchored}).items():
        store.write_table(f"inputs/{name}", table)
    notes = [note for source in manifest.sources for note in source.notes]
    notes += recording_notes(manifest, logbook.end_s) + written.notes
    done = {"notes": notes, "finished": True, "software": version("classlens"), "edits": written.edits, "live": None}
    store.write_manifest(manifest.model_copy(update=done))
    return written.corrected


def write_tables(
    store: Store, manifest: Manifest, fused: Fused, episodes: Episodes, inputs: Inputs, logbook: Logbook
) -> Written:
    """Final or provisional."""
    edits = store.read_edits()
    corrected = correct(fused, episodes, edits.all, inputs["questions"], inputs["roster"])
    results = tabulate(manifest, corrected.timeline, corrected.episodes, corrected.questions, corrected.roster)
    owners = [
        (base, seat)
        for base, owner in enumerate(corrected.seating.owner)
        for seat in set(owner[np.r_[0, np.flatnonzero(np.diff(owner)) + 1]])
    ]
    base, seat = np.array(owners, int).reshape(-1, 2).T
    places = replace(fused.timeline.seats[base], seat=corrected.timeline.seats.seat[seat])
    filmed = manifest.recording and manifest.recording.video
    clipped = with_clips(results.tables["episodes"], places, logbook if filmed else Logbook())
    store.write_results(results.tables | {"teacher": fused.teacher, "episodes": clipped})
    notes = fused.notes + results.notes
    if lost := sum(seat is None for seat in corrected.seat_of.values()):
        notes.append(f"Corrections that fit no seat of this analysis: {lost}. The dashboard lists them.")
    return Written(corrected, notes, edits.stamp)


def fuse_lesson(store: Store, manifest: Manifest, inputs: Inputs) -> tuple[Fused, Episodes]:
    settings = manifest.settings
    if inputs["events"] is not None:
        timeline, episodes, notes = from_events(inputs["events"], inputs["questions"], inputs["roster"], settings)
        return Fused(timeline, teacher_table([], Room(), timeline.edges_s), notes), episodes
    spans_s = [source.span_s for source in manifest.sources if source.span_s]
    first_s, last_s = min(span[0] for span in spans_s), max(span[1] for span in spans_s)
    start_s, end_s = max(first_s, settings.start_s), min(last_s, settings.end_s or math.inf)
    if start_s >= end_s:
        raise InputError(f"This lesson runs from {first_s:g} s to {last_s:g} s. Give a --start and --end within that.")
    for source in manifest.sources:
        if not source.covers(settings):
            raise InputError(
                f"Only {first_s:g} s to {last_s:g} s of this lesson were analysed. For more, analyse its video again."
            )
        if not store.holds(source):
            raise InputError(
                f"Files are missing from {store.folder / 'observations'}. Restore them, or analyse the source again."
            )
    chunks = {
        source.name: store.chunks(source.observations).read() for source in manifest.sources if source.observations
    }
    fused = fuse(manifest, chunks, start_s, end_s)
    return fused, find_episodes(fused.timeline)
