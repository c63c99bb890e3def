"""Paths as the library takes them."""

import os
from collections.abc import Iterable

PathLike = str | os.PathLike[str]


def one_or_many(paths: PathLike | Iterable[PathLike]) -> list[PathLike]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)
