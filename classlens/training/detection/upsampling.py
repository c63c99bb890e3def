"""Ways to double a feature map's size."""

import torch
from torch import nn
from torch.nn import functional

from classlens.training.backbone import conv_block


def nearest(_channels: int) -> nn.Module:
    return nn.Upsample(scale_factor=2.0)


def pixel_shuffle(channels: int) -> nn.Module:
    """The dense SSD paper's section 3.3: four channels become a 2 x 2 block, and nothing is interpolated."""
    return nn.Sequential(nn.PixelShuffle(2), conv_block(channels // 4, channels, 1))


class DySample(nn.Module):
    """Liu et al., 2023: each new pixel is sampled at a learnt offset from where bilinear scaling would sample it."""

    groups, scope = 4, 0.25

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.offsets = nn.Conv2d(channels, 2 * self.groups * 4, 1, bias=False)
        nn.init.normal_(self.offsets.weight, std=0.001)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        count, channels, height, width = x.shape
        offsets = self.scope * functional.pixel_shuffle(self.offsets(x), 2).float().reshape(
            -1, 2, 2 * height, 2 * width
        )
        across = (torch.arange(2 * width, device=x.device) + 0.5 + 2 * offsets[:, 0]) / width - 1
        down = (torch.arange(2 * height, device=x.device)[:, None] + 0.5 + 2 * offsets[:, 1]) / height - 1
        grouped, grid = x.float().reshape(count * self.groups, -1, height, width), torch.stack([across, down], -1)
        sampled = functional.grid_sample(grouped, grid, padding_mode="border", align_corners=False)
        return sampled.reshape(count, channels, 2 * height, 2 * width).to(x.dtype)
