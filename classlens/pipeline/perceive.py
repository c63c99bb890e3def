"""Run one camera's frames through perception into the lesson store, chunk by chunk."""

import json
import math
import queue
import threading
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image

from classlens.core.errors import InputError
from classlens.core.intervals import clock
from classlens.core.limits import check_lesson
from classlens.core.manifest import Source
from classlens.core.observations import Chunk
from classlens.core.paths import atomic
from classlens.core.room import Room
from classlens.core.settings import Settings
from classlens.core.store import CHUNK_S, ChunkLog
from classlens.fusion.camera_seats import picture_to_room
from classlens.perception.consent import areas_in_frame, cover
from classlens.perception.models import Models
from classlens.perception.watcher import Watcher
from classlens.sensors.footage import Footage, Frame, OnProgress, Progress

STILL_SIDE_PX = 1920
READ_AHEAD = 4
SHORTFALL_S = 1.0

T = TypeVar("T")


@dataclass
class _Position:
    """What the writer carries between chunks, besides the watcher's own state."""

    chunks: int = 0
    last_s: float | None = None
    heads_by_view: list[int] = field(default_factory=list)
    still_s: float | None = None
    still_view: int = -1
    still_heads: int = 0
    size_px: tuple[int, int] | None = None
    progress: dict[str, float] = field(default_factory=dict)


class CameraWriter:
    """Takes frames in time order. A new one on the same log goes on after the last whole chunk, at `resume_s`."""

    def __init__(
        self, source: Source, log: ChunkLog, models: Models, chunk_s: float = CHUNK_S, pictures: bool = True
    ) -> None:
        """Without `pictures`, neither a still nor the keyframes that follow the camera's motion reach the disk."""
        state = log.read_checkpoint()
        self.position = _Position(**json.loads(str(state["position"]))) if state else _Position()
        self._source = source
        self._log, self._chunk_s, self._watcher = log, chunk_s, Watcher(models, self._source, state)
        self._pictures = pictures
        self._pending: list[Chunk] = []
        self._still: np.ndarray | None = None

    @property
    def resume_s(self) -> float:
        return 0.0 if self.position.last_s is None else self.position.last_s + 1e-5

    def add(self, frame: Frame, progress: Progress) -> Chunk:
        if self._pending and frame.time_s // self._chunk_s != self._pending[0].frames.time_s[0] // self._chunk_s:
            self.flush()
        seen = self._watcher.look(frame)
        self._pending.append(seen)
        self.position.last_s, self.position.progress = frame.time_s, asdict(progress)
        self._consider_as_still(frame, seen)
        return seen

    def flush(self) -> None:
        if not self._pending:
            return
        self._log.write(self.position.chunks, Chunk.concatenate(self._pending))
        self.position.chunks += 1
        if self._still is not None and self._pictures:
            image = Image.fromarray(self._still)
            image.thumbnail((STILL_SIDE_PX, STILL_SIDE_PX))
            with atomic(self._log.still) as file:
                image.save(file, "JPEG", quality=88)
        self._log.write_checkpoint(
            self._watcher.state(self._pictures) | {"position": np.array(json.dumps(asdict(self.position)))}
        )
        self._pending, self._still = [], None

    def describe(self, source: Source) -> Source:
        size_px = self.position.size_px
        return source.model_copy(update={"still_s": self.position.still_s, "size_px": size_px and tuple(size_px)})

    def _consider_as_still(self, frame: Frame, seen: Chunk) -> None:
        """The still is the fullest frame of the view in which most heads have been seen."""
        at, view, heads = self.position, int(seen.frames.view[0]), len(seen.observations)
        if view >= 0:
            at.heads_by_view += [0] * (view + 1 - len(at.heads_by_view))
            at.heads_by_view[view] += heads
        leads = view >= 0 and view == np.argmax(at.heads_by_view)
        if at.still_s is None or (leads and (view != at.still_view or heads > at.still_heads)):
            at.still_s, at.still_view, at.still_heads = frame.time_s, view, heads
            areas = areas_in_frame(self._source, view, seen.frames.to_view[0])
            at.size_px, self._still = (
                (frame.rgb.shape[1], frame.rgb.shape[0]),
                cover(frame.rgb, seen.masks.head_xyxy, areas),
            )


