"""Read photos with boxes from the data folder."""

import os
from dataclasses import replace
from pathlib import Path

from classlens.core.errors import InputError
from classlens.sensors.boxed import Photo, read_boxed

VALIDATION_EVERY = 16
"""Every 16th photo of a training split is kept aside for choosing thresholds and checkpoints."""


def data_folder(given: Path | None = None) -> Path:
    """The folder of training and evaluation data: `given`, or the one in CLASSLENS_DATA."""
    folder = given or os.environ.get("CLASSLENS_DATA")
    if not folder or not Path(folder).is_dir():
        raise InputError(
            "The data folder was not found. Give --data or set CLASSLENS_DATA; docs/training.md lists its content."
        )
    return Path(folder)


def read_photos(folder: Path) -> list[Photo]:
    """Those of the training split are divided into `train` and `validation`."""
    return [
        replace(photo, split="validation") if photo.split == "train" and (index + 1) % VALIDATION_EVERY == 0 else photo
        for index, photo in enumerate(read_boxed(folder))
    ]
