"""Train the super-resolution models. NumPy alone does the work."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from classlens.core.errors import InputError
from classlens.core.paths import atomic
from classlens.superres.fitting import Shape, fit_cascade
from classlens.superres.model import SHIPPED, Model, quality_features
from classlens.superres.pictures import SCALES, Progress
from classlens.superres.resize import rescale
from classlens.training.datasets import data_folder
from classlens.training.superres_data import (
    FACE_SIDES_PX,
    face_tiles,
    pictures_in,
    portraits,
    read_luma,
    reduce,
    scene_tiles,
    spoil_randomly,
    t91,
)

GENERAL = {
    2: (Shape(stages=5, anchors=192, features=36, outputs=20, read_margin=2, write_margin=2), 20000),
    3: (Shape(stages=8, anchors=256, features=42, outputs=28, read_margin=3, write_margin=3), 36000),
    4: (Shape(stages=6, anchors=128, features=42, outputs=32, read_margin=4, write_margin=4), 14000),
}
"""For each scale, the cascade and the number of tiles that it learns from."""
FACE = {
    2: (Shape(stages=3, anchors=128, features=32, outputs=20, read_margin=2, write_margin=2, guides=15), 8000),
    3: (Shape(stages=3, anchors=128, features=32, outputs=20, read_margin=2, write_margin=2, guides=15), 16000),
    4: (Shape(stages=3, anchors=128, features=36, outputs=24, read_margin=3, write_margin=3, guides=15), 8000),
}
JUDGE_TILES = 8000
MAX_CLOSE_UPS = 2000
KEPT_SIDE_PX = 384
"""Close-ups are reduced to this shorter side as they are read; tiles are cut from smaller copies still."""


def train_superres(
    out: Path,
    model: str | None,
    close_ups: Path | None,
    scales: Sequence[int] | None,
    data: Path | None,
    tiles: int | None,
    seed: int,
    on_progress: Progress,
) -> Iterator[Path]:
    """Train what was asked for, by default everything that is shipped, and yield each file as it is written."""
    if model not in (None, *SHIPPED):
        raise InputError(f"There is no model {model!r} to train. Choose general or face.")
    if close_ups and model == "general":
        raise InputError("Close-ups train the face model only. Leave out --model general.")
    if not close_ups and model != "face":
        for scale in scales or SCALES:
            yield train_general(data_folder(data), out, scale, tiles, seed, on_progress)
    if model != "general":
        paths = pictures_in(close_ups) if close_ups else portraits(data_folder(data))
        for scale in scales or SCALES:
            yield train_face(paths, out, scale, tiles, seed, on_progress)


def train_general(data: Path, out: Path, scale: int, tiles: int | None, seed: int, on_progress: Progress) -> Path:
    """One deep cascade for clean pictures, from T91."""
    shape, usual = GENERAL[scale]
    rng, done = np.random.default_rng(seed), count(1)
    pictures = [read_luma(path) for path in t91(data)]
    with atomic(target := out / f"general-x{scale}.npz") as file:  # Opened first, so that a bad folder fails early.
        high = scene_tiles(pictures, scale, tiles or usual, rng)
        low = reduce(high, scale)
        cascade = fit_cascade(low, high, shape, True, rng, lambda: on_progress(next(done), shape.stages))
        Model(scale, (cascade,), np.zeros((quality_features(low[:1]).shape[1], 1))).save(file)
    return target


def train_face(paths: list[Path], out: Path, scale: int, tiles: int | None, seed: int, on_progress: Progress) -> Path:
    """A cascade for clean faces, one for faces as cameras give them, and the judge between the two."""
    shape, usual = FACE[scale]
    rng, done = np.random.default_rng(seed), count(1)
    pictures = list(_close_ups([paths[i] for i in rng.permutation(len(paths))[:MAX_CLOSE_UPS]], scale))
    with atomic(target := out / f"face-x{scale}.npz") as file:
        high = face_tiles(pictures, scale, tiles or usual, rng)
        clean, spoiled = reduce(high, scale), spoil_randomly(high, scale, rng)
        cascades = tuple(
            fit_cascade(low, high, shape, low is clean, rng, lambda: on_progress(next(done), 2 * shape.stages))
            for low in (clean, spoiled)
        )
        Model(scale, cascades, _fit_judge(clean[:JUDGE_TILES], spoiled[:JUDGE_TILES])).save(file)
    return target


def _close_ups(paths: list[Path], scale: int) -> Iterator[np.ndarray]:
    for path in paths:
        luma, needed_px = read_luma(path), FACE_SIDES_PX[0] * scale
        if min(luma.shape) < needed_px:
            raise InputError(
                f"{path} is {luma.shape[1]} x {luma.shape[0]}, and x{scale} needs at least {needed_px} px a side. "
                "Take the small pictures out of the folder."
            )
        yield rescale(luma, KEPT_SIDE_PX / min(luma.shape)) if min(luma.shape) > KEPT_SIDE_PX else luma


def _fit_judge(clean: np.ndarray, spoiled: np.ndarray) -> np.ndarray:
    """Logistic regression; the first column scores clean input and the second spoiled."""
    signed = np.vstack([-quality_features(clean), quality_features(spoiled)])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        margins = signed @ weights
        return np.logaddexp(0, -margins).sum() + weights @ weights / 2, weights - expit(-margins) @ signed

    weights = minimize(loss, np.zeros(signed.shape[1]), jac=True, method="L-BFGS-B").x
    return np.stack([np.zeros_like(weights), weights], 1)
