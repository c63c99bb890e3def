"""Heads in labelled photos."""

from pathlib import Path

import pandas as pd

from classlens.perception import heads
from classlens.perception.crops import Pyramid
from classlens.sensors.images import read_image
from classlens.training.datasets import read_photos
from classlens.training.metrics import detection_figures

LOWEST_SCORE = 0.02


def evaluate_heads(data: Path, model: Path | None = None, split: str = "test") -> pd.DataFrame:
    photos = [photo for photo in read_photos(data / "heads") if photo.split == split]
    detector = heads.HeadDetector(model or heads.MODEL)
    searched, followed = [], []
    for picture in (Pyramid(read_image(photo.path)) for photo in photos):
        searched.append(detector.find(picture, LOWEST_SCORE))
        scales = heads.scales_for(searched[-1][searched[-1].score >= heads.THRESHOLD], max(picture.level(0).shape[:2]))
        followed.append(detector.find_at(picture, scales, LOWEST_SCORE))
    truths = [photo.xyxy for photo in photos]
    counts = {"photos": len(photos), "heads": sum(map(len, truths))}
    modes = {"full search": searched, "between searches": followed}
    return pd.DataFrame(
        [{"mode": mode} | counts | detection_figures(truths, found, heads.THRESHOLD) for mode, found in modes.items()]
    )
