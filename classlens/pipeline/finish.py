"""From stored observations to stored tables. No model runs here."""

import math
from importlib.metadata import version

import pandas as pd

from classlens.analytics.tables import tabulate
from classlens.core.errors import InputError
from classlens.core.manifest import Manifest
from classlens.core.room import Room
from classlens.core.store import Store
from classlens.core.timeline import Episodes
from classlens.fusion.coded import from_events
from classlens.fusion.episodes import find_episodes
from classlens.fusion.lesson import Fused, fuse
from classlens.fusion.teacher import teacher_table
from classlens.pipeline.clips import with_clips
from classlens.pipeline.health import recording_notes
from classlens.sensors.events import Logbook

INPUTS = ("events", "questions", "roster")
Inputs = dict[str, pd.DataFrame | None]
"""The user's tables, by the names in INPUTS."""


def stored_inputs(store: Store) -> Inputs:
    return {name: store.read_table(f"inputs/{name}") for name in INPUTS}


def finish(store: Store, manifest: Manifest, inputs: Inputs, logbook: Logbook | None = None) -> None:
    """Write the tables, the inputs and, last, the manifest. Nothing is written if the tables cannot be made.

    `logbook` holds a recording's events; see `recording.finish_recording`.
    """
    logbook = logbook or Logbook()
    fused, episodes = _fuse(store, manifest, inputs)
    notes = _renaming_notes(store, manifest, fused, inputs) + write_tables(
        store, manifest, fused, episodes, inputs, logbook
    )
    for name, table in inputs.items():
        store.write_table(f"inputs/{name}", table)
    notes = (
        [note for source in manifest.sources for note in source.notes]
        + recording_notes(manifest, logbook.end_s)
        + notes
    )
    store.write_manifest(
        manifest.model_copy(update={"notes": notes, "finished": True, "software": version("classlens")})
    )


def write_tables(
    store: Store, manifest: Manifest, fused: Fused, episodes: Episodes, inputs: Inputs, logbook: Logbook
) -> list[str]:
    """Final or provisional. Returns the notes on them."""
    results = tabulate(manifest, fused.timeline, episodes, inputs["questions"], inputs["roster"])
    clipped = with_clips(results.tables["episodes"], results.tables["seats"], logbook)
    for name, table in (results.tables | {"teacher": fused.teacher, "episodes": clipped}).items():
        store.write_table(f"tables/{name}", table)
    return fused.notes + results.notes


def _renaming_notes(store: Store, manifest: Manifest, fused: Fused, inputs: Inputs) -> list[str]:
    """Discovered seats are named by their place in a row, so one more or fewer can move a roster's names."""
    discovered = inputs["events"] is None and not (manifest.room and manifest.room.seats)
    earlier = store.read_table("tables/seats") if discovered and inputs["roster"] is not None else None
    if earlier is None or list(earlier["seat"]) == list(fused.timeline.seats.seat):
        return []
    return ["The seats differ from those of the last analysis. Check in the dashboard that the roster still fits."]


def _fuse(store: Store, manifest: Manifest, inputs: Inputs) -> tuple[Fused, Episodes]:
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
