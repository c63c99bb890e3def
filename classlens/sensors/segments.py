"""A camera's coded video in unbroken stretches: written to fragmented MP4 as it came, read back, and decoded."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import cast

import av

from classlens.sensors.events import Segment

TIME_BASE = Fraction(1, 90000)
FRAGMENTS = {
    "movflags": "frag_keyframe+empty_moov+default_base_moof",
    "frag_duration": "500000",  # Microseconds. Otherwise a kill would lose everything since the last keyframe.
    "flush_packets": "1",
    "video_track_timescale": str(TIME_BASE.denominator),
}


@dataclass(frozen=True)
class Coded:
    """One packet, free of any container, in units of TIME_BASE from its segment's start."""

    data: bytes
    pts: int
    dts: int
    keyframe: bool

    def packet(self) -> av.Packet:
        packet = av.Packet(self.data)
        packet.pts, packet.dts, packet.time_base, packet.is_keyframe = self.pts, self.dts, TIME_BASE, self.keyframe
        return packet


@dataclass(frozen=True)
class Reel:
    """A segment's packets, from the network or from its file. It begins with a keyframe."""

    start_s: float
    codec: str
    extradata: bytes | None
    packets: Iterable[Coded]

    def frames(self) -> Iterator[tuple[float, av.VideoFrame]]:
        decoder = cast(av.VideoCodecContext, av.CodecContext.create(self.codec, "r"))
        decoder.extradata = self.extradata
        for coded in _then_none(self.packets):
            with suppress(av.FFmpegError):
                for frame in decoder.decode(coded.packet() if coded else None):
                    if frame.pts is not None and not frame.is_corrupt:
                        yield self.start_s + float(frame.pts * TIME_BASE), frame


def _then_none(packets: Iterable[Coded]) -> Iterator[Coded | None]:
    yield from packets
    yield None


class SegmentFile:
    def __init__(self, path: Path, template: av.VideoStream) -> None:
        self._file = path.open("xb", buffering=0)
        self._container = av.open(self._file, "w", format="mp4", container_options=FRAGMENTS)
        self._stream = self._container.add_stream_from_template(template)

    def write(self, coded: Coded) -> None:
        packet = coded.packet()
        packet.stream = self._stream
        self._container.mux(packet)

    def sync(self) -> None:
        os.fsync(self._file.fileno())

    def close(self) -> None:
        with self._file, suppress(av.FFmpegError):
            self._container.close()


def read_reels(folder: Path, segments: Iterable[Segment], from_s: float = 0.0) -> Iterator[Reel]:
    """From the last keyframe before `from_s`. A file that a kill left empty or cut short gives what it has."""
    for segment in segments:
        if segment.file and segment.end_s + 2 > from_s:
            with (
                suppress(av.FFmpegError, OSError, IndexError),
                (folder / segment.file).open("rb") as file,
                av.open(file, "r", format="mp4") as container,
            ):
                stream = container.streams.video[0]
                packets = _from(container.demux(stream), (from_s - segment.start_s) / TIME_BASE)
                yield Reel(segment.start_s, stream.codec_context.name, stream.codec_context.extradata, packets)


def _from(packets: Iterable[av.Packet], first_pts: float) -> Iterator[Coded]:
    held: list[Coded] = []
    with suppress(av.FFmpegError):
        for packet in packets:
            if packet.pts is None or packet.dts is None or packet.is_corrupt:
                continue
            coded = Coded(bytes(packet), packet.pts, packet.dts, packet.is_keyframe)
            held = [coded] if coded.keyframe else [*held, coded]
            if coded.pts >= first_pts:
                yield from held
                held, first_pts = [], -float("inf")
