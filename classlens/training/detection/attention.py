"""Attention blocks: CBAM, MLCA, and the IMRMB paper's iRMB with MLCA in it."""

import math

import torch
from torch import nn
from torch.nn import functional


class Cbam(nn.Module):
    """Woo et al., 2018, equations 2 and 3: weigh the channels, then the places."""

    def __init__(self, channels: int, reduction: int = 16) -> None:
        super().__init__()
        hidden = max(4, channels // reduction)
        self.mlp = nn.Sequential(
            nn.Linear(channels, hidden, bias=False), nn.ReLU(), nn.Linear(hidden, channels, bias=False)
        )
        self.places = nn.Conv2d(2, 1, 7, padding=3, bias=False)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = x * (self.mlp(x.mean((2, 3))) + self.mlp(x.amax((2, 3)))).sigmoid()[..., None, None]
        return x * self.places(torch.stack([x.mean(1), x.amax(1)], 1)).sigmoid()


class Mlca(nn.Module):
    """Mixed local channel attention (Wan et al., 2023): ECA on the whole map and on each of 5 x 5 parts, averaged."""

    parts = 5

    def __init__(self, channels: int) -> None:
        super().__init__()
        kernel = int((math.log2(channels) + 1) / 2) | 1
        self.whole, self.local = (nn.Conv1d(1, 1, kernel, padding=kernel // 2, bias=False) for _ in range(2))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        # Pooling as two products, which exports at any size; adaptive pooling does so only at multiples of 5.
        rows, columns = (
            functional.adaptive_avg_pool1d(torch.eye(int(side))[None], self.parts)[0].to(x) for side in x.shape[2:]
        )
        parts = (rows.T @ x @ columns).permute(0, 2, 3, 1)
        local = self.local(parts.reshape(-1, 1, x.shape[1])).view(parts.shape).permute(0, 3, 1, 2)
        whole = self.whole(parts.mean((1, 2))[:, None])[:, 0, :, None, None]
        return x * functional.interpolate((local.sigmoid() + whole.sigmoid()) / 2, x.shape[2:])


class Imrmb(nn.Module):
    """iRMB (Zhang et al., 2023): expand, attend within windows, convolve depthwise, shrink, and add.

    The paper does not say where MLCA goes. It stands here where iRMB's reference design has its channel attention.
    """

    window, head_width = 4, 32

    def __init__(self, channels: int, expansion: int = 1) -> None:
        super().__init__()
        wide, self.heads = expansion * channels, max(1, channels // self.head_width)
        self.norm, self.queries_and_keys = nn.BatchNorm2d(channels), nn.Conv2d(channels, 2 * channels, 1)
        self.values = nn.Sequential(nn.Conv2d(channels, wide, 1), nn.ReLU())
        self.depthwise = nn.Sequential(
            nn.Conv2d(wide, wide, 3, 1, 1, groups=wide, bias=False), nn.BatchNorm2d(wide), nn.SiLU()
        )
        self.mlca, self.shrink = Mlca(wide), nn.Conv2d(wide, channels, 1)

    def attend(self, x: torch.Tensor) -> torch.Tensor:
        """Expanded-window attention: queries and keys come from the narrow input, values from the wide one."""
        height, width, side = *x.shape[2:], self.window
        x = functional.pad(x, (0, -width % side, 0, -height % side))
        grid = (x.shape[2] // side, side, x.shape[3] // side, side)

        def windows(t: torch.Tensor) -> torch.Tensor:
            t = t.reshape(t.shape[0], self.heads, -1, *grid).permute(0, 1, 3, 5, 4, 6, 2)
            return t.flatten(4, 5).flatten(1, 3)

        queries, keys, values = map(windows, (*self.queries_and_keys(x).chunk(2, 1), self.values(x)))
        attended = functional.scaled_dot_product_attention(queries, keys, values)
        attended = attended.reshape(x.shape[0], self.heads, grid[0], grid[2], side, side, -1).permute(
            0, 1, 6, 2, 4, 3, 5
        )
        return attended.reshape(x.shape[0], -1, *x.shape[2:])[..., :height, :width]

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        attended = self.attend(self.norm(x))
        return x + self.shrink(attended + self.mlca(self.depthwise(attended)))
