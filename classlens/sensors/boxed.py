"""Read photos with labelled boxes from a folder in the COCO, YOLO or VOC layout."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import yaml
from PIL import Image

from classlens.core.errors import InputError
from classlens.sensors.footage import natural_order
from classlens.sensors.images import is_picture

SPLITS = {"val": "val", "valid": "val", "validation": "val", "test": "test"}
"""By the name of a folder or file. Everything else is `train`."""


@dataclass(frozen=True)
class Photo:
    path: Path
    xyxy: np.ndarray
    labels: tuple[str, ...]
    split: str
    room: str = ""


def read_boxed(folder: Path) -> list[Photo]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give one with photos and their COCO, YOLO or VOC labels.")
    files = sorted((path for path in folder.rglob("*") if not path.name.startswith(".")), key=natural_order)
    pictures = defaultdict(list)
    for path in filter(is_picture, files):
        pictures[path.stem].append(path)
    for read, suffix in ((_coco, ".json"), (_voc, ".xml"), (_yolo, ".txt")):
        photos: list[Photo] = []
        for file in (file for file in files if file.suffix.lower() == suffix):
            try:
                photos += read(_Labels(folder, file, pictures))
            except (ElementTree.ParseError, LookupError, TypeError, ValueError, OSError, yaml.YAMLError) as error:
                raise InputError(f"{file} cannot be read as labels ({error!r}). Export it again.") from None
        if photos:
            return photos
    raise InputError(
        f"{folder} holds no labelled photos. Give photos with a COCO .json, or YOLO .txt or VOC .xml files."
    )


@dataclass(frozen=True)
class _Labels:
    root: Path
    file: Path
    pictures: dict[str, list[Path]]

    def picture(self, name: str) -> Path | None:
        """Of the pictures with this name, the one whose path is most like the label file's."""
        wanted = Path(name.replace("\\", "/"))
        hints = {*self.file.with_suffix("").parts, *self.file.stem.split("_"), *wanted.parts}
        return max(self.pictures.get(wanted.stem, []), key=lambda path: len(hints & set(path.parts)), default=None)

    def photo(self, path: Path, xyxy: object, labels: list[str], split: str = "", room: str = "") -> Photo:
        words = [word for part in (path, self.file) for word in part.relative_to(self.root).parts[:-1]]
        words += self.file.stem.split("_") if self.file.suffix.lower() == ".json" else []
        named = next((SPLITS[w] for word in words if (w := word.lower().rstrip("0123456789")) in SPLITS), "train")
        corners = np.array(xyxy, np.float32).reshape(-1, 4)
        if not np.isfinite(corners).all():
            raise ValueError("a box is not made of numbers")
        real = (corners[:, 2:] > corners[:, :2]).all(1)
        return Photo(path, corners[real], tuple(np.array(labels, object)[real]), split or named, room)


def _coco(labels: _Labels) -> Iterator[Photo]:
    coco = json.loads(labels.file.read_bytes())
    if not (isinstance(coco, dict) and {"images", "annotations"} <= set(coco)):
        return
    names, by_image = {category["id"]: category["name"] for category in coco["categories"]}, defaultdict(list)
    for annotation in coco["annotations"]:
        by_image[annotation["image_id"]].append(annotation)
    for image in coco["images"]:
        if (path := labels.picture(image["file_name"])) is None:
            raise InputError(f"{labels.file} lists {image['file_name']}, which is not in {labels.root}. Copy it there.")
        xyxy = [(x, y, x + width, y + height) for x, y, width, height in (a["bbox"] for a in by_image[image["id"]])]
        kinds = [names[annotation["category_id"]] for annotation in by_image[image["id"]]]
        yield labels.photo(path, xyxy, kinds, image.get("split", ""), image.get("room", ""))


def _voc(labels: _Labels) -> Iterator[Photo]:
    if path := labels.picture(labels.file.name):
        found = ElementTree.parse(labels.file).findall("object")
        xyxy = [[float(one.findtext(f"bndbox/{tag}", "")) for tag in ("xmin", "ymin", "xmax", "ymax")] for one in found]
        yield labels.photo(path, xyxy, [one.findtext("name", "").strip() for one in found])


def _yolo(labels: _Labels) -> Iterator[Photo]:
    if path := labels.picture(labels.file.name):
        lines = labels.file.read_text("utf-8-sig").splitlines()
        rows = np.array([_yolo_box(np.array(line.split(), float)) for line in lines if line.strip()]).reshape(-1, 5)
        if (rows[:, 1:] > 1.5).any():
            raise ValueError("YOLO's boxes are fractions of the picture, and these are larger")
        with Image.open(path) as image:
            turned = image.getexif().get(0x0112, 1) > 4
            size = np.tile(image.size[:: -1 if turned else 1], 2)
        names = _class_names(labels.root)
        yield labels.photo(path, size * rows[:, 1:], [names[int(kind)] for kind in rows[:, 0]])


def _yolo_box(row: np.ndarray) -> np.ndarray:
    """The class and corners of a box, which a score may follow, or of a polygon."""
    if len(row) < 7:
        return np.r_[row[0], from_centres(row[None, 1:5])[0]]
    return np.r_[row[0], row[1:].reshape(-1, 2).min(0), row[1:].reshape(-1, 2).max(0)]


def from_centres(centre_and_size: np.ndarray) -> np.ndarray:
    centre, size = centre_and_size[:, :2], centre_and_size[:, 2:4]
    return np.c_[centre - size / 2, centre + size / 2]


@lru_cache(1)
def _class_names(folder: Path) -> dict[int, str]:
    for file in (*folder.glob("*.y*ml"), *folder.rglob("classes.txt"), *folder.rglob("*.names")):
        text = file.read_text("utf-8-sig")
        names = dict(yaml.safe_load(text) or {}).get("names") if "ml" in file.suffix else text.strip().splitlines()
        if names:
            return {int(k): str(v).strip() for k, v in (names.items() if isinstance(names, dict) else enumerate(names))}
    raise InputError(f"{folder} does not name its classes. Add a data.yaml with `names`, or a classes.txt.")
