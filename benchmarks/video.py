"""The main job against decoding alone and against the fastest peer. Needs CLASSLENS_DATA.

    python benchmarks/video.py [--peer PYTHON] [HEIGHTxSECONDS...]

PYTHON is that of another environment, with `ultralytics "torch<2.10" openvino av`: its licence keeps it apart.
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

import av
import cv2
import numpy as np
from measure import command, report

from classlens import Lesson
from classlens.core import boxes
from classlens.sensors.boxed import Photo
from classlens.sensors.images import read_image
from classlens.training.datasets import data_folder, read_photos

LOOP_S = 10
SWAY = 0.06
"""Of a student's size."""
SIZES = ["1080x30", "1080x300", "1080x5400", "720x60", "2160x30", "1080x60x1", "1080x60x120"]
PEER_AT = (1080, 300, [])
DECODE = (
    "import av, sys; c = av.open(sys.argv[1]); c.streams.video[0].codec_context.thread_type = 'AUTO'; "
    "all(c.decode(video=0))"
)


def swaying(rgb: np.ndarray, xyxy: np.ndarray, rate_hz: int) -> Iterator[np.ndarray]:
    """LOOP_S of a photo in which every student sways on their own, with sensor noise."""
    size, rng = rgb.shape[1::-1], np.random.default_rng(0)
    coarse = np.dstack(np.meshgrid(np.linspace(0, size[0], 96), np.linspace(0, size[1], 54)))
    reach = np.exp(-np.square((coarse[:, :, None] - boxes.centres(xyxy)) / (0.6 * boxes.sizes(xyxy))[:, None]).sum(-1))
    beats, phase = rng.integers(1, 5, (len(xyxy), 2)), rng.uniform(0, 7, (len(xyxy), 2))
    fine = np.dstack(np.meshgrid(*map(np.arange, size))).astype(np.float32)
    noise = rng.integers(0, 6, (size[1] + 64, size[0], 3), np.uint8)
    for angle in np.linspace(0, 2 * np.pi, rate_hz * LOOP_S):
        flow = reach @ (SWAY * boxes.sizes(xyxy)[:, None] * np.sin(beats * angle + phase))
        where = cv2.add(cv2.resize(flow.astype(np.float32), size), fine)
        yield cv2.add(cv2.remap(rgb, where, None, cv2.INTER_LINEAR), noise[rng.integers(64) :][: size[1]])


def film(path: Path, photo: Photo, height: int, students: int | None = None) -> Path:
    """A swaying class, at a camera's bit rate.

    With `students`, the photo is tiled to hold about 120, or cut down to one.
    """
    size, rgb, xyxy = (height * 16 // 9, height), read_image(photo.path), photo.xyxy
    if students == 1:
        x, y = (boxes.centres(xyxy[boxes.areas(xyxy).argmax()]) - (160, 120)).clip(0, (1600, 900)).astype(int)
        rgb, xyxy = rgb[y : y + 180, x : x + 320], np.array([[80, 20, 240, 180]])
    elif students:
        corners = [np.tile(np.multiply(rgb.shape[1::-1], (x, y)), 2) for x in (0, 1) for y in (0, 1)]
        rgb, xyxy = np.tile(rgb, (2, 2, 1)), np.vstack([xyxy + corner for corner in corners])
    xyxy, rgb = xyxy * size[0] / rgb.shape[1], cv2.resize(rgb, size)
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", 25, options={"preset": "veryfast", "g": "50"})
        codec = stream.codec_context
        codec.width, codec.height, codec.bit_rate = *size, int(4e6 * (height / 1080) ** 1.5)
        for moved in swaying(rgb, xyxy, 25):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(moved, "rgb24")))
        container.mux(stream.encode())
    return path


def repeated(source: Path, times: int) -> Path:
    path = source.with_stem(f"{source.stem}-x{times}")
    with av.open(str(path), "w") as target:
        for loop in range(times):
            with av.open(str(source)) as container:
                stream = target.streams[0] if loop else target.add_stream_from_template(container.streams.video[0])
                for packet in container.demux(video=0):
                    if packet.dts is not None:
                        shift = round(loop * LOOP_S / packet.time_base)
                        packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                        target.mux(packet)
    return path


def class_photo() -> Photo:
    """A frame that no network trained on, with 20 to 30 labelled students."""
    return next(p for p in read_photos(data_folder() / "slb") if p.split == "val" and 24 <= len(p.xyxy) <= 30)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer")
    parser.add_argument("sizes", nargs="*", default=SIZES, help="Such as 1080x600, or 1080x60x120 for 120 students.")
    arguments, photo = parser.parse_args(), class_photo()
    with tempfile.TemporaryDirectory() as folder:
        for size in arguments.sizes:
            height, seconds, *students = map(int, size.split("x"))
            if not (short := Path(folder, f"{height}-{len(students) and students[0]}.mp4")).exists():
                film(short, photo, height, *students)
            video, name = repeated(short, seconds // LOOP_S), f"{height}p, {seconds} s"
            decoding, out = command("-c", DECODE, video), video.with_suffix("")
            report(f"{name}: decoding alone", decoding, decoding)
            analysed = command("-m", "classlens", "analyze", video, "--out", out)
            report(f"{name}: classlens analyze, {len(Lesson(out).participation)} students", analysed, decoding)
            if arguments.peer and (height, seconds, students) == PEER_AT:
                script = Path(__file__).with_name("peer.py")
                command(script, folder, python=arguments.peer)
                report(
                    f"{name}: YOLO11n-pose on OpenVINO", command(script, folder, video, python=arguments.peer), decoding
                )
            video.unlink()


if __name__ == "__main__":
    main()
