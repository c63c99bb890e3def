"""The program on each Kinect's PC: read the sensor, spool its frames, and deliver them to the recorder in order."""

import math
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
import zmq

from classlens.sensors.kinect.sensor import Capture, Reader, Sensor
from classlens.sensors.link import messages
from classlens.sensors.link.batches import BATCH_S, MAX_FRAMES, Batch, Malformed, found_floor, join_bodies
from classlens.sensors.link.keys import secured, to_z85
from classlens.sensors.link.messages import PROBE_S, Cloud, CloudRequest, Delivery, Echo, Ping, Status
from classlens.sensors.link.spool import Spool

SILENCE_S = 3.0
"""After this long the recorder counts as away, and what it has not confirmed is sent again."""
IN_FLIGHT = 500
RATE_OVER_S = 2.0


class Node:
    def __init__(
        self, recorder: str, recorder_key: str, home: Path, say: Callable[[str], None], faces: bool = True
    ) -> None:
        self._address, self._recorder_key, self._home, self._say = recorder, recorder_key, home, say
        self.session, self.zero_s = secrets.randbits(48), time.perf_counter()
        self._lesson_zero_s = 0.0
        self._heard_s = self._confirmed_s = -math.inf
        self._sent, self._told, self._faces = 0, "", faces
        self._pinged_for = ""
        self._recent: deque[tuple[float, Capture]] = deque(maxlen=200)

    def now_s(self) -> float:
        return time.perf_counter() - self.zero_s

    def lesson_s(self) -> float:
        """Roughly how long the latest recording has run; before the first, how long the node has."""
        return self.now_s() - self._lesson_zero_s

    def run(self, open_sensor: Callable[[], Sensor], sensor_name: str, stop: threading.Event) -> None:
        self._reader = Reader(open_sensor, self.now_s, stop)
        with (
            closing(Spool(self._home / "spool.sqlite")) as self._spool,
            zmq.Context() as context,
            secured(context, zmq.DEALER, self._home) as self._socket,
        ):
            # Nothing waits in the socket for a recorder that is away: the spool is the only queue.
            self._socket.curve_serverkey, self._socket.immediate = to_z85(self._recorder_key), True
            self._socket.reconnect_ivl = 250
            self._dial()
            self._reader.start()
            status_s = batch_s = 0.0
            while not stop.is_set():
                if self._reader.failure:
                    raise self._reader.failure
                if self._socket.poll(1 + int(1000 * max(0, min(status_s, batch_s) - self.now_s()))):
                    self._receive()
                if (now_s := self.now_s()) >= batch_s:
                    batch_s = now_s + BATCH_S
                    self._spool_frames()
                    self._deliver()
                if now_s >= status_s:
                    status_s = now_s + PROBE_S
                    self._report(sensor_name)
                if now_s > max(self._heard_s, self._dialled_s) + SILENCE_S:
                    self._dial()
        self._reader.join(1)

    def _dial(self) -> None:
        """Anew: libzmq reconnects by itself, but never after a refusal, and the key may have been listed since."""
        with suppress(zmq.ZMQError):
            self._socket.disconnect(f"tcp://{self._address}")
        self._socket.connect(f"tcp://{self._address}")
        self._dialled_s = self.now_s()

    def _send(self, message: messages.Message, payload: bytes = b"") -> bool:
        with suppress(zmq.Again):
            self._socket.send_multipart(messages.encode(message, payload), zmq.DONTWAIT)
            return True
        return False

    def _receive(self) -> None:
        parts, received_s = self._socket.recv_multipart(), self.now_s()
        with suppress(Malformed):
            message, _ = messages.decode(parts)
            if isinstance(message, Ping):
                times_s = {"sent_s": message.sent_s, "received_s": received_s, "replied_s": self.now_s()}
                self._send(Echo.model_validate({"session": self.session, "recording": message.recording} | times_s))
                self._obey(message, received_s)
            elif isinstance(message, CloudRequest):
                self._reader.wants_cloud = True

    def _obey(self, ping: Ping, received_s: float) -> None:
        if ping.recording and not ping.ended:
            zero_s = received_s - ping.sent_s
            self._lesson_zero_s = min(zero_s, self._lesson_zero_s) if ping.recording == self._pinged_for else zero_s
            self._spool.follow(ping.recording)
            if self._spool.drop(ping.stored):
                self._confirmed_s = received_s
        elif ping.ended and ping.recording == self._spool.recording:
            self._spool.follow("")
        self._heard_s, self._pinged_for = received_s, "" if ping.ended else ping.recording

    def _spool_frames(self) -> None:
        while waiting := len(self._reader.frames):
            frames = [self._reader.frames.popleft() for _ in range(min(waiting, MAX_FRAMES))]
            self._recent.extend(frames)
            times_s, bodies = np.array([time_s for time_s, _ in frames]), [capture.bodies for _, capture in frames]
            counts, joined = np.array([len(part) for part in bodies]), join_bodies(bodies).copy()
            joined["face"] *= self._faces
            self._spool.add(Batch(self.session, times_s, counts, joined, frames[-1][1].floor).to_bytes())

    def _deliver(self) -> None:
        now_s, oldest = self.now_s(), self._spool.oldest
        if not self._reader.clouds.empty():
            self._send(Cloud(session=self.session), np.rint(self._reader.clouds.get() * 1000).astype("<i2").tobytes())
        if now_s > self._confirmed_s + SILENCE_S or not self._pinged_for:
            self._sent, self._confirmed_s = 0, now_s
        if self._pinged_for and now_s < self._heard_s + SILENCE_S:
            for number, batch in self._spool.between(self._sent, oldest + IN_FLIGHT):
                delivery = Delivery(session=self.session, recording=self._pinged_for, number=number, oldest=oldest)
                if not self._send(delivery, batch):
                    break
                self._sent = number

    def _report(self, sensor_name: str) -> None:
        now_s, problem = self.now_s(), self._reader.problem[:400]
        recent = [(time_s, capture) for time_s, capture in self._recent if time_s > now_s - RATE_OVER_S]
        span_s = recent[-1][0] - recent[0][0] if recent else 0
        floor = found_floor([capture.floor for _, capture in recent])
        status = Status(
            session=self.session,
            sensor=sensor_name,
            problem=problem,
            rate_hz=(len(recent) - 1) / span_s if span_s > 0 else 0,
            bodies=len(recent[-1][1].bodies) if recent else 0,
            faces=self._reader.faces and self._faces,
            floor=None if floor is None else tuple(floor.tolist()),
            waiting=len(self._spool),
        )
        self._send(status)
        if now_s < self._heard_s + SILENCE_S:
            state = "Recording." if self._pinged_for else "Connected to the recorder."
        elif self._spool.recording:
            state = "The recorder is away. Spooling to disk."
        else:
            state = f"Waiting for the recorder at {self._address}. If it is running, check both keys."
        # Not before the sensor has been tried, which may end the node with a message of its own.
        if (self._recent or problem) and (told := f"{state} {problem}".strip()) != self._told:
            self._say(told)
            self._told = told
