"""The main job against the cost of decoding alone: `python benchmarks/video.py`. Needs CLASSLENS_DATA."""

import tempfile
from pathlib import Path

import av
import cv2
import numpy as np
from measure import command, report

from classlens.sensors.images import read_image
from classlens.training.datasets import data_folder, read_photos

LOOP_S = 10
DECODE = "import av, sys; c = av.open(sys.argv[1]); c.streams.video[0].thread_type = 'AUTO'; all(c.decode(video=0))"


def film(path: Path, photo: np.ndarray, height: int) -> Path:
    """A classroom photo that sways, with sensor noise, at 25 frames a second and the bit rate of a classroom camera."""
    size, rng = (height * 16 // 9, height), np.random.default_rng(0)
    photo, noise = cv2.resize(photo, size), rng.integers(0, 6, (height + 64, size[0], 3), np.uint8)
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", 25, options={"preset": "veryfast", "g": "50"})
        stream.width, stream.height, stream.bit_rate = *size, int(4e6 * (height / 1080) ** 1.5)
        for angle in np.linspace(0, 2 * np.pi, 25 * LOOP_S):
            rgb = cv2.warpAffine(photo, np.array([[1, 0, 6 * np.sin(angle)], [0, 1, 3 * np.sin(2 * angle)]]), size)
            container.mux(
                stream.encode(av.VideoFrame.from_ndarray(cv2.add(rgb, noise[rng.integers(64) :][:height]), "rgb24"))
            )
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


def main() -> None:
    photo = next(p for p in read_photos(data_folder() / "slb") if p.split == "val" and p.room == "B")
    with tempfile.TemporaryDirectory() as folder:
        for height, loops in ((720, [6]), (1080, [1, 6, 60]), (2160, [3])):
            short = film(Path(folder, f"{height}.mp4"), read_image(photo.path), height)
            for times in loops:
                video, name = repeated(short, times), f"{height}p, {times * LOOP_S} s"
                decoding = command("-c", DECODE, video)
                report(f"{name}: decoding alone", decoding, decoding)
                report(
                    f"{name}: classlens analyze",
                    command("-m", "classlens", "analyze", video, "--out", video.with_suffix("")),
                    decoding,
                )


if __name__ == "__main__":
    main()
