"""Read video files by their timestamps, several parts as one lesson, skipping damage."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from classlens.core.errors import InputError
from classlens.core.limits import check_picture
from classlens.core.settings import TICK_S
from classlens.sensors.footage import Frame, Progress

GAP_S = 2.0
"""A longer wait for the next frame, and five times the usual one, is lost time and not a low frame rate."""
CLOCK_RESET_S = 1.0
CLOCK_LEAP_S = 3600.0
"""Timestamps that go back, or leap ahead, by this much were restarted by the recorder; the lesson was not."""
SMEAR_S = 5.0
"""Frames after a damaged one inherit its errors. They are skipped until the next keyframe, or for this long."""
SEEK_MARGIN_S, UNINDEXED_MARGIN_S = 20.0, 3.0
BETWEEN_S = 1 / 16
"""A blink lasts a tenth of a second or more."""
SPARED_GAP_S = 0.085
"""Frames are left undecoded only where no longer a gap results, so that a blink still shows in one that is decoded."""
_STREAMS = ("mpegts", "mpeg")
"""Formats without an index: packets can be lost from them with no error, and their clock can restart."""


@dataclass(frozen=True)
class _Part:
    path: Path
    duration_s: float | None
    date: str | None
    unbroken: bool = True
    """Whether its clock runs from its start to its end without a restart."""


class Video:
    """Each part begins where the one before it ends, and the first frame of the first is second 0."""

    def __init__(self, paths: Sequence[Path], hasty: bool = False) -> None:
        """`hasty` jumps straight to a moment, for playing it, without reading what came before for damage."""
        self.paths, self._hasty = paths, hasty
        self._parts = [_probe(path) for path in paths]
        durations = [part.duration_s for part in self._parts]
        self.expected_s = None if None in durations else sum(filter(None, durations))
        self.date = self._parts[0].date

    def frames(self, start_s: float, end_s: float, step_s: float, progress: Progress) -> Iterator[Frame]:
        sampler, offset_s = Sampler(start_s, step_s), 0.0
        for part in self._parts:
            if offset_s >= end_s:
                return
            declared_end_s = offset_s + (part.duration_s or 0)
            if part.duration_s is None or declared_end_s > start_s or part is self._parts[-1]:
                with _open(part.path) as container:
                    stream = _video_stream(container, part.path)
                    self._seek(container, stream, part, start_s - offset_s)
                    yield from sample(container, stream, offset_s, end_s, sampler, progress)
            if part is not self._parts[-1]:
                progress.lost_s += max(0.0, min(declared_end_s, end_s) - max(progress.reached_s, start_s))
            offset_s = max(declared_end_s, progress.reached_s)

    def _seek(self, container: InputContainer, stream: av.VideoStream, part: _Part, time_s: float) -> None:
        followed = container.format.name in (*_STREAMS, "avi")  # Their clocks must be followed to be exact.
        time_s -= (UNINDEXED_MARGIN_S if container.format.name in _STREAMS else 0) if self._hasty else SEEK_MARGIN_S
        if time_s > 0 and (not followed or (self._hasty and part.unbroken)):
            with suppress(av.FFmpegError):
                container.seek(int((time_s + _first_s(stream)) / (stream.time_base or 1)), stream=stream)

    def sound(self, start_s: float, end_s: float, rate_hz: int) -> np.ndarray:
        """(2, samples), silent where there is none."""
        samples, offset_s = np.zeros((2, round((end_s - start_s) * rate_hz)), np.float32), 0.0
        for part in self._parts:
            if part.unbroken and offset_s < end_s and offset_s + (part.duration_s or math.inf) > start_s:
                with _open(part.path) as container, suppress(av.FFmpegError):
                    stream = _video_stream(container, part.path)
                    self._seek(container, stream, part, start_s - offset_s - 0.2)
                    _mix(container, samples, _first_s(stream) + start_s - offset_s, rate_hz)
            offset_s += part.duration_s or math.inf
        return samples


def _mix(container: InputContainer, samples: np.ndarray, start_s: float, rate_hz: int) -> None:
    """Fill `samples` from the file's first sound track, beginning at `start_s` on the file's clock."""
    resampler, at = av.AudioResampler("fltp", "stereo", rate_hz), None
    for frame in container.decode(audio=0) if container.streams.audio else ():
        stamped = round(((frame.time or 0) - start_s) * rate_hz)
        # Timestamps are rounded, and placing each block by its own would crackle.
        at = stamped if at is None or abs(stamped - at) > rate_hz / 20 else at
        for block in (part.to_ndarray() for part in resampler.resample(frame)):
            kept = block[:, max(0, -at) : max(0, samples.shape[1] - at)]
            samples[:, max(0, at) : max(0, at) + kept.shape[1]] = kept
            at += block.shape[1]
        if at >= samples.shape[1]:
            return


class Sampler:
    """Picks the first frame at or after the middle of each tick."""

    def __init__(self, start_s: float, step_s: float) -> None:
        self.start_s, self.step_s = start_s, step_s
        self._last_tick = -1
        self._previous_s = -math.inf

    def take(self, time_s: float) -> bool:
        tick = int(time_s / self.step_s + 1e-6)
        # Where frames are rare, the next one will come too late for this tick.
        last_chance = 2 * time_s - self._previous_s >= (tick + 1) * self.step_s - 1e-6
        self._previous_s = time_s
        if tick <= self._last_tick or not (last_chance or time_s >= (tick + 0.5) * self.step_s - 1e-6):
            return False
        self._last_tick = tick
        return time_s >= self.start_s


def sample(
    container: InputContainer,
    stream: av.VideoStream,
    offset_s: float,
    end_s: float,
    sampler: Sampler,
    progress: Progress,
) -> Iterator[Frame]:
    """The frames that `sampler` picks from a stream whose first frame is at `offset_s`."""
    converter = Converter(sampler.start_s)
    pictures = _pictures(container, stream, sparing=sampler.step_s >= TICK_S and _can_spare(container, stream))
    for time_s, frame in _timed(pictures, container, stream, offset_s, sampler.start_s, progress):
        if time_s >= end_s:
            return
        converter.pixel_aspect = float(stream.sample_aspect_ratio or 1)
        if sampler.take(time_s):
            yield converter.take(time_s, frame)
        else:
            converter.pass_over(time_s, frame)


class Converter:
    """Makes decoded frames into `Frame`s, each with the frames that were passed over in the tick before it."""

    def __init__(self, start_s: float = 0.0) -> None:
        self.pixel_aspect, self._start_s, self._last_s = 1.0, start_s, -math.inf
        self._passed: deque[tuple[float, av.VideoFrame]] = deque(maxlen=round(TICK_S / BETWEEN_S))
        self._now, self._later = VideoReformatter(), VideoReformatter()  # They are used by different threads.

    def pass_over(self, time_s: float, frame: av.VideoFrame) -> None:
        if time_s // BETWEEN_S != self._last_s // BETWEEN_S:
            self._passed.append((time_s, frame))
        self._last_s = time_s

    def take(self, time_s: float, frame: av.VideoFrame) -> Frame:
        since_s = max(time_s - TICK_S, self._start_s)
        passed = [earlier for earlier_s, earlier in self._passed if earlier_s > since_s]
        self._passed.clear()
        self._last_s = time_s
        between = tuple(partial(to_rgb, earlier, self.pixel_aspect, self._later) for earlier in passed)
        return Frame(time_s, to_rgb(frame, self.pixel_aspect, self._now), between)


def _open(path: Path) -> InputContainer:
    try:
        # A playlist that poses as a video could otherwise make FFmpeg fetch an address.
        # With `sortdts` an AVI is read by its index, so that times stay right after a damaged stretch.
        options = {"protocol_whitelist": "file", "fflags": "+sortdts"}
        return av.open(str(path.absolute()), container_options=options)
    except OSError as error:
        raise InputError(f"{path} cannot be opened ({error.strerror}). Check the path and its permissions.") from None
    except av.FFmpegError:
        raise InputError(
            f"{path} is not a video that can be read: it is another kind of file, or it was cut off before its index "
            "was written. Copy it from the camera again, or give an MP4, MOV, MKV, AVI or MTS file."
        ) from None


def _video_stream(container: InputContainer, path: Path) -> av.VideoStream:
    streams = [s for s in container.streams.video if not s.disposition & av.stream.Disposition.attached_pic]
    if not streams or container.format.name == "tty":  # FFmpeg would show a text file as a film of its letters.
        found = ", ".join(sorted({s.type for s in container.streams} - {"video"})) or "nothing playable"
        raise InputError(f"{path} has no video track (found: {found}). Choose the camera's file.")
    if any(s.codec_context is None for s in streams):
        raise InputError(f"{path} uses a codec that cannot be decoded. Export it as H.264 in MP4.")
    return max(streams, key=lambda s: s.codec_context.width * s.codec_context.height)


def _probe(path: Path) -> _Part:
    with _open(path) as container:
        stream = _video_stream(container, path)
        check_picture(path, stream.codec_context.width, stream.codec_context.height)
        duration_s = None
        if container.format.name in _STREAMS:
            # FFmpeg takes their length from the first and last timestamps, although the clock may restart between.
            last = max((packet.pts for packet in _packets(container, stream) if packet and packet.pts), default=0)
            duration_s = float(last * (stream.time_base or 0)) - _first_s(stream) + _usual_s(stream)
        elif stream.duration and stream.time_base:
            duration_s = float(stream.duration * stream.time_base)
        elif tag := stream.metadata.get("DURATION"):
            # Matroska gives the time at which the track ends, not how long it lasts.
            duration_s = sum(float(n) * 60**i for i, n in enumerate(reversed(tag.split(":")))) - _first_s(stream)
        elif container.duration:
            duration_s = container.duration / av.time_base
        if container.format.name == "avi" and stream.frames and stream.time_base:
            # The header still has the whole length when the file was cut short.
            duration_s = float(stream.frames * stream.time_base)
        declared_s = (container.duration or 0) / av.time_base
        unbroken = container.format.name not in _STREAMS or abs(declared_s - (duration_s or 0)) < CLOCK_RESET_S
        date = container.metadata.get("creation_time")
        return _Part(path, duration_s if duration_s and duration_s > 0 else None, date, unbroken)


def _usual_s(stream: av.VideoStream) -> float:
    return 1 / float(stream.average_rate or stream.guessed_rate or 25)


def _first_s(stream: av.VideoStream) -> float:
    return float((stream.start_time or 0) * (stream.time_base or 0))


def _packets(container: InputContainer, stream: av.VideoStream) -> Iterator[av.Packet | None]:
    """Every packet, on a clock that never restarts, and None for each failure."""
    time_base = float(stream.time_base or 1)
    failures, shift, last_dts = 0, 0, None
    while failures < (1 if container.format.name == "rtsp" else 100):
        try:
            for packet in container.demux(stream):
                failures = 0
                if packet.dts is not None:
                    if (
                        last_dts is not None
                        and not -CLOCK_RESET_S < (packet.dts + shift - last_dts) * time_base < CLOCK_LEAP_S
                    ):
                        shift = last_dts + round(_usual_s(stream) / time_base) - packet.dts
                    last_dts = packet.dts = packet.dts + shift
                if packet.pts is not None:
                    packet.pts += shift
                yield packet
            return
        except av.FFmpegError:
            failures += 1
            yield None


def _can_spare(container: InputContainer, stream: av.VideoStream) -> bool:
    """HEVC's unreferenced frames may still serve a higher layer, and other formats may split a frame into packets."""
    whole_frames = container.format.name.startswith(("mov", "matroska"))
    return whole_frames and stream.codec_context.name == "h264"


