"""Play a recording through the live path into a new lesson, without the devices."""

import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from classlens.core.errors import InputError
from classlens.core.manifest import Manifest, Source
from classlens.core.observations import Chunk
from classlens.core.paths import PathLike
from classlens.core.store import Store
from classlens.pipeline.finish import stored_inputs
from classlens.pipeline.folders import new_folder
from classlens.pipeline.lesson import Lesson
from classlens.pipeline.live import Live
from classlens.pipeline.recording import finish_recording
from classlens.sensors.events import Beat
from classlens.sensors.journal import read_entries, read_logbook
from classlens.sensors.segments import read_reels

SLOWEST = 0.01
DIGEST_S = 10.0
"""At most this much of the lesson waits in memory, however fast it is played."""


def replay(
    lesson: PathLike,
    out: PathLike | None = None,
    *,
    speed: float = 1.0,
    model: PathLike | None = None,
    stop: threading.Event | None = None,
    say: Callable[[str], None] = lambda _: None,
) -> Lesson:
    """`speed` is a multiple of real time; `inf` is as fast as possible. The recording itself is left as it is."""
    if not speed >= SLOWEST:
        raise InputError(f"--speed is a multiple of real time, {SLOWEST} or more. Give 1, 10, or inf for the fastest.")
    original = Store(Path(lesson))
    if original.read_manifest().recording is None:
        raise InputError(f"{lesson} was not recorded by ClassLens. Replay one from `classlens record` or the demo.")
    if original.is_being_written:
        raise InputError(f"{lesson} is still being written. Wait for that to end.")
    manifest = Lesson(lesson).manifest.model_copy(update={"finished": False})
    assert manifest.recording
    if model is not None and not manifest.recording.video:
        raise InputError(f"{lesson} has no video for another model to look at. Leave out --model.")
    if manifest.models and manifest.recording.video:
        from classlens.perception.models import Models  # OpenVINO is slow to import.

        manifest.settings = manifest.settings.changed(model=model)
        manifest.models = Models.of(manifest.settings).hashes()
    store = new_folder(None if out is None else Path(out), f"{original.folder.resolve().name}-replay")
    logbook, inputs = read_logbook(original.raw), stored_inputs(original)
    with store.writing(manifest):
        original.copy_raw(store, "*.mp4")
        original.copy_edits(store)
        filmed = [s for s in manifest.sources if s.kind in ("camera", "ptz") and manifest.recording.video]
        kept = [s for s in manifest.sources if s.observations and s.kind != "kinect" and s not in filmed]
        for source in manifest.sources:
            source.span_s = source.span_s if source in kept else None
        store.write_manifest(manifest)
        chunks = {source.name: _copy_chunks(original, store, source) for source in kept}
        live = Live(store, manifest, inputs, lambda warning: say(f"Warning: {warning}"))
        say(f'Replaying into {store.folder}. Watch it with: classlens dashboard "{store.folder}"')
        whole = False
        try:
            for source in (source for source in filmed if source.observations):
                live.watch(source, read_reels(store.raw, logbook.segments[source.name].values()))
            with suppress(KeyboardInterrupt):
                whole = _play(original, manifest, chunks, live, speed, stop or threading.Event())
        finally:
            live.close(abandon=not whole)
        for source in kept if not whole else ():
            source.span_s = source.span_s and (source.span_s[0], min(source.span_s[1], live.logbook.end_s))
        finish_recording(store, manifest, inputs)
    return Lesson(store.folder)


def _copy_chunks(original: Store, store: Store, source: Source) -> Chunk:
    """Of a source that has no stream to perceive again: a simulated camera, or one recorded without video."""
    log = original.chunks(source.observations or "")
    if log.folder.is_dir():
        shutil.copytree(log.folder, store.chunks(source.observations or "").folder)
    return log.read()


def _play(
    original: Store, manifest: Manifest, chunks: dict[str, Chunk], live: Live, speed: float, stop: threading.Event
) -> bool:
    """Whether it came to the end."""
    started = digested = time.perf_counter()
    digested_s = 0.0
    for time_s, item in read_entries(original.raw, manifest.sources):
        if stop.wait(max(0, started + time_s / speed - time.perf_counter())):
            return False
        live.add(time_s, item)
        if isinstance(item, Beat) and (time_s > digested_s + DIGEST_S or time.perf_counter() > digested + 0.5):
            for name, chunk in chunks.items():
                live.see(name, chunk.between(digested_s, time_s))
            live.journal.flush()
            live.digest()
            live.publish()
            digested, digested_s = time.perf_counter(), time_s
    return True
