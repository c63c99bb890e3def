"""The papers' backbones. Each takes RGB bytes and gives features from stride 8 on; `unit` sets its width."""

import torch
from torch import nn

from classlens.training.backbone import Normalise
from classlens.training.detection.attention import Cbam, Imrmb
from classlens.training.detection.blocks import (
    C2f,
    DenseBlock,
    Elan,
    PoolAndStride,
    Sppcspc,
    Sppf,
    conv,
    decoupled_down,
)


class Stages(nn.Module):
    def __init__(self, stages: list[list[nn.Module]], channels: tuple[int, ...]) -> None:
        super().__init__()
        self.normalise, self.channels = Normalise(), channels
        self.stages = nn.ModuleList(nn.Sequential(*stage) for stage in stages)

    def forward(self, rgb: torch.Tensor) -> list[torch.Tensor]:
        features = [self.normalise(rgb)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return features[1:]


def elan_backbone(unit: int = 32) -> Stages:
    """YOLOv7's, with CBAM on each of the three outputs that the neck takes."""
    u = unit
    stem = [conv(3, u, 3), conv(u, 2 * u, 3, 2), conv(2 * u, 2 * u, 3), conv(2 * u, 4 * u, 3, 2)]
    stages: list[list[nn.Module]] = [
        [
            PoolAndStride(inputs * u, inputs * u),
            Elan(inputs * u, hidden * u, hidden * u, outputs * u, 2),
            Cbam(outputs * u),
        ]
        for inputs, hidden, outputs in ((8, 4, 16), (16, 8, 32), (32, 8, 32))
    ]
    first = [*stem, Elan(4 * u, 2 * u, 2 * u, 8 * u, 2), *stages[0]]
    return Stages([first, stages[1], [*stages[2], Sppcspc(32 * u, 16 * u)]], (16 * u, 32 * u, 16 * u))


def imrmb_backbone(unit: int = 32) -> Stages:
    """YOLOv10-S's, with IMRMB in place of the self-attention block that ends it."""
    u = unit
    first = [conv(3, u, 3, 2), conv(u, 2 * u, 3, 2), C2f(2 * u, 2 * u, 1, True), conv(2 * u, 4 * u, 3, 2)]
    last = [decoupled_down(8 * u, 16 * u), C2f(16 * u, 16 * u, 1, True, compact=True), Sppf(16 * u), Imrmb(16 * u)]
    stages = [[*first, C2f(4 * u, 4 * u, 2, True)], [decoupled_down(4 * u, 8 * u), C2f(8 * u, 8 * u, 2, True)], last]
    return Stages(stages, (4 * u, 8 * u, 16 * u))


def dense_backbone(unit: int = 32) -> Stages:
    """The dense SSD paper's Table 1, with a growth of 48. Its 1,586 is a misprint for 1,184 + 8 x 48 = 1,568."""
    blocks = [DenseBlock(4 * unit, 3 * unit // 2, 6)]
    for _ in range(3):
        blocks.append(DenseBlock(blocks[-1].outputs, 3 * unit // 2, 8))
    one, two, three, four = ([block, conv(block.outputs, block.outputs)] for block in blocks)
    stem = [conv(3, 2 * unit, 3, 2), conv(2 * unit, 2 * unit, 3), conv(2 * unit, 4 * unit, 3), nn.MaxPool2d(2)]
    widths = (blocks[1].outputs, blocks[3].outputs, 16 * unit, 8 * unit)
    extra: list[list[nn.Module]] = [
        [conv(widths[k], widths[k + 1] // 2), conv(widths[k + 1] // 2, widths[k + 1], 3, 2)] for k in (1, 2)
    ]
    return Stages([[*stem, *one, nn.MaxPool2d(2), *two], [nn.MaxPool2d(2), *three, *four], *extra], widths)
