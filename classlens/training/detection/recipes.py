"""Each recipe's choice of parts."""

from collections.abc import Collection

import numpy as np
from torch import nn

from classlens.core.errors import InputError
from classlens.training.backbone import Backbone, conv_block
from classlens.training.detection import backbones, necks
from classlens.training.detection.attention import Cbam
from classlens.training.detection.blocks import RepConv, conv
from classlens.training.detection.detector import AnchorFree, Detector, TwoStep, default_ratios
from classlens.training.detection.losses import BoxLoss, distance_iou_loss, focaler_shape_iou_loss
from classlens.training.detection.upsampling import DySample, nearest, pixel_shuffle

RECIPES = ("slbrf", "imrmb", "dense-ssd", "mobile")
PARTS = ("cbam", "dysample", "focaler")
"""What can be added to `mobile`, which with one class is the head detector."""
UNITS = {"paper": 32, "narrow": 8}
MOBILE_WIDTH = 64


def build(
    recipe: str,
    classes: int,
    xyxy: np.ndarray,
    size: str = "narrow",
    parts: Collection[str] = (),
    pretrained: bool = True,
) -> tuple[Detector, BoxLoss]:
    """`xyxy` are the training boxes. Only `mobile` has weights to start from."""
    for what, given, known in (("recipe", [recipe], RECIPES), ("size", [size], UNITS), ("part", parts, PARTS)):
        if unknown := set(given) - set(known):
            raise InputError(f"There is no {what} {unknown.pop()}. Choose from: {', '.join(known)}.")
    if parts and recipe != "mobile":
        raise InputError(f"{recipe} has its paper's parts. Add parts to the recipe mobile.")
    unit, upsample = UNITS[size], DySample if recipe == "imrmb" or "dysample" in parts else nearest
    box_loss = focaler_shape_iou_loss if recipe == "imrmb" or "focaler" in parts else distance_iou_loss
    if recipe == "slbrf":
        pan = necks.elan_neck((stages := backbones.elan_backbone(unit)).channels, upsample)
        return Detector(stages, pan, AnchorFree(pan.channels, classes, lambda n: (RepConv(n, 2 * n), 2 * n))), box_loss
    if recipe == "imrmb":
        pan, width = necks.c2f_neck((stages := backbones.imrmb_backbone(unit)).channels, upsample), max(32, 2 * unit)
        output = AnchorFree(
            pan.channels, classes, lambda n: (nn.Sequential(conv(n, width, 3), conv(width, width, 3)), width)
        )
        return Detector(stages, pan, output), box_loss
    if recipe == "dense-ssd":
        fpn = necks.Fpn((stages := backbones.dense_backbone(unit)).channels, 8 * unit, pixel_shuffle)
        return Detector(stages, fpn, TwoStep(stages.channels, fpn.channels, classes, default_ratios(xyxy))), box_loss
    fpn = necks.Fpn(Backbone.channels, MOBILE_WIDTH, upsample, Cbam if "cbam" in parts else nn.Identity)
    return Detector(
        Backbone(pretrained), fpn, AnchorFree(fpn.channels, classes, lambda n: (conv_block(n, n), n))
    ), box_loss
