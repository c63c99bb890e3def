import shutil
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import tomlkit

import classlens
from classlens.core.errors import InputError
from classlens.core.store import Store
from classlens.core.vocabulary import TABLES
from classlens.fusion.episodes import find_episodes
from classlens.fusion.lesson import fuse
from classlens.pipeline import devices
from classlens.pipeline.demo import simulate_lesson
from classlens.pipeline.provisional import Provisional
from classlens.pipeline.recording import clock_errors, read_recording
from classlens.sensors.simulator.kinects import sense
from classlens.sensors.simulator.script import write_script

SCRIPT = write_script(3, 200)
ZSTD_FRAME = bytes.fromhex("28b52ffd")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return simulate_lesson(SCRIPT, tmp_path_factory.mktemp("recorded")).folder


@pytest.fixture
def copy(original, tmp_path):
    return shutil.copytree(original, tmp_path / "copy")


def room_file(folder, room):
    (folder / "room.toml").write_text(tomlkit.dumps(room))
    return folder / "room.toml"


def assert_same_tables(a, b):
    for table in TABLES:
        pd.testing.assert_frame_equal(a.table(table), b.table(table), check_exact=True)


def test_skeletons_come_back_from_skewed_clocks_within_ten_milliseconds(original):
    blocks, true = list(read_recording(original)["rear-left"]), list(sense(SCRIPT, 2))
    for part, tolerance in (("time_s", 0.01), ("joints_m", 0.00051), ("facing", 0.001), ("state", 0)):
        found, sent = (np.concatenate([getattr(b.skeletons, part) for b in each])[12:-12] for each in (blocks, true))
        np.testing.assert_allclose(found, sent, atol=tolerance, rtol=0)
    np.testing.assert_allclose(blocks[0].floor, true[0].floor, atol=1e-6)
    assert max(clock_errors(SCRIPT, original).values()) < 0.01


def test_a_replay_and_a_copy_keep_the_sources_that_have_no_stream(original, tmp_path):
    lesson = classlens.Lesson(original)
    assert lesson.episodes["sources"].str.contains("camera-left").any()
    assert_same_tables(classlens.replay(original, tmp_path / "replay", speed=float("inf")), lesson)
    assert_same_tables(classlens.analyze(original, tmp_path / "copy"), lesson)
    assert len(read_recording(tmp_path / "copy")) == 4
    with pytest.raises(InputError, match="not empty"):
        classlens.replay(original, original)


def test_another_room_redoes_posture_and_a_moved_sensor_is_noticed(copy, original, tmp_path):
    room = SCRIPT.room.model_dump(mode="json", exclude_none=True)
    room["kinects"][0]["pitch_deg"] += 15
    tilted = classlens.analyze(copy, room=room_file(tmp_path, room))
    assert any(note.startswith("front-left has moved") for note in tilted.notes)
    assert not tilted.episodes.equals(classlens.Lesson(original).episodes)
    room["kinects"][0]["pitch_deg"] -= 15
    assert_same_tables(classlens.analyze(copy, room=room_file(tmp_path, room)), classlens.Lesson(original))
    del room["kinects"][0]
    with pytest.raises(InputError, match='"front-left", which is not among'):
        classlens.analyze(copy, room=room_file(tmp_path, room))


def test_a_cut_zeroed_or_damaged_file_costs_only_its_own_stretch(copy):
    store = Store(copy)
    cut, zeroed, damaged = (next(store.raw.glob(f"{number}-*.mcap")) for number in (1, 2, 3))
    for path in (cut, zeroed, damaged):
        data = path.read_bytes()
        middle = data.index(ZSTD_FRAME, len(data) // 2) + 999
        path.write_bytes(
            data[:middle] + {cut: b"", zeroed: bytes(50_000), damaged: b"spoilt" + data[middle + 6 :]}[path]
        )
    manifest = store.read_manifest()
    for source in manifest.sources[:4]:
        source.observations = None
    store.write_manifest(manifest.model_copy(update={"finished": False}))
    sources = classlens.Lesson(copy).manifest.sources
    np.testing.assert_allclose([*sources[0].gaps_s, *sources[1].gaps_s], [(100, 200)] * 2, atol=4)
    assert 5970 <= sum(len(block.frames_s) for block in read_recording(copy)["rear-left"]) < 5995


def test_provisional_tables_made_piece_by_piece_hold_the_final_events(original):
    store = Store(original)
    manifest = store.read_manifest()
    chunks, provisional = {s.name: store.chunks(s.observations).read() for s in manifest.sources}, Provisional(manifest)
    for now_s in (0.6, 40.3, 77.1, 80.4, 113.0, 160.2, 200):  # Some settle in the middle of a raised hand.
        for name, chunk in chunks.items():
            provisional.add(name, chunk.between(0, now_s))
        fused, episodes = provisional.lesson(now_s)
    whole = fuse(manifest, chunks, 0, 200)
    live, final = (
        pd.DataFrame(each.arrays()).query("behaviour in ['hand_raised', 'standing']").sort_values(["seat", "start_s"])
        for each in (episodes, find_episodes(whole.timeline))
    )
    assert list(live["seat"]) == list(final["seat"]) and len(final) > 10
    np.testing.assert_allclose(live[["start_s", "end_s"]], final[["start_s", "end_s"]], atol=0.5)
    assert (fused.timeline.seen == whole.timeline.seen).mean() > 0.99
    assert list(fused.teacher["zone"]) == list(whole.teacher["zone"])


def test_record_refuses_before_it_writes_anything(bench, monkeypatch):
    def refusal(**options):
        with pytest.raises(InputError) as error:
            classlens.record(room_file(bench.folder, bench.room), bench.lesson, **options)
        assert not bench.lesson.exists()
        return str(error.value)

    assert "no device to record" in refusal()
    bench.room["kinects"][0]["key"] = bench.key("node")
    monkeypatch.setattr(devices, "WAIT_S", 0.1)
    assert "No node answered" in refusal()
    assert "at least 1" in refusal(duration_s=float("nan"))
    assert "over the limit" in refusal(duration_s=13 * 3600)
    bench.podium_camera()
    monkeypatch.delenv("LAB_PASSWORD")
    assert "Set the variable LAB_PASSWORD" in refusal()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**9))
    assert "1.0 GB free, and 60 minutes need about 1.3 GB" in refusal()
