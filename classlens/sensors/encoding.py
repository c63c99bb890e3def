"""Encode pictures and sound as an MP4 that browsers play, handing it over piece by piece."""

import io
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import cast

import av
import numpy as np

RATE_HZ, SOUND_HZ = 25, 48000
SOUND_BLOCK_S = 20
CODECS = "avc1.42E028, mp4a.40.2"
_FRAGMENTS = {"movflags": "empty_moov+default_base_moof", "frag_duration": "200000", "flush_packets": "1"}


def encode(pictures: Iterable[np.ndarray], sound: Callable[[float, float], np.ndarray] | None) -> Iterator[bytes]:
    """`pictures` come at RATE_HZ, with even sides. `sound` gives (2, samples) between two times from the first."""
    sink, samples, block = _Sink(), SOUND_HZ // RATE_HZ, np.empty((2, 0), np.float32)
    with av.open(sink, "w", format="mp4", container_options=_FRAGMENTS) as container:
        options = {"preset": "ultrafast", "tune": "zerolatency", "crf": "25", "g": str(2 * RATE_HZ)}
        video = container.add_stream("libx264", RATE_HZ, options=options)
        audio = cast(av.AudioStream, container.add_stream("aac", SOUND_HZ, layout="stereo")) if sound else None
        for number, rgb in enumerate(pictures):
            if not number:
                video.codec_context.height, video.codec_context.width = rgb.shape[:2]
            frame = av.VideoFrame.from_ndarray(rgb, "rgb24")
            frame.pts, frame.time_base = number, Fraction(1, RATE_HZ)
            container.mux(video.encode(frame))
            if audio and sound:
                if not block.size:  # A short block first, so that playing starts at once.
                    block = sound(number / RATE_HZ, number / RATE_HZ + (SOUND_BLOCK_S if number else 2))
                part = av.AudioFrame.from_ndarray(np.ascontiguousarray(block[:, :samples]), "fltp", "stereo")
                part.sample_rate, part.pts, block = SOUND_HZ, number * samples, block[:, samples:]
                container.mux(audio.encode(part))
            if sink.parts:
                yield sink.take()
        container.mux([*video.encode(), *(audio.encode() if audio else [])])
    yield sink.take()


class _Sink(io.RawIOBase):
    def __init__(self) -> None:
        self.parts: list[bytes] = []

    def writable(self) -> bool:
        return True

    def write(self, data: object) -> int:
        self.parts.append(bytes(cast(bytes, data)))
        return len(self.parts[-1])

    def take(self) -> bytes:
        parts, self.parts = self.parts, []
        return b"".join(parts)
