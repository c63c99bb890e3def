"""Read still pictures."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from classlens.core.errors import InputError
from classlens.core.limits import MAX_PIXELS, check_picture

SUFFIXES = {".avif", ".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}


def is_picture(path: Path) -> bool:
    """By its name. A hidden file is not one: macOS leaves a `._NAME.jpg` beside each picture on a memory card."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".")


def read_image(path: Path) -> np.ndarray:
    """RGB bytes (height, width, 3), upright as a photo viewer shows it."""
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path) as image,
        ):
            check_picture(path, *image.size)
            upright = ImageOps.exif_transpose(image)
            if upright.mode.startswith("I;16"):  # Pillow would clip these to white, not scale them.
                upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
            return np.asarray((upright.convert("RGBA") if upright.mode == "P" else upright).convert("RGB"))
    except UnidentifiedImageError:
        raise InputError(f"{path} is not a picture. Give a JPEG, PNG, WebP, AVIF, BMP or TIFF file.") from None
    except Image.DecompressionBombError:
        raise InputError(f"{path} is over the limit of {MAX_PIXELS // 10**6} megapixels. Scale it down.") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(
            f"{path} cannot be read ({getattr(error, 'strerror', None) or error}). "
            "Check the path, or copy the file again."
        ) from None
