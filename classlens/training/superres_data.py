"""Pictures for training and measuring super-resolution, and the small, spoiled copies that a model learns from."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from classlens.core.errors import InputError
from classlens.sensors.images import is_picture, read_image
from classlens.superres.resize import LUMA, rescale
from classlens.training.augment import log_uniform

TILE_PX = 24
"""The side of a training tile, before it is enlarged."""
FACE_SIDES_PX = (24, 64)
"""The range of sizes to which a close-up's shorter side is reduced."""
T91_VALIDATION_EVERY = 15
TEST_PERSON_EVERY = 5


def pictures_in(folder: Path) -> list[Path]:
    paths = sorted(path for path in folder.rglob("*") if is_picture(path))
    if not paths:
        raise InputError(f"No pictures were found in {folder}. Check the path; docs/superres.md says what is needed.")
    return paths


def t91(data: Path, validation: bool = False) -> list[Path]:
    paths = sorted(pictures_in(data / "superres" / "t91"), key=lambda path: path.name)
    return [path for index, path in enumerate(paths, 1) if (index % T91_VALIDATION_EVERY == 0) == validation]


def portraits(data: Path, test: bool = False) -> list[Path]:
    """Files are named PERSON-EXPRESSION. Every fifth person is kept for the test."""
    paths = pictures_in(data / "faces")
    people = sorted({path.stem.split("-")[0] for path in paths})
    kept = set(people[TEST_PERSON_EVERY - 1 :: TEST_PERSON_EVERY])
    return [path for path in paths if (path.stem.split("-")[0] in kept) == test]


def read_luma(path: Path) -> np.ndarray:
    return read_image(path) @ LUMA


def scene_tiles(pictures: list[np.ndarray], scale: int, count: int, rng: np.random.Generator) -> np.ndarray:
    """Sharp tiles (count, side, side) from pictures at random sizes and angles, in random order."""
    side, tiles = TILE_PX * scale, list[np.ndarray]()
    while len(tiles) < count:
        for picture in pictures:
            factor = 1.0 if rng.random() < 0.15 else rng.uniform(0.45, 1)
            # Turning blurs a little, which only a later reduction hides.
            view = rescale(_turn(picture, rng.uniform(0, 90)) if factor < 0.8 else picture, factor)
            tiles.extend(_cut(view, side, max(1, round(picture.size / side**2)), rng))
    return levels(np.stack(tiles)[rng.permutation(len(tiles))[:count]])


def face_tiles(pictures: list[np.ndarray], scale: int, count: int, rng: np.random.Generator) -> np.ndarray:
    """Sharp tiles from close-ups at random sizes, tilts and exposures."""
    tiles = list[np.ndarray]()
    while len(tiles) < count:
        picture = pictures[rng.integers(len(pictures))]
        factor = min(1, log_uniform(rng, *FACE_SIDES_PX) * scale / min(picture.shape))
        view = rescale(_turn(picture, rng.normal(0, 8)) if factor < 0.8 else picture, factor)
        view = 255 * (view.clip(0) / 255) ** log_uniform(rng, 0.75, 1.35) * rng.uniform(0.6, 1.1)
        tiles.extend(_cut(view, TILE_PX * scale, 2, rng))
    return levels(np.stack(tiles)[rng.permutation(count)])


def reduce(high: np.ndarray, scale: int) -> np.ndarray:
    """The clean small copy: bicubic, in whole levels."""
    return levels(rescale(high, 1 / scale))


def spoil(
    high: np.ndarray, scale: int, blur_px: float, noise: float, jpeg: int, rng: np.random.Generator
) -> np.ndarray:
    """A small copy as a camera gives it. `blur_px` is a sigma in its own pixels; 0 leaves a step out."""
    low = rescale(cv2.GaussianBlur(high, (0, 0), blur_px * scale) if blur_px else high, 1 / scale)
    low = levels(low + noise * rng.standard_normal(low.shape, np.float32))
    if jpeg:
        top, left = rng.integers(8, size=2)  # A face is seldom in step with the encoder's blocks.
        shifted = np.pad(low, ((top, 0), (left, 0)), "symmetric").astype(np.uint8)
        encoded = cv2.imencode(".jpg", shifted, [cv2.IMWRITE_JPEG_QUALITY, jpeg])[1]
        low = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE), np.float32)[top:, left:]
    return low


def spoil_randomly(tiles: Iterable[np.ndarray], scale: int, rng: np.random.Generator) -> np.ndarray:
    """Each tile blurred, noisy or compressed, or several of these."""
    spoiled = []
    for tile in tiles:
        blurred, noisy, compressed = rng.permutation([True, *(rng.random(2) < 0.6)])
        blur_px, noise, jpeg = rng.uniform(0.25, 0.9), rng.uniform(1, 6), int(rng.integers(40, 95))
        spoiled.append(spoil(tile, scale, blurred * blur_px, noisy * noise, int(compressed * jpeg), rng))
    return np.stack(spoiled)


def levels(planes: np.ndarray) -> np.ndarray:
    return planes.round().clip(0, 255).astype(np.float32, copy=False)


def _turn(picture: np.ndarray, angle_deg: float) -> np.ndarray:
    height, width = picture.shape
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle_deg, 1)
    return cv2.warpAffine(picture, matrix, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)


def _cut(picture: np.ndarray, side: int, count: int, rng: np.random.Generator) -> list[np.ndarray]:
    picture = np.pad(picture, [(0, max(0, side - length)) for length in picture.shape], "symmetric")
    corners = rng.integers(np.array(picture.shape) - side + 1, size=(count, 2))
    return [picture[top : top + side, left : left + side].copy() for top, left in corners]
