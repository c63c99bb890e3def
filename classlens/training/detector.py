"""An anchor-free detector: a feature pyramid, task-aligned assignment (Feng et al., TOOD, 2021) and its loss."""

import torch
from torch import nn
from torch.nn import functional

from classlens.perception.heads import STRIDES
from classlens.training.backbone import Backbone, conv_block

WIDTH = 64
POSITIVES_PER_BOX = 6
BOX_LOSS_WEIGHT = 4.0


class Detector(nn.Module):
    """RGB bytes (n, height, width, 3), sides multiples of 32, to one map (n, 5, rows, columns) a stride.

    A cell holds a logit, the offset of the box's centre from the cell's, and the logarithms of the box's sides, in
    the units that `perception.heads.decode` reads.
    """

    def __init__(self, pretrained: bool = True) -> None:
        super().__init__()
        self.backbone = Backbone(pretrained)
        self.lateral = nn.ModuleList(conv_block(channels, WIDTH, 1) for channels in Backbone.channels)
        self.smooth = nn.ModuleList(conv_block(WIDTH, WIDTH) for _ in STRIDES)
        self.tower = nn.ModuleList(conv_block(WIDTH, WIDTH) for _ in STRIDES)
        self.output = nn.ModuleList(self._output() for _ in STRIDES)

    @staticmethod
    def _output() -> nn.Conv2d:
        conv = nn.Conv2d(WIDTH, 5, 1)
        nn.init.normal_(conv.weight, std=0.01)
        conv.bias = nn.Parameter(torch.tensor([-4.5, 0, 0, 1, 1]))
        return conv

    def forward(self, rgb: torch.Tensor) -> list[torch.Tensor]:
        maps: list[torch.Tensor] = []
        above = None
        for level, feature in reversed(list(enumerate(self.backbone(rgb)))):
            x = self.lateral[level](feature)
            if above is not None:
                x = x + functional.interpolate(above, scale_factor=2.0)
            above = self.smooth[level](x)
            x = self.tower[level](above)
            with torch.autocast(x.device.type, enabled=False):
                maps.insert(0, self.output[level](x.float()))
        return maps


def _flatten(maps: list[torch.Tensor]) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Logits (n, cells), boxes (n, cells, 4) and the cells' centres (cells, 2)."""
    logits, boxes, points = [], [], []
    for stride, level in zip(STRIDES, maps, strict=True):
        rows, columns = (torch.arange(side, device=level.device) for side in level.shape[2:])
        point = (torch.stack(torch.meshgrid(columns, rows, indexing="xy"), -1).view(-1, 2) + 0.5) * stride
        cells = level.flatten(2).transpose(1, 2)
        centre, half = point + cells[..., 1:3] * stride, cells[..., 3:].clamp(max=5).exp() * stride / 2
        logits.append(cells[..., 0])
        boxes.append(torch.cat([centre - half, centre + half], -1))
        points.append(point)
    return torch.cat(logits, 1), torch.cat(boxes, 1), torch.cat(points)


def _iou(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    shared = (torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])).clamp(min=0).prod(-1)
    return shared / ((a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - shared + 1e-6)


def _distance_iou_loss(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    """Zheng et al., 2020, equation 7."""
    diagonal = (torch.maximum(a[:, 2:], b[:, 2:]) - torch.minimum(a[:, :2], b[:, :2])).square().sum(-1)
    apart = ((a[:, :2] + a[:, 2:] - b[:, :2] - b[:, 2:]) / 2).square().sum(-1)
    return 1 - _iou(a, b) + apart / diagonal


@torch.no_grad()
def assign(
    scores: torch.Tensor, boxes: torch.Tensor, points: torch.Tensor, truth: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """For each cell of one picture, its target score (0 for background) and the index of its true box."""
    centre = (truth[:, None, :2] + truth[:, None, 2:]) / 2
    # A box smaller than a cell may hold no cell's centre, so it reaches out by itself.
    reach = ((truth[:, None, 2:] - truth[:, None, :2]) * 0.4).clamp(min=0.75 * STRIDES[0])
    owner, cell = ((points - centre).abs() < reach).all(-1).nonzero(as_tuple=True)
    overlap = torch.zeros(len(truth), len(points), device=boxes.device)
    overlap[owner, cell] = _iou(truth[owner], boxes[cell])
    alignment = scores.sqrt() * overlap**4
    best = alignment.topk(POSITIVES_PER_BOX, 1)
    overlap *= torch.zeros_like(overlap).scatter_(1, best.indices, 1.0)
    index = overlap.argmax(0)
    alignment *= (overlap > 0) & (index == torch.arange(len(truth), device=boxes.device)[:, None])
    target = alignment / (alignment.amax(1, keepdim=True) + 1e-12) * overlap.amax(1, keepdim=True)
    return target.amax(0), index


def detection_loss(maps: list[torch.Tensor], truths: list[torch.Tensor]) -> torch.Tensor:
    logits, boxes, points = _flatten(maps)
    targets, target_boxes = torch.zeros_like(logits), torch.zeros_like(boxes)
    for i, truth in enumerate(truths):
        if len(truth):
            targets[i], index = assign(logits[i].detach().sigmoid(), boxes[i].detach(), points, truth)
            target_boxes[i] = truth[index]
    positive = targets > 0
    score_loss = functional.binary_cross_entropy_with_logits(logits, targets, reduction="sum")
    box_loss = (_distance_iou_loss(boxes[positive], target_boxes[positive]) * targets[positive]).sum()
    return (score_loss + BOX_LOSS_WEIGHT * box_loss) / targets.sum().clamp(min=1)
