"""Trained recipes and the default pipeline on one split, with one evaluator."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from classlens.core import boxes
from classlens.core.errors import InputError
from classlens.core.vocabulary import CLASSES
from classlens.perception.behaviour import READ, BehaviourReader
from classlens.perception.boxes import BoxDetector, Boxes
from classlens.perception.class_names import labels_of
from classlens.perception.crops import Pyramid
from classlens.perception.heads import HeadDetector, heads_in, scales_for
from classlens.sensors.boxed import Photo, read_boxed
from classlens.sensors.images import read_image
from classlens.training.metrics import LOWEST_SCORE, box_figures

OVERLAPPED_SHARE = 0.25
"""Of a student's box, covered by another's."""


def evaluate_detectors(data: Path, models: Sequence[Path]) -> pd.DataFrame:
    """On the split `val`, or `test`; a model that left out a room is measured on all of that room."""
    photos = read_boxed(data)
    aside = [photo for photo in photos if photo.split == "val"] or [photo for photo in photos if photo.split == "test"]
    if not aside:
        raise InputError(f"{data} has no val or test split. Put some photos and their labels in a folder named val.")
    rows = []
    for model in models:
        detector = BoxDetector(model)
        room = detector.about.left_out
        chosen = [photo for photo in photos if photo.room == room] if room else aside
        figures = _figures(chosen, detector.about.classes, lambda picture, _, d=detector: d.find(picture, LOWEST_SCORE))  # type: ignore[misc]
        rows.append(
            {"model": f"{model.parent.name}: {detector.about.recipe}", "on": f"room {room}" if room else aside[0].split}
            | figures
        )
    if classes := sorted({label for photo in aside for label in photo.labels if labels_of(label)}):
        figures = _figures(aside, classes, _default_pipeline(classes))
        rows.append({"model": "default, by head inside box", "on": aside[0].split} | figures | {"mAP50:95": np.nan})
    return pd.DataFrame(rows)


def _figures(photos: Sequence[Photo], classes: list[str], find: Callable[[Pyramid, Photo], Boxes]) -> dict[str, float]:
    found, truths, spent_s = [], [], []
    for photo in photos:
        picture, started = Pyramid(read_image(photo.path)), time.perf_counter()
        found.append(find(picture, photo))
        spent_s.append(time.perf_counter() - started)
        kept = np.isin(photo.labels, classes)
        shared = boxes.intersections(photo.xyxy[kept], photo.xyxy[kept]) * (1 - np.eye(kept.sum()))
        overlapped = shared.max(1, initial=0) > OVERLAPPED_SHARE * boxes.areas(photo.xyxy[kept])
        truths.append(
            np.c_[photo.xyxy[kept], [classes.index(name) for name in photo.labels if name in classes], overlapped]
        )
    return box_figures(truths, found, classes) | {"frames a second": 1 / float(np.median(spent_s))}


def _default_pipeline(classes: list[str]) -> Callable[[Pyramid, Photo], Boxes]:
    """It finds heads, so a head stands for the labelled box that it is in. One in no box is not scored: teachers and
    some pupils have none."""
    detector, reader, scales = HeadDetector(), BehaviourReader(), dict[str, np.ndarray]()

    def find(picture: Pyramid, photo: Photo) -> Boxes:
        if photo.room not in scales:
            scales[photo.room] = scales_for(detector.find(picture), max(picture.level(0).shape))
        students = photo.xyxy[np.isin(photo.labels, classes)]
        heads = detector.find_at(picture, scales[photo.room])
        everyone, own = reader.read(picture, heads.xyxy).p, heads_in(students, heads)
        box, head = np.nonzero(boxes.iou(np.nan_to_num(own), heads.xyxy) > 0.99)
        p = {cue.name: everyone[head, cue] for cue in READ}
        p |= {"hand_down": 1 - p["hand_raised"], "seated": 1 - p["standing"] - p["slumped"]}
        wanted = [[word for word in labels_of(name).split() if word in p and word in CLASSES] for name in classes]
        return Boxes(students[box], np.array([np.prod([p[word] for word in words], 0) for words in wanted]).T)

    return find
