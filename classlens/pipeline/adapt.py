"""Fit the behaviour model to one room, on a CPU and without torch."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from classlens.core.errors import InputError
from classlens.core.paths import PathLike
from classlens.core.store import Store
from classlens.core.vocabulary import CLASSES
from classlens.perception.behaviour import MODEL, BehaviourReader, networks_beside, networks_hash
from classlens.perception.judge import SLICES, Judge, probabilities
from classlens.perception.judge_fit import Examples, logits_of, one_hot, refit
from classlens.pipeline.examples import Shot, from_boxes, from_lesson
from classlens.sensors.coded_events import read_events

FEWEST_LABELS = 20
FOLDS = 3
STEADYING, STEADYING_WEIGHT = 3, 0.2
"""Unlabelled heads of each picture hold the model to what it said of them, since corrections are mostly its errors."""


@dataclass(frozen=True)
class Adaptation:
    model: Path | None
    """None if the new model was no better than the old, and was not written."""
    figures: pd.DataFrame
    """Before and after, on labels that were kept aside from the fit."""
    notes: list[str]


def adapt(
    source: PathLike,
    out: PathLike = "room-model.npz",
    *,
    events: PathLike | None = None,
    codes: PathLike | None = None,
    model: PathLike | None = None,
) -> Adaptation:
    """`source` is a lesson, with its corrections and any coded `events`, or a folder of photos with boxes."""
    folder, out, notes = Path(source), Path(out), list[str]()
    if out.exists():
        try:
            Judge.load(out)
        except InputError:
            raise InputError(f"{out} exists, and is not a model to be replaced. Choose another --out.") from None
    if Store(folder).is_lesson:
        shots = from_lesson(folder, None if events is None else read_events(Path(events), codes), notes)
    elif events is not None:
        raise InputError(f"--events need the lesson that they were coded from, and {folder} is not one.")
    else:
        shots = from_boxes(folder, notes)
    model = Path(model or (out if out.exists() else MODEL))
    if networks_hash(networks_beside(out)) != (reader := BehaviourReader(model)).judge.networks:
        raise InputError(f"{model} has networks of its own. Give an --out in the same folder.")
    looked = [_look(reader, shot) for shot in shots]
    if (count := sum(part[3].sum() for part in looked)) < FEWEST_LABELS or len({part[4][0] for part in looked}) < 2:
        raise InputError(
            f"{count} labelled students were found, in {len(looked)} pictures. Give at least {FEWEST_LABELS}, from "
            "several moments; 300 is a good number."
        )
    fast, strong, targets, real, groups = map(np.concatenate, zip(*looked, strict=True))
    examples, fold = Examples(fast, strong, targets), np.unique(groups, return_inverse=True)[1] % FOLDS
    before = logits_of(reader.judge, examples)
    for group in SLICES:
        # Where every label is the same, as when only raised hands are boxed, the others stand for the rest in full.
        if (targets[real][:, group].sum(0) > 0).sum() == 1:
            targets[~real, group] *= max(1 / STEADYING_WEIGHT, real.sum() / max(1, STEADYING_WEIGHT * (~real).sum()))
            targets[real, group] *= (~real).any()
    after = np.empty(targets.shape)
    for number in np.unique(fold):
        after[fold == number] = logits_of(refit(reader.judge, examples[fold != number], True), examples[fold == number])
    figures = pd.DataFrame([_figures(logits[real], targets[real]) for logits in (before, after)])
    figures.insert(0, "model", ["before", "after"])
    (old_accuracy, old_loss), (accuracy, loss) = figures[["accuracy", "log loss"]].to_numpy()
    steadied = [-(targets * np.log(probabilities(logits) + 1e-9)).sum() for logits in (before, after)]
    if accuracy < old_accuracy or loss >= old_loss or steadied[1] >= steadied[0]:
        return Adaptation(None, figures, notes)
    refit(reader.judge, examples, True).save(out)
    if Store(folder).is_lesson:
        Store(folder).note_adapted(out)
    return Adaptation(out, figures, notes)


def _look(reader: BehaviourReader, shot: Shot) -> tuple[np.ndarray, ...]:
    real = np.array(shot.labels) != ""
    rows = np.r_[np.flatnonzero(real), np.random.default_rng(shot.group).permutation(np.flatnonzero(~real))[:STEADYING]]
    fast, strong = (
        look(shot.picture, shot.head_xyxy[rows]) for look in (reader.networks.glance, reader.networks.study)
    )
    examples = Examples(fast, strong, one_hot([shot.labels[row] for row in rows]))
    targets = np.where(
        real[rows, None], examples.targets, STEADYING_WEIGHT * probabilities(logits_of(reader.judge, examples))
    )
    return fast, strong, targets, real[rows], np.full(len(rows), shot.group)


def _figures(logits: np.ndarray, targets: np.ndarray) -> dict[str, float]:
    """A student is right if every group that has a label is, reading and writing aside."""
    p = probabilities(logits)
    known = [targets[:, group].any(1) for group in SLICES[:3]]
    wrong = [
        k & (np.take_along_axis(targets[:, g], p[:, g].argmax(1)[:, None], 1)[:, 0] == 0)
        for k, g in zip(known, SLICES, strict=False)
    ]
    truth, found = (values[known[0], CLASSES.index("hand_raised")] > 0.5 for values in (targets, p))
    return {
        "labels": len(targets),
        "accuracy": 1 - np.any(wrong, 0).mean(),
        "raised-hand F1": 2 * (truth & found).sum() / (truth.sum() + found.sum()) if truth.any() else np.nan,
        "log loss": -(targets * np.log(p + 1e-9)).sum() / len(targets),
    }
