"""Where a live camera's packets go: into the lesson's video files, and to its analysis."""

import queue
from collections.abc import Callable, Iterator
from pathlib import Path

import av

from classlens.core.manifest import Source
from classlens.sensors.events import Segment
from classlens.sensors.journal import next_file
from classlens.sensors.segments import TIME_BASE, Coded, Reel, SegmentFile

MAX_BACKLOG_BYTES = 128 * 2**20
TELL_EVERY_S = 0.5


class CameraFeed:
    """An `rtsp.Sink`. Recording never waits for analysis: what that has not reached is kept, still coded."""

    def __init__(
        self, source: Source, folder: Path | None, add: Callable[[Segment], None], warn: Callable[[str], None]
    ) -> None:
        self._source, self._folder, self._add, self._warn = source, folder, add, warn
        self._reels: queue.SimpleQueue[Reel | None] = queue.SimpleQueue()
        self._packets: queue.SimpleQueue[Coded | None] = queue.SimpleQueue()
        self._given = self._taken = 0
        self._analysed, self._behind = source.observations is not None, False
        self._file: SegmentFile | None = None
        self._segment: Segment | None = None
        self._end_s = 0.0

    def begin(self, start_s: float, stream: av.VideoStream) -> None:
        path = self._folder and next_file(self._folder, self._source.raw or "", ".mp4")
        self._file, file = (SegmentFile(path, stream), path.name) if path else (None, None)
        self._end_s = start_s
        self._segment = Segment(source=self._source.name, file=file, start_s=start_s, end_s=start_s)
        self._add(self._segment)
        if self._analysed:
            packets, codec = queue.SimpleQueue[Coded | None](), stream.codec_context
            self._packets = packets
            self._reels.put(Reel(start_s, codec.name, codec.extradata, self._drain(packets)))

    def write(self, coded: Coded) -> None:
        assert self._segment
        if self._file:
            self._file.write(coded)
        self._end_s = max(self._end_s, self._segment.start_s + float(coded.pts * TIME_BASE))
        if self._end_s > self._segment.end_s + TELL_EVERY_S:
            self._tell()
        if self._analysed:
            self._pass_on(coded)

    def end(self) -> None:
        file, self._file = self._file, None
        if self._segment:
            self._tell()
            self._packets.put(None)
        self._segment = None
        if file:
            file.close()

    def close(self) -> None:
        self._reels.put(None)

    def reels(self) -> Iterator[Reel]:
        return iter(self._reels.get, None)

    def _tell(self) -> None:
        assert self._segment
        self._segment = self._segment.model_copy(update={"end_s": self._end_s})
        self._add(self._segment)
        if self._file:
            self._file.sync()

    def _pass_on(self, coded: Coded) -> None:
        backlog = self._given - self._taken
        if backlog > MAX_BACKLOG_BYTES and not self._behind:
            self._behind, self._analysed = True, self._folder is None
            then = "Parts are skipped, and count as unseen" if self._analysed else "The rest is analysed at the end"
            self._warn(f"This computer cannot keep up with {self._source.name}. {then}. Use a smaller stream.")
        elif coded.keyframe and backlog < MAX_BACKLOG_BYTES / 2:
            self._behind = False
        if not self._behind:
            self._given += len(coded.data)
            self._packets.put(coded)

    def _drain(self, packets: "queue.SimpleQueue[Coded | None]") -> Iterator[Coded]:
        for coded in iter(packets.get, None):
            self._taken += len(coded.data)
            yield coded
