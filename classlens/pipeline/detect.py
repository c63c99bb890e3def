"""Everyone in a still picture, with their behaviour."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from classlens.core.paths import PathLike, one_or_many
from classlens.core.settings import Settings
from classlens.core.vocabulary import EXPRESSIONS, Cue, FaceCue
from classlens.perception.behaviour import likeliest
from classlens.perception.crops import Pyramid
from classlens.perception.faces import FaceReader, Faces, may_show_a_face
from classlens.perception.heads import HeadDetector
from classlens.perception.models import Models
from classlens.sensors.images import read_image

if TYPE_CHECKING:
    import pandas as pd

REPORTED = [cue for cue in Cue if cue < Cue.from_behind]


def people_in(images: Iterable[PathLike], settings: Settings, warn: Callable[[str], None]) -> Iterator[dict[str, Any]]:
    """One record a person, as `classlens detect` prints it, left to right in each picture."""
    models = Models.of(settings)
    detector, reader, face_reader = (
        HeadDetector(),
        models.reader(),
        models.faces and FaceReader(models.faces),
    )
    for note in models.notes:
        warn(note)
    for image in images:
        pyramid = Pyramid(read_image(Path(image)))
        heads = detector.find(pyramid)
        heads = heads[np.argsort(heads.xyxy[:, 0])]
        p = reader.read(pyramid, heads.xyxy).p.astype(float)
        heads, p = heads[np.isfinite(p[:, 0])], p[np.isfinite(p[:, 0])]  # A user's detector may have missed some.
        seen = Faces(np.full((len(heads), len(FaceCue)), np.nan))
        if face_reader:
            seen = face_reader.read(pyramid, heads.xyxy, may_show_a_face(heads.xyxy, p))
        for xyxy, score, cues, behaviour, expression, face in zip(
            heads.xyxy.tolist(), heads.score.tolist(), p, likeliest(p), seen.expression, seen.cues, strict=True
        ):
            yield {
                "image": os.fspath(image),
                "head": [round(value, 1) for value in xyxy],
                "score": round(score, 3),
                "behaviour": behaviour,
                "p": {cue.name: round(float(cues[cue]), 6) for cue in REPORTED},
                "expression": _named(EXPRESSIONS, expression),
                "face": _named([cue.name for cue in FaceCue], face),
            }


def _named(names: Sequence[str], values: np.ndarray) -> dict[str, float] | None:
    pairs = zip(names, values.tolist(), strict=True)
    return {name: round(value, 6) for name, value in pairs if not np.isnan(value)} or None


def detect(
    images: PathLike | Iterable[PathLike], *, faces: bool = True, model: PathLike | None = None
) -> "pd.DataFrame":
    """One row a person, with the fields of a `classlens detect` line as columns."""
    import pandas as pd  # The command prints records, and starts sooner without it.

    records = people_in(one_or_many(images), Settings().changed(faces=faces, model=model), warnings.warn)
    return pd.DataFrame(records, columns=["image", "head", "score", "behaviour", "p", "expression", "face"])
