"""Enlarge picture files: one, or a folder of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from classlens.core.errors import InputError
from classlens.core.paths import PathLike, atomic
from classlens.sensors.images import SUFFIXES, is_picture, read_image
from classlens.superres import enlarge_many, load_model
from classlens.superres.anchored import BATCH_PIXELS
from classlens.superres.pictures import Progress, check_options, check_size

SAVE_OPTIONS: dict[str, dict[str, Any]] = {
    "AVIF": {"quality": 95},
    "JPEG": {"quality": 95, "subsampling": 0},
    "PNG": {"compress_level": 3},
    "WEBP": {"lossless": True, "exact": True},
}
MAX_SIDE_PX = {"WEBP": 16383, "AVIF": 32768, "JPEG": 65500}


@dataclass(frozen=True)
class _Job:
    pixels: np.ndarray
    profile: bytes | None
    target: Path


def enlarge_files(
    source: PathLike,
    out: PathLike,
    scale: int,
    method: str = "fast",
    model: PathLike = "general",
    on_progress: Progress | None = None,
) -> list[Path]:
    """Enlarge a file to a file, or a folder's pictures into a folder with their names kept. Returns what was written.

    A bad picture in a folder does not stop the others: the InputError comes at the end.
    """
    check_options(scale, method)
    loaded, pairs = load_model(model, scale), _pairs(Path(source), Path(out))
    written, problems = list[Path](), list[InputError]()
    for jobs in _read_batches(pairs, scale, problems):

        def report(done: float, total: float | None, count: int = len(jobs)) -> None:
            if on_progress and total:
                on_progress(len(written) + len(problems) + count * done / total, len(pairs))

        for job, large in zip(jobs, enlarge_many([j.pixels for j in jobs], scale, method, loaded, report), strict=True):
            _write(job, large)
            written.append(job.target)
    if problems and len(pairs) > 1:
        raise InputError(f"{len(problems)} of {len(pairs)} pictures were left out. The first: {problems[0]}")
    if problems:
        raise problems[0]
    return written


def _pairs(source: Path, out: Path) -> list[tuple[Path, Path]]:
    if not source.exists():
        raise InputError(f"{source} does not exist. Give a picture, or a folder of pictures.")
    if source.is_dir():
        if out.is_file():
            raise InputError(f"{source} is a folder but {out} is a file. Give two folders, or two files.")
        paths = sorted(p for p in source.iterdir() if is_picture(p) and p.is_file())
        if not paths:
            raise InputError(f"{source} holds no pictures. Give a folder of JPEG, PNG, WebP, AVIF, BMP or TIFF files.")
        pairs = [(path, out / path.name) for path in paths]
    elif out.is_dir():
        raise InputError(f"{source} is a file but {out} is a folder. Give two files, or two folders.")
    elif out.suffix.lower() not in SUFFIXES:
        raise InputError(f"{out} does not name a picture format. End it in one of {', '.join(sorted(SUFFIXES))}.")
    else:
        pairs = [(source, out)]
    inputs = {_identity(path) for path, _ in pairs}
    for _, target in pairs:
        touched = [target.resolve(), Path(f"{target}.part").resolve()]  # `atomic` writes the second, then renames it.
        if any(path.exists() and _identity(path) in inputs for path in touched):
            raise InputError(f"Writing {target} would overwrite the input. Choose another place for the output.")
    return pairs


def _identity(path: Path) -> object:
    """The same for two names of one file: through a link, or in another case."""
    status = path.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def _read_batches(pairs: list[tuple[Path, Path]], scale: int, problems: list[InputError]) -> Iterator[list[_Job]]:
    jobs, pixels = [], 0
    for path, target in pairs:
        try:
            jobs.append(job := _read(path, target, scale))
        except InputError as error:
            problems.append(error)
            continue
        pixels += job.pixels.shape[0] * job.pixels.shape[1]
        if pixels >= BATCH_PIXELS:
            yield jobs
            jobs, pixels = [], 0
    if jobs:
        yield jobs


def _read(path: Path, target: Path, scale: int) -> _Job:
    """The picture with the channels and depth that it has, if the target's format can hold them."""
    pixels, kind = read_image(path), _format(target)
    check_size(path, pixels.shape[1], pixels.shape[0], scale)
    if max(pixels.shape[:2]) * scale > MAX_SIDE_PX.get(kind, np.inf):
        raise InputError(f"{target} would be over the {MAX_SIDE_PX[kind]} px a side that {kind} holds. Write a .png.")
    with Image.open(path) as image:
        grey = Image.getmodebase(image.mode) == "L"
        if image.mode in ("I", "F"):
            raise InputError(f"{path} has 32-bit pixels. Save it with 8 or 16 bits.")
        if image.mode.startswith("I;16") and kind in ("PNG", "TIFF"):
            pixels = np.asarray(ImageOps.exif_transpose(image)).astype(np.uint16)
        elif image.has_transparency_data and not image.mode.startswith("I;16"):
            pixels = np.asarray(ImageOps.exif_transpose(image).convert("LA" if grey else "RGBA"))
            if kind in ("JPEG", "BMP"):
                if pixels[..., -1].min() < 255:
                    raise InputError(f"{path} is partly transparent, which {kind} cannot hold. Write a .png.")
                pixels = pixels[..., 0] if grey else pixels[..., :3]
        elif grey:
            pixels = pixels[..., 0]
        return _Job(pixels, None if image.mode in ("CMYK", "LAB") else image.info.get("icc_profile"), target)


def _write(job: _Job, pixels: np.ndarray) -> None:
    kind = _format(job.target)
    with atomic(job.target) as file:
        profile = {"icc_profile": job.profile} if job.profile else {}
        Image.fromarray(pixels).save(file, kind, **SAVE_OPTIONS.get(kind, {}), **profile)


def _format(path: Path) -> str:
    return Image.registered_extensions()[path.suffix.lower()]
