import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import numpy as np
import pytest
import zmq
from bench import until
from hypothesis import given
from hypothesis import strategies as st

from classlens.core.errors import InputError
from classlens.core.room import Room
from classlens.fusion.clocks import fit_clock
from classlens.pipeline.kinect_stream import KinectStream
from classlens.sensors.events import Bodies
from classlens.sensors.kinect.sensor import Capture
from classlens.sensors.link import messages
from classlens.sensors.link import node as node_module
from classlens.sensors.link.batches import BODY, Batch, Malformed, pack_bodies
from classlens.sensors.link.keys import secured, to_z85
from classlens.sensors.link.receiver import Receiver, Session
from classlens.sensors.link.spool import Spool
from classlens.sensors.simulator.script import lab_room

VALID = Batch(1, np.array([0.1, 0.5]), np.array([1, 2]), np.ones(3, BODY)).to_bytes()
EXACT = fit_clock([(0, 0, 0, 0)])


class Counter:
    """A sensor whose one body's id counts its frames."""

    faces, count = False, 0

    def read(self):
        time.sleep(0.02)
        self.count += 1
        return Capture(None, pack_bodies([self.count], np.ones((1, 25, 3)), np.ones((1, 25)), np.zeros((1, 4))))

    def close(self):
        pass


@contextmanager
def running_node(bench, name):
    bench.key(name)
    node, stop = node_module.Node(bench.listen, bench.key("recorder"), bench.folder / name, print), threading.Event()
    (thread := threading.Thread(target=node.run, args=[Counter, "counter", stop])).start()
    try:
        yield node
    finally:
        stop.set()
        thread.join()


def receiving(bench, listed, got):
    bench.room["kinects"][0]["key"] = bench.key(listed)
    bench.key("recorder")
    receiver = Receiver(Room.model_validate(bench.room), bench.folder / "recorder")
    receiver.session = Session("lesson", time.perf_counter, got.append)
    return closing(receiver)


def numbers(got):
    return [int(n) for item in list(got) if isinstance(item, Bodies) for n in Batch.from_bytes(item.data).bodies["id"]]


@given(
    st.lists(st.tuples(st.integers(0, len(VALID) - 1), st.integers(0, 255)), max_size=12),
    st.none() | st.integers(0, 700),
)
def test_a_garbled_batch_is_dropped_or_gives_frames_in_order(changes, length):
    data = bytearray(VALID)
    for index, value in changes:
        data[index % 48 if value % 2 else index] = value
    stream = KinectStream(lab_room().kinects[0], lambda _: EXACT)
    times_s = np.r_[stream.add([bytes(data[:length]), VALID], 1.0).frames_s, stream.rest().frames_s]
    assert len(times_s) and (np.diff(times_s) > 0).all() and times_s[0] >= 0 and times_s[-1] < 2


@given(st.lists(st.integers(0, 6), min_size=1, max_size=64), st.integers(0, 2**48))
def test_a_batch_keeps_joints_to_the_millimetre(counts, session):
    joints_m = np.random.default_rng(session).uniform(-8, 8, (sum(counts), 25, 3))
    bodies = pack_bodies(range(sum(counts)), joints_m, np.ones((sum(counts), 25)), np.zeros((sum(counts), 4)))
    batch = Batch.from_bytes(Batch(session, np.arange(len(counts)) / 30, np.array(counts), bodies).to_bytes())
    assert batch.session == session and batch.counts.tolist() == counts
    np.testing.assert_allclose(batch.bodies["joints_mm"] / 1000, joints_m, atol=0.00051)


@given(st.lists(st.binary(max_size=40), max_size=3), st.sampled_from(["NaN", "1e999", '"x"', "null", "[]", "-1e11"]))
def test_nonsense_is_refused_as_malformed(parts, time_s):
    for message in (parts, [f'{{"kind": "ping", "sent_s": {time_s}}}'.encode(), b""]):
        with pytest.raises(Malformed):
            messages.decode(message)


