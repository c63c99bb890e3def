"""Run a detector from `classlens train detector`, and read each head's behaviour from the box around it."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from pydantic import BaseModel, ValidationError

from classlens.core import boxes
from classlens.core.errors import InputError
from classlens.core.vocabulary import CLASSES, Cue
from classlens.perception.behaviour import READ, Behaviour
from classlens.perception.class_names import labels_of
from classlens.perception.crops import OUTSIDE, Pyramid
from classlens.perception.heads import Heads, heads_in
from classlens.perception.judge import SLICES
from classlens.perception.judge_fit import one_hot
from classlens.perception.runtime import Network

SAME_BOX_IOU, THRESHOLD, MOST_BOXES = 0.6, 0.2, 500


class BoxModel(BaseModel):
    """The .json file beside the detector's .xml."""

    recipe: str
    classes: list[str]
    size_px: tuple[int, int]
    left_out: str | None = None


@dataclass(frozen=True)
class Boxes:
    xyxy: np.ndarray
    scores: np.ndarray
    """(boxes, classes)"""


def letterboxed(pyramid: Pyramid, size_px: tuple[int, int]) -> tuple[np.ndarray, float]:
    """The picture fitted into the top left of this size, and its scale."""
    scale = float(np.divide(size_px, pyramid.level(0).shape[1::-1]).min())
    rgb = pyramid.scaled(scale)
    return cv2.copyMakeBorder(rgb, 0, size_px[1] - len(rgb), 0, size_px[0] - rgb.shape[1], 0, value=OUTSIDE), scale


class BoxDetector:
    def __init__(self, model: Path) -> None:
        try:
            self.about = BoxModel.model_validate_json(model.with_suffix(".json").read_bytes())
        except (OSError, ValidationError):
            raise InputError(f"{model} is not from `classlens train detector`. Give its detector.xml.") from None
        self._network = Network(model)

    def find(self, pyramid: Pyramid, threshold: float = THRESHOLD) -> Boxes:
        rgb, scale = letterboxed(pyramid, self.about.size_px)
        (xyxy,), (scores,) = self._network(rgb[None])
        rows = np.flatnonzero((scores.max(1) > threshold) & (xyxy[:, 2:] - xyxy[:, :2] >= 1).all(1))
        xywh = np.c_[xyxy[rows, :2], xyxy[rows, 2:] - xyxy[rows, :2]]
        kept = rows[list(cv2.dnn.NMSBoxes(xywh, scores[rows].max(1).tolist(), 0, SAME_BOX_IOU))][:MOST_BOXES]
        return Boxes(xyxy[kept] / scale, scores[kept])


class BoxReader:
    """Stands in for the behaviour networks. Heads are still found by the head detector: seats and faces need them."""

    def __init__(self, model: Path) -> None:
        self._detector = BoxDetector(model)
        self._shows = one_hot([labels_of(name) for name in self._detector.about.classes])
        if not self._shows.any():
            raise InputError(f"No class of {model} is a behaviour that ClassLens knows. See docs/detectors.md.")

    def read(self, pyramid: Pyramid, head_xyxy: np.ndarray) -> Behaviour:
        """A head in no box gets no probabilities."""
        p, found = np.full((len(head_xyxy), len(Cue)), np.nan), self._detector.find(pyramid)
        single = self._shows[found.scores.argmax(1)].sum(1) > 0
        own = heads_in(found.xyxy[single], Heads(head_xyxy, np.ones(len(head_xyxy))))
        box, head = np.nonzero(boxes.iou(np.nan_to_num(own), head_xyxy) > 0.99)
        classes = found.scores[single][box] @ self._shows
        for group in SLICES:
            classes[:, group.start] += 1e-6
            classes[:, group] /= classes[:, group].sum(1, keepdims=True)
        p[head[:, None], READ] = classes[:, [CLASSES.index(cue.name) for cue in READ]]
        return Behaviour(p, np.full(len(p), np.nan))
