"""Every person that the behaviour network learns from: a photo, a head, and whichever labels its source gives."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

from classlens.core import boxes
from classlens.perception.heads import HeadDetector, Heads
from classlens.sensors.images import read_image
from classlens.training.datasets import read_coco

GROUPS = {
    "hand": ("hand_down", "hand_raised"),
    "posture": ("seated", "standing", "slumped"),
    "head": ("head_up", "head_down", "head_turned"),
    "activity": ("other", "writing", "reading", "phone"),
    "view": ("from_front", "from_behind"),
}
"""The network's independent outputs. A person may have a label in any of them."""
BOX = ["x1", "y1", "x2", "y2"]
MODEL_LABELS = Path(__file__).parent / "labels" / "heads.csv"

_STILL = "hand_down seated "
SLB = {
    "write": _STILL + "head_down writing",
    "read": _STILL + "head_down reading",
    "lookup": _STILL + "head_up other",
    "turn_head": _STILL + "head_turned other",
    "raise_hand": "hand_raised seated other",
    "stand": "standing",
}
STANFORD = {
    "waving_hands": "hand_raised other",
    "applauding": "hand_down other",
    "drinking": "hand_down other",
    "phoning": "hand_down phone",
    "texting_message": "hand_down phone",
    "reading": "hand_down reading",
    "writing_on_a_book": _STILL + "writing",
    "writing_on_a_board": "standing",
    "using_a_computer": _STILL,
}
STAGED = (
    _STILL + "head_up other",
    "hand_raised seated other",
    _STILL + "head_down",
    "hand_down slumped head_down other",
    _STILL + "head_turned other",
    _STILL + "phone",
    "hand_down slumped head_down other",
    _STILL + "head_down",
)
WEBCAM = {
    "raisehand": "hand_raised seated other from_front",
    "phone": _STILL + "phone from_front",
    "drinking": _STILL + "other from_front",
    "yawning": _STILL + "other from_front",
    "neutralface": _STILL + "head_up other from_front",
}

Boxed = tuple[Path, np.ndarray, list[str]]
"""A photo, its people's boxes as fractions of its sides, and their labels."""


def classroom_people(data: Path) -> pd.DataFrame:
    """Every head of `heads/`, with the model-made labels that ship with the package."""
    photos = read_coco(data / "heads")
    people = pd.DataFrame(np.vstack([photo.xyxy for photo in photos]), columns=BOX)
    counts = [len(photo.xyxy) for photo in photos]
    people["path"] = np.repeat([str(photo.path) for photo in photos], counts)
    people["split"] = np.repeat([photo.split for photo in photos], counts)
    keys = people[BOX].round().astype(int).assign(image=np.repeat([photo.path.stem for photo in photos], counts))
    labels = keys.merge(pd.read_csv(MODEL_LABELS), how="left", on=["image", *BOX], validate="many_to_one")
    return people.assign(source="heads", labels=labels["labels"].fillna(""))


def slb_people(data: Path, detector: HeadDetector, split: str | None = None) -> pd.DataFrame:
    """Every labelled pupil of `slb/`. One for whom no head was found has no box."""
    tables = []
    for photo in read_coco(data / "slb"):
        if split not in (None, photo.split):
            continue
        single = [i for i, label in enumerate(photo.labels) if label in SLB]
        found = detector.find_at(read_image(photo.path), [0.55, 0.18])
        table = pd.DataFrame(heads_in(photo.xyxy[single], found), columns=BOX)
        labels = [SLB[photo.labels[i]] + " from_front" for i in single]  # All three rooms are.
        tables.append(table.assign(path=str(photo.path), split=photo.split, source=f"slb-{photo.room}", labels=labels))
    return pd.concat(tables, ignore_index=True)


