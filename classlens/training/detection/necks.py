"""Mix features of different strides: downwards only, or down and up again."""

from collections.abc import Callable, Sequence

import torch
from torch import nn

from classlens.training.backbone import conv_block
from classlens.training.detection.blocks import C2f, Elan, PoolAndStride, conv, decoupled_down

Block = Callable[[int], nn.Module]
"""Made from its number of channels."""


class Fpn(nn.Module):
    def __init__(self, inputs: Sequence[int], width: int, upsample: Block, attention: Block = nn.Identity) -> None:
        super().__init__()
        self.channels = (width,) * len(inputs)
        self.lateral = nn.ModuleList(nn.Sequential(conv_block(n, width, 1), attention(width)) for n in inputs)
        self.upsample = nn.ModuleList(upsample(width) for _ in inputs[1:])
        self.smooth = nn.ModuleList(conv_block(width, width) for _ in inputs)

    def forward(self, features: list[torch.Tensor]) -> list[torch.Tensor]:
        mixed: list[torch.Tensor] = []
        for level, feature in reversed(list(enumerate(features))):
            x = self.lateral[level](feature)
            mixed.insert(0, self.smooth[level](x + self.upsample[level](mixed[0]) if mixed else x))
        return mixed


class Pan(nn.Module):
    """Each list has the step between strides 8 and 16, then the one between 16 and 32."""

    def __init__(self, channels: tuple[int, ...], **parts: list[nn.Module]) -> None:
        super().__init__()
        self.channels = channels
        self.lateral, self.up, self.mix_down, self.down, self.mix_up = (
            nn.ModuleList(parts[name]) for name in ("lateral", "up", "mix_down", "down", "mix_up")
        )

    def forward(self, features: list[torch.Tensor]) -> list[torch.Tensor]:
        x = list(features)
        for k in (1, 0):
            x[k] = self.mix_down[k](torch.cat([self.lateral[k](x[k]), self.up[k](x[k + 1])], 1))
        for k in (0, 1):
            x[k + 1] = self.mix_up[k](torch.cat([self.down[k](x[k]), x[k + 1]], 1))
        return x


def elan_neck(inputs: Sequence[int], upsample: Block) -> Pan:
    widths = inputs[2] // 4, inputs[2] // 2
    return Pan(
        (*widths, inputs[2]),
        lateral=[conv(n, w) for n, w in zip(inputs, widths, strict=False)],
        up=[nn.Sequential(conv(2 * w, w), upsample(w)) for w in widths],
        mix_down=[Elan(2 * w, w, w // 2, w, 1) for w in widths],
        down=[PoolAndStride(w, 2 * w) for w in widths],
        mix_up=[Elan(4 * w, 2 * w, w, 2 * w, 1) for w in widths],
    )


def c2f_neck(inputs: Sequence[int], upsample: Block) -> Pan:
    a, b, c = inputs
    return Pan(
        (a, b, c),
        lateral=[nn.Identity(), nn.Identity()],
        up=[upsample(b), upsample(c)],
        mix_down=[C2f(a + b, a, 1, False), C2f(b + c, b, 1, False)],
        down=[conv(a, a, 3, 2), decoupled_down(b, b)],
        mix_up=[C2f(a + b, b, 1, False), C2f(b + c, c, 1, True, compact=True)],
    )