def _pictures(container: InputContainer, stream: av.VideoStream, sparing: bool) -> Iterator[av.VideoFrame | None]:
    """The decoded frames, and None for each failure.

    `sparing` leaves out a frame that no other is built from, where it lies close between two that were decoded.
    """
    stream.codec_context.thread_type, decoded = "AUTO", deque[int](maxlen=16)
    for packet in _packets(container, stream):
        if sparing and packet is not None and packet.pts is not None:
            before = max((pts for pts in decoded if pts < packet.pts), default=-math.inf)
            after = min((pts for pts in decoded if pts > packet.pts), default=math.inf)
            spared = (after - before) * float(stream.time_base or 1) < SPARED_GAP_S
            stream.codec_context.skip_frame = "NONREF" if spared else "DEFAULT"
            decoded.extend([] if spared else [packet.pts])
        try:
            yield from [None] if packet is None else packet.decode()
        except av.FFmpegError:
            yield None


def _timed(
    pictures: Iterator[av.VideoFrame | None],
    container: InputContainer,
    stream: av.VideoStream,
    offset_s: float,
    start_s: float,
    progress: Progress,
) -> Iterator[tuple[float, av.VideoFrame]]:
    """The sound frames of one part with their lesson times, with `progress` kept up to date from `start_s` on."""
    time_base, usual_s = float(stream.time_base or 0), _usual_s(stream)
    shift_s, previous_s = offset_s - _first_s(stream), offset_s - usual_s
    in_order_only = container.format.name == "avi"  # AVI stores no presentation times, only an order.
    sound_until_s, damaged_at_s, first = offset_s, -math.inf, True
    for frame in pictures:
        stamp = None if frame is None else frame.dts if in_order_only else frame.pts
        time_s = previous_s + usual_s if stamp is None else stamp * time_base + shift_s
        if frame is not None and first and in_order_only and time_s < offset_s + 1:  # Later, it was sought.
            shift_s, time_s, first = shift_s + offset_s - time_s, offset_s, False
        if frame is None or time_s < previous_s:
            progress.damaged_frames += previous_s + usual_s >= start_s
            damaged_at_s = previous_s if frame is None else damaged_at_s
            continue
        gap = time_s - previous_s > max(GAP_S, 5 * usual_s)
        if frame.is_corrupt or (gap and container.format.name in _STREAMS):
            damaged_at_s = time_s
        previous_s = time_s
        progress.reached_s = time_s + min(frame.duration * time_base or usual_s, max(GAP_S, 5 * usual_s))
        if frame.is_corrupt or (not frame.key_frame and time_s < damaged_at_s + SMEAR_S):
            progress.damaged_frames += time_s >= start_s
            continue
        if gap or damaged_at_s > -math.inf:
            progress.lost_s += max(0.0, time_s - max(sound_until_s, start_s))
        sound_until_s, damaged_at_s = progress.reached_s, -math.inf
        yield time_s, frame
    progress.lost_s += max(0.0, progress.reached_s - max(sound_until_s, start_s))


def to_rgb(frame: av.VideoFrame, pixel_aspect: float, reformatter: VideoReformatter) -> np.ndarray:
    """The frame as a player shows it."""
    rgb: np.ndarray = reformatter.reformat(frame, format="rgb24").to_ndarray()
    if frame.interlaced_frame:
        # Blending the fields removes the combing and, unlike dropping one, keeps the detail of small still heads.
        rgb = cv2.GaussianBlur(rgb, (1, 3), 0)
    if abs(pixel_aspect - 1) > 0.01:
        rgb = cv2.resize(rgb, None, fx=max(pixel_aspect, 1), fy=max(1 / pixel_aspect, 1))
    if turns := round(frame.rotation / 90) % 4:
        rgb = cv2.rotate(rgb, (cv2.ROTATE_90_COUNTERCLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_CLOCKWISE)[turns - 1])
    return rgb
