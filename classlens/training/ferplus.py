"""FERPlus: 48 px grey faces with ten votes each."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import pandas as pd

from classlens.core.columns import Columns, column
from classlens.core.errors import InputError
from classlens.core.vocabulary import EXPRESSIONS
from classlens.perception.expression import SIDE_PX

BALLOT = [*EXPRESSIONS, "unknown", "NF"]


@dataclass(frozen=True, eq=False)
class Voted(Columns):
    grey: np.ndarray = column(np.uint8, SIDE_PX, SIDE_PX)
    votes: np.ndarray = column(np.float32, len(BALLOT))
    duplicate: np.ndarray = column(bool)
    """Of a training image."""

    @property
    def majority(self) -> np.ndarray:
        """Barsoum et al. (2016): single votes are dropped, and more than half of the rest must agree. Else -1."""
        kept = np.where(self.votes > 1, self.votes, 0)
        return np.where((2 * kept.max(1) > kept.sum(1)) & (kept.argmax(1) < len(EXPRESSIONS)), kept.argmax(1), -1)


def read_table(path: Path) -> pd.DataFrame:
    if not path.is_file():
        raise InputError(f"{path} is missing. See docs/training.md for the layout of the data folder.")
    return pd.read_parquet(path)


def decode_grey(images: pd.Series) -> np.ndarray:
    return np.stack(
        [np.asarray(cv2.imdecode(np.frombuffer(image, np.uint8), cv2.IMREAD_GRAYSCALE)) for image in images]
    )


def read_ferplus(data: Path, usage: str) -> Voted:
    """`usage` is Training, PublicTest (FERPlus's validation split) or PrivateTest."""
    table = read_table(data / "ferplus.parquet")
    table = table[table["usage"] == usage]
    return Voted(decode_grey(table["image"]), table[BALLOT].to_numpy(), table["duplicate_of_training"].to_numpy())
