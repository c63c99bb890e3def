"""Write small videos in the forms that cameras produce."""

from fractions import Fraction

import av
import numpy as np


def numbered(index, size=(160, 96)):
    """A frame that shows its number as bars, and has a red mark at its top left."""
    width, height = size
    rgb = np.zeros((height, width, 3), np.uint8)
    rgb[height // 2 :] = np.repeat([255 * (index >> bit & 1) for bit in range(10)], width // 10)[:, None]
    rgb[: height // 4, : width // 4] = (255, 0, 0)
    return rgb


def number_of(rgb):
    height, width = rgb.shape[:2]
    return sum(int(rgb[3 * height // 4, int((bit + 0.5) * width / 10), 1] > 128) << bit for bit in range(10))


def write(path, pictures, times_s=None, codec="libx264", rotation=0, pixel_aspect=None, interlaced=False, **options):
    """`pictures` are as they should be shown; `rotation` stores them turned, as a phone does."""
    time_base = Fraction(1, 25) if times_s is None else Fraction(1, 1000)
    with av.open(str(path), "w", format="mpegts" if path.suffix.lower() == ".mts" else None) as container:
        defaults = {
            "libx264": {"preset": "veryfast", "crf": "18"},
            "libx265": {"preset": "ultrafast", "x265-params": "log-level=0"},
        }
        flags = {"flags": "+ildct+ilme", "x264-params": "tff=1"} if interlaced else {}
        stream = container.add_stream(codec, 25, options={"g": "25"} | defaults.get(codec, {}) | flags | options)
        stream.time_base = stream.codec_context.time_base = time_base
        stream.codec_context.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
        if pixel_aspect:
            stream.codec_context.sample_aspect_ratio = pixel_aspect
        if rotation:
            stream.set_display_rotation(rotation)
        for index, rgb in enumerate(pictures):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(np.rot90(rgb, -rotation // 90)), "rgb24")
            if pixel_aspect:
                frame = frame.reformat(width=int(frame.width / pixel_aspect))
            if index == 0:
                stream.codec_context.width, stream.codec_context.height = frame.width, frame.height
            frame.pts, frame.time_base = index if times_s is None else round(times_s[index] * 1000), time_base
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def read(path):
    with av.open(str(path)) as container:
        return [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]


def interlace(pictures):
    """Each frame takes its odd lines from the next, as two fields shot at different times."""
    for now, later in zip(pictures, [*pictures[1:], pictures[-1]], strict=True):
        woven = now.copy()
        woven[1::2] = later[1::2]
        yield woven
