"""Make a clean photo look as other rooms and cameras would show it."""

import cv2
import numpy as np


def log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def relight(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Exposure, contrast, white balance and saturation."""
    saturation = 0.0 if rng.random() < 0.06 else rng.uniform(0.5, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) / 3
    levels = (np.arange(256)[:, None] / 255) ** log_uniform(rng, 0.65, 1.55)
    gain = log_uniform(rng, 0.6, 1.25) * rng.uniform(0.88, 1.12, 3)
    table = ((levels * gain + rng.uniform(-0.05, 0.1)).clip(0, 1) * 255).astype(np.uint8)
    return cv2.LUT(cv2.transform(rgb, mix), table[:, None])


def degrade(rgb: np.ndarray, rng: np.random.Generator, smallest_scale: float, chance: float) -> np.ndarray:
    """Low resolution, sensor noise and compression, each with probability about `chance`."""
    height, width = rgb.shape[:2]
    if rng.random() < chance:
        scale = rng.uniform(smallest_scale, 0.9)
        rgb = cv2.resize(cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), (width, height))
    if rng.random() < chance / 2:
        strength = int(rng.integers(3, 14))
        rgb = cv2.add(rgb, rng.integers(-strength, strength + 1, rgb.shape, np.int8), dtype=cv2.CV_8U)
    if rng.random() < chance / 2:
        jpeg = cv2.imencode(".jpg", rgb, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 75))])[1]
        rgb = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return rgb
