"""Nodes, MediaMTX, PTZ cameras and the recorder as separate processes on loopback."""

import re
import signal
import sys
import time
from urllib.parse import quote

import av
import httpx
import numpy as np
import pandas as pd
import pytest
from bench import PASSWORD, until

import classlens
from classlens.core.store import Store
from classlens.core.vocabulary import TABLES
from classlens.pipeline.recording import read_recording
from classlens.sensors.simulator.script import write_script

KINECTS = ("front-left", "front-right", "rear-left", "rear-right")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="ends the recorder with a POSIX signal")


def stop(bench, name="record"):
    bench.processes[name].send_signal(signal.SIGINT)
    bench.finished(name)
    return classlens.Lesson(bench.lesson)


def filmed_s(bench, camera="podium"):
    return [segment.end_s - segment.start_s for segment in bench.logbook().segments[camera].values()]


def last_skeleton_s(bench, kinect):
    started = Store(bench.lesson).is_lesson and bench.logbook().end_s
    return max((block.frames_s[-1] for block in read_recording(bench.lesson)[kinect]), default=0) if started else 0


def video_s(path):
    with av.open(path) as container:
        return max(frame.time for frame in container.decode(video=0))


def test_the_whole_lab_records_a_question_and_its_replay_gives_the_same_tables(bench, mediamtx, close_up):
    truth = write_script(0).events
    skip_s = int(truth["start_s"].min()) - 3
    answer = truth[truth["behaviour"] == "standing"].iloc[0]
    duration_s = int(answer["start_s"] - skip_s) + 4
    bench.rtsp_server(mediamtx)
    bench.publish(close_up, "podium", "left", "right")
    bench.podium_camera()
    bench.ptz("left", "isapi", 0.5)
    bench.ptz("right", "onvif", 5.2)
    bench.room["recorder"]["segment_s"] = 10
    for name in KINECTS:
        bench.node(name, "--skip", skip_s)
    bench.node("stranger", acting="front-left")
    until(lambda: all("Waiting for the recorder" in bench.log(name) for name in [*KINECTS, "stranger"]))

    bench.classlens("check", "check", "--clouds", "clouds", "--wait", 60)
    report = bench.finished("check")
    assert set(re.findall(r"(?m)^ok +(\S+)", report)) == {*KINECTS, "podium", "left", "right", "disk"}
    assert bench.key("stranger") in report
    for kinect in write_script(0).room.kinects:
        heights_m = kinect.to_room(np.load(bench.folder / "clouds" / f"{kinect.name}.npy"))[:, 2]
        assert np.quantile(heights_m, 0.2) == pytest.approx(0, abs=0.02)

    recorder = bench.classlens("record", "record", "--out", "lesson", "--duration", duration_s)
    until(lambda: bench.logbook().end_s > 1)
    recorder.stdin.write("Wieviel ist 2×2?\n".encode())  # noqa: RUF001
    recorder.stdin.flush()
    until(lambda: Store(bench.lesson).read_manifest().notes)
    assert "provisional" in classlens.Lesson(bench.lesson).notes[0]
    said = bench.finished("record")
    live = classlens.Lesson(bench.lesson)
    for name in list(bench.processes):
        if name in ("left", "right"):
            (camera,) = (camera for camera in live.manifest.room.ptz_cameras if camera.name == name)
            assert httpx.get(f"{camera.address}/state", trust_env=False).json()["failures"] == 0
        bench.kill(name)

    assert "limit of 6 bodies" in said and "was turned away" in said and "analysis" not in said
    assert [source.gaps_s for source in live.manifest.sources[:4]] == [[]] * 4
    assert list(live.questions["question"]) == ["Wieviel ist 2×2?"]  # noqa: RUF001
    assert len(live.participation) == 20 and "are simulated" in " ".join(live.notes)
    events = live.episodes[live.episodes["behaviour"].isin(["hand_raised", "standing"])]
    expected = truth[truth["start_s"] < skip_s + duration_s - 1].sort_values(["seat", "behaviour"])
    events = events.sort_values(["seat", "behaviour"])
    assert events[["seat", "behaviour"]].to_numpy().tolist() == expected[["seat", "behaviour"]].to_numpy().tolist()
    np.testing.assert_allclose(events["start_s"], expected["start_s"] - skip_s, atol=0.6)
    clips = events["clip"].dropna()
    assert len(clips)
    for file, start_s, end_s in (re.fullmatch(r"(.+)#t=(.+),(.+)", clip).groups() for clip in clips):
        assert 0 <= float(start_s) < float(end_s) <= video_s(live.folder / file) + 0.01
    assert len(Store(live.folder).chunks(live.manifest.sources[4].observations).read().observations) > 2 * duration_s

    replayed = classlens.replay(live.folder, bench.folder / "replayed", speed=float("inf"))
    for table in TABLES:
        pd.testing.assert_frame_equal(replayed.table(table), live.table(table), check_exact=True)
    assert replayed.notes == live.notes
    for source in live.manifest.sources:
        first, second = (Store(lesson.folder).chunks(source.observations).read() for lesson in (live, replayed))
        np.testing.assert_equal(first.observations.arrays(), second.observations.arrays())

    written = b"".join(path.read_bytes() for path in live.folder.rglob("*.*")) + (said + report).encode()
    assert PASSWORD.encode() not in written and quote(PASSWORD, safe="").encode() not in written


