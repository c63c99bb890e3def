"""Behaviour in labelled photos, through the real detector. Missed students count, and a false head as a hand down."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import average_precision_score, f1_score, roc_auc_score

from classlens.core import boxes
from classlens.core.errors import InputError
from classlens.core.vocabulary import CLASSES, GROUPS, Cue
from classlens.perception.behaviour import MODEL, READ, BehaviourReader
from classlens.perception.crops import Pyramid
from classlens.perception.heads import HeadDetector, Heads
from classlens.perception.judge import doubted, probabilities
from classlens.perception.judge_fit import Examples, logits_of, one_hot, refit
from classlens.sensors.images import read_image
from classlens.training.metrics import calibration_error
from classlens.training.people import BOX, classroom_people, slb_people

SAME_HEAD_IOU = 0.3
SIZES_PX = (0, 20, 32, np.inf)
HIDDEN_SHARE = 0.15
"""A student counts as occluded if the heads in front cover this much of the place of their head and trunk."""
FIVE = [Cue.head_up, Cue.head_down, Cue.head_turned, Cue.hand_raised, Cue.standing]
ADAPT_LABELS = 300


def evaluate_behaviour(data: Path, model: Path | None, left_out: str | None) -> list[tuple[str, pd.DataFrame]]:
    detector, reader = HeadDetector(), BehaviourReader(model or MODEL)
    if left_out:
        if model is None or model.resolve().parent.name != f"without-{left_out}":
            raise InputError(
                f"Give the --model in `without-{left_out}`, from `train behaviour --leave-out {left_out}`."
            )
        people = slb_people(data, detector.find, lambda photo: photo.room == left_out)
        return [(f"Room {left_out}, which training did not see", left_out_room(people, reader))]
    same_rooms = slb_people(data, detector.find, lambda photo: photo.split == "val")
    same_rooms = same_rooms.assign(hidden=_hidden(same_rooms), head_px=boxes.sizes(same_rooms[BOX].to_numpy()))
    tables = []
    for title, people in (
        ("New rooms (model-labelled)", new_rooms(data, detector, "test")),
        ("Same rooms (SLB val)", same_rooms),
    ):
        p, targets = read_people(people, reader), one_hot(people["labels"].tolist())
        sizes = pd.cut(people["head_px"], SIZES_PX, right=False, labels=["under 20 px", "20 to 32 px", "32 px or more"])
        parts = {name: sizes == name for name in sizes.cat.categories} | {
            "clear": ~people["hidden"],
            "occluded": people["hidden"],
        }
        by_part = {name: _figures(p[rows], targets[rows]) for name, rows in parts.items()}
        cells = {
            name: table["AP"].map("{:.2f}".format) + " (" + table["with it"].astype(str) + ")"
            for name, table in by_part.items()
            if len(table)
        }
        tables += [
            (title, _figures(p, targets).reset_index()),
            (f"{title}: AP (positives)", pd.DataFrame(cells).reset_index()),
        ]
    return tables


def new_rooms(data: Path, detector: HeadDetector, split: str) -> pd.DataFrame:
    """The labelled people of a split of `heads/`, with their boxes as detected, and the false heads."""
    everyone = classroom_people(data).query(f"split == '{split}'")
    people = everyone.assign(hidden=_hidden(everyone)).query("labels != ''").reset_index(drop=True)
    people["head_px"] = boxes.sizes(people[BOX].to_numpy())
    false_heads = []
    for path, rows in people.groupby("path").indices.items():
        found = detector.find(Pyramid(read_image(Path(path))))
        people.loc[rows, BOX] = _as_detected(people.loc[rows, BOX].to_numpy(), found)
        real = boxes.iou(found.xyxy, everyone.loc[everyone["path"] == path, BOX].to_numpy()).max(1) > SAME_HEAD_IOU
        false = pd.DataFrame(found.xyxy[~real], columns=BOX).assign(head_px=boxes.sizes(found.xyxy[~real]))
        false_heads.append(false.assign(path=path, labels="hand_down", hidden=False))
    return pd.concat([people, *false_heads], ignore_index=True)


def left_out_room(people: pd.DataFrame, reader: BehaviourReader) -> pd.DataFrame:
    """As it is; and, on the room's other frames, before and after adapting on the first labels of shuffled frames."""
    targets, xyxy = one_hot(people["labels"].tolist()), people[BOX].to_numpy(np.float32)
    found, answers = np.isfinite(xyxy[:, 0]), []
    for path, rows in people[found].groupby("path", sort=False).indices.items():
        picture, heads = Pyramid(read_image(Path(path))), xyxy[found][rows]
        answers.append((reader.networks.glance(picture, heads), reader.networks.study(picture, heads)))
    examples = Examples(*map(np.vstack, zip(*answers, strict=True)), targets[found])  # type: ignore[call-arg]
    frame = pd.factorize(people["path"])[0]
    order = np.random.default_rng(0).permutation(frame.max() + 1)[frame]
    given = np.isin(np.arange(len(people)), np.argsort(order, kind="stable")[:ADAPT_LABELS])
    others, adapted = ~np.isin(frame, frame[given]), refit(reader.judge, examples[given[found]], features=True)
    rows = []
    for name, judge, chosen in (
        ("all frames", reader.judge, np.ones(len(people), bool)),
        ("other frames", reader.judge, others),
        (f"other frames, adapted on {ADAPT_LABELS} labels", adapted, others),
    ):
        p = np.zeros((len(people), len(Cue)))
        p[found] = as_cues(probabilities(logits_of(judge, examples)))
        truth = one_of_five(as_cues(targets))
        right = found & (one_of_five(p) == truth)
        p[:, FIVE[:4]] *= 1 - p[:, Cue.standing, None]
        p[:, FIVE[:3]] *= 1 - p[:, Cue.hand_raised, None]
        rows.append(
            {"on": name, "students": chosen.sum(), "accuracy": right[chosen].mean()}
            | {f"{cue.name} AP": average_precision((truth == k)[chosen], p[chosen, cue]) for k, cue in enumerate(FIVE)}
            | {"second looks": doubted(examples.fast @ judge.fast).mean()}
        )
    return pd.DataFrame(rows)


