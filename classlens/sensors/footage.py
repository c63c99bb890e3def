"""What a video and a folder of pictures have in common: frames on the lesson clock."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np

OnProgress = Callable[[float, float | None], None]
"""Called with the seconds analysed, and the seconds in all if they are known."""


@dataclass(frozen=True)
class Frame:
    time_s: float
    rgb: np.ndarray
    """Upright, with square pixels."""
    between: tuple[Callable[[], np.ndarray], ...] = ()
    """Some of the frames since the one before, for seeing blinks. Each is converted only if it is called for."""


@dataclass
class Progress:
    """How far reading has come, and what it lost on the way."""

    reached_s: float = 0.0
    lost_s: float = 0.0
    damaged_frames: int = 0


class Footage(Protocol):
    paths: Sequence[Path]
    """Empty for a live stream."""
    expected_s: float | None
    """None where the file does not say how long it is."""
    date: str | None

    def frames(self, start_s: float, end_s: float, step_s: float, progress: Progress) -> Iterator[Frame]:
        """One frame for each multiple of `step_s` in the range, chosen by timestamp alone."""
        ...


def natural_order(name: str | Path) -> list[int | str]:
    """A sort key under which `frame9` comes before `frame10`."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", str(name).casefold()))]


def fingerprint(paths: Sequence[Path]) -> str:
    """Tells one content from another without reading gigabytes: every size, and the two ends of up to 32 files."""
    digest = hashlib.sha256(str([path.stat().st_size for path in paths]).encode())
    for path in paths[:: -(-len(paths) // 32)]:
        with path.open("rb") as file:
            digest.update(file.read(2**20))
            file.seek(max(0, path.stat().st_size - 2**20))
            digest.update(file.read())
    return digest.hexdigest()
