"""What the behaviour networks are shown and asked: the teacher the labels, the student the teacher's answers too."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch.nn import functional

from classlens.core import boxes
from classlens.core.vocabulary import ANGLE_UNIT_DEG, ANGLES, CLASSES
from classlens.perception.judge import probabilities
from classlens.perception.judge_fit import one_hot
from classlens.training.classifiers import Student, Teacher, by_group
from classlens.training.loop import Schedule, device, fit, mixed_precision
from classlens.training.people import BOX
from classlens.training.person_crops import Crops

IMITATION_WEIGHT = 2.0
ANGLE_WEIGHT = 0.5
NEIGHBOUR_HEADS = 2.2
GROUP_WEIGHTS = (2.5, 1.0, 1.0, 0.7, 0.3)
SOURCE_WEIGHTS = {
    "heads": 1.0,
    "slb": 2.0,
    "stanford40": 0.35,
    "coco": 0.6,
    "staged": 0.15,
    "webcam": 0.15,
    "pointing04": 0.2,
}
"""How often a person is drawn. Sets of a few rooms or actors would otherwise teach those rooms and actors."""
RARE_WEIGHTS = {"hand_raised": 4.0, "slumped": 2.0, "phone": 1.5, "head_turned": 1.0, "writing": 1.0, "reading": 0.5}
DRAWN_SHARE = 0.125
HAND = [CLASSES.index("hand_down"), CLASSES.index("hand_raised")]
ACTIVITY = [CLASSES.index(name) for name in ("other", "writing", "reading", "phone")]


@dataclass(frozen=True)
class Targets:
    """What each person's crop should give."""

    classes: np.ndarray
    """(people, CLASSES); a group of which nothing is known is all zeros."""
    angles: np.ndarray
    """(people, ANGLES), or NaN."""
    features: np.ndarray | None = None


def labelled(people: pd.DataFrame) -> Targets:
    return Targets(one_hot(people["labels"].tolist()), people[ANGLES].to_numpy(np.float32) / ANGLE_UNIT_DEG)


def taught(people: pd.DataFrame, outputs: np.ndarray, features: np.ndarray) -> Targets:
    """The teacher's answers, where it gave any; a label counts as much as the teacher, or replaces it."""
    given, soft = labelled(people), probabilities(outputs)
    known = np.hstack([g.sum(1, keepdim=True).expand(g.shape) for g in by_group(torch.from_numpy(given.classes))])
    # The other sets label only some groups, and on the rest the teacher is confidently wrong about a whole room.
    trusted = ((people["source"] == "heads").to_numpy() & np.isfinite(outputs[:, 0]))[:, None]
    trust = trusted * (1 - known / 2)
    angles = np.where(trusted & np.isnan(given.angles), outputs[:, len(CLASSES) :], given.angles)
    classes = np.nan_to_num(soft) * trust + given.classes * (1 - trust)
    return Targets(classes.astype(np.float32), angles, np.nan_to_num(features - np.nanmean(features, 0)))


def _chances(people: pd.DataFrame, targets: Targets) -> np.ndarray:
    rare = 1 + targets.classes @ [RARE_WEIGHTS.get(name, 0.0) for name in CLASSES]
    rare += RARE_WEIGHTS["hand_raised"] * _beside_a_raised_hand(people)
    base = np.select([people["labels"] != "", targets.classes.any(1), np.isfinite(targets.angles[:, 0])], [1, 0.4, 0.1])
    return base * rare * people["source"].str.split("-").str[0].map(SOURCE_WEIGHTS).to_numpy()


def _beside_a_raised_hand(people: pd.DataFrame) -> np.ndarray:
    """Who has a neighbour's arm in their crop: the hardest negatives."""
    beside, raised = np.zeros(len(people), bool), people["labels"].str.contains("hand_raised").to_numpy()
    xyxy = people[BOX].to_numpy()
    for rows in people.groupby("path").indices.values():
        apart = np.linalg.norm(boxes.centres(xyxy[rows])[:, None] - boxes.centres(xyxy[rows[raised[rows]]]), axis=-1)
        beside[rows] = (apart < NEIGHBOUR_HEADS * boxes.sizes(xyxy[rows])[:, None]).any(1) & ~raised[rows]
    return beside


def partial_loss(outputs: torch.Tensor, classes: torch.Tensor, angles: torch.Tensor) -> torch.Tensor:
    """Cross-entropy in each group and the angles' error, to which a person without a label there adds nothing."""
    groups = zip(GROUP_WEIGHTS, by_group(outputs), by_group(classes), strict=True)
    errors = functional.smooth_l1_loss(
        outputs[:, len(CLASSES) :].float(), angles.nan_to_num(), reduction="none", beta=0.3
    )
    losses = [weight * functional.cross_entropy(ours, target) for weight, ours, target in groups]
    return torch.stack(losses).sum() + ANGLE_WEIGHT * (errors * angles.isfinite()).sum(1).mean()


def teach(
    network: Teacher | Student,
    people: pd.DataFrame,
    crops: Crops,
    targets: Targets,
    used: np.ndarray,
    schedule: Schedule,
    checkpoint: Path,
) -> None:
    """Train on the people for whom `used` is true."""
    chances = _chances(people, targets) * used
    drawn_on = np.flatnonzero(used & (people["source"] == "heads") & people["labels"].str.contains("hand_down seated"))
    drawn, cumulative = round(DRAWN_SHARE * network.batch), np.cumsum(chances / chances.sum())

    def loss_of(rng: np.random.Generator) -> torch.Tensor:
        rows = np.r_[rng.choice(drawn_on, drawn), np.searchsorted(cumulative[:-1], rng.random(network.batch - drawn))]
        classes, angles, mirrored = targets.classes[rows], targets.angles[rows], rng.random(len(rows)) < 0.5
        angles[mirrored, ANGLES.index("yaw_deg")] *= -1
        armed = [crops.with_arm(rows[i], network.side_px, mirrored[i], rng) for i in range(drawn)]
        rgb = [crop for crop, _ in armed] + [
            crops.varied(rows[i], network.side_px, mirrored[i], rng) for i in range(drawn, len(rows))
        ]
        classes[:drawn, HAND] = np.eye(2)[[int(raised) for _, raised in armed]]
        classes[:drawn, ACTIVITY] = 0
        with mixed_precision():
            outputs, features, _ = network(_tensor(np.stack(rgb)))
        loss = partial_loss(outputs, _tensor(classes), _tensor(angles))
        if targets.features is None:
            return loss
        alike = functional.cosine_similarity(features[drawn:].float(), _tensor(targets.features[rows[drawn:]]))
        return loss + IMITATION_WEIGHT * (1 - alike).mean()

    fit(network, loss_of, schedule, checkpoint)


def _tensor(array: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(array).to(device())


@torch.no_grad()
def predict(network: Teacher | Student, crops: Crops, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Outputs and features."""
    with mixed_precision():
        answers = [
            network(_tensor(np.stack([crops.plain(row, network.side_px) for row in part])))[:2]
            for part in np.array_split(rows, -(-len(rows) // 32))
        ]
    outputs, features = (torch.cat(parts).float().cpu().numpy() for parts in zip(*answers, strict=True))
    return outputs, features
