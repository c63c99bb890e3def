"""Enlarge whole pictures by any method: their colour, alpha, number type and size."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise, product

import numpy as np

from classlens.core.errors import InputError
from classlens.core.limits import MAX_PIXELS
from classlens.core.paths import PathLike
from classlens.superres.anchored import BATCH_PIXELS
from classlens.superres.model import JUDGED_PX, Model, load_model
from classlens.superres.resize import LUMA, rescale

SCALES = (2, 3, 4)
METHODS = ("fast", "amsrr", "ksvd")
TILE_PX, HALO_PX = 256, 16
"""A larger picture is enlarged in tiles, each with this much of its surroundings."""
PAPER_BORDER_PX, PAPER_MIN_PX = 2, 16
"""The paper's methods work on a mirrored copy with this border and at least this side."""

Progress = Callable[[float, float | None], None]


def enlarge(
    picture: np.ndarray,
    scale: int,
    method: str = "fast",
    model: PathLike | Model = "general",
    on_progress: Progress | None = None,
) -> np.ndarray:
    """`picture`, `scale` times as high and wide, with the same channels and number type.

    It is (height, width), or (height, width, channels) for grey, grey and alpha, RGB or RGBA; uint8, uint16, or floats
    from 0 to 1. Brightness is reconstructed; colour and alpha are interpolated. `model` matters to `fast` only.
    """
    return enlarge_many([picture], scale, method, model, on_progress)[0]


def enlarge_many(
    pictures: Iterable[np.ndarray],
    scale: int,
    method: str = "fast",
    model: PathLike | Model = "general",
    on_progress: Progress | None = None,
) -> list[np.ndarray]:
    """`enlarge` for each picture. Those of one size are done together, which is much quicker for small ones."""
    check_options(scale, method)
    scale = int(scale)
    loaded, arrays = load_model(model, scale), [np.asarray(picture) for picture in pictures]
    alike = defaultdict(list)
    for index, array in enumerate(arrays):
        _check(array, scale)
        alike[array.shape, array.dtype].append(index)
    results, done, total = dict[int, np.ndarray](), 0, sum(array.shape[0] * array.shape[1] for array in arrays)

    def advance(pixels: int) -> None:
        nonlocal done
        done += pixels
        if on_progress:
            on_progress(done, total)

    for (shape, _), members in alike.items():
        step = max(1, BATCH_PIXELS // (shape[0] * shape[1]))
        for batch in (members[start : start + step] for start in range(0, len(members), step)):
            large = _enlarge_stack(np.stack([np.atleast_3d(arrays[i]) for i in batch]), method, loaded, advance)
            results |= dict(zip(batch, large if len(shape) == 3 else large[..., 0], strict=True))
    return [results[index] for index in range(len(arrays))]


def check_options(scale: int, method: str) -> None:
    if scale not in SCALES:
        raise InputError(f"The scale is {scale!r}. Choose 2, 3 or 4.")
    if method not in METHODS:
        raise InputError(f"There is no method {method!r}. Choose fast, amsrr or ksvd.")


def check_size(name: object, width: int, height: int, scale: int) -> None:
    if width * height * scale**2 > MAX_PIXELS:
        raise InputError(
            f"{name} would become {width * scale} x {height * scale}, over the limit of {MAX_PIXELS // 10**6} "
            "megapixels. Crop it, or choose a smaller scale."
        )


def _check(picture: np.ndarray, scale: int) -> None:
    if picture.ndim not in (2, 3) or not picture.size or np.atleast_3d(picture).shape[2] > 4:
        raise InputError(f"The picture's shape is {picture.shape}. Give (height, width) or (height, width, 1 to 4).")
    check_size("The picture", picture.shape[1], picture.shape[0], scale)
    if picture.dtype.kind == "f":
        if not (picture.min() >= -0.5 and picture.max() <= 1.5):  # Resampling overshoots a little; NaN fails.
            raise InputError(f"The picture runs from {picture.min()} to {picture.max()}. Scale floats to 0 to 1.")
    elif picture.dtype not in (np.uint8, np.uint16):
        raise InputError(f"The picture holds {picture.dtype}. Give uint8, uint16, or floats from 0 to 1.")


def _enlarge_stack(stack: np.ndarray, method: str, model: Model, advance: Callable[[int], None]) -> np.ndarray:
    """(count, height, width, channels), tile by tile."""
    count, height, width, channels = stack.shape
    scale, whole = model.scale, stack.dtype.kind == "u"
    white = np.iinfo(stack.dtype).max if whole else 1
    weights = (LUMA if channels >= 3 else np.ones(1, np.float32)) * (255 / white)

    def brightness(part: np.ndarray) -> np.ndarray:
        return part[..., : len(weights)].astype(np.float32) @ weights

    top, left = max(0, (height - JUDGED_PX) // 2), max(0, (width - JUDGED_PX) // 2)
    choices = model.choose(brightness(stack[:, top : top + JUDGED_PX, left : left + JUDGED_PX]))
    result = np.empty((count, height * scale, width * scale, channels), stack.dtype)
    for (read_y, keep_y, write_y), (read_x, keep_x, write_x) in product(_tiles(height, scale), _tiles(width, scale)):
        part = stack[:, read_y, read_x]
        low = brightness(part)
        high = model.enlarge(low, choices) if method == "fast" else np.stack([_paper(p, scale, method) for p in low])
        high *= white / 255
        for channel in range(channels):
            if channel < len(weights):
                plane = rescale(part[..., channel] - low * (white / 255), scale) + high
            else:
                plane = rescale(part[..., channel], scale)
            plane.clip(0, white, out=plane)
            result[:, write_y, write_x, channel] = (np.rint(plane, out=plane) if whole else plane)[:, keep_y, keep_x]
        advance(result[:, write_y, write_x, 0].size // scale**2)
    return result


def _tiles(length: int, scale: int) -> list[tuple[slice, slice, slice]]:
    """Along one axis: what to read, which part of its enlargement to keep, and where that goes."""
    edges = np.linspace(0, length, -(-length // TILE_PX) + 1).astype(int).tolist()
    tiles = []
    for start, end in pairwise(edges):
        first = max(0, start - HALO_PX)
        keep = slice((start - first) * scale, (end - first) * scale)
        tiles.append((slice(first, end + HALO_PX), keep, slice(start * scale, end * scale)))
    return tiles


def _paper(low: np.ndarray, scale: int, method: str) -> np.ndarray:
    from classlens.superres import amsrr, samples, sparse  # These load SciPy, which the fast path starts without.

    border, (height, width) = PAPER_BORDER_PX, low.shape
    padded = np.pad(low, [(border, max(border, PAPER_MIN_PX - length)) for length in low.shape], "symmetric")
    own = samples.self_samples(padded, scale)
    high = sparse.reconstruct(padded, scale, own)
    if method == "amsrr":
        high = amsrr.refine(amsrr.reestimate(high, scale, own), padded)
    return high[border * scale :, border * scale :][: height * scale, : width * scale]
