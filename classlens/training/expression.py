"""Train the expression network on FERPlus's vote distributions, with faces made small, dim and partly covered."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import timm
import torch
from scipy.optimize import minimize_scalar
from torch import nn
from torch.nn import functional

from classlens.core.vocabulary import EXPRESSIONS
from classlens.perception.expression import SIDE_PX, at_full_size, resized
from classlens.training.augment import log_uniform
from classlens.training.export import export
from classlens.training.ferplus import Voted, read_ferplus
from classlens.training.loop import Schedule, device, fit, mixed_precision

BATCH, WEIGHT_DECAY = 64, 0.08
SMALL_PX = (13, 34)
FEWEST_VOTES = 5


@dataclass(frozen=True)
class Stage:
    name: str
    share_of_steps: float
    rate: float
    vote_power: int
    small: float
    covered: float
    plain: float
    """These three are shares of a batch."""


STAGES = (Stage("expression", 1, 2e-3, 1, 0.25, 0.35, 0), Stage("sharpened", 2 / 35, 2.5e-4, 2, 0.15, 0.15, 0.3125))
"""The second is brief and gentle, and leans towards the majority."""


class Expression(nn.Module):
    """ResNet-18 without its last stage, which has three quarters of the weights and would see 3 x 3 cells."""

    inner_px = 80
    temperature: torch.Tensor

    def __init__(self, pretrained: bool = True) -> None:
        super().__init__()
        body: Any = timm.create_model("resnet18.a1_in1k", pretrained=pretrained, in_chans=1)
        body.layer4, body.fc = nn.Identity(), nn.Linear(256, len(EXPRESSIONS))
        self.body = body
        self.register_buffer("temperature", torch.ones(()))

    def logits(self, grey: torch.Tensor) -> torch.Tensor:
        x = grey.float()[:, None]
        x = x - x.mean((2, 3), keepdim=True)
        x = x / (x.square().mean((2, 3), keepdim=True).sqrt() + 5)
        x = functional.interpolate(x, self.inner_px, mode="bilinear")
        return self.body(x.contiguous(memory_format=torch.channels_last)).float()

    def forward(self, grey: torch.Tensor) -> torch.Tensor:
        return (self.logits(grey) / self.temperature).softmax(1)


def varied(plain: np.ndarray, stage: Stage, rng: np.random.Generator) -> np.ndarray:
    faces = np.stack([_vary(face, plain[index - 1], stage.covered, rng) for index, face in enumerate(plain)])
    few, rest = round(stage.small * len(faces)), round((1 - stage.plain) * len(faces))
    faces[rest:] = plain[rest:, :, :: rng.choice([-1, 1])]
    small = [_as_filmed(face, rng) for face in resized(faces[:few], round(log_uniform(rng, *SMALL_PX)))]
    faces[:few] = at_full_size(small, superresolve=rng.random() < 0.5)
    return faces


def _vary(face: np.ndarray, other: np.ndarray, covered: float, rng: np.random.Generator) -> np.ndarray:
    centre = (SIDE_PX - 1) / 2
    warp = cv2.getRotationMatrix2D((centre, centre), rng.normal(0, 8), log_uniform(rng, 0.87, 1.18))
    warp[:, 2] = warp[:, 2] + rng.normal(0, 1.8, 2)
    face = face[:, :: rng.choice([-1, 1])]
    face = cv2.warpAffine(face, warp, (SIDE_PX, SIDE_PX), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    sidelight = 1 + rng.normal(0, 0.15) * np.linspace(-1, 1, SIDE_PX)
    face = (255 * (face / 255) ** log_uniform(rng, 0.65, 1.5) * sidelight * rng.uniform(0.5, 1)).clip(0, 255)
    if rng.random() < covered:  # By a hand, a book, a mask or the head in front.
        cover = np.zeros(face.shape, np.uint8)
        cv2.ellipse(
            cover, (rng.uniform(0, SIDE_PX, 2).tolist(), rng.uniform(10, 30, 2).tolist(), rng.uniform(0, 180)), 1, -1
        )
        face = np.where(cover, rng.uniform(0, 200) + 0.2 * other.T, face)
    return face.astype(np.uint8)


def _as_filmed(face: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    if rng.random() < 0.5:
        return face
    face = cv2.GaussianBlur(face, (0, 0), rng.uniform(0.3, 0.8))
    jpeg = cv2.imencode(".jpg", face, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 95))])[1]
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))


@torch.no_grad()
def calibrate(network: Expression, validation: Voted) -> None:
    """Set the temperature at which a probability is the chance of being the majority's label."""
    validation = validation[validation.majority >= 0]
    logits = torch.cat([network.logits(part) for part in torch.from_numpy(validation.grey).to(device()).split(64)])
    labels = torch.from_numpy(validation.majority).to(device())
    best = minimize_scalar(lambda t: functional.cross_entropy(logits / t, labels).item(), bounds=(0.2, 3))
    network.temperature.fill_(best.x)


def train_expression(data: Path, out: Path, steps: int, seed: int, pretrained: bool = True) -> Path:
    faces = read_ferplus(data, "Training")
    faces = faces[faces.votes[:, : len(EXPRESSIONS)].sum(1) >= FEWEST_VOTES]
    torch.manual_seed(seed)
    network = Expression(pretrained).to(memory_format=torch.channels_last)

    def loss_of(stage: Stage, rng: np.random.Generator) -> torch.Tensor:
        batch = faces[rng.integers(len(faces), size=BATCH)]
        # A single vote is often a slip, and counts for less.
        votes = np.where(batch.votes == 1, stage.vote_power / 2, batch.votes)[:, : len(EXPRESSIONS)] ** stage.vote_power
        grey, targets = (torch.from_numpy(a).to(device()) for a in (varied(batch.grey, stage, rng), votes))
        with mixed_precision():
            return functional.cross_entropy(network.logits(grey), targets / targets.sum(1, keepdim=True))

    for number, stage in enumerate(STAGES):
        schedule = Schedule(max(1, round(stage.share_of_steps * steps)), seed + number, stage.rate, WEIGHT_DECAY)
        fit(network, partial(loss_of, stage), schedule, out / f"{stage.name}.pt")
    calibrate(network, read_ferplus(data, "PublicTest"))
    return export(network, (2, SIDE_PX, SIDE_PX), (0,), out / "expression.xml")
