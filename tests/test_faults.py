"""Kills, full disks, oversized input and lost workers: each ends in the right tables or a clear message."""

import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import films
import numpy as np
import pandas as pd
import pytest
from PIL import Image

import classlens
from classlens.core.vocabulary import TABLES

KILLS = int(os.environ.get("CLASSLENS_KILLS", 1))
COMMAND = [sys.executable, "-m", "classlens"]


def tables(folder):
    return {name: classlens.Lesson(folder).table(name).to_csv() for name in TABLES}


@pytest.fixture(scope="module")
def video(data, tmp_path_factory):
    """Half a minute of real children, small and at two frames a second."""
    pictures = [rgb[::3, ::3][:240, :426] for rgb in films.read(data / "video" / "listening-occluded.mp4")[::4][:60]]
    return films.write(tmp_path_factory.mktemp("study") / "a.mp4", pictures, np.arange(len(pictures)) / 2)


@pytest.fixture(scope="module")
def unbroken(video, tmp_path_factory):
    """The tables of an undisturbed run, and how long it takes from making its folder."""
    out = tmp_path_factory.mktemp("unbroken") / "a"
    with subprocess.Popen([*COMMAND, "analyze", video, "--out", out], stdout=subprocess.DEVNULL) as run:
        wait_for(out.exists)
        started = time.monotonic()
    assert run.returncode == 0 and len(classlens.Lesson(out).participation) > 3
    return tables(out), time.monotonic() - started


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_run_killed_at_a_random_moment_resumes_to_the_same_tables(video, unbroken, tmp_path, seed):
    with subprocess.Popen([*COMMAND, "analyze", video, "--out", tmp_path / "a"], stdout=subprocess.DEVNULL) as run:
        wait_for((tmp_path / "a").exists)
        time.sleep(np.random.default_rng(seed).random() * unbroken[1])
        run.send_signal(signal.SIGINT if seed % 5 == 4 else signal.SIGKILL)
    assert tables(classlens.analyze(video, tmp_path / "a").folder) == unbroken[0]


def test_a_study_survives_a_killed_worker_and_a_bad_file_and_skips_what_is_done(video, unbroken, tmp_path):
    from distributed import Client

    (study := tmp_path / "study").mkdir()
    for name in ("one", "two"):
        (study / name).mkdir()
        (study / name / "a.mp4").write_bytes(video.read_bytes())
    (study / "bad.mp4").write_text("not a film")
    with ExitStack() as stack:

        def start(*arguments):
            command = [
                sys.executable,
                "-m",
                *arguments,
                "--host",
                "127.0.0.1",
                "--scheduler-file",
                tmp_path / "at.json",
            ]
            command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            stack.callback((process := stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))).kill)
            return process

        start("distributed.cli.dask_scheduler", "--port", "0")
        workers = [start("distributed.cli.dask_worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        client = stack.enter_context(Client(scheduler_file=str(tmp_path / "at.json")))
        client.wait_for_workers(2, 120)
        arguments = ["batch", study, "--out", tmp_path / "out", "--scheduler", client.scheduler.address]
        run = stack.enter_context(subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True))
        wait_for(lambda: len(list(tmp_path.glob("out/*/a/observations/*/checkpoint.npz"))) == 2)
        workers[0].kill()
        assert "bad.mp4 is not a video" in " ".join(run.communicate()[0].split()) and run.returncode == 1
    assert tables(tmp_path / "out/one/a") == tables(tmp_path / "out/two/a") == unbroken[0]
    counts = pd.read_csv(tmp_path / "out" / "study.csv")["lesson"].value_counts().to_dict()
    assert counts == dict.fromkeys(["one/a", "two/a"], len(classlens.Lesson(tmp_path / "out/one/a").participation))
    (study / "bad.mp4").unlink()
    assert classlens.batch(study, tmp_path / "out").outcomes["outcome"].tolist() == ["skipped", "skipped"]


def limited(kind, limit, *arguments):
    def set_limit():
        resource.setrlimit(kind, (limit, limit))

    return subprocess.run([*COMMAND, *map(str, arguments)], preexec_fn=set_limit, capture_output=True, text=True)


def test_a_full_disk_is_named_and_spoils_nothing(tmp_path):
    (events := tmp_path / "a.csv").write_text("seat,behaviour,start_s,end_s\nA,phone,0,90\n")
    before = tables(classlens.analyze(events, tmp_path / "a").folder)
    result = limited(resource.RLIMIT_FSIZE, 8000, "analyze", tmp_path / "a", "--period", 1)
    assert result.returncode == 2 and "free space" in result.stderr
    assert tables(tmp_path / "a") == before


def test_a_read_only_lesson_can_be_read_and_says_why_it_cannot_be_corrected(tmp_path, monkeypatch):
    (events := tmp_path / "a.csv").write_text("seat,behaviour,start_s,end_s\nA,phone,0,90\n")
    classlens.Review(classlens.analyze(events, tmp_path / "a").folder).name("A", "Ada")
    for path in [tmp_path / "a", *(tmp_path / "a").rglob("*")]:
        path.chmod(0o555)
    monkeypatch.chdir(tmp_path / "a")
    user = os.geteuid()
    os.seteuid(user or 65534)  # Root may write anywhere.
    try:
        assert classlens.Lesson(".").seats["name"].tolist() == ["Ada"]
        with pytest.raises(PermissionError):
            classlens.Review(".").name("A", "Bo")
    finally:
        os.seteuid(user)


@pytest.mark.parametrize("what", ["picture", "duration", "seats", "table"])
def test_input_past_a_limit_is_refused_within_2_gb(tmp_path, what):
    header, path = "seat,behaviour,start_s,end_s\n", tmp_path / ("a.png" if what == "picture" else "a.csv")
    if what == "picture":
        Image.new("1", (12000, 12000)).save(path)
    else:
        rows = {
            "duration": ["A,phone,0,9e9"],
            "seats": [f"{n},phone,0,9" for n in range(501)],
            "table": ["x" * 21_000_000],
        }
        path.write_text(header + "\n".join(rows[what]))
    arguments = ["detect", path, "--no-faces"] if what == "picture" else ["analyze", path, "--out", tmp_path / "a"]
    result = limited(resource.RLIMIT_DATA, 2**31, *arguments)
    assert result.returncode == 2 and "over the limit" in result.stderr and len(result.stderr.splitlines()) == 1
