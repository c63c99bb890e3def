"""Posture from real Kinect v2 skeletons: the GTU action clips, frame by frame."""

from pathlib import Path

import numpy as np
import pandas as pd

from classlens.core.errors import InputError
from classlens.core.room import Kinect
from classlens.core.skeletons import RATE_HZ, Joint, Skeletons
from classlens.core.vocabulary import Cue
from classlens.perception.posture import classify, estimate_up

WAVING, SIT_AND_STAND, CLAPPING_OR_WALKING = ("2", "10"), ("5",), ("6", "12")
TILT_DEG = 35


def evaluate_posture(data: Path) -> pd.DataFrame:
    """The share of clips in which any frame shows the thing, with the sensor as recorded and tilted."""
    file = data / "kinect" / "gtu.npz"
    if not file.is_file():
        raise InputError(f"{file} is missing. See docs/training.md for the layout of the data folder.")
    with np.load(file) as stored:
        clips = [(name.split("/")[0], stored[name].astype(np.float32)) for name in stored.files]
    groups = {
        "waves over the head show a raised hand": [c for kind, c in clips if kind in WAVING and _hand_passes_head(c)],
        "claps and walks show a raised hand": [c for kind, c in clips if kind in CLAPPING_OR_WALKING],
        "sitting down and standing up shows both": [c for kind, c in clips if kind in SIT_AND_STAND],
    }
    views = {
        "as recorded": (0, True),
        "tilted, pose known": (TILT_DEG, True),
        "tilted, pose unknown": (TILT_DEG, False),
    }
    rows = []
    for (check, members), shows in zip(groups.items(), (_raises, _raises, _sits_and_stands), strict=True):
        shares = {name: np.mean([shows(_cues(clip, *view)) for clip in members]) for name, view in views.items()}
        rows.append({"check": check, "clips": len(members)} | shares)
    return pd.DataFrame(rows)


def _hand_passes_head(clip: np.ndarray) -> bool:
    return bool((clip[:, [Joint.HandLeft, Joint.HandRight], 1].max(1) > clip[:, Joint.Head, 1]).any())


def _cues(clip: np.ndarray, tilt_deg: float, pose_known: bool) -> np.ndarray:
    level, sensor = (Kinect(name="gtu", position=(0, 0, 0), pitch_deg=pitch) for pitch in (0, tilt_deg))
    skeletons = Skeletons(np.arange(len(clip)) / RATE_HZ, np.ones(len(clip)), level.to_room(clip) @ sensor.rotation)
    return classify(skeletons, sensor if pose_known else level.levelled(estimate_up(skeletons)), floor_known=False)[0]


def _raises(p: np.ndarray) -> bool:
    return bool((p[:, Cue.hand_raised] > 0.5).any())


def _sits_and_stands(p: np.ndarray) -> bool:
    return bool((p[:, Cue.standing] > 0.5).any() and (p[:, Cue.standing] < 0.5).any())
