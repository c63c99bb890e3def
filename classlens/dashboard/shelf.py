"""The lessons that are open, shared by every tab, so that each is fused once."""

import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from classlens.core.errors import InputError
from classlens.core.store import Store
from classlens.pipeline.review import Review

if TYPE_CHECKING:
    from classlens.pipeline.playback import Playback

OPEN_LESSONS = 3


@lru_cache(OPEN_LESSONS)
def review_of(folder: Path) -> Review:
    return Review(folder)


def playback_of(folder: Path) -> "Playback":
    manifest = Store(folder).read_manifest()
    present = [Path(path).exists() for source in manifest.sources for path in source.paths]
    return _playback(folder, manifest.model_dump_json(include={"sources", "room", "finished"}) + str(present))


@lru_cache(OPEN_LESSONS)
def _playback(folder: Path, _state: str) -> "Playback":
    from classlens.pipeline.playback import Playback  # PyAV and OpenCV are slow to import.

    return Playback(review_of(folder))


@lru_cache(OPEN_LESSONS)
def prepare(folder: Path, _finished: bool) -> None:
    """Fuse the lesson and open its footage while the observer reads the first page."""

    def run() -> None:
        with suppress(InputError, OSError):
            playback_of(folder).cameras()
            review_of(folder).prepare()
            playback_of(folder).bodies()

    threading.Thread(target=run, daemon=True).start()
