"""Take a camera's RTSP stream, put it on the lesson clock, and cut it into segments without re-encoding."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Protocol
from urllib.parse import quote

import av
from av.container import InputContainer

from classlens.core.errors import DeviceError
from classlens.core.limits import MAX_PIXELS
from classlens.core.room import NetworkCamera
from classlens.sensors.anchor import Anchor
from classlens.sensors.logins import Logins, Refused
from classlens.sensors.segments import TIME_BASE, Coded

OPEN_S, READ_S = 8.0, 2.0
OPTIONS = {"rtsp_transport": "tcp", "allowed_media_types": "video", "fpsprobesize": "0"}
"""Sound is never asked for, and opening does not wait to measure the frame rate."""
CODECS = ("h264", "hevc")
SETTLE_S = 0.3
"""The first packets come in a burst, up to 1.7 s late. They are held until later ones have shown the true delay."""
JUMP_S = 1.0
"""Timestamps that step by more than this begin a new segment."""


class Sink(Protocol):
    def begin(self, start_s: float, stream: av.VideoStream) -> None: ...

    def write(self, coded: Coded) -> None: ...

    def end(self) -> None: ...


def connect(url: str) -> InputContainer:
    try:
        return av.open(url, options=OPTIONS, timeout=(OPEN_S, READ_S))
    except av.FFmpegError as error:
        problem = _explained(error)
    raise problem  # Out here, so that it does not carry the original along as its context.


@contextmanager
def opened(camera: NetworkCamera, logins: Logins) -> Iterator[tuple[av.VideoStream, Iterator[Coded]]]:
    """The stream and its packets from the first keyframe on. FFmpeg's errors hold the password, so none gets out."""
    account, url = logins.stream, camera.stream or ""
    if account.variable:
        url = url.replace("://", f"://{quote(account.user, safe='')}:{quote(account.password, safe='')}@", 1)
    with logins.attempt(account):
        container = connect(url)
    with container:
        stream = next(iter(container.streams.video), None)
        if stream is None or stream.codec_context is None or stream.codec_context.name not in CODECS:
            raise DeviceError("Its stream is not H.264 or H.265. Choose plain H.264 in the camera's settings.")
        if not 0 < stream.codec_context.width * stream.codec_context.height <= MAX_PIXELS:
            raise DeviceError("Its stream has no usable picture yet. Set a keyframe every second or two.")
        yield stream, _packets(container.demux(stream))


def _explained(error: av.FFmpegError) -> DeviceError:
    if isinstance(error, av.error.HTTPUnauthorizedError):
        return Refused(" (RTSP must be set to Digest with MD5)")
    reason = "timed out" if isinstance(error, av.error.ExitError) else error.strerror
    return DeviceError(f"No stream ({reason}). Check its stream address, cable and power.")


def _packets(demuxed: Iterator[av.Packet]) -> Iterator[Coded]:
    last = None
    try:
        for packet in demuxed:
            if (
                packet.dts is None
                or packet.pts is None
                or not packet.size
                or not (last is not None or packet.is_keyframe)
            ):
                continue
            pts, dts = (
                round(stamp * (packet.time_base or TIME_BASE) / TIME_BASE) for stamp in (packet.pts, packet.dts)
            )
            if last is not None and 0 <= last - dts < JUMP_S / TIME_BASE:
                dts = last + 1  # Cameras repeat a timestamp now and then, which MP4 cannot hold.
            last = dts
            yield Coded(bytes(packet), max(pts, dts), dts, packet.is_keyframe)
        problem = DeviceError("Its stream ended. Check the camera.")  # As a server that was killed does, silently.
    except av.FFmpegError as error:
        problem = _explained(error)
    raise problem


def pull(
    camera: NetworkCamera,
    logins: Logins,
    sink: Sink,
    segment_s: float,
    now_s: Callable[[], float],
    stop: threading.Event,
) -> None:
    """One connection, until `stop` or a DeviceError."""
    anchor, release_s = Anchor(), math.inf
    held: list[Coded] = []
    first: int | None = None
    last = 0
    with opened(camera, logins) as (stream, packets):
        try:
            for arrived in packets:
                anchor.place(float(arrived.dts * TIME_BASE), arrival_s := now_s())
                if abs(arrived.dts - last) * TIME_BASE > JUMP_S:
                    sink.end()
                    first, held, release_s = None, [], math.inf
                held.append(arrived)
                last, release_s = arrived.dts, min(release_s, arrival_s + SETTLE_S)
                while held and arrival_s >= release_s:
                    coded = held.pop(0)
                    if coded.keyframe and (first is None or (coded.dts - first) * TIME_BASE >= segment_s):
                        sink.end()
                        first = coded.dts
                        sink.begin(float(first * TIME_BASE) + anchor.offset_s - camera.latency_s, stream)
                    if first is not None:
                        sink.write(replace(coded, pts=coded.pts - first, dts=coded.dts - first))
                if stop.is_set():
                    return
        finally:
            sink.end()


@dataclass(frozen=True)
class Sample:
    codec: str
    size_px: tuple[int, int]
    rate_hz: float
    bitrate_mbps: float
    keyframe_s: float | None
    """None if no second keyframe came."""


def sample(camera: NetworkCamera, logins: Logins, longest_s: float = 5.0) -> Sample:
    """Measure the stream from one keyframe to the next."""
    seen: list[Coded] = []
    with opened(camera, logins) as (stream, packets):
        deadline = time.perf_counter() + longest_s
        for coded in packets:
            seen.append(coded)
            if len(seen) > 1 and (coded.keyframe or time.perf_counter() > deadline):
                break
        span_s = max(1e-3, float((seen[-1].dts - seen[0].dts) * TIME_BASE))
        mbps = 8e-6 * sum(len(coded.data) for coded in seen[:-1]) / span_s
        codec, keyframe_s = stream.codec_context, span_s if seen[-1].keyframe else None
        return Sample(codec.name, (codec.width, codec.height), (len(seen) - 1) / span_s, mbps, keyframe_s)