def as_cues(classes: np.ndarray) -> np.ndarray:
    p = np.zeros((len(classes), len(Cue)))
    p[:, READ] = classes[:, [CLASSES.index(cue.name) for cue in READ]]
    return p


def one_of_five(p: np.ndarray) -> np.ndarray:
    return np.select([p[:, Cue.standing] > 0.5, p[:, Cue.hand_raised] > 0.5], [4, 3], p[:, FIVE[:3]].argmax(1))


def _hidden(people: pd.DataFrame) -> np.ndarray:
    hidden, xyxy = np.zeros(len(people), bool), np.nan_to_num(people[BOX].to_numpy())
    for rows in people.groupby("path").indices.values():
        body = np.tile(boxes.centres(xyxy[rows]), 2) + boxes.sizes(xyxy[rows])[:, None] * [-1, -0.5, 1, 2]
        in_front = xyxy[rows, 3] > xyxy[rows, 3:]
        hidden[rows] = (boxes.intersections(body, xyxy[rows]) * in_front).sum(1) > HIDDEN_SHARE * boxes.areas(body)
    return hidden


def _as_detected(truth_xyxy: np.ndarray, found: Heads) -> np.ndarray:
    overlap = boxes.iou(truth_xyxy, found.xyxy)
    person, head = linear_sum_assignment(overlap, maximize=True)
    matched = overlap[person, head] > SAME_HEAD_IOU
    detected = np.full(truth_xyxy.shape, np.nan, np.float32)
    detected[person[matched]] = found.xyxy[head[matched]]
    return detected


def read_people(people: pd.DataFrame, reader: BehaviourReader) -> np.ndarray:
    p, xyxy = np.zeros((len(people), len(Cue))), people[BOX].to_numpy(np.float32)
    for path, rows in people.groupby("path").indices.items():
        rows = rows[np.isfinite(xyxy[rows, 0])]
        p[rows] = reader.read(Pyramid(read_image(Path(path))), xyxy[rows]).p
    return p


def average_precision(truth: np.ndarray, p: np.ndarray) -> float:
    """A probability of exactly 0 is a missed head, which is never recalled."""
    found = p > 0
    return (
        average_precision_score(truth[found], p[found]) * truth[found].sum() / truth.sum() if truth[found].any() else 0
    )


def _figures(p: np.ndarray, targets: np.ndarray) -> pd.DataFrame:
    rows = []
    for cue in READ:
        group = next(names for names in GROUPS.values() if cue.name in names)
        known = targets[:, [CLASSES.index(name) for name in group]].any(1)
        truth, ours = targets[known, CLASSES.index(cue.name)], p[known, cue]
        if 0 < truth.sum() < len(truth):
            rows.append(
                {"cue": cue.name, "people": len(truth), "with it": int(truth.sum())}
                | {"AP": average_precision(truth, ours), "AUC": roc_auc_score(truth, ours)}
                | {"F1 at 0.5": f1_score(truth, ours >= 0.5), "calibration error": calibration_error(truth, ours)}
            )
    return pd.DataFrame(rows).set_index("cue") if rows else pd.DataFrame()
