"""A backbone, a neck and an output: anchor-free, or default boxes refined in two steps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy.cluster.vq import kmeans2
from torch import nn

from classlens.perception.heads import STRIDES
from classlens.training.backbone import conv_block

DEFAULT_BOXES = 5
EASY_NEGATIVE = 0.01
"""A box that the first step gives less than this is dropped, and costs the second step nothing."""


class Found(NamedTuple):
    logits: torch.Tensor
    """(n, cells, classes)"""
    xyxy: torch.Tensor
    """(n, cells, 4)"""
    points: torch.Tensor
    """(cells, 2): the cells' centres."""


class Output(nn.Conv2d):
    """For each of a cell's boxes: logits, the offset of the centre, and the logarithms of the sides."""

    def __init__(self, inputs: int, classes: int, boxes: int = 1, log_side: float = 0.0) -> None:
        super().__init__(inputs, boxes * (classes + 4), 1)
        nn.init.normal_(self.weight, std=0.01)
        self.bias = nn.Parameter(torch.tensor([*[-4.5] * classes, 0, 0, log_side, log_side] * boxes))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        with torch.autocast(x.device.type, enabled=False):
            return super().forward(x.float())


def _cells(level: torch.Tensor, stride: int, boxes: int = 1) -> tuple[torch.Tensor, torch.Tensor]:
    """A map as (n, cells x boxes, values), and the centre of each of those."""
    rows, columns = (torch.arange(side, device=level.device) for side in level.shape[2:])
    points = (torch.stack(torch.meshgrid(columns, rows, indexing="xy"), -1).view(-1, 2) + 0.5) * stride
    values = level.flatten(2).transpose(1, 2).reshape(level.shape[0], len(points) * boxes, -1)
    return values, points.repeat_interleave(boxes, 0)


def _moved(cells: torch.Tensor, centre: torch.Tensor, sides: torch.Tensor | int) -> torch.Tensor:
    centre, half = centre + cells[..., -4:-2] * sides, cells[..., -2:].clamp(max=5).exp() * sides / 2
    return torch.cat([centre - half, centre + half], -1)


def _joined(levels: Sequence[Found]) -> Found:
    logits, xyxy, points = zip(*levels, strict=True)
    return Found(torch.cat(logits, 1), torch.cat(xyxy, 1), torch.cat(points))


def flatten(maps: list[torch.Tensor]) -> Found:
    """Anchor-free maps, in the units that `perception.heads.decode` reads."""
    levels = [(*_cells(level, stride), stride) for stride, level in zip(STRIDES, maps, strict=True)]
    return _joined([Found(cells[..., :-4], _moved(cells, points, stride), points) for cells, points, stride in levels])


class AnchorFree(nn.Module):
    def __init__(self, inputs: Sequence[int], classes: int, tower: Callable[[int], tuple[nn.Module, int]]) -> None:
        super().__init__()
        self.levels = nn.ModuleList(nn.Sequential(block, Output(n, classes, 1, 1.0)) for block, n in map(tower, inputs))

    def maps(self, mixed: list[torch.Tensor]) -> list[torch.Tensor]:
        return [level(x) for level, x in zip(self.levels, mixed, strict=True)]

    def forward(self, _features: list[torch.Tensor], mixed: list[torch.Tensor]) -> list[Found]:
        return [flatten(self.maps(mixed))]


class TwoStep(nn.Module):
    """The dense SSD paper's section 3.2. From the backbone's features, object or not and a rough box; from the fused
    ones, the class and a correction to that box."""

    shapes: torch.Tensor
    scale_strides = 4

    def __init__(self, raw: Sequence[int], mixed: Sequence[int], classes: int, ratios: np.ndarray) -> None:
        super().__init__()
        self.register_buffer("shapes", torch.tensor(np.c_[ratios, 1 / ratios] ** 0.5, dtype=torch.float32))
        self.first, self.second = (
            nn.ModuleList(nn.Sequential(conv_block(n, mixed[0]), Output(mixed[0], kinds, len(ratios))) for n in inputs)
            for inputs, kinds in ((raw, 1), (mixed, classes))
        )

    def forward(self, features: list[torch.Tensor], mixed: list[torch.Tensor]) -> list[Found]:
        rough, fine = [], []
        for level, stride in enumerate(STRIDES[0] * 2**k for k in range(len(features))):
            first, points = _cells(self.first[level](features[level]), stride, len(self.shapes))
            second, _ = _cells(self.second[level](mixed[level]), stride, len(self.shapes))
            defaults = (self.scale_strides * stride * self.shapes).repeat(len(points) // len(self.shapes), 1)
            rough.append(Found(first[..., :1], _moved(first, points, defaults), points))
            corner, far_corner = rough[-1].xyxy.detach().chunk(2, -1)
            logits = second[..., :-4].masked_fill(first[..., :1].sigmoid() < EASY_NEGATIVE, -20)
            fine.append(Found(logits, _moved(second, (corner + far_corner) / 2, far_corner - corner), points))
        return [_joined(rough), _joined(fine)]


def default_ratios(xyxy: np.ndarray) -> np.ndarray:
    """Widths over heights, by k-means on their logarithms (section 3.4)."""
    logs = np.log((xyxy[:, 2] - xyxy[:, 0]) / (xyxy[:, 3] - xyxy[:, 1])).astype(float)
    starts = np.quantile(logs, (np.arange(DEFAULT_BOXES) + 0.5) / DEFAULT_BOXES)
    return np.exp(kmeans2(logs, starts, 20, minit="matrix")[0] if len(set(starts)) == DEFAULT_BOXES else starts)


class Detector(nn.Module):
    """RGB bytes (n, height, width, 3), with sides that are multiples of 64, to what each of its steps finds."""

    def __init__(self, backbone: nn.Module, neck: nn.Module, output: AnchorFree | TwoStep) -> None:
        super().__init__()
        self.backbone, self.neck, self.output = backbone, neck, output

    def forward(self, rgb: torch.Tensor) -> list[Found]:
        return self.output(features := self.backbone(rgb), self.neck(features))


class Maps(nn.Module):
    """An anchor-free detector as the head detector ships: for any multiple of 32, and decoded by `perception`."""

    def __init__(self, detector: Detector) -> None:
        super().__init__()
        self.detector = detector

    def forward(self, rgb: torch.Tensor) -> list[torch.Tensor]:
        assert isinstance(self.detector.output, AnchorFree)
        return self.detector.output.maps(self.detector.neck(self.detector.backbone(rgb)))


class Decoded(nn.Module):
    """Any detector as a recipe ships: the boxes and the classes' probabilities of its last step."""

    def __init__(self, detector: Detector) -> None:
        super().__init__()
        self.detector = detector

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        found = self.detector(rgb)[-1]
        return found.xyxy, found.logits.sigmoid()
