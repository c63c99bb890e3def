"""Everyone in a still picture, with their behaviour."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from classlens.core.paths import PathLike, one_or_many
from classlens.core.vocabulary import Cue
from classlens.perception.behaviour import BehaviourReader, likeliest
from classlens.perception.heads import HeadDetector
from classlens.sensors.images import read_image

if TYPE_CHECKING:
    import pandas as pd

REPORTED = [cue for cue in Cue if cue is not Cue.from_behind]
_HEAD = [Cue.head_up, Cue.head_down, Cue.head_turned]


def people_in(images: Iterable[PathLike]) -> Iterator[dict[str, Any]]:
    """One record a person, as `classlens detect` prints it, left to right in each picture."""
    detector, reader = HeadDetector(), BehaviourReader()
    for image in images:
        rgb = read_image(Path(image))
        heads = detector.find(rgb)
        heads = heads[np.argsort(heads.xyxy[:, 0])]
        p = reader.read(rgb, heads.xyxy).astype(float)
        p[:, _HEAD] /= p[:, _HEAD].sum(1, keepdims=True)  # Half-precision inference leaves the sum a little off.
        for xyxy, score, cues, behaviour in zip(
            heads.xyxy.tolist(), heads.score.tolist(), p, likeliest(p), strict=True
        ):
            yield {
                "image": os.fspath(image),
                "head": [round(value, 1) for value in xyxy],
                "score": round(score, 3),
                "behaviour": behaviour,
                "p": {cue.name: round(float(cues[cue]), 6) for cue in REPORTED},
                "expression": None,
            }


def detect(images: PathLike | Iterable[PathLike]) -> "pd.DataFrame":
    """One row a person, with the fields of a `classlens detect` line as columns."""
    import pandas as pd  # The command prints records, and starts sooner without it.

    records = people_in(one_or_many(images))
    return pd.DataFrame(records, columns=["image", "head", "score", "behaviour", "p", "expression"])
