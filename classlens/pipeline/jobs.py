"""Analyse a lesson in the background, for an interface that must stay responsive."""

import re
import shutil
import threading
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from classlens.core.errors import InputError
from classlens.core.store import Store
from classlens.pipeline.analyze import analyze
from classlens.sensors.footage import Progress


class Job:
    """Starts at once. `scratch` is a folder of uploads: they move into the lesson, and it is removed in any case."""

    def __init__(self, inputs: Sequence[Path], options: dict[str, Any], scratch: TemporaryDirectory[str]) -> None:
        self.name, self.share = inputs[0].name, 0.0
        self.folder: Path | None = None
        self.error: str | None = None
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(inputs, options, scratch), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._stop.set()

    def _advance(self, done_s: float, total_s: float | None) -> None:
        if self._stop.is_set():
            raise InputError("Stopped. Adding it again goes on from where it was.")
        self.share = min(1.0, done_s / total_s) if total_s else 0.0

    def _run(self, inputs: Sequence[Path], options: dict[str, Any], held: TemporaryDirectory[str]) -> None:
        scratch = Path(held.name)
        try:
            folder = analyze(inputs, on_progress=self._advance, **options).folder
            _take_in(Store(folder), scratch)
            self.folder = folder
        except (InputError, OSError) as error:
            self.error = re.sub(rf"{re.escape(str(scratch))}.[\w-]+.", "", str(error))
        except Exception as error:
            self.error = f"The analysis failed ({error!r})."
            raise
        finally:
            held.cleanup()


def _take_in(store: Store, scratch: Path) -> None:
    """A coder's events are in the lesson already, and need no second copy that `forget` would miss."""
    with store.writing(manifest := store.read_manifest()):
        for source in (source for source in manifest.sources if source.kind != "events"):
            for index, path in enumerate(map(Path, source.paths)):
                if path.is_relative_to(scratch.resolve()):
                    store.uploads.mkdir(exist_ok=True)
                    source.paths[index] = str(Path(shutil.move(path, store.uploads / path.name)).resolve())
        manifest.table_paths = {
            name: path for name, path in manifest.table_paths.items() if str(scratch.name) not in path
        }
        store.write_manifest(manifest)


def first_frame(inputs: Sequence[Path], start_s: float) -> np.ndarray:
    """The picture that exclusions are drawn on."""
    from classlens.sensors.pictures import Pictures
    from classlens.sensors.video import Video

    footage = Pictures(inputs[0], None) if inputs[0].is_dir() else Video(inputs, hasty=True)
    for frame in footage.frames(start_s, np.inf, 0.25, Progress()):
        return frame.rgb
    raise InputError(f"{inputs[0].name} has no picture at {start_s:g} s. Give an earlier start.")
