"""A recording's MCAP files: one for each Kinect and one for events, for each run of the recorder."""

import heapq
import json
import os
import struct
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from mcap.exceptions import McapError
from mcap.records import Channel, Chunk, Message
from mcap.stream_reader import StreamReader, breakup_chunk
from mcap.writer import Writer
from pydantic import ValidationError
from zstandard import ZstdError

from classlens.core.manifest import Source
from classlens.sensors.events import TOPICS, Bodies, Event, Logbook
from classlens.sensors.link.batches import LAYOUT

EVENTS = "events"
CHUNK_BYTES = 2**14
LARGEST_RECORD_BYTES = 2**26

Entry = tuple[float, Event | Bodies]
"""With the time at which it reached the recorder."""


def next_file(folder: Path, stem: str, suffix: str) -> Path:
    return folder / f"{stem}.{max(_files(folder, stem, suffix), default=0) + 1:04}{suffix}"


def _files(folder: Path, stem: str, suffix: str) -> dict[int, Path]:
    numbered = ((path.stem.removeprefix(f"{stem}."), path) for path in folder.glob(f"{stem}.*{suffix}"))
    return dict(sorted((int(number), path) for number, path in numbered if number.isdecimal()))


class Journal:
    """Writes new files beside those of earlier runs. Any thread may add; what was flushed survives a kill."""

    def __init__(self, folder: Path, sources: Sequence[Source]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._lock = threading.Lock()
        stems = [EVENTS, *(s.raw for s in sources if s.kind == "kinect" and s.raw)]
        self._files = [next_file(folder, stem, ".mcap").open("xb") for stem in stems]
        self._writers = events, *kinects = [Writer(file, CHUNK_BYTES) for file in self._files]
        self._channels: dict[type[Event] | str, tuple[Writer, int]] = {}
        for writer in self._writers:
            writer.start(library="classlens")
        for topic, kind in TOPICS.items():
            schema = events.register_schema(kind.__name__, "jsonschema", json.dumps(kind.model_json_schema()).encode())
            self._channels[kind] = events, events.register_channel(topic, "json", schema)
        for writer, source in zip(kinects, (s for s in sources if s.kind == "kinect" and s.raw), strict=True):
            schema = writer.register_schema("Batch", "text", LAYOUT.encode())
            self._channels[source.name] = writer, writer.register_channel("skeletons", "classlens-batch-1", schema)

    def add(self, time_s: float, item: Event | Bodies) -> None:
        if isinstance(item, Bodies):
            (writer, channel), data = self._channels[item.source], item.data
        else:
            (writer, channel), data = self._channels[type(item)], item.model_dump_json().encode()
        time_ns = max(0, round(time_s * 1e9))
        with self._lock:
            writer.add_message(channel, time_ns, data, time_ns)

    def flush(self) -> None:
        with self._lock:
            for writer, file in zip(self._writers, self._files, strict=True):
                writer.flush()
                file.flush()
        for file in self._files:
            os.fsync(file.fileno())

    def close(self) -> None:
        with self._lock:
            for writer, file in zip(self._writers, self._files, strict=True):
                with file:
                    writer.finish()


def read_events(folder: Path) -> Iterator[tuple[float, Event]]:
    for topic, message in _messages(folder, EVENTS):
        if topic in TOPICS:
            with suppress(ValidationError):
                yield message.log_time / 1e9, TOPICS[topic].model_validate_json(message.data)


def read_logbook(folder: Path) -> Logbook:
    logbook = Logbook()
    for _, event in read_events(folder):
        logbook.add(event)
    return logbook


def read_bodies(folder: Path, source: Source) -> Iterator[tuple[float, Bodies]]:
    for _, message in _messages(folder, source.raw or ""):
        yield message.log_time / 1e9, Bodies(source.name, message.data)


def read_entries(folder: Path, sources: Sequence[Source]) -> Iterator[Entry]:
    """Everything, in the order in which it arrived."""
    streams: list[Iterator[Entry]] = [read_events(folder)]
    streams += [read_bodies(folder, source) for source in sources if source.kind == "kinect"]
    return heapq.merge(*streams, key=lambda entry: entry[0])


def _messages(folder: Path, stem: str) -> Iterator[tuple[str, Message]]:
    """Up to where each file was cut off, and without the chunks that fail their checksum."""
    for path in _files(folder, stem, ".mcap").values():
        topics: dict[int, str] = {}
        with path.open("rb") as file, suppress(McapError, struct.error, ValueError, OverflowError):
            for chunk in StreamReader(file, emit_chunks=True, record_size_limit=LARGEST_RECORD_BYTES).records:
                for record in _records(chunk) if isinstance(chunk, Chunk) else [chunk]:
                    if isinstance(record, Message):
                        yield topics.get(record.channel_id, ""), record
                    elif isinstance(record, Channel):
                        topics[record.id] = record.topic


def _records(chunk: Chunk) -> Sequence[object]:
    with suppress(McapError, ZstdError, struct.error, ValueError):
        if chunk.uncompressed_size <= LARGEST_RECORD_BYTES:
            return breakup_chunk(chunk, validate_crc=True)
    return []