def test_a_killed_node_or_server_leaves_a_gap_and_a_killed_recorder_loses_under_two_seconds(
    bench, mediamtx, close_up, cli
):
    bench.rtsp_server(mediamtx)
    bench.publish(close_up, "podium")
    bench.podium_camera()
    steady, victim = KINECTS[:2]
    for name in (steady, victim):
        bench.node(name)
    bench.classlens("record", "record", "--out", "lesson")
    until(lambda: sum(filmed_s(bench)) > 1 and last_skeleton_s(bench, victim) > 1)

    started_s = Store(bench.lesson).read_manifest().recording.started_unix_s
    bench.kill(victim)
    bench.kill("mediamtx")
    lost_s = time.time() - started_s
    until(
        lambda: (
            f"Warning: {victim} at" in bench.log("record").split("Recording to")[1]
            and bench.logbook().end_s > lost_s + 2
        )
    )
    bench.node(victim)
    bench.rtsp_server(mediamtx)
    until(lambda: sum(filmed_s(bench)[1:]) > 2 and last_skeleton_s(bench, victim) > lost_s + 3)
    bench.kill("record")
    killed_s = time.time() - started_s

    exported = cli("export", "lesson", "--table", "participation")
    assert exported.returncode == 0 and len(exported.stdout.splitlines()) > 6
    lesson = classlens.Lesson(bench.lesson)
    sources, last = {s.name: s for s in lesson.manifest.sources}, list(bench.logbook().segments["podium"].values())[-1]
    reached_s = [last_skeleton_s(bench, steady), last.start_s + video_s(bench.lesson / "raw" / last.file)]
    losses_s = killed_s - np.array([*reached_s, lesson.lessons["duration_s"][0]])
    print(f"Lost of skeletons, video and tables: {losses_s.round(2)} s")
    assert losses_s.max() < 2
    assert sources[steady].gaps_s == []
    for name in (victim, "podium"):
        assert any(abs(start_s - lost_s) < 1.5 and end_s > lost_s + 1.5 for start_s, end_s in sources[name].gaps_s)
        assert any(note.startswith(f"Gap: nothing came from {name}") for note in lesson.notes)
    assert any("cut off" in note for note in lesson.notes)

    # The nodes have spooled all the while, so the resumed lesson has every skeleton.
    bench.classlens("resume", "record", "--resume", "--out", "lesson")
    until(lambda: bench.logbook().end_s > killed_s + 1 and len(filmed_s(bench)) > 2)
    resumed = stop(bench, "resume")
    frames_s = np.concatenate([block.frames_s for block in read_recording(bench.lesson)[steady]])
    assert np.diff(frames_s).max() < 0.5 and frames_s[-1] > resumed.lessons["duration_s"][0] - 0.2
    assert len(frames_s) == pytest.approx(30 * (frames_s[-1] - frames_s[0]), abs=8)
    assert not any("cut off" in note for note in resumed.notes) and "analysis" not in bench.log("resume")


def test_without_video_a_camera_is_analysed_and_no_picture_is_ever_stored(bench, mediamtx, close_up):
    bench.rtsp_server(mediamtx)
    bench.publish(close_up, "podium")
    bench.podium_camera()
    bench.classlens("record", "record", "--out", "lesson", "--no-video")
    checkpoint = until(lambda: next(bench.lesson.glob("observations/*/checkpoint.npz"), None))
    with np.load(checkpoint) as state:
        assert max(array.nbytes for array in state.values()) < 4000
    lesson = stop(bench)
    assert {path.suffix for path in lesson.folder.rglob("[!.]*.*")} == {".json", ".mcap", ".parquet"}
    replayed = classlens.replay(lesson.folder, bench.folder / "replayed", speed=50)
    seen = [Store(each.folder).chunks(each.manifest.sources[0].observations).read() for each in (lesson, replayed)]
    assert len(seen[0].observations) == len(seen[1].observations) > 0
