"""Fusion, calibration and clocks on simulated lessons, against the script's truth."""

import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from classlens.analytics.agreement import event_f1, match_events
from classlens.core.room import SEATED_HEAD_M, Room
from classlens.core.skeletons import in_view
from classlens.core.store import Store
from classlens.fusion.episodes import find_episodes
from classlens.fusion.lesson import fuse
from classlens.pipeline.calibrate import fit_room
from classlens.pipeline.demo import CAMERAS, simulate_lesson
from classlens.pipeline.lesson import Lesson
from classlens.pipeline.recording import clock_errors, read_recording, simulate_recording
from classlens.sensors.simulator.script import Script, write_script

TOLERANCE_S = 1.0
WALK_S = 60.0
TAPE_ERROR_M, GUESS_ERROR_DEG = 0.15, 10


def evaluate_lab(seeds: Iterable[int]) -> pd.DataFrame:
    """The mean and the worst of each figure over one lesson a seed."""
    figures = pd.DataFrame([_one_lesson(write_script(seed)) for seed in seeds])
    worst = figures.max().where(~figures.columns.str.contains("F1"), figures.min())
    return pd.DataFrame({"figure": figures.columns, "mean": figures.mean().to_numpy(), "worst": worst.to_numpy()})


def _one_lesson(script: Script) -> dict[str, float]:
    candidates = [*(kinect.name for kinect in script.room.kinects), *CAMERAS[:2]]
    with tempfile.TemporaryDirectory() as folder:
        sound = simulate_lesson(script, Path(folder, "sound"))
        degraded = simulate_lesson(script, Path(folder, "degraded"), candidates[script.seed % len(candidates)])
        simulate_recording(replace(script, arrive_s=WALK_S, duration_s=1.5 * WALK_S), walked := Path(folder, "walk"))
        found, despite = (_events(Lesson(store.folder).episodes) for store in (sound, degraded))
        alone = [_events(_episodes_from(degraded, [name])) for name in candidates]
        kinects = _events(_episodes_from(sound, candidates[:-2]))
        lesson, fused_f1 = Lesson(sound.folder), event_f1(script.events, despite, TOLERANCE_S)
        at_seats_m, at_sensors_m = _calibrate(script, walked)
        return {
            "event F1": event_f1(script.events, found, TOLERANCE_S),
            "event F1, Kinects alone": event_f1(script.events, kinects, TOLERANCE_S),
            "largest start error (s)": np.abs(match_events(script.events, found, TOLERANCE_S)).max(),
            "students miscounted": abs(len(lesson.participation) - len(script.size)),
            "calibration error at the seats (m)": at_seats_m,
            "calibration error at the sensors (m)": at_sensors_m,
            "either, from a lesson without the walk (m)": max(_calibrate(script, sound.folder)),
            "clock error (ms)": 1000 * max(clock_errors(script, sound.folder).values()),
            **_attention_errors(script, lesson),
            "event F1, one source degraded": fused_f1,
            "its lead in F1 over the best single source": fused_f1
            - max(event_f1(script.events, one, TOLERANCE_S) for one in alone),
        }


def _attention_errors(script: Script, lesson: Lesson) -> dict[str, float]:
    """The mean error over seats and periods against the script's time on task, in percentage points."""
    periods = lesson.seat_periods
    times_s = periods["start_s"].unique()[:, None] + np.arange(0.125, 30, 0.25)
    off = script.doing(("turning", "phone", "slumped", "standing"), times_s.ravel()).reshape(*times_s.shape, -1)
    seats = periods["seat"].map({seat.name: row for row, seat in enumerate(script.room.seats)})
    true = 1 - off.mean(1)[periods.groupby("start_s").ngroup(), seats]
    answers_s = periods["answering_s"].fillna(0) / (periods["end_s"] - periods["start_s"])
    fixed = 0.7 * periods["behaviour_alone"] + 0.3 * (periods["happiness"] + periods["surprise"] + periods["neutral"])
    found = {"behaviour alone": periods["behaviour_alone"], "fused": periods["attention"], "fixed weights": fixed}
    return {f"attention error, {name} (points)": 100 * (v - true - answers_s).abs().mean() for name, v in found.items()}


def _events(episodes: pd.DataFrame) -> pd.DataFrame:
    return episodes[episodes["behaviour"].isin(["hand_raised", "standing", "slumped"])]


def _episodes_from(store: Store, names: list[str]) -> pd.DataFrame:
    manifest = store.read_manifest()
    chunks = {
        s.name: store.chunks(s.observations).read() for s in manifest.sources if s.name in names and s.observations
    }
    return pd.DataFrame(
        find_episodes(
            fuse(manifest, chunks, 0, max(s.span_s[1] for s in manifest.sources if s.span_s)).timeline
        ).arrays()
    )


def roughly_typed(script: Script) -> Room:
    """The room as someone with a tape measure and no protractor would describe it."""
    rng, kinects = np.random.default_rng(script.seed), []
    for kinect in script.room.kinects:
        angles = {
            a: getattr(kinect, a) + rng.uniform(-GUESS_ERROR_DEG, GUESS_ERROR_DEG)
            for a in ("yaw_deg", "pitch_deg", "roll_deg")
        }
        kinects.append(
            kinect.model_copy(
                update=angles
                | {"position": tuple((kinect.position + rng.uniform(-TAPE_ERROR_M, TAPE_ERROR_M, 3)).tolist())}
            )
        )
    return script.room.model_copy(update={"kinects": tuple(kinects)})


def calibration_errors(true: Room, found: Room) -> tuple[float, float]:
    """The furthest that any sensor misplaces the head at a seat in its view, and the furthest it misplaces itself."""
    heads, at_seats_m, own_m = np.c_[true.seats_xy, np.full(len(true.seats), SEATED_HEAD_M)], [], []
    for real, fitted in zip(true.kinects, found.kinects, strict=True):
        seen = (heads - real.position) @ real.rotation
        at_seats_m.append(np.linalg.norm(fitted.to_room(seen) - heads, axis=1)[in_view(seen)].max())
        own_m.append(np.linalg.norm(np.subtract(fitted.position, real.position)))
    return float(max(at_seats_m)), float(max(own_m))


def _calibrate(script: Script, recording: Path) -> tuple[float, float]:
    return calibration_errors(script.room, fit_room(roughly_typed(script), read_recording(recording)).room)
