"""MobileNetV4-small as a feature extractor, arranged to train quickly on a CPU."""

from typing import Any, Self

import timm
import torch
from torch import nn

WEIGHTS = "mobilenetv4_conv_small.e2400_r224_in1k"
IMAGENET_MEAN = (123.675, 116.28, 103.53)
IMAGENET_STD = (58.395, 57.12, 57.375)


class Normalise(nn.Module):
    """(n, height, width, 3) RGB bytes to the (n, 3, height, width) floats that ImageNet weights expect."""

    def forward(self, rgb: torch.Tensor) -> torch.Tensor:
        mean, std = (torch.tensor(v, device=rgb.device).view(1, 3, 1, 1) for v in (IMAGENET_MEAN, IMAGENET_STD))
        return (rgb.permute(0, 3, 1, 2).float() - mean) / std


class _Float32Conv(nn.Conv2d):
    """oneDNN's bfloat16 gradient of a strided depthwise convolution is eight times slower than its float32 one."""

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        with torch.autocast(x.device.type, enabled=False):
            return super().forward(x.float()).to(x.dtype)


class Backbone(nn.Module):
    """Features at strides 8, 16 and 32.

    The first convolution and the 5 x 5 depthwise filters keep their ImageNet weights: they have few
    parameters, and their gradients are the slowest to compute.
    """

    channels = (64, 96, 128)

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        source: Any = timm.create_model(WEIGHTS, pretrained=pretrained)
        self.stem = nn.Sequential(Normalise(), source.conv_stem, source.bn1).requires_grad_(False)
        self.stages = nn.ModuleList(source.blocks[:4])
        for conv in self.stages.modules():
            if isinstance(conv, nn.Conv2d) and conv.groups > 1:
                conv.weight.requires_grad_(conv.kernel_size[0] == 3)
                if conv.stride[0] > 1:
                    conv.__class__ = _Float32Conv

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.stem.eval()
        return self

    def forward(self, rgb: torch.Tensor) -> list[torch.Tensor]:
        x = self.stem(rgb)
        features = []
        for stage in self.stages:
            x = stage(x)
            features.append(x)
        return features[1:]


def conv_block(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))
