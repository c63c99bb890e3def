"""Every person that the behaviour network learns from: a photo, a head, and whichever labels its source gives."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd

from classlens.core import boxes
from classlens.perception.class_names import labels_of
from classlens.perception.crops import Pyramid
from classlens.perception.face_cues import head_angles
from classlens.perception.heads import HeadDetector, Heads, heads_in
from classlens.perception.landmarks import Landmarks
from classlens.sensors.boxed import Photo, from_centres
from classlens.sensors.images import read_image
from classlens.training.datasets import read_photos

MESHED_HEAD_PX, SURE_FACE = 26, 0.7
BOX = ["x1", "y1", "x2", "y2"]
MODEL_LABELS = Path(__file__).parent / "labels" / "heads.csv"

_STILL = "hand_down seated "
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
    photos = read_photos(data / "heads")
    people = pd.DataFrame(np.vstack([photo.xyxy for photo in photos]), columns=BOX)
    counts = [len(photo.xyxy) for photo in photos]
    people["path"] = np.repeat([str(photo.path) for photo in photos], counts)
    people["split"] = np.repeat([photo.split for photo in photos], counts)
    keys = people[BOX].round().astype(int).assign(image=np.repeat([photo.path.stem for photo in photos], counts))
    labels = keys.merge(pd.read_csv(MODEL_LABELS), how="left", on=["image", *BOX], validate="many_to_one")
    return people.assign(source="heads", labels=labels["labels"].fillna(""))


def slb_people(
    data: Path, find: Callable[[Pyramid], Heads], wanted: Callable[[Photo], bool] = lambda _: True
) -> pd.DataFrame:
    """Every labelled pupil of `slb/`. One for whom no head was found has no box."""
    tables = []
    for photo in filter(wanted, read_photos(data / "slb")):
        single = [i for i, label in enumerate(photo.labels) if labels_of(label)]
        found = find(Pyramid(read_image(photo.path)))
        table = pd.DataFrame(heads_in(photo.xyxy[single], found), columns=BOX)
        labels = [labels_of(photo.labels[i]) + " from_front" for i in single]  # All three rooms are.
        tables.append(table.assign(path=str(photo.path), split=photo.split, source=f"slb-{photo.room}", labels=labels))
    return pd.concat(tables, ignore_index=True)


def other_people(folder: Path, detector: HeadDetector) -> pd.DataFrame:
    """People from whichever of the sets listed in docs/training.md are in `folder`."""
    tables = []
    for source, read in {
        "stanford40": _stanford,
        "staged": _staged,
        "webcam": _webcam,
        "coco": _coco,
        "pointing04": _pointing,
    }.items():
        for path, fractions, labels in read(folder / source):
            rgb = read_image(path)
            side = max(rgb.shape[:2])
            found = detector.find_at(Pyramid(rgb), [480 / side, 160 / side])
            table = pd.DataFrame(heads_in(fractions * np.tile(rgb.shape[1::-1], 2), found), columns=BOX)
            tables.append(table.assign(path=str(path), split="train", source=source, labels=labels).dropna())
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()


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
            yield image, from_centres(rows[:, 1:]), [STAGED[int(kind)] for kind in rows[:, 0]]


def _webcam(folder: Path) -> Iterator[Boxed]:
    for action, labels in WEBCAM.items():
        for image in sorted(folder.glob(f"data/{action}/*.jpg"))[::4]:
            yield image, np.array([[0.0, 0.0, 1.0, 1.0]]), [labels]


def pointing_angles(path: str | Path) -> tuple[int, int]:
    """Pitch and yaw from the name of a Pointing'04 photo, which counts its pan the other way."""
    tilt, pan = map(int, re.findall(r"[+-]\d+", Path(path).stem))
    return tilt, -pan


def _pointing(folder: Path) -> Iterator[Boxed]:
    for image in sorted(folder.glob("dataset/images/*.jpg"))[::2]:
        pitch, yaw = pointing_angles(image)
        head = "head_down" if pitch <= -60 else "head_turned" if abs(yaw) >= 60 else "head_up"
        clear = abs(yaw) != 45 and pitch != -30
        yield image, np.array([[0.0, 0.0, 1.0, 1.0]]), ["hand_down " + (head if clear else "")]


def with_angles(people: pd.DataFrame, landmarks: Landmarks) -> pd.DataFrame:
    """Add each head's pitch and yaw, where its source gives them or its face is large enough for the mesh."""
    angles, xyxy = np.full((len(people), 2), np.nan), people[BOX].to_numpy()
    for path, rows in people.groupby("path").indices.items():
        if people["source"].iloc[rows[0]] == "pointing04":
            angles[rows] = pointing_angles(path)
            continue
        pyramid = Pyramid(read_image(Path(path)))
        for row in rows[boxes.sizes(xyxy[rows]) >= MESHED_HEAD_PX]:
            face = landmarks.face(pyramid, xyxy[row])
            if face and face.score > SURE_FACE and (mesh := landmarks.mesh(pyramid, face)) is not None:
                angles[row] = head_angles(mesh)
    return people.assign(pitch_deg=angles[:, 0], yaw_deg=angles[:, 1])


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
            yield image, from_centres(rows[:, 1:5]), labels.tolist()
