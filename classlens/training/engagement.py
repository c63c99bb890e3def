"""BiLRCN: a small VGG-like network on every frame of a clip, a bidirectional LSTM over them, and three levels."""

import tempfile
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import nn
from torch.nn import functional

from classlens.core.errors import InputError
from classlens.perception.face_models import required_face_models
from classlens.perception.face_watch import CLIP_FRAMES, CLIP_PX
from classlens.perception.landmarks import Landmarks
from classlens.sensors.footage import OnProgress
from classlens.training.backbone import conv_block
from classlens.training.daisee import labelled_clips, read_faces
from classlens.training.export import export
from classlens.training.loop import Schedule, device, fit, mixed_precision
from classlens.training.metrics import level_figures

LEVELS = 3
FRAMES_A_BATCH, RATE, WEIGHT_DECAY = 160, 1.5e-3, 0.05
SHIFT_PX = 5


class BiLRCN(nn.Module):
    """The paper gives the input (40 frames of 80 x 80 x 3), 3 x 3 kernels and pooling. The widths are ours."""

    def __init__(self) -> None:
        super().__init__()
        stages = [(conv_block(a, b), nn.MaxPool2d(2)) for a, b in ((16, 32), (32, 48), (48, 64))]
        layers = [conv_block(3, 16, stride=2), *(layer for stage in stages for layer in stage)]
        self.frames = nn.Sequential(*layers, nn.Flatten(), nn.Dropout(0.3), nn.Linear(64 * 25, 64), nn.ReLU())
        self.sequence = nn.LSTM(64, 32, batch_first=True, bidirectional=True)
        self.output = nn.Linear(64, LEVELS)

    def logits(self, clips: torch.Tensor) -> torch.Tensor:
        """`clips` are bytes: (clips, frames, height, width, 3)."""
        x = clips.flatten(0, 1).permute(0, 3, 1, 2).float()
        x = (x - x.mean((1, 2, 3), keepdim=True)) / 64
        with mixed_precision() if self.training else nullcontext():
            features = self.frames(x)
        return self.output(self.sequence(features.float().unflatten(0, clips.shape[:2]))[0].mean(1))

    def forward(self, clips: torch.Tensor) -> torch.Tensor:
        return self.logits(clips).softmax(1)


def train_bilrcn(clips: np.ndarray, level: np.ndarray, steps: int, seed: int, checkpoint: Path) -> BiLRCN:
    """`level` runs from 1 to 3. Rare levels are drawn more often, halfway to even."""
    torch.manual_seed(seed)
    network, chances = BiLRCN().to(memory_format=torch.channels_last), np.bincount(level)[level] ** -0.5

    def loss_of(rng: np.random.Generator) -> torch.Tensor:
        rows = rng.choice(len(clips), max(4, FRAMES_A_BATCH // clips.shape[1]), p=chances / chances.sum())
        shifted = [
            np.roll(clips[row][:, :, :: rng.choice([-1, 1])], rng.integers(-SHIFT_PX, SHIFT_PX + 1, 2), (1, 2))
            for row in rows
        ]
        logits = network.logits(torch.from_numpy(np.stack(shifted)).to(device()))
        return functional.cross_entropy(logits, torch.from_numpy(level[rows] - 1).to(device()))

    fit(network, loss_of, Schedule(steps, seed, RATE, WEIGHT_DECAY), checkpoint)
    return network


@torch.no_grad()
def rate(network: BiLRCN, clips: np.ndarray) -> np.ndarray:
    """Each clip's expected level, as the pipeline takes it."""
    parts = [network(torch.tensor(clips[first : first + 16], device=device())) for first in range(0, len(clips), 16)]
    return torch.cat(parts).cpu().numpy() @ np.arange(1, LEVELS + 1)


def train_engagement(
    data: Path, out: Path, steps: int, seed: int, on_progress: OnProgress
) -> tuple[Path, pd.DataFrame]:
    """Train on a folder in DAiSEE's layout. Returns the model, and its figures on the splits that it did not see."""
    splits = {split: labelled_clips(data, split) for split in ("Train", "Validation", "Test")}
    if not splits["Train"]:
        raise InputError(f"{data} has no Labels/TrainLabels.csv. docs/faces.md describes the layout.")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, ignore_cleanup_errors=True) as scratch:  # The faces are not kept.
        landmarks = Landmarks(required_face_models())
        read = {name: read_faces(c, landmarks, Path(scratch, name), on_progress) for name, c in splits.items() if c}
        network, rows = train_bilrcn(*read.pop("Train"), steps, seed, out / "engagement.pt"), []
        for split, (clips, level) in read.items():
            for method, found in (("always 2", np.full(len(level), 2)), ("BiLRCN", rate(network, clips).round())):
                rows.append({"split": split, "method": method} | level_figures(level, found))
    return export(network, (1, CLIP_FRAMES, CLIP_PX, CLIP_PX, 3), (), out / "engagement.xml"), pd.DataFrame(rows)
