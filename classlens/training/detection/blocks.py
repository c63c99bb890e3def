"""The convolutional blocks of YOLOv7 (Wang et al., 2022), YOLOv10 (Wang et al., 2024) and DenseNet."""

from typing import Any

import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval


def conv(
    inputs: int, outputs: int, kernel: int = 1, stride: int = 1, groups: int = 1, linear: bool = False
) -> nn.Sequential:
    layers = [
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False),
        nn.BatchNorm2d(outputs),
    ]
    return nn.Sequential(*layers, *([] if linear else [nn.SiLU(inplace=True)]))


class Elan(nn.Module):
    """Two short cuts and a chain of four convolutions, tapped at every `tap`-th: 2 in the backbone, 1 in the neck."""

    def __init__(self, inputs: int, hidden: int, chain: int, outputs: int, tap: int) -> None:
        super().__init__()
        self.tap, self.cuts = tap, nn.ModuleList(conv(inputs, hidden) for _ in range(2))
        self.chain = nn.ModuleList(conv(chain if link else hidden, chain, 3) for link in range(4))
        self.join = conv(2 * hidden + 4 // tap * chain, outputs)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        taps = [cut(x) for cut in self.cuts]
        x = taps[-1]
        for number, link in enumerate(self.chain, 1):
            x = link(x)
            taps += [] if number % self.tap else [x]
        return self.join(torch.cat(taps, 1))


class PoolAndStride(nn.Module):
    """YOLOv7's MP: half of the channels by pooling, half by a strided convolution."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.pooled = nn.Sequential(nn.MaxPool2d(2), conv(inputs, outputs // 2))
        self.strided = nn.Sequential(conv(inputs, outputs // 2), conv(outputs // 2, outputs // 2, 3, 2))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.cat([self.pooled(x), self.strided(x)], 1)


def pyramid_pool(x: torch.Tensor) -> torch.Tensor:
    """The input beside its maxima over 5, 9 and 13 cells. Pooling by 5 again and again gives those."""
    pooled = [x]
    for _ in range(3):
        pooled.append(functional.max_pool2d(pooled[-1], 5, 1, 2))
    return torch.cat(pooled, 1)


class Sppcspc(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.before = nn.Sequential(conv(inputs, outputs), conv(outputs, outputs, 3), conv(outputs, outputs))
        self.after = nn.Sequential(conv(4 * outputs, outputs), conv(outputs, outputs, 3))
        self.around, self.join = conv(inputs, outputs), conv(2 * outputs, outputs)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.join(torch.cat([self.after(pyramid_pool(self.before(x))), self.around(x)], 1))


class Sppf(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.before, self.after = conv(channels, channels // 2), conv(2 * channels, channels)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.after(pyramid_pool(self.before(x)))


class RepConv(nn.Module):
    """Trained as a 3 x 3 and a 1 x 1 branch, and run as the one convolution that their sum is."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.branches = nn.ModuleList(conv(inputs, outputs, kernel, linear=True) for kernel in (3, 1))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        first, *others = (branch(x) for branch in self.branches)
        return functional.silu(sum(others, first))

    @torch.no_grad()
    def fuse(self) -> None:
        branches: Any = self.branches.eval()
        wide, point = (fuse_conv_bn_eval(branch[0], branch[1]) for branch in branches)
        wide.weight += functional.pad(point.weight, (1, 1, 1, 1))
        wide.bias += point.bias
        self.branches = nn.ModuleList([wide])


class C2f(nn.Module):
    """Half of the channels pass through bottlenecks, and every step is kept. `compact` makes those YOLOv10's CIB."""

    def __init__(self, inputs: int, outputs: int, depth: int, shortcut: bool, compact: bool = False) -> None:
        super().__init__()
        half, self.shortcut = outputs // 2, shortcut

        def bottleneck() -> nn.Sequential:
            if not compact:
                return nn.Sequential(conv(half, half, 3), conv(half, half, 3))
            wide = [conv(half, outputs), conv(outputs, outputs, 7, groups=outputs), conv(outputs, half)]
            return nn.Sequential(conv(half, half, 3, groups=half), *wide, conv(half, half, 3, groups=half))

        self.split, self.join = conv(inputs, outputs), conv((2 + depth) * half, outputs)
        self.steps = nn.ModuleList(bottleneck() for _ in range(depth))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        kept = list(self.split(x).chunk(2, 1))
        for step in self.steps:
            kept.append(kept[-1] + step(kept[-1]) if self.shortcut else step(kept[-1]))
        return self.join(torch.cat(kept, 1))


def decoupled_down(inputs: int, outputs: int) -> nn.Sequential:
    """YOLOv10's SCDown: change the channels first, and the size after."""
    return nn.Sequential(conv(inputs, outputs), conv(outputs, outputs, 3, 2, groups=outputs, linear=True))


class DenseBlock(nn.Module):
    def __init__(self, inputs: int, growth: int, layers: int) -> None:
        super().__init__()
        self.outputs = inputs + layers * growth
        widths = range(inputs, self.outputs, growth)
        self.layers = nn.ModuleList(nn.Sequential(conv(w, 4 * growth), conv(4 * growth, growth, 3)) for w in widths)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        for layer in self.layers:
            x = torch.cat([x, layer(x)], 1)
        return x
