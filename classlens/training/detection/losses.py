"""Task-aligned assignment (Feng et al., TOOD, 2021) and the losses that every recipe trains with."""

from collections.abc import Callable, Sequence

import torch
from torch.nn import functional

from classlens.perception.heads import STRIDES
from classlens.training.detection.detector import Found

POSITIVES_PER_BOX = 6
BOX_LOSS_WEIGHT = 4.0
FOCUSED_IOU = (0.0, 0.95)
BoxLoss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
"""Of predicted and true boxes, (n, 4) each."""


def _iou(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    shared = (torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])).clamp(min=0).prod(-1)
    return shared / ((a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - shared + 1e-6)


def distance_iou_loss(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    """Zheng et al., 2020, equation 7."""
    diagonal = (torch.maximum(a[:, 2:], b[:, 2:]) - torch.minimum(a[:, :2], b[:, :2])).square().sum(-1)
    apart = ((a[:, :2] + a[:, 2:] - b[:, :2] - b[:, 2:]) / 2).square().sum(-1)
    return 1 - _iou(a, b) + apart / diagonal


def focaler_shape_iou_loss(a: torch.Tensor, b: torch.Tensor, shape_power: float = 0.0) -> torch.Tensor:
    """Shape-IoU (Zhang and Zhang, 2023) with Focaler-IoU's stretched overlap (the same, 2024) in place of the IoU."""
    sides, true_sides = a[:, 2:] - a[:, :2], b[:, 2:] - b[:, :2]
    # An error along a box's short side matters more, so each axis is weighed by the length of the other.
    weights = (2 * true_sides**shape_power / (true_sides**shape_power).sum(-1, keepdim=True)).flip(-1)
    diagonal = (torch.maximum(a[:, 2:], b[:, 2:]) - torch.minimum(a[:, :2], b[:, :2])).square().sum(-1)
    apart = (weights * ((a[:, :2] + a[:, 2:] - b[:, :2] - b[:, 2:]) / 2).square()).sum(-1)
    misshapen = (1 - torch.exp(-weights * (sides - true_sides).abs() / torch.maximum(sides, true_sides))) ** 4
    low, high = FOCUSED_IOU
    return 1 - ((_iou(a, b) - low) / (high - low)).clamp(0, 1) + apart / diagonal + misshapen.sum(-1) / 2


@torch.no_grad()
def assign(
    scores: torch.Tensor, boxes: torch.Tensor, points: torch.Tensor, truth: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """For each cell of one picture, its target score (0 for background) and the index of its true box.

    `scores` are (true boxes, cells): each cell's for that box's class.
    """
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


def detection_loss(steps: Sequence[Found], truths: Sequence[torch.Tensor], box_loss: BoxLoss) -> torch.Tensor:
    """`truths` has (boxes, 5) for each picture: corners, then the class."""
    total = torch.zeros((), device=steps[0].logits.device)
    for logits, boxes, points in steps:
        targets, target_boxes = torch.zeros_like(logits), torch.zeros_like(boxes)
        for i, truth in enumerate(truths):
            if len(truth):
                kind = truth[:, 4].long().clamp(max=logits.shape[2] - 1)  # A first step knows one class: any.
                target, index = assign(logits[i].detach()[:, kind].T.sigmoid(), boxes[i].detach(), points, truth[:, :4])
                targets[i].scatter_(1, kind[index, None], target[:, None])
                target_boxes[i] = truth[index, :4]
        weight = targets.sum(-1)
        scores = functional.binary_cross_entropy_with_logits(logits, targets, reduction="sum")
        places = (box_loss(boxes[weight > 0], target_boxes[weight > 0]) * weight[weight > 0]).sum()
        total = total + (scores + BOX_LOSS_WEIGHT * places) / weight.sum().clamp(min=1)
    return total
