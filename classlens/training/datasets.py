"""Read photos with boxes from the data folder."""

import json
import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from classlens.core.errors import InputError

VALIDATION_EVERY = 16
"""Every 16th photo of a training split is kept aside for choosing thresholds and checkpoints."""


@dataclass(frozen=True)
class Photo:
    path: Path
    xyxy: np.ndarray
    labels: tuple[str, ...]
    split: str
    room: str = ""


def data_folder(given: Path | None = None) -> Path:
    """The folder of training and evaluation data: `given`, or the one in CLASSLENS_DATA."""
    folder = given or os.environ.get("CLASSLENS_DATA")
    if not folder or not Path(folder).is_dir():
        raise InputError(
            "The data folder was not found. Give --data or set CLASSLENS_DATA; docs/training.md lists its content."
        )
    return Path(folder)


def read_coco(folder: Path) -> list[Photo]:
    """Photos of `folder/annotations.json`. Those marked `train` are divided into `train` and `validation`."""
    file = folder / "annotations.json"
    if not file.is_file():
        raise InputError(f"{file} is missing. See docs/training.md for the layout of the data folder.")
    coco = json.loads(file.read_bytes())
    names = {category["id"]: category["name"] for category in coco["categories"]}
    by_image = defaultdict(list)
    for annotation in coco["annotations"]:
        by_image[annotation["image_id"]].append(annotation)
    photos = []
    for index, image in enumerate(coco["images"]):
        annotations = by_image[image["id"]]
        xyxy = np.array([a["bbox"] for a in annotations], np.float32).reshape(-1, 4)
        xyxy[:, 2:] += xyxy[:, :2]
        split = image.get("split", "train")
        if split == "train" and index % VALIDATION_EVERY == VALIDATION_EVERY - 1:
            split = "validation"
        labels = tuple(names[a["category_id"]] for a in annotations)
        photos.append(Photo(folder / image["file_name"], xyxy, labels, split, image.get("room", "")))
    return photos
