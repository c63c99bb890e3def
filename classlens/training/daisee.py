"""Read labelled clips in DAiSEE's layout as faces for the engagement network."""

import math
from pathlib import Path

import numpy as np

from classlens.core import boxes
from classlens.core.errors import InputError
from classlens.core.settings import ENGAGEMENT_S, TICK_S
from classlens.perception.crops import Pyramid
from classlens.perception.face_watch import CLIP_FRAMES, CLIP_PX, as_clip
from classlens.perception.faces import portrait_of
from classlens.perception.heads import HeadDetector
from classlens.perception.landmarks import Landmarks
from classlens.sensors.footage import OnProgress, Progress
from classlens.sensors.pictures import VIDEO_SUFFIXES
from classlens.sensors.sheets import read_sheet
from classlens.sensors.video import Video

LEVELS = {"0": 1, "1": 1, "2": 2, "3": 3}
"""DAiSEE's "very low" and "low" are both the paper's lowest level."""


def labelled_clips(folder: Path, split: str) -> list[tuple[Path, int]]:
    """Each clip of `Labels/SPLITLabels.csv` that is anywhere under `folder`, and its level. No file gives none."""
    files = [path for path in folder.glob("*/*") if path.name.casefold() == f"{split}labels.csv".casefold()]
    if not files:
        return []
    sheet, clips = read_sheet(files[0], ["clipid", "engagement"], {"clip_id": "clipid"}), []
    videos = {path.stem: path for path in folder.rglob("*") if path.suffix.lower() in VIDEO_SUFFIXES}
    for row, (name, code) in enumerate(zip(sheet.text("clipid"), sheet.text("engagement"), strict=True)):
        if code not in LEVELS:
            raise sheet.error(row, f'"{code}" is not a level of engagement. Write 0, 1, 2 or 3.')
        if Path(name).stem in videos:
            clips.append((videos[Path(name).stem], LEVELS[code]))
    if not clips:
        raise InputError(f"None of the clips that {files[0]} lists is under {folder}. Put them in its DataSet folder.")
    return clips


def read_faces(
    clips: list[tuple[Path, int]], landmarks: Landmarks, cache: Path, on_progress: OnProgress
) -> tuple[np.ndarray, np.ndarray]:
    """The clips that show a face, (n, frames, side, side, 3), held in the file `cache`; and their levels."""
    faces = np.lib.format.open_memmap(cache, "w+", np.uint8, (len(clips), CLIP_FRAMES, CLIP_PX, CLIP_PX, 3))
    detector, levels = HeadDetector(), list[int]()
    for number, (path, level) in enumerate(clips):
        portraits, head = [], None
        for frame in Video([path]).frames(0, ENGAGEMENT_S, TICK_S, Progress()):
            pyramid = Pyramid(frame.rgb)
            if head is None and len(found := detector.find_at(pyramid, [320 / math.hypot(*frame.rgb.shape[:2])])):
                head = found.xyxy[boxes.areas(found.xyxy).argmax()]
            if head is not None and (face := landmarks.face(pyramid, head)):
                portraits.append(portrait_of(face).cut(pyramid, CLIP_PX))
            else:
                head = None
        if portraits:
            faces[len(levels)] = as_clip(np.stack(portraits))
            levels.append(level)
        on_progress(number + 1, len(clips))
    if not levels:
        raise InputError("No face was found in any clip. Each must show one student from the front.")
    return faces[: len(levels)], np.array(levels)
