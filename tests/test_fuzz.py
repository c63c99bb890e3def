"""Damaged copies of real files: each is read into sane values or refused with a message."""

import os

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import classlens
from classlens.perception.posture import observe
from classlens.pipeline.skeletons import posed
from classlens.sensors.coded_events import read_events
from classlens.sensors.skeleton_files import read_skeletons

PIECES = [
    b"",
    b"\n",
    b",",
    b" ",
    b"-",
    b"nan",
    b"inf",
    b"1e999",
    b"9" * 25,
    b"\x00",
    b"\xff",
    b'"',
    b"[",
    b"{}",
    b"null",
]
DAMAGE = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES)), min_size=1, max_size=3)
EXAMPLES = settings(max_examples=int(os.environ.get("CLASSLENS_FUZZ", 25)))


def damaged(content, damage, path):
    for share, dropped, piece in damage:
        at = int(share * len(content))
        content = content[:at] + piece + content[at + dropped :]
    path.write_bytes(content)
    return path


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder, joints = tmp_path_factory.mktemp("fuzz"), np.c_[np.zeros(25), np.linspace(-1, 1, 25), np.full(25, 3)]
    ntu = "1\n7 0 1 1 1 1 0 0 0 2\n25\n" + "".join(f"{x} {y} {z} 1 1 1 1 0 0 0 1 2\n" for x, y, z in joints)
    body = ",".join(f'{{"cameraX":{x},"cameraY":{y},"cameraZ":{z},"trackingState":2}}' for x, y, z in joints)
    frames = [
        f'{{"record_timestamp":{n},"bodies":[{{"tracked":true,"trackingId":5,"joints":[{body}]}}]}}' for n in (0, 33)
    ]
    (folder / "a.csv").write_text("seat,behaviour,start_s,end_s\nA,phone,1,2.5\nB,standing,3,4\n")
    lesson = classlens.analyze(folder / "a.csv", folder / "a")
    return folder, {
        "a.skeleton": f"2\n{ntu}{ntu}".encode(),
        "a.csv": "".join(
            f"{n * 333333}," + ",".join(f"{x},{y},{z},2" for x, y, z in joints) + "\n" for n in range(3)
        ).encode(),
        "a.txt": 3 * (" ".join(f"{x} {y} {z} 0 0 0 1" for x, y, z in joints) + "\n").encode(),
        "a.json": f"[{','.join(frames)}]".encode(),
        "a.eaf": lesson.export(format="eaf"),
        "a.xlsx": lesson.export(format="boris"),
        "a.tsv": b"Subject\tBehavior\tBehavior type\tTime\nA\tphone\tSTART\t1\nA\tphone\tSTOP\t2.5\n",
    }


@pytest.mark.parametrize("name", ["a.skeleton", "a.csv", "a.txt", "a.json"])
@EXAMPLES
@given(damage=DAMAGE)
def test_skeleton_files(samples, name, damage):
    assert len(read_skeletons(damaged(samples[1][name], [], samples[0] / name)).skeletons)
    try:
        frames = read_skeletons(damaged(samples[1][name], damage, samples[0] / name))
    except classlens.InputError as error:
        assert name in str(error)
    else:
        assert np.isfinite(frames.frames_s).all() and (np.diff(frames.frames_s) >= 0).all()
        assert not (np.abs(observe(frames, posed(frames, None), False).observations.p - 0.5) > 0.501).any()


@pytest.mark.parametrize("name", ["a.eaf", "a.xlsx", "a.tsv"])
@EXAMPLES
@given(damage=DAMAGE)
def test_coded_events(samples, name, damage):
    try:
        events = read_events(damaged(samples[1][name], damage, samples[0] / name)).query("behaviour != ''")
    except classlens.InputError as error:
        assert name in str(error)
    else:
        assert ((events["start_s"] >= 0) & (events["start_s"] <= events["end_s"]) & (events["seat"] != "")).all()
