"""Train the behaviour network: tune a teacher on the labels, then distil it over every person, labelled or not."""

from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import torch
from torch.nn import functional

from classlens.core import boxes
from classlens.core.paths import atomic
from classlens.perception.crops import SIDE_PX, Pyramid, halvings
from classlens.perception.heads import HeadDetector
from classlens.sensors.images import read_image
from classlens.training.augment import degrade, log_uniform, relight
from classlens.training.classifiers import CLASSES, Cues, Student, Teacher, by_group, probabilities
from classlens.training.export import export
from classlens.training.loop import Schedule, device, fit, mixed_precision
from classlens.training.people import BOX, classroom_people, other_people, slb_people

TEACHER_BATCH, TEACHER_RATE = 32, 1.5e-5
STUDENT_BATCH, STUDENT_RATE = 64, 1.5e-3
IMITATION_WEIGHT = 2.0
SMALLEST_HEAD_PX = 12
NEIGHBOUR_HEADS = 2.2
GROUP_WEIGHTS = (2.0, 1.0, 1.0, 0.7, 0.4)
SOURCE_WEIGHTS = {"heads": 1.0, "slb": 0.35, "stanford40": 0.35, "coco": 0.6, "staged": 0.15, "webcam": 0.15}
"""How often a person is drawn. Sets of a few rooms or actors would otherwise teach those rooms and actors."""
RARE_WEIGHTS = {"hand_raised": 2.5, "slumped": 2.0, "phone": 0.5, "standing": 0.5, "head_turned": 0.5, "writing": 0.5}


class Crops:
    """The people of a table, with their photos held in memory no larger than their crops need."""

    def __init__(self, people: pd.DataFrame) -> None:
        self.heads = people[BOX].to_numpy(np.float32, copy=True)
        self.pyramids: dict[int, Pyramid] = {}
        for path, rows in people.groupby("path").indices.items():
            level = halvings(boxes.sizes(self.heads[rows]).min())
            self.pyramids |= dict.fromkeys(rows, Pyramid(Pyramid(read_image(Path(path))).level(level)))
            self.heads[rows] /= 2**level

    def plain(self, rows: np.ndarray, side_px: int) -> torch.Tensor:
        return torch.from_numpy(np.stack([self.pyramids[i].crop(self.heads[i], side_px) for i in rows])).to(device())

    def varied(self, rows: np.ndarray, side_px: int, rng: np.random.Generator) -> torch.Tensor:
        return torch.from_numpy(np.stack([self._vary(i, side_px, rng) for i in rows])).to(device())

    def _vary(self, row: int, side_px: int, rng: np.random.Generator) -> np.ndarray:
        head = self.heads[row] + np.tile(rng.normal(0, 0.06, 2), 2) * boxes.sizes(self.heads[row])
        warp = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 6), log_uniform(rng, 0.82, 1.22))[:, :2]
        warp[:, 0] *= rng.choice([-1, 1]) * log_uniform(rng, 0.9, 1.1)
        rgb = self.pyramids[row].crop(head, side_px, warp)
        if rng.random() < 0.8:
            rgb = relight(rgb, rng)
        if rng.random() < 0.15:
            rgb = np.ascontiguousarray(rgb[..., ::-1]) if rng.random() < 0.2 else _cut_off(rgb, rng)
        return degrade(rgb, rng, smallest_scale=0.35, chance=0.3)