def other_people(folder: Path, detector: HeadDetector) -> pd.DataFrame:
    """People from whichever of the sets listed in docs/training.md are in `folder`."""
    tables = []
    for source, read in (("stanford40", _stanford), ("staged", _staged), ("webcam", _webcam), ("coco", _coco)):
        for path, fractions, labels in read(folder / source):
            rgb = read_image(path)
            side = max(rgb.shape[:2])
            found = detector.find_at(rgb, [480 / side, 160 / side])
            table = pd.DataFrame(heads_in(fractions * np.tile(rgb.shape[1::-1], 2), found), columns=BOX)
            tables.append(table.assign(path=str(path), split="train", source=source, labels=labels).dropna())
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()


def heads_in(person_xyxy: np.ndarray, heads: Heads) -> np.ndarray:
    """Each person's own head, or NaN: inside the box, large, and near the middle of its upper part."""
    inside = boxes.intersections(person_xyxy, heads.xyxy) / boxes.areas(heads.xyxy)
    corner, extent = person_xyxy[:, None, :2], person_xyxy[:, None, 2:] - person_xyxy[:, None, :2]
    off_centre = np.linalg.norm((boxes.centres(heads.xyxy) - corner) / extent - [0.5, 0.3], axis=-1)
    fit = inside + boxes.sizes(heads.xyxy) / boxes.sizes(person_xyxy)[:, None] + 1 - off_centre
    person, head = linear_sum_assignment(np.where(inside > 0.5, fit, 0), maximize=True)
    matched = inside[person, head] > 0.5
    own = np.full((len(person_xyxy), 4), np.nan, np.float32)
    own[person[matched]] = heads.xyxy[head[matched]]
    return own


def _corners(centre_and_size: np.ndarray) -> np.ndarray:
    centre, size = centre_and_size[:, :2], centre_and_size[:, 2:4]
    return np.c_[centre - size / 2, centre + size / 2]


def _stanford(folder: Path) -> Iterator[Boxed]:
    for action, labels in STANFORD.items():
        for file in sorted(folder.glob(f"XMLAnnotations/{action}_*.xml")):
            tree = ElementTree.parse(file)
            *box, width, height = (
                float(tree.findtext(f".//{tag}", "")) for tag in ("xmin", "ymin", "xmax", "ymax", "width", "height")
            )
            yield folder / "JPEGImages" / f"{file.stem}.jpg", np.array([box]) / [width, height, width, height], [labels]


def _staged(folder: Path) -> Iterator[Boxed]:
    # Neighbouring frames are nearly the same, here and in the webcam set, so only some are read.
    for file in sorted(folder.glob("dataset/*/labels/*.txt"))[::2]:
        rows = np.array([line.split() for line in file.read_text().splitlines() if len(line.split()) == 5], float)
        for image in (file.parents[1] / "images").glob(f"{file.stem}.*") if len(rows) else ():
            yield image, _corners(rows[:, 1:]), [STAGED[int(kind)] for kind in rows[:, 0]]


def _webcam(folder: Path) -> Iterator[Boxed]:
    for action, labels in WEBCAM.items():
        for image in sorted(folder.glob(f"data/{action}/*.jpg"))[::4]:
            yield image, np.array([[0.0, 0.0, 1.0, 1.0]]), [labels]


def _coco(folder: Path) -> Iterator[Boxed]:
    """Hands from keypoints: raised if a wrist is well over the nose, down if both are under the shoulders."""
    for image in sorted(folder.glob("coco/images/*/*.jpg")):
        file = folder / "labels" / "val2017" / f"{image.stem}.txt"
        if not file.exists():
            continue
        rows = np.loadtxt(file, ndmin=2)
        joints = rows[:, 5:].reshape(-1, 17, 3)
        y = np.where(joints[..., 2] > 0, joints[..., 1], np.nan)
        nose, shoulders, elbows, wrists = y[:, :1], y[:, 5:7], y[:, 7:9], y[:, 9:11]
        neck = np.abs(shoulders - nose)
        raised = ((wrists < nose - 0.5 * neck) & (wrists < elbows - 0.7 * neck)).any(1)
        down = (wrists > shoulders).all(1)
        # Only photos with a raised hand: their other people are the neighbours whose arm it is not.
        if raised.any():
            labels = np.where(raised, "hand_raised", np.where(down, "hand_down", ""))
            yield image, _corners(rows[:, 1:5]), labels.tolist()
