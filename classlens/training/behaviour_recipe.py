"""The stages that make the behaviour model, each kept in a folder so that a run resumes.

Both networks learn first without SLB and then, briefly, with it. Leaving out one of its rooms repeats only that.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from classlens.core import boxes
from classlens.core.errors import InputError
from classlens.core.paths import atomic
from classlens.core.vocabulary import CLASSES
from classlens.perception.behaviour import FAST, MODEL, STRONG, Networks, networks_hash
from classlens.perception.face_models import required_face_models
from classlens.perception.heads import HeadDetector
from classlens.perception.judge_fit import Examples, refit, untuned
from classlens.perception.landmarks import Landmarks
from classlens.training.behaviour import Targets, labelled, predict, taught, teach
from classlens.training.classifiers import FEATURES, OUTPUTS, Answer, Student, Teacher
from classlens.training.export import export
from classlens.training.loop import Schedule
from classlens.training.people import BOX, classroom_people, other_people, slb_people, with_angles
from classlens.training.person_crops import Crops

SMALLEST_HEAD_PX = 12
TEACHER_RATE, STUDENT_RATE = 2e-5, 1.5e-3
SECOND_STAGE = 0.15
"""Its share of the first stage's steps. Its learning rate is half."""
UNLABELLED = 10_000
STRONG_STEP = 1 / 5
HAND_SHARE = 0.04
"""The probabilities are calibrated for a class in which this many hands are up, as while a teacher asks questions."""


@dataclass(frozen=True)
class Recipe:
    people: pd.DataFrame
    crops: Crops
    out: Path
    steps: int
    teacher_steps: int
    seed: int
    pretrained: bool = True

    def _used(self, rooms: list[str], split: str = "train") -> np.ndarray:
        source = self.people["source"]
        return ((self.people["split"] == split) & (~source.str.startswith("slb-") | source.isin(rooms))).to_numpy()

    def _teach(self, network: Teacher | Student, targets: Targets, rooms: list[str], folder: Path) -> None:
        strong = isinstance(network, Teacher)
        steps, rate, decay = (self.teacher_steps, TEACHER_RATE, 0.03) if strong else (self.steps, STUDENT_RATE, 0.05)
        if folder != self.out:
            steps, rate = max(1, round(SECOND_STAGE * steps)), rate / 2
        schedule = Schedule(steps, self.seed + (folder != self.out), rate, decay)
        checkpoint = folder / ("teacher.pt" if strong else "student.pt")
        teach(network, self.people, self.crops, targets, self._used(rooms), schedule, checkpoint)

    def teacher(self, rooms: list[str] | None = None, folder: Path | None = None) -> Teacher:
        torch.manual_seed(self.seed)
        teacher = Teacher(self.pretrained) if folder is None else self.teacher()
        self._teach(teacher, labelled(self.people), rooms or [], folder or self.out)
        return teacher

    def lessons(self) -> Targets:
        """What the first-stage teacher says of the labelled students of `heads/`, and of some of the others."""
        file = self.out / f"taught-{self.seed}-{self.teacher_steps}-{len(self.people)}.npz"
        pool, known = self._used([]) & (self.people["source"] == "heads").to_numpy(), self.people["labels"] != ""
        others = np.random.default_rng(self.seed).permutation(np.flatnonzero(pool & ~known))[:UNLABELLED]
        rows = np.r_[np.flatnonzero(pool & known), others]
        if not file.exists():
            outputs, features = predict(self.teacher(), self.crops, rows)
            with atomic(file) as stream:
                np.savez(stream, outputs=outputs, features=features)
        outputs, features = (np.full((len(self.people), width), np.nan, np.float32) for width in (OUTPUTS, FEATURES))
        with np.load(file) as stored:
            outputs[rows], features[rows] = stored["outputs"], stored["features"]
        return taught(self.people, outputs, features)

    def student(self, rooms: list[str] | None = None, folder: Path | None = None) -> Student:
        torch.manual_seed(self.seed)
        student = Student(self.pretrained).to(memory_format=torch.channels_last) if folder is None else self.student()
        self._teach(student, self.lessons(), rooms or [], folder or self.out)
        return student

    def model(self, leave_out: str | None = None) -> Path:
        if leave_out and f"slb-{leave_out}" not in set(self.people["source"]):
            raise InputError(f"SLB has no room {leave_out}. Give A, B or C.")
        folder = self.out / (f"without-{leave_out}" if leave_out else "all-rooms")
        rooms = [name for name in self.people["source"].unique() if name != f"slb-{leave_out}"]
        teacher, student = self.teacher(rooms, folder), self.student(rooms, folder)
        teacher.fix_positions()
        export(Answer(teacher), (2, teacher.side_px, teacher.side_px, 3), (0,), folder / STRONG, STRONG_STEP)
        rng = np.random.default_rng(self.seed)
        batches = rng.choice(np.flatnonzero(self._used(rooms)), (16, 16))
        typical = [np.stack([self.crops.varied(row, student.side_px, False, rng) for row in rows]) for rows in batches]
        export(Answer(student), (2, student.side_px, student.side_px, 3), (0,), folder / FAST, typical=typical)
        return self.calibrate(rooms, folder)

    def calibrate(self, rooms: list[str], folder: Path) -> Path:
        rows = np.flatnonzero(self._used(rooms, "validation") & (self.people["labels"] != ""))
        networks, targets = Networks(folder), labelled(self.people.iloc[rows]).classes
        pairs = [(self.crops.photos[row][0], self.crops.heads[[row]]) for row in rows.tolist()]
        fast, strong = (np.vstack([look(*pair) for pair in pairs]) for look in (networks.glance, networks.study))
        raised = targets[:, CLASSES.index("hand_raised")]
        raised *= HAND_SHARE * len(rows) / max(1, raised.sum())
        examples = Examples(fast, strong, targets)
        refit(untuned(examples, networks_hash(folder)), examples, features=False).save(folder / MODEL.name)
        return folder / MODEL.name


def gather_people(data: Path, more: Path | None, out: Path) -> pd.DataFrame:
    """The `train` and `validation` splits, with the heads and angles found in them, kept in `out` for the next run."""
    found = out / "people.parquet"
    if not found.exists():
        detector = HeadDetector()
        tables = [
            classroom_people(data),
            slb_people(data, partial(detector.find_at, scales=[0.55, 0.18])),
            *([other_people(more, detector)] if more else []),
        ]
        people = pd.concat(tables, ignore_index=True).dropna().query("split in ('train', 'validation')")
        people = people[boxes.sizes(people[BOX].to_numpy()) >= SMALLEST_HEAD_PX].reset_index(drop=True)
        out.mkdir(parents=True, exist_ok=True)
        with_angles(people, Landmarks(required_face_models())).to_parquet(found)
    return pd.read_parquet(found)
