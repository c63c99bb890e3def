"""Read a folder of pictures as a lesson."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from classlens.core.errors import InputError
from classlens.sensors.footage import Frame, Progress, natural_order
from classlens.sensors.images import is_picture, read_image

INTERVAL_S = 1.0
VIDEO_SUFFIXES = {".avi", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".ts", ".webm", ".wmv"}


class Pictures:
    """The pictures of a folder in natural name order, `interval_s` apart."""

    def __init__(self, folder: Path, interval_s: float | None) -> None:
        pictures = [p for p in folder.iterdir() if is_picture(p)]
        if not pictures:
            raise InputError(f"{folder} holds no pictures and is not a lesson. Name the video files themselves.")
        if videos := [p for p in folder.iterdir() if p.suffix.lower() in VIDEO_SUFFIXES]:
            raise InputError(
                f"{folder} holds both pictures and video ({videos[0].name}). Name the video itself, or move it out."
            )
        self.paths: Sequence[Path] = sorted(pictures, key=natural_order)
        self.interval_s = interval_s or INTERVAL_S
        self.expected_s: float | None = len(pictures) * self.interval_s
        self.date: str | None = None

    def frames(self, start_s: float, end_s: float, step_s: float, progress: Progress) -> Iterator[Frame]:
        last_tick = -1
        for number, path in enumerate(self.paths):
            time_s = number * self.interval_s
            if time_s >= end_s:
                return
            tick = int(time_s / step_s + 1e-6)
            progress.reached_s = (number + 1) * self.interval_s
            if time_s + 1e-6 < start_s or tick == last_tick:
                last_tick = tick
                continue
            try:
                rgb = read_image(path)
            except InputError:
                progress.damaged_frames += 1
                progress.lost_s += self.interval_s
                continue
            last_tick = tick
            yield Frame(time_s, rgb)
