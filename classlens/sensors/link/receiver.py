"""The recorder's end of the link: admit the room's nodes, probe their clocks, and take their batches in order."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import zmq

from classlens.core.errors import InputError
from classlens.core.room import Room
from classlens.sensors.events import Bodies, Probe
from classlens.sensors.link import messages
from classlens.sensors.link.batches import Batch, Malformed
from classlens.sensors.link.keys import secured
from classlens.sensors.link.messages import PROBE_S, Cloud, CloudRequest, Delivery, Echo, Ping, Status

SILENCE_S = 3 * PROBE_S
STRANGERS_KEPT = 8


@dataclass
class Peer:
    """One run of one node."""

    route: bytes
    status: Status
    heard_at: float
    """On `time.perf_counter`, like `pinged_at`."""
    pinged_at: float = -math.inf
    probes: deque[Probe] = field(default_factory=lambda: deque(maxlen=40))
    accepted: int = 0
    stored: int = 0
    reached_s: float = -math.inf
    """Roughly, the lesson time of the last frame accepted."""
    rivals: int = 0
    """Messages from another node with the same key."""
    wants_cloud: bool = False
    cloud_m: np.ndarray | None = None

    @property
    def present(self) -> bool:
        return time.perf_counter() < self.heard_at + SILENCE_S


@dataclass(frozen=True)
class Session:
    recording: str = ""
    now_s: Callable[[], float] = time.perf_counter
    add: Callable[[Probe | Bodies], None] = lambda _: None


class Receiver(threading.Thread):
    """Until it is given a `session` it only looks, and nodes send no skeletons. A node is known by its key alone."""

    def __init__(self, room: Room, home: Path) -> None:
        super().__init__(daemon=True)
        self.peers: dict[str, Peer] = {}
        self.strangers: dict[str, str] = {}
        """The address of each unlisted key that tried to connect."""
        self.garbled: set[str] = set()
        self.session = Session()
        self.failure: Exception | None = None
        self._names = {kinect.key: kinect.name for kinect in room.kinects if kinect.key}
        self._closing, self._ended, self._context = False, False, zmq.Context()
        try:
            self._gate = self._context.socket(zmq.REP)
            self._gate.bind("inproc://zeromq.zap.01")
            self._socket = secured(self._context, zmq.ROUTER, home)
            self._socket.curve_server, self._socket.zap_domain = True, b"classlens"
            if self._names:
                self._socket.bind(f"tcp://{room.recorder.listen}")
        except zmq.ZMQError as error:
            self._context.destroy(0)
            raise InputError(
                f"Cannot listen on {room.recorder.listen} ({zmq.strerror(error.errno or 0)}). Stop any other recorder, "
                "and check that recorder.listen in the room file is an IP address of this computer."
            ) from None
        self.start()

    def close(self, ended: bool = False) -> None:
        """With `ended`, nodes are told that the recording is over. Otherwise they spool, in case it is resumed."""
        self._ended, self._closing = ended or self._ended, True
        self.join()

    def run(self) -> None:
        poller, pinged_for = zmq.Poller(), ""
        poller.register(self._gate, zmq.POLLIN)
        poller.register(self._socket, zmq.POLLIN)
        try:
            while not self._closing:
                ready = dict(poller.poll(50))
                if self._gate in ready:
                    self._admit()
                if self._socket in ready:
                    self._receive()
                if self.session.recording != pinged_for:
                    pinged_for = self.session.recording
                    self._ping_all()
            if self._ended:
                self._ping_all()
        except Exception as error:
            self.failure = error
        finally:
            self._context.destroy(200)

    def _admit(self) -> None:
        """Answer libzmq's question whether a client may connect (ZeroMQ RFC 27). CURVE alone admits any key."""
        version, request, _, address, _, mechanism, *credentials = self._gate.recv_multipart()
        key = credentials[0].hex() if mechanism == b"CURVE" else ""
        if key and key not in self._names and len(self.strangers) < STRANGERS_KEPT:
            self.strangers[key] = address.decode(errors="replace")
        self._gate.send_multipart([version, request, b"200" if key in self._names else b"400", b"", key.encode(), b""])

    def _receive(self) -> None:
        route, *parts = self._socket.recv_multipart(copy=False)
        session, name = self.session, self._names[str(parts[0].get("User-Id"))]
        now_s = session.now_s()
        try:
            message, payload = messages.decode([part.bytes for part in parts])
            peer = self.peers.get(name)
            if isinstance(message, Status):
                self._greet(name, route.bytes, message)
            elif isinstance(message, Ping | CloudRequest) or not peer or message.session != peer.status.session:
                return
            elif isinstance(message, Cloud) and len(payload) % 6 == 0:
                peer.cloud_m = np.frombuffer(payload, "<i2").reshape(-1, 3).astype(np.float32) / 1000
            elif isinstance(message, Echo) and message.recording == session.recording and message.sent_s <= now_s:
                times_s = message.model_dump(include={"session", "sent_s", "received_s", "replied_s"})
                peer.probes.append(Probe(source=name, back_s=now_s, **times_s))
                session.add(peer.probes[-1])
            elif isinstance(message, Delivery) and message.recording == session.recording:
                self._accept(name, peer, message, payload)
        except Malformed:
            self.garbled.add(name)

    def _greet(self, name: str, route: bytes, status: Status) -> None:
        now, peer = time.perf_counter(), self.peers.get(name)
        if peer and peer.status.session != status.session and peer.present:
            peer.rivals += 1
            return
        if not peer or peer.status.session != status.session:
            peer = self.peers[name] = Peer(route, status, now)
        peer.route, peer.status, peer.heard_at = route, status, now
        if now > peer.pinged_at + PROBE_S / 4:
            self._ping(peer)
        if peer.wants_cloud and status.rate_hz:
            peer.wants_cloud = False
            self._send(peer, CloudRequest())

    def _accept(self, name: str, peer: Peer, delivery: Delivery, payload: bytes) -> None:
        """Only the next in line. After a hole the node, hearing no confirmation, goes back and sends again."""
        if delivery.number == max(peer.accepted + 1, delivery.oldest):
            try:
                batch = Batch.from_bytes(payload)
            except Malformed:
                peer.accepted = delivery.number
                raise
            self.session.add(Bodies(name, payload))
            peer.accepted = delivery.number
            if peer.probes and batch.session == delivery.session:
                peer.reached_s = batch.times_s[-1] - peer.probes[-1].received_s + peer.probes[-1].sent_s

    def _ping_all(self) -> None:
        for peer in self.peers.values():
            self._ping(peer)

    def _ping(self, peer: Peer) -> None:
        session, peer.pinged_at = self.session, time.perf_counter()
        ping = Ping(sent_s=session.now_s(), recording=session.recording, ended=self._ended, stored=peer.stored)
        self._send(peer, ping)

    def _send(self, peer: Peer, message: messages.Message) -> None:
        with suppress(zmq.Again):
            self._socket.send_multipart([peer.route, *messages.encode(message)], zmq.DONTWAIT)

    def confirm(self, flush: Callable[[], None]) -> None:
        """Let the nodes drop what `flush` puts safely on disk."""
        accepted = [(peer, peer.accepted) for peer in list(self.peers.values())]
        flush()
        for peer, number in accepted:
            peer.stored = number
