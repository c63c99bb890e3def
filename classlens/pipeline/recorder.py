"""One run of the recorder: a thread for each device, all feeding the live path, none able to stop the others."""

import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from classlens.core.errors import DeviceError
from classlens.core.intervals import clock
from classlens.core.manifest import Manifest
from classlens.core.room import Room
from classlens.core.store import Store
from classlens.pipeline import devices
from classlens.pipeline.camera_feed import CameraFeed
from classlens.pipeline.finish import Inputs
from classlens.pipeline.live import Live
from classlens.pipeline.scheduler import Scheduler
from classlens.pipeline.steering import Steering
from classlens.sensors import rtsp
from classlens.sensors.events import Beat, Bodies, Event, Mark
from classlens.sensors.link.receiver import Receiver, Session
from classlens.sensors.logins import Logins, Refused

FLUSH_S = 0.5
STEP_S = 0.4
RETRY_S = 1.0
DRAIN_S = 5.0
"""At the end, how long a node may make no progress in delivering what it has spooled."""
MAX_MARKS = 1000
MAX_MARK_LETTERS = 200
DOUBLE_PRESS_S = 1.0


class Recorder:
    def __init__(
        self,
        store: Store,
        manifest: Manifest,
        inputs: Inputs,
        receiver: Receiver,
        logins: dict[str, Logins],
        say: Callable[[str], None],
    ) -> None:
        assert manifest.recording
        self._store, self._manifest, self._room = store, manifest, manifest.room or Room()
        self._recording, self._receiver, self._logins, self._say = manifest.recording, receiver, logins, say
        self._said: set[object] = set()
        self._silent: set[str] = set()
        self._live, self._scheduler = Live(store, manifest, inputs, self._warn), Scheduler(self._room)
        # The wall clock joins one run to the next. Within a run only the steady clock counts.
        elapsed_s = max(time.time() - self._recording.started_unix_s, self._live.logbook.end_s)
        self._zero_s, self._over = time.perf_counter() - elapsed_s, threading.Event()
        self._feeds: list[CameraFeed] = []
        self._threads: list[threading.Thread] = []
        self._marking = threading.Lock()
        self._failure: Exception | None = None

    def _now_s(self) -> float:
        return time.perf_counter() - self._zero_s

    def _add(self, item: Event | Bodies) -> None:
        self._live.add(self._now_s(), item)

    def _warn(self, message: str, kind: object = None) -> None:
        if (kind or message) not in self._said:
            self._said.add(kind or message)
            self._say(f"Warning: {message}")

    def run(self, end_s: float, stop: threading.Event, marks: Iterable[str]) -> None:
        """Until `end_s` on the lesson clock, `stop` or an interrupt. The files are closed whatever happens."""
        try:
            self._receiver.session = Session(self._recording.id, self._now_s, self._add)
            self._start(partial(self._keep_time, end_s, stop))
            self._start_cameras()
            threading.Thread(target=self._take_marks, args=[marks], daemon=True).start()
            self._live.recall()
            while not self._over.wait(STEP_S):
                self._watch_nodes()
                self._analyse()
        except KeyboardInterrupt:
            pass
        finally:
            self._close()
        if failure := self._failure or self._receiver.failure:
            raise failure

    def _start(self, work: Callable[[], None]) -> None:
        self._threads.append(threading.Thread(target=work, daemon=True))
        self._threads[-1].start()

    def _keep_time(self, end_s: float, stop: threading.Event) -> None:
        try:
            while True:
                last = self._over.wait(min(FLUSH_S, max(0, end_s - self._now_s()))) or stop.is_set()
                self._add(Beat(time_s=(now_s := min(end_s, self._now_s()))))
                self._receiver.confirm(self._live.journal.flush)
                if devices.free_bytes(self._store.folder) < devices.RESERVE_BYTES:
                    self._warn("The disk is nearly full, so the recording ends here.")
                    return
                if last or now_s >= end_s or self._receiver.failure:
                    return
        except Exception as error:
            self._failure = error
        finally:
            self._over.set()

    def _start_cameras(self) -> None:
        sources, room = {source.name: source for source in self._manifest.sources}, self._room
        for camera in devices.streamed(room):
            source, logins = sources[camera.name], self._logins[camera.name]
            feed = CameraFeed(source, self._store.raw if self._recording.video else None, self._add, self._warn)
            self._feeds.append(feed)
            if self._recording.video or source.observations:
                pull = partial(rtsp.pull, camera, logins, feed, room.recorder.segment_s, self._now_s, self._over)
                self._start(partial(self._keep, camera.name, pull))
            if source.observations:
                self._live.watch(source, feed.reels())
        for ptz in (camera for camera in room.ptz_cameras if camera.stream):
            about = ptz, room, self._logins[ptz.name], self._scheduler
            steering = Steering(*about, self._now_s, self._add, self._warn, self._over)
            self._start(partial(self._keep, f"{ptz.name} (steering)", steering.run))

    def _keep(self, name: str, connection: Callable[[], None]) -> None:
        """Connect again after every failure but a refused login."""
        while not self._over.is_set():
            try:
                connection()
            except Refused as error:
                self._warn(f"{name}: {error}")
                return
            except Exception as error:  # Only our own messages are sure to hold no password.
                reason = error if isinstance(error, DeviceError) else f"{type(error).__name__}."
                self._warn(f"{name} at {clock(self._now_s())}: {reason} Trying again.", (name, self._now_s() // 60))
                self._over.wait(RETRY_S)

    def _take_marks(self, lines: Iterable[str]) -> None:
        marks = self._live.logbook.marks
        for line in islice(lines, MAX_MARKS):
            with self._marking:
                if self._over.is_set():
                    return
                name, now_s = line.strip()[:MAX_MARK_LETTERS], self._now_s()
                if name or not marks or now_s > marks[-1].start_s + DOUBLE_PRESS_S:
                    self._add(Mark(question=name or f"Q{len(marks) + 1}", start_s=now_s))
                    self._say(f"Question {marks[-1].question} at {clock(now_s)}.")

    def _watch_nodes(self) -> None:
        for source in self._manifest.sources:
            if peer := self._receiver.peers.get(source.name):
                source.sensor = peer.status.sensor
        for kinect in (kinect for kinect in self._room.kinects if kinect.key):
            failure = devices.node_failure(self._receiver, kinect)
            if bool(failure) != (kinect.name in self._silent):
                self._silent ^= {kinect.name}
                at = f"{kinect.name} at {clock(self._now_s())}"
                self._say(f"Warning: {at}: {failure}" if failure else f"{at}: recording again.")
            for kind, warning in devices.node_warnings(self._receiver, kinect, self._room).items():
                self._warn(warning, (kinect.name, kind))
        for warning in devices.stranger_warnings(self._receiver):
            self._warn(warning)

    def _analyse(self) -> None:
        try:
            self._live.digest()
            if self._room.ptz_cameras:
                self._scheduler.call(self._live.provisional.calls(self._now_s()))
            self._live.publish()
        except Exception as error:  # The recording matters more than its analysis, which can be redone.
            self._warn(f"The live analysis failed ({error!r}). Recording goes on.", type(error))

    def _close(self) -> None:
        with self._marking:
            self._over.set()
        for thread in self._threads:
            thread.join()
        for feed in self._feeds:
            feed.close()
        self._drain_nodes()
        self._receiver.close(ended=not (self._failure or self._receiver.failure))
        self._live.close()

    def _drain_nodes(self) -> None:
        end_s, peers = self._live.logbook.end_s, list(self._receiver.peers.values())

        def owing() -> list[int]:
            return [
                p.accepted
                for p in peers
                if p.present and p.reached_s < end_s and (p.status.rate_hz or p.status.waiting)
            ]

        while (before := owing()) and not (self._failure or self._receiver.failure):
            self._receiver.confirm(self._live.journal.flush)
            if not devices.wait_for(lambda: owing() != before, DRAIN_S):
                return
