"""A stored video lesson of any size, with made-up observations, for timing everything that comes after perception."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.special import softmax

from classlens.core.manifest import Manifest, Source
from classlens.core.observations import Chunk, Frames, Observations
from classlens.core.store import Store
from classlens.core.vocabulary import EXPRESSIONS, Cue, FaceCue
from classlens.pipeline.finish import INPUTS, finish
from classlens.sensors.footage import Progress, fingerprint
from classlens.sensors.video import Video

ACTS = {"listening": 0.55, "reading": 0.2, "writing": 0.15, "turning": 0.07, "slumped": 0.02, "hand_raised": 0.01}
CUES = {"listening": [Cue.head_up], "reading": [Cue.head_down, Cue.reading], "writing": [Cue.head_down, Cue.writing]}
CUES |= {"turning": [Cue.head_turned], "slumped": [Cue.slumped], "hand_raised": [Cue.hand_raised, Cue.head_up]}
ACT_TICKS, CHUNK_TICKS = 20, 40


def long_lesson(folder: Path, video: Path, seats: int, minutes: int) -> Path:
    """Each student does something new every 5 s. `video` is 1080p, and only there to be replayed."""
    rng, store, ticks = np.random.default_rng(0), Store(folder), 240 * minutes
    homes = np.c_[100 + np.arange(seats) % 12 * 155, 150 + np.arange(seats) // 12 * 90, np.full(seats, 36)]
    shown = np.full((len(ACTS), len(Cue)), 0.02)
    for row, act in enumerate(ACTS):
        shown[row, CUES[act]] = 0.9
    log = store.chunks("camera")
    for number, first in enumerate(range(0, ticks, CHUNK_TICKS)):
        times_s, rows = (first + np.arange(CHUNK_TICKS) + 0.5) / 4, CHUNK_TICKS * seats
        acts = rng.choice(len(ACTS), (CHUNK_TICKS // ACT_TICKS, seats), p=list(ACTS.values())).repeat(ACT_TICKS, 0)
        position = np.tile(homes, (CHUNK_TICKS, 1)) + rng.normal(0, 3, (rows, 3)) * [1, 1, 0.2]
        read = np.where(np.arange(rows) // seats % 20, np.nan, 1)[:, None]
        face = np.full((rows, len(FaceCue)), np.nan)
        face[:, :4] = np.c_[np.full(rows, 24), np.full(rows, 0.7), rng.normal(0, 8, (rows, 2))]
        seen = Observations(
            time_s=times_s.repeat(seats),
            track=np.tile(np.arange(seats), CHUNK_TICKS),
            position=position,
            p=(shown[acts.ravel()] * rng.uniform(0.8, 1.1, (rows, 1))),
            head_xyxy=np.c_[position[:, :2] - 18, position[:, :2] + 18],
            expression=read * softmax(rng.normal(0, 2, (rows, len(EXPRESSIONS))), 1),
            face=read * face,
        )
        log.write(number, Chunk(Frames(times_s, to_view=np.tile(np.eye(3).ravel(), (CHUNK_TICKS, 1))), seen))
    Image.fromarray(next(Video([video]).frames(0, 1, 0.25, Progress())).rgb).save(log.still)
    source = Source(name="camera", kind="video", paths=[str(video)], fingerprint=fingerprint([video]), still_s=0.125)
    source.observations, source.size_px, source.span_s = "camera", (1920, 1080), (0, 60 * minutes)
    finish(store, Manifest(name=folder.name, sources=[source]), dict.fromkeys(INPUTS))
    return folder
