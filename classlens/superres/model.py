"""A model of the fast path: its cascades, the choice between them, and its file."""

import zipfile
import zlib
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import IO, Any

import numpy as np

from classlens.core.errors import InputError
from classlens.core.paths import PathLike
from classlens.superres.anchored import Cascade, Stage

WEIGHTS = Path(__file__).parent / "weights"
SHIPPED = ("general", "face")
FORMAT = 1
QUANTILES = (0.1, 0.25, 0.5, 0.75, 0.9, 0.98)
JUDGED_PX = 256
"""A picture's quality is judged on a central square of at most this side."""


@dataclass(frozen=True)
class Model:
    scale: int
    cascades: tuple[Cascade, ...]
    """One for each kind of input, such as clean and spoiled."""
    judge: np.ndarray
    """(quality features, cascades): a picture goes to the cascade with the highest score."""

    def choose(self, low: np.ndarray) -> np.ndarray:
        """The index of the cascade for each of the planes (count, height, width)."""
        return (quality_features(low) @ self.judge).argmax(1)

    def enlarge(self, low: np.ndarray, choices: np.ndarray) -> np.ndarray:
        high = np.empty((len(low), low.shape[1] * self.scale, low.shape[2] * self.scale), np.float32)
        for index in np.unique(choices):
            high[choices == index] = self.cascades[index].enlarge(low[choices == index], self.scale)
        return high

    def save(self, file: IO[bytes]) -> None:
        arrays: dict[str, Any] = {"format": FORMAT, "scale": self.scale, "judge": self.judge}
        arrays["faithful"] = [cascade.faithful for cascade in self.cascades]
        arrays["depths"] = [len(cascade.stages) for cascade in self.cascades]
        for c, cascade in enumerate(self.cascades):
            for s, stage in enumerate(cascade.stages):
                arrays |= {f"{c}.{s}.{name}": value.astype(np.float16) for name, value in vars(stage).items()}
        np.savez_compressed(file, **arrays)


def quality_features(low: np.ndarray) -> np.ndarray:
    """The strength of ever finer detail, from the calmest to the busiest parts, and all products of two of these.

    Blur lowers fine detail and noise raises it, so clean input lies between them, where no linear rule finds it.
    """
    detail = np.pad(low, ((0, 0), *[(0, max(0, 8 - length)) for length in low.shape[1:]]), "symmetric")
    features = [np.ones((len(low), 1))]
    for _ in range(3):
        across, down = np.diff(detail), np.diff(detail, axis=1)
        detail = np.diff(across, axis=1)
        for group in ((across, down), (detail,)):
            ordered = np.sort(np.abs(np.hstack([part.reshape(len(low), -1) for part in group])))
            features.append(np.log(ordered[:, (np.array(QUANTILES) * ordered.shape[1]).astype(int)] + 1) - 2)
    linear = np.hstack(features)
    first, second = np.triu_indices(linear.shape[1])
    return linear[:, first] * linear[:, second]


def load_model(model: PathLike | Model, scale: int) -> Model:
    """A shipped model by name, or a file from `classlens train superres`."""
    loaded = model if isinstance(model, Model) else _shipped(model, scale) if model in SHIPPED else _read(Path(model))
    if loaded.scale != scale:
        raise InputError(
            f"The model enlarges {loaded.scale} times, not {scale}. Use scale {loaded.scale}, or train one for {scale}."
        )
    return loaded


@cache
def _shipped(name: str, scale: int) -> Model:
    return _read(WEIGHTS / f"{name}-x{scale}.npz")


def _read(path: Path) -> Model:
    remedy = f"Give {' or '.join(SHIPPED)}, or a file written by `classlens train superres`."
    if not path.is_file():
        raise InputError(f"There is no model {path}. {remedy}")
    try:
        with path.open("rb") as file, np.load(file) as stored:
            if stored["format"] != FORMAT:
                raise InputError(f"{path} is from another version of ClassLens. Train it again.")
            cascades = tuple(
                Cascade(tuple(_stage(stored, f"{c}.{s}") for s in range(depth)), bool(faithful))
                for c, (depth, faithful) in enumerate(zip(stored["depths"], stored["faithful"], strict=True))
            )
            return Model(int(stored["scale"]), cascades, stored["judge"])
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
        raise InputError(f"{path} is not a super-resolution model, or is damaged. {remedy}") from None


def _stage(stored: Any, prefix: str) -> Stage:
    return Stage(*(stored[f"{prefix}.{field.name}"].astype(np.float32) for field in fields(Stage)))