def test_an_unlisted_key_or_no_key_gets_nothing_in_and_a_node_listed_later_connects(bench, monkeypatch):
    monkeypatch.setattr(node_module, "SILENCE_S", 0.7)
    got = []
    with running_node(bench, "stranger"):
        with receiving(bench, "listed", got) as receiver, zmq.Context() as context, ExitStack() as sockets:
            keyed = sockets.enter_context(secured(context, zmq.DEALER, bench.folder / "stranger"))
            keyed.curve_serverkey = to_z85(bench.key("recorder"))
            for socket in (keyed, sockets.enter_context(context.socket(zmq.DEALER))):
                socket.linger = 0
                socket.connect(f"tcp://{bench.listen}")
                delivery = messages.Delivery(session=1, recording="lesson", number=1, oldest=1)
                with suppress(zmq.Again):
                    socket.send_multipart(messages.encode(messages.Status(session=1)), zmq.DONTWAIT)
                    socket.send_multipart(messages.encode(delivery, VALID), zmq.DONTWAIT)
            until(lambda: receiver.strangers)
            assert list(receiver.strangers) == [bench.key("stranger")]
            with running_node(bench, "listed") as listed:
                until(lambda: numbers(got))
            assert {peer.status.session for peer in receiver.peers.values()} == {listed.session}
            assert {Batch.from_bytes(i.data).session for i in got if isinstance(i, Bodies)} == {listed.session}
            assert receiver.failure is None
        with receiving(bench, "stranger", got) as receiver:
            until(lambda: receiver.peers)


def test_frames_from_while_the_recorder_was_away_arrive_in_order_and_on_its_clock(bench, monkeypatch):
    monkeypatch.setattr(node_module, "SILENCE_S", 0.7)
    monkeypatch.setattr(node_module, "PROBE_S", 0.13)
    before, after = [], []
    with running_node(bench, "node") as node:
        with receiving(bench, "node", before):
            until(lambda: numbers(before))
        time.sleep(0.8)  # The absence itself.
        with receiving(bench, "node", after) as receiver:
            until(lambda: len(numbers(after)) > len(numbers(before)) + 50)
            receiver.confirm(lambda: None)
            until(lambda: receiver.peers["front-left"].status.waiting < 4 or receiver.confirm(lambda: None))
            receiver.close(ended=True)
    assert numbers(after) == list(range(numbers(before)[0], numbers(after)[-1] + 1))
    clock = fit_clock([(p.sent_s, p.received_s, p.replied_s, p.back_s) for p in after if not isinstance(p, Bodies)])
    error_s = abs(clock.to_lesson(np.array(1.0)) - (node.zero_s + 1))
    print(f"Clock error over loopback: {1000 * error_s:.2f} ms")
    assert error_s < 0.01


def test_a_spool_outlives_its_node_keeps_nothing_between_recordings_and_has_one_owner(tmp_path):
    path = tmp_path / "spool.sqlite"
    path.write_bytes(b"what a power cut left" * 99)
    with closing(Spool(path)) as spool:
        spool.add(b"before")
        spool.follow("lesson")
        spool.add(b"during")
        with pytest.raises(InputError, match="Another node"):
            Spool(path)
    with closing(Spool(path)) as spool:
        spool.add(b"after a restart")
        assert spool.between(0, 9) == [(1, b"during"), (2, b"after a restart")]
        spool.follow("")
        assert len(spool) == 0
    assert b"during" not in b"".join(file.read_bytes() for file in tmp_path.glob("spool.sqlite*"))


@pytest.mark.skipif(sys.platform == "win32", reason="would find the SDK, if it is there")
def test_a_node_imports_nothing_heavy_and_says_what_it_lacks(bench):
    link = ["--recorder", bench.listen, "--recorder-key", bench.key("recorder")]
    command = [sys.executable, "-X", "importtime", "-m", "classlens", "node", *link]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120)
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "zmq" in imported and not imported & {"pandas", "pyarrow", "openvino", "cv2", "av", "scipy", "mcap"}
    assert run.returncode == 2 and ("Kinect SDK 2.0" in run.stderr or "needs kinect-next" in run.stderr)
