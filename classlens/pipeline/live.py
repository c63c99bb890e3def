"""The live path, which `record` and `replay` share: store whatever arrives, analyse it, and keep the tables fresh."""

import math
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain

from classlens.core.intervals import clock
from classlens.core.manifest import Device, Manifest, Source
from classlens.core.manifest import Live as Status
from classlens.core.observations import Chunk
from classlens.core.room import Room
from classlens.core.skeletons import SkeletonFrames
from classlens.core.store import Store
from classlens.fusion.clocks import Clock, fit_clock
from classlens.perception.consent import BodyConsent
from classlens.perception.posture import observe
from classlens.pipeline.finish import Inputs, write_tables
from classlens.pipeline.kinect_stream import KinectStream
from classlens.pipeline.provisional import Provisional
from classlens.pipeline.recording import marked_questions, read_recording
from classlens.sensors.events import Bodies, Event
from classlens.sensors.journal import Journal, read_logbook
from classlens.sensors.link.batches import without_faces
from classlens.sensors.segments import Reel

TABLES_EVERY_S = 0.7
TABLES_SHARE = 0.5
"""On a slow computer the tables come less often, so that they never take more than this share of a core."""
SILENT_S = 3.0
LIVE_PROBES = 240
STEERING_LAG_S = 0.7
"""A PTZ camera's frame is judged this much later, when any move that had begun is in the logbook."""