def _cut_off(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The edge of the picture, which portraits have and crowds lack, so that it says nothing about the label."""
    for side in range(4):
        np.rot90(rgb, side)[: int(rng.integers(len(rgb) // 7))] = 114
    return rgb


def gather_people(data: Path, more: Path | None, out: Path) -> pd.DataFrame:
    """All splits. Heads found in sets that box whole people are kept in `out` for the next run."""
    found = out / "people.parquet"
    if not found.exists():
        detector = HeadDetector()
        tables = [slb_people(data, detector), *([other_people(more, detector)] if more else [])]
        out.mkdir(parents=True, exist_ok=True)
        pd.concat(tables, ignore_index=True).to_parquet(found)
    people = pd.concat([classroom_people(data), pd.read_parquet(found).dropna()], ignore_index=True)
    return people[boxes.sizes(people[BOX].to_numpy()) >= SMALLEST_HEAD_PX].reset_index(drop=True)


def one_hot(people: pd.DataFrame) -> np.ndarray:
    """(people, CLASSES); a group without a label is all zeros."""
    return people["labels"].str.get_dummies(" ").reindex(columns=CLASSES, fill_value=0).to_numpy(np.float32, copy=True)


def _chances(people: pd.DataFrame, targets: np.ndarray, base: np.ndarray) -> np.ndarray:
    rare = 1 + targets @ [RARE_WEIGHTS.get(name, 0.0) for name in CLASSES]
    rare += RARE_WEIGHTS["hand_raised"] * _beside_a_raised_hand(people)
    weights = base * rare * people["source"].str.split("-").str[0].map(SOURCE_WEIGHTS).to_numpy()
    return weights / weights.sum()


def _beside_a_raised_hand(people: pd.DataFrame) -> np.ndarray:
    """Who has a neighbour's arm in their crop: the hardest negatives."""
    beside, raised = np.zeros(len(people), bool), people["labels"].str.contains("hand_raised").to_numpy()
    xyxy = people[BOX].to_numpy()
    for rows in people.groupby("path").indices.values():
        apart = np.linalg.norm(boxes.centres(xyxy[rows])[:, None] - boxes.centres(xyxy[rows[raised[rows]]]), axis=-1)
        beside[rows] = (apart < NEIGHBOUR_HEADS * boxes.sizes(xyxy[rows])[:, None]).any(1) & ~raised[rows]
    return beside


def partial_loss(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """Cross-entropy in each group, to which a person without a label there adds nothing."""
    groups = zip(GROUP_WEIGHTS, by_group(logits), by_group(targets), strict=True)
    return torch.stack([weight * functional.cross_entropy(ours, target) for weight, ours, target in groups]).sum()


def train_teacher(teacher: Teacher, people: pd.DataFrame, crops: Crops, steps: int, seed: int, out: Path) -> None:
    targets = one_hot(people)
    chances = _chances(people, targets, targets.max(1))

    def loss_of(rng: np.random.Generator) -> torch.Tensor:
        rows = rng.choice(len(people), TEACHER_BATCH, p=chances)
        with mixed_precision():
            logits, _ = teacher(crops.varied(rows, teacher.side_px, rng))
        return partial_loss(logits, torch.from_numpy(targets[rows]).to(device()))

    fit(teacher, loss_of, Schedule(steps, seed, TEACHER_RATE), out / "teacher.pt")


@torch.no_grad()
def predict(network: Teacher | Student, crops: Crops, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Probabilities (rows, CLASSES) and features."""
    with mixed_precision():
        outputs = [network(crops.plain(part, network.side_px)) for part in np.array_split(rows, -(-len(rows) // 32))]
    logits, features = (torch.cat(parts).float().cpu() for parts in zip(*outputs, strict=True))
    return probabilities(logits).numpy(), features.numpy()


def distil(
    student: Student,
    people: pd.DataFrame,
    crops: Crops,
    taught: tuple[np.ndarray, np.ndarray],
    steps: int,
    seed: int,
    out: Path,
) -> None:
    """Copy the teacher's probabilities and features; a label counts as much as the teacher, or replaces it."""
    soft, features = taught
    labels = one_hot(people)
    labelled = np.concatenate(
        [np.broadcast_to(g.sum(1, keepdim=True), g.shape) for g in by_group(torch.from_numpy(labels))], 1
    )
    # The other sets label only some groups, and on the rest the teacher is confidently wrong about a whole room.
    trust = (people["source"] == "heads").to_numpy(np.float32)[:, None] * (1 - labelled / 2)
    targets = torch.from_numpy(soft * trust + labels * (1 - trust)).to(device())
    centred = torch.from_numpy(features - features.mean(0)).to(device())
    chances = _chances(people, targets.cpu().numpy(), np.where(labelled.any(1), 1.0, 0.4))

    def loss_of(rng: np.random.Generator) -> torch.Tensor:
        rows = rng.choice(len(people), STUDENT_BATCH, p=chances)
        with mixed_precision():
            logits, imitation = student(crops.varied(rows, student.side_px, rng))
        return (
            partial_loss(logits, targets[rows])
            + IMITATION_WEIGHT * (1 - functional.cosine_similarity(imitation.float(), centred[rows])).mean()
        )

    fit(student, loss_of, Schedule(steps, seed, STUDENT_RATE, weight_decay=0.05), out / "student.pt")


def train_behaviour(
    data: Path, more: Path | None, out: Path, steps: int, teacher_steps: int, seed: int, pretrained: bool = True
) -> Path:
    """Train on the `train` splits, keep checkpoints in `out`, and return the exported student."""
    people = gather_people(data, more, out).query("split == 'train'").reset_index(drop=True)
    crops = Crops(people)
    taught = out / f"taught-{seed}-{teacher_steps}-{len(people)}.npz"
    if not taught.exists():
        torch.manual_seed(seed)
        teacher = Teacher(pretrained)
        train_teacher(teacher, people, crops, teacher_steps, seed, out)
        soft, features = predict(teacher, crops, np.arange(len(people)))
        with atomic(taught) as file:
            np.savez(file, soft=soft, features=features)
    torch.manual_seed(seed)
    student = Student(pretrained).to(memory_format=torch.channels_last)
    with np.load(taught) as stored:
        distil(student, people, crops, (stored["soft"], stored["features"]), steps, seed, out)
    return export(Cues(student), (2, SIDE_PX, SIDE_PX, 3), (0,), out / "behaviour.xml")