def camera_of(path: Path, room: Room | None) -> str:
    """The name of the room's camera that made this file: the only one on the class, or the one it is named after."""
    if room is None or not room.seats:
        return "camera"
    cameras = [camera for camera in room.cameras if camera.role == "class"]
    cameras = [camera for camera in cameras if camera.name.casefold() == path.stem.casefold()] or cameras
    if len(cameras) != 1:
        raise InputError(
            f"The room has {len(cameras)} cameras on the class, so {path} cannot be tied to its seats. "
            "Name the file after one that the room lists, or leave out --room."
        )
    picture_to_room(cameras[0], room)  # Fails now, and not after the whole video.
    return cameras[0].name


def perceive(
    footage: Footage, source: Source, log: ChunkLog, models: Models, settings: Settings, on_progress: OnProgress | None
) -> Source:
    """Fill `log`, going on from its checkpoint, and return the source with what was decoded."""
    start_s, end_s = settings.start_s, settings.end_s or math.inf
    expected_s = None if footage.expected_s is None else min(end_s, footage.expected_s) - start_s
    writer = CameraWriter(source, log, models)
    progress = Progress(**writer.position.progress)  # type: ignore[arg-type]
    frames = footage.frames(max(start_s, writer.resume_s), end_s, settings.tick_s, progress)
    # A file is resumed after an interruption. A live stream cannot be, so there it is how the user ends the lesson.
    ending = () if footage.paths else (KeyboardInterrupt,)
    with suppress(*ending), closing(_read_ahead((frame, replace(progress)) for frame in frames)) as ahead:
        for frame, so_far in ahead:
            check_lesson(frame.time_s - start_s)
            writer.add(frame, so_far)
            if on_progress:
                on_progress(frame.time_s - start_s, expected_s)
    writer.flush()
    if writer.position.last_s is None:
        where = " between --start and --end" if start_s or settings.end_s else ""
        raise InputError(
            f"No frame of {source.paths[0]} could be decoded{where}. Check that it plays in a video player."
        )
    end_s = min(end_s, progress.reached_s)
    decoded_s = max(0.0, end_s - start_s - progress.lost_s)
    notes = list(source.notes)
    if progress.damaged_frames or decoded_s < (expected_s or 0) - SHORTFALL_S:
        skipped = f", and {progress.damaged_frames} damaged frames were skipped" if progress.damaged_frames else ""
        notes.append(
            f"The recording is damaged or incomplete: {clock(decoded_s)} of the expected "
            f"{clock(expected_s or end_s - start_s)} could be decoded{skipped}. The rest counts as unseen."
        )
    counts = {"expected_s": expected_s, "decoded_s": round(decoded_s, 3), "damaged_frames": progress.damaged_frames}
    return writer.describe(source).model_copy(update=counts | {"span_s": (start_s, end_s), "notes": notes})


def _read_ahead(items: Iterator[T]) -> Generator[T, None, None]:
    """Produce `items` on another thread, so that decoding overlaps inference."""
    ready: queue.Queue[tuple[T] | Exception | None] = queue.Queue(READ_AHEAD)
    stop = threading.Event()

    def produce() -> None:
        try:
            for item in items:
                ready.put((item,))
                if stop.is_set():
                    return
            ready.put(None)
        except Exception as error:
            ready.put(error)

    thread = threading.Thread(target=produce, daemon=True)
    thread.start()
    try:
        while (entry := ready.get()) is not None:
            if isinstance(entry, Exception):
                raise entry
            yield entry[0]
    finally:
        stop.set()
        while thread.is_alive():
            with suppress(queue.Empty):
                ready.get(timeout=0.01)
