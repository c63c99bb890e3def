"""Super-resolution: Set5 and Set14 by the standard protocol, and the faces of people that training never saw."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from classlens.sensors.images import read_image
from classlens.superres import enlarge, enlarge_many, load_model
from classlens.superres.model import SHIPPED
from classlens.superres.pictures import METHODS, SCALES, check_options
from classlens.superres.resize import LUMA, rescale, resize
from classlens.training.superres_data import levels, pictures_in, portraits, reduce, spoil

FACE_PX = 32
CONDITIONS = {
    "clean": (0, 0, 0),
    "blur 0.6 px": (0.6, 0, 0),
    "noise 4 levels": (0, 4, 0),
    "JPEG 60": (0, 0, 60),
    "all three": (0.6, 4, 60),
}
"""The blur, noise and JPEG quality of the small faces."""


def evaluate_superres(
    data: Path, scales: Sequence[int] | None = None, methods: Sequence[str] | None = None, model: Path | None = None
) -> Iterator[tuple[str, pd.DataFrame]]:
    """Titled tables, each as soon as it is measured."""
    scales, methods = scales or SCALES, methods or (["fast"] if model else METHODS)
    for scale in scales:
        load_model(model or "general", scale)
        for method in methods:
            check_options(scale, method)
    if "fast" in methods:
        rows = [row for scale in scales for row in score_faces(data, scale, [model] if model else SHIPPED)]
        yield f"Unseen faces of {FACE_PX} px, PSNR (dB)", pd.DataFrame(rows)
    for name in ("set5", "set14"):
        rows = [score_set(data / "superres" / name, scale, methods, model or "general") for scale in scales]
        yield f"{name.title()}, PSNR (dB)", pd.DataFrame(rows)


def score_set(folder: Path, scale: int, methods: Sequence[str], model: Path | str = "general") -> dict[str, object]:
    """Mean PSNR of bicubic and of each method, from 8-bit input."""
    scores = []
    for path in pictures_in(folder):
        rgb = read_image(path)
        truth = levels(studio_luma(rgb))[: rgb.shape[0] // scale * scale, : rgb.shape[1] // scale * scale]
        low = reduce(truth, scale).astype(np.uint8)
        results = {"bicubic": rescale(low, scale)} | {method: enlarge(low, scale, method, model) for method in methods}
        scores.append({name: psnr(levels(result), truth, scale) for name, result in results.items()})
    return {"scale": scale} | pd.DataFrame(scores).mean().to_dict()


def score_faces(data: Path, scale: int, models: Sequence[Path | str]) -> Iterator[dict[str, object]]:
    """A row for each condition. The time is that of the last model, with all the faces in one call."""
    side, rng = FACE_PX * scale, np.random.default_rng(0)
    truths = np.stack([levels(resize(read_image(path) @ LUMA, side, side)) for path in portraits(data, test=True)])
    loaded = {Path(model).stem: load_model(model, scale) for model in models}
    for condition, amounts in CONDITIONS.items():
        lows = np.stack([spoil(truth, scale, *amounts, rng) for truth in truths]).astype(np.uint8)
        row = {"scale": scale, "input": condition, "bicubic": psnr(levels(rescale(lows, scale)), truths, scale)}
        for name, model in loaded.items():
            started = time.perf_counter()
            results = enlarge_many(lows, scale, model=model)
            elapsed_s = time.perf_counter() - started
            row[name] = psnr(np.stack(results), truths, scale)
        yield row | {"ms a face": 1000 * elapsed_s / len(lows)}


def studio_luma(rgb: np.ndarray) -> np.ndarray:
    """Y from 16 to 235, as MATLAB's `rgb2ycbcr` gives it."""
    return 16 + rgb @ LUMA * (219 / 255)


def psnr(results: np.ndarray, truths: np.ndarray, border_px: int) -> float:
    """The mean over pictures (..., height, width), without their border."""
    errors = (results.astype(float) - truths)[..., border_px:-border_px, border_px:-border_px]
    return float(np.mean(10 * np.log10(255**2 / np.mean(errors**2, axis=(-2, -1)))))