class Live:
    """Any thread may `add`. One thread calls `digest` and `publish`."""

    def __init__(self, store: Store, manifest: Manifest, inputs: Inputs, warn: Callable[[str], None]) -> None:
        self._store, self._manifest, self._inputs, self._warn = store, manifest, inputs, warn
        self._earlier, self.logbook = read_logbook(store.raw), read_logbook(store.raw)
        self.journal, self.provisional = Journal(store.raw, manifest.sources), Provisional(manifest)
        self._sensors = {kinect.name: kinect for kinect in (manifest.room or Room()).kinects}
        self._streams = {name: KinectStream(s, partial(self._clock, name)) for name, s in self._sensors.items()}
        self._consent = {name: BodyConsent(sensor, manifest) for name, sensor in self._sensors.items()}
        self._bodies: deque[Bodies] = deque()
        self._chunks: deque[tuple[str, Chunk]] = deque()
        self._eyes: list[threading.Thread] = []
        self._progress, self._now_s = threading.Condition(), 0.0
        self._closed = self._abandoned = False
        self._due, self._heard_s = 0.0, dict[str, float]()

    def add(self, time_s: float, item: Event | Bodies) -> None:
        if isinstance(item, Bodies) and not self._manifest.settings.faces:
            item = Bodies(item.source, without_faces(item.data))
        self.journal.add(time_s, item)
        with self._progress:
            if isinstance(item, Bodies):
                self._bodies.append(item)
                self._heard_s[item.source] = time_s
            else:
                self.logbook.add(item)
            self._now_s = max(self._now_s, time_s)
            self._progress.notify_all()

    def see(self, source: str, chunk: Chunk) -> None:
        self._chunks.append((source, chunk))

    def recall(self) -> None:
        """Bring in the skeletons of the runs before this one."""
        for name, blocks in read_recording(self._store.folder).items() if self._earlier.end_s else ():
            self.provisional.add(name, Chunk.concatenate([self._observe(name, block) for block in blocks]))

    def _observe(self, name: str, frames: SkeletonFrames) -> Chunk:
        return observe(self._consent[name].without_excluded(frames), self._sensors[name])

    def watch(self, source: Source, reels: Iterable[Reel]) -> None:
        """Analyse a camera on a thread of its own, after whatever earlier runs stored and did not analyse."""
        from classlens.pipeline import camera_stream  # OpenVINO is slow to import.

        def run() -> None:
            try:
                eye = camera_stream.open_eye(self._store, self._manifest, source, self.logbook)
                self.see(source.name, self._store.chunks(source.observations or "").read())
                missed = camera_stream.unseen_reels(self._store, source, self._earlier, eye)
                reached = partial(self._reached, STEERING_LAG_S if source.kind == "ptz" else 0.0)
                camera_stream.watch(eye, chain(missed, reels), partial(self.see, source.name), reached)
            except Exception as error:  # The recording matters more than its analysis.
                self._warn(f"The live analysis of {source.name} stopped ({error!r}). Recording goes on.")

        self._eyes.append(threading.Thread(target=run, daemon=True))
        self._eyes[-1].start()

    def _reached(self, lag_s: float, time_s: float) -> bool:
        with self._progress:
            self._progress.wait_for(lambda: self._now_s >= time_s + lag_s or self._closed)
        return not self._abandoned

    def _clock(self, name: str, session: int) -> Clock | None:
        probes = self.logbook.probes.get((name, session))
        return fit_clock(probes[-LIVE_PROBES:]) if probes else None

    def digest(self) -> None:
        """Turn what has arrived into observations."""
        arrived = defaultdict(list)
        for _ in range(len(self._bodies)):
            bodies = self._bodies.popleft()
            arrived[bodies.source].append(bodies.data)
        for name, messages in arrived.items():
            if len((frames := self._streams[name].add(messages, self._now_s)).frames_s):
                self.provisional.add(name, self._observe(name, frames))
        for _ in range(len(self._chunks)):
            self.provisional.add(*self._chunks.popleft())

    def publish(self, force: bool = False) -> None:
        """Write provisional tables, if they are due."""
        now_s, started = self.logbook.end_s, time.perf_counter()
        if now_s <= 0 or (started < self._due and not force):
            return
        questions = self._inputs["questions"]
        questions = marked_questions(self.logbook) if questions is None else questions[questions["start_s"] < now_s]
        inputs = self._inputs | {"questions": questions if questions is not None and len(questions) else None}
        fused, episodes = self.provisional.lesson(now_s)
        notes = write_tables(self._store, self._manifest, fused, episodes, inputs, self.logbook).notes
        notes.insert(0, f"Recording: these tables are provisional, and reach {clock(now_s)}.")
        live = Status(now_s=now_s, unix_s=time.time(), devices=[self._device(s, now_s) for s in self._manifest.sources])
        self._store.write_manifest(self._manifest.model_copy(update={"notes": notes, "finished": False, "live": live}))
        self._due = started + max(TABLES_EVERY_S, (time.perf_counter() - started) / TABLES_SHARE)

    def _device(self, source: Source, now_s: float) -> Device:
        segments, aims = self.logbook.segments[source.name], self.logbook.aims[source.name]
        seen_s = self.provisional.last_s[source.name]
        heard_s = max(seen_s, self._heard_s.get(source.name, -math.inf), *(s.end_s for s in list(segments.values())))
        if now_s - heard_s > SILENT_S:
            detail = f"Silent since {clock(heard_s)}" if heard_s >= 0 else "Nothing has come yet"
        elif aims and aims[-1].state == "lost":
            detail = "Filming, but cannot be steered"
        else:
            behind = source.kind == "camera" and source.observations and now_s - seen_s > SILENT_S
            detail = f"Analysis is {now_s - max(0, seen_s):.0f} s behind" if behind else "Recording"
            return Device(name=source.name, working=True, detail=f"At {aims[-1].seat}" if aims else detail)
        return Device(name=source.name, working=False, detail=detail)

    def close(self, abandon: bool = False) -> None:
        """Close the files, then wait for the cameras' analysis to use up its reels, or with `abandon` only to stop."""
        try:
            self.journal.close()
        finally:
            with self._progress:
                self._closed, self._abandoned, self._now_s = True, abandon, math.inf
                self._progress.notify_all()
            for eye in self._eyes:
                eye.join()
