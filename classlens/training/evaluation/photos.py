"""Heads and behaviour in labelled photos."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import average_precision_score, f1_score, roc_auc_score

from classlens.core import boxes
from classlens.core.vocabulary import Cue
from classlens.perception import behaviour, heads
from classlens.sensors.images import read_image
from classlens.training.datasets import read_coco
from classlens.training.metrics import detection_figures
from classlens.training.people import BOX, GROUPS, classroom_people, slb_people

LOWEST_SCORE = 0.02
SAME_HEAD_IOU = 0.3


def evaluate_heads(data: Path, model: Path | None = None, split: str = "test") -> pd.DataFrame:
    photos = [photo for photo in read_coco(data / "heads") if photo.split == split]
    detector = heads.HeadDetector(model or heads.MODEL)
    searched, followed = [], []
    for rgb in (read_image(photo.path) for photo in photos):
        searched.append(detector.find(rgb, LOWEST_SCORE))
        scales = heads.scales_for(searched[-1][searched[-1].score >= heads.THRESHOLD], max(rgb.shape[:2]))
        followed.append(detector.find_at(rgb, scales, LOWEST_SCORE))
    truths = [photo.xyxy for photo in photos]
    counts = {"photos": len(photos), "heads": sum(map(len, truths))}
    modes = {"full search": searched, "between searches": followed}
    return pd.DataFrame(
        [{"mode": mode} | counts | detection_figures(truths, found, heads.THRESHOLD) for mode, found in modes.items()]
    )


def evaluate_behaviour(data: Path, model: Path | None = None) -> pd.DataFrame:
    """One row a set and cue. A labelled person whom the detector misses has probability 0 for everything."""
    detector, reader = heads.HeadDetector(), behaviour.BehaviourReader(model or behaviour.MODEL)
    new_rooms = classroom_people(data).query("split == 'test' and labels != ''").reset_index(drop=True)
    for path, rows in new_rooms.groupby("path").indices.items():
        new_rooms.loc[rows, BOX] = _as_detected(
            new_rooms.loc[rows, BOX].to_numpy(), detector.find(read_image(Path(path)))
        )
    sets = {"new rooms (model-labelled)": new_rooms, "same rooms (SLB val)": slb_people(data, detector, split="val")}
    return pd.DataFrame([{"set": name} | row for name, people in sets.items() for row in _figures(people, reader)])


def _as_detected(truth_xyxy: np.ndarray, found: heads.Heads) -> np.ndarray:
    overlap = boxes.iou(truth_xyxy, found.xyxy)
    person, head = linear_sum_assignment(overlap, maximize=True)
    matched = overlap[person, head] > SAME_HEAD_IOU
    detected = np.full(truth_xyxy.shape, np.nan, np.float32)
    detected[person[matched]] = found.xyxy[head[matched]]
    return detected


def _figures(people: pd.DataFrame, reader: behaviour.BehaviourReader) -> list[dict[str, object]]:
    p, xyxy = np.zeros((len(people), len(Cue))), people[BOX].to_numpy(np.float32)
    for path, rows in people.groupby("path").indices.items():
        rows = rows[np.isfinite(xyxy[rows, 0])]
        p[rows] = reader.read(read_image(Path(path)), xyxy[rows])
    labels = people["labels"].str.get_dummies(" ")
    figures: list[dict[str, object]] = []
    for cue in Cue:
        if cue.name in labels:
            group = next(names for names in GROUPS.values() if cue.name in names)
            known = labels.filter(group).any(axis=1).to_numpy()
            truth, ours = labels[cue.name].to_numpy()[known], p[known, cue]
            figures.append(
                {"cue": cue.name, "people": len(truth), "with it": int(truth.sum())}
                | {"AP": average_precision_score(truth, ours), "AUC": roc_auc_score(truth, ours)}
                | {"F1 at 0.5": f1_score(truth, ours >= 0.5)}
            )
    return figures
