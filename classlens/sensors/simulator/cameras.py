"""A camera and its networks, simulated as noisy observations. No picture is made and no network runs."""

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.special import expit, softmax

from classlens.core.observations import Chunk, Frames, Observations
from classlens.core.settings import FACE_EVERY_S, TICK_S
from classlens.core.vocabulary import EXPRESSIONS, Cue, FaceCue
from classlens.sensors.simulator.script import ROWS_Y, Script

MARGIN = 6.0
"""The gap in logits between what is true and what is not, before noise."""
FACE_EVERY_TICKS = round(FACE_EVERY_S / TICK_S)
FACE_PX_AT_1_M = 180


def watch(script: Script, index: int, noise: float = 1.0) -> Chunk:
    """Camera 0 hangs at the front left and camera 1 at the front right. Each is surer of the nearer seats."""
    rng = np.random.default_rng([script.seed, 100 + index])
    times_s = np.arange(TICK_S / 2, script.duration_s, TICK_S)
    shape = (len(times_s), len(script.size))

    def wander(columns: int, ticks: float = 2) -> np.ndarray:
        """Unit noise that lasts for a while, as a network's errors do."""
        return gaussian_filter1d(rng.standard_normal((*shape, columns), np.float32), ticks, axis=0) * np.sqrt(
            3.54 * ticks
        )

    def doing(*acts: str) -> np.ndarray:
        return script.doing(acts, times_s)

    away_m = np.linalg.norm(script.sits_xy - [(0.5, 5.2)[index], 0], axis=1)
    spread = (noise * (0.5 + away_m / 8))[:, None]
    down, turned = doing("reading", "writing", "phone", "slumped"), doing("turning")
    events = np.stack(
        [doing("hand_raised", "hand_on_elbow") + 0.3 * doing("drink", "call"), doing("standing"), doing("slumped")], -1
    )
    desk = np.stack([doing("writing"), doing("reading"), doing("phone")], -1)
    p = np.full((*shape, len(Cue)), np.nan, np.float32)
    p[..., Cue.from_behind] = 0
    p[..., [Cue.hand_raised, Cue.standing, Cue.slumped]] = expit(MARGIN * (events - 0.55) + spread * wander(3))
    head = np.stack([1 - down - turned, down, turned], -1)
    p[..., [Cue.head_up, Cue.head_down, Cue.head_turned]] = softmax(0.7 * MARGIN * head + spread * wander(3), -1)
    activity = np.concatenate([desk, 1 - desk.sum(-1, keepdims=True)], -1)
    p[..., [Cue.writing, Cue.reading, Cue.phone]] = softmax(0.7 * MARGIN * activity + spread * wander(4), -1)[..., :3]
    mood = np.zeros((*shape, len(EXPRESSIONS)), np.float32)
    mood[..., EXPRESSIONS.index("neutral")] = 4
    mood[..., EXPRESSIONS.index("happiness")] = 2 + 3 * doing("hand_raised", "hand_on_elbow", "standing", "clap")
    mood[..., EXPRESSIONS.index("sadness")] = 4 * doing("chin", "phone")
    expression = softmax(mood + spread * wander(len(EXPRESSIONS), 12), -1)
    expression[(down > 0.5) | (np.arange(len(times_s))[:, None] % FACE_EVERY_TICKS != np.arange(shape[1]))] = np.nan
    face = np.full((*shape, len(FaceCue)), np.nan, np.float32)
    face[..., FaceCue.size_px], face[..., FaceCue.quality] = FACE_PX_AT_1_M / away_m, (0.5 / spread[:, 0]).clip(max=1)
    face[..., FaceCue.pitch_deg] = -15 * doing("chin") + 4 * spread[:, 0] * wander(1, 12)[..., 0]
    face[..., FaceCue.yaw_deg] = 50 * turned + 5 * spread[:, 0] * wander(1, 12)[..., 0]
    face[np.isnan(expression[..., 0])] = np.nan
    frame, student = np.nonzero(wander(1, 6)[..., 0] < 2.4 - away_m / 6)  # Hidden by a neighbour, more so at the back.
    observations = Observations(
        time_s=times_s[frame],
        track=student,
        position=np.c_[script.sits_xy[student], np.full(len(student), np.nan)],
        p=p[frame, student],
        quality=(0.25 / spread[student, 0] ** 2).clip(max=1),
        expression=expression[frame, student],
        face=face[frame, student],
    )
    return Chunk(Frames(times_s), observations)


def watch_podium(script: Script) -> Chunk:
    """The camera at the back, which sees the teacher while they are in front of the class."""
    rng = np.random.default_rng([script.seed, 200])
    times_s = np.arange(TICK_S / 2, script.duration_s, TICK_S)
    xy = script.teacher_xy(times_s) + rng.normal(0, 0.1, (len(times_s), 2))
    p = np.full((len(times_s), len(Cue)), np.nan)
    p[:, Cue.standing] = 0.95
    teacher = Observations(times_s, np.zeros(len(times_s)), np.c_[xy, np.full(len(xy), np.nan)], p)
    return Chunk(Frames(times_s), teacher[(xy[:, 1] < ROWS_Y[0]) & (rng.random(len(xy)) > 0.05)])
