"""The two networks that read a person's crop: a strong, slow teacher and its fast student."""

from typing import Any

import torch
from torch import nn

from classlens.core.vocabulary import CLASSES, GROUPS, OUTPUTS
from classlens.perception.behaviour import FAST_PX, STRONG_PX
from classlens.training.backbone import Backbone, Normalise, conv_block

FEATURES = 384


def by_group(logits: torch.Tensor) -> list[torch.Tensor]:
    return list(logits[:, : len(CLASSES)].float().split([len(names) for names in GROUPS.values()], 1))


class Teacher(nn.Module):
    """DINOv2-small (Oquab et al., 2023) with half its blocks frozen. Gives outputs, features and a summary."""

    side_px, batch = STRONG_PX, 32
    blocks, frozen_blocks = 12, 6
    output_gain = 25
    """The new layer must learn this much faster than the body, whose features a usual learning rate destroys."""

    def __init__(self, pretrained: bool = True) -> None:
        from transformers import Dinov2Config, Dinov2Model  # Takes seconds, and the student does not need it.

        super().__init__()
        self.normalise = Normalise()
        if pretrained:
            self.body = Dinov2Model.from_pretrained("facebook/dinov2-small")
        else:
            self.body = Dinov2Model(
                Dinov2Config(hidden_size=FEATURES, num_attention_heads=6, num_hidden_layers=self.blocks)
            )
        self.body.embeddings.requires_grad_(False)
        self.body.encoder.layer[: self.frozen_blocks].requires_grad_(False)
        self.standardise = nn.Sequential(nn.BatchNorm1d(5 * FEATURES, affine=False), nn.Dropout(0.2))
        self.output = nn.Linear(5 * FEATURES, OUTPUTS)
        nn.init.zeros_(self.output.bias)
        nn.init.zeros_(self.output.weight)

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor, ...]:
        tokens = self.body(self.normalise(rgb)).last_hidden_state.float()
        grid = tokens[:, 1:].unflatten(1, (9, 9))
        # The whole picture says little about whose arm it is, so the head, the trunk and the sides are pooled apart.
        head, trunk, sides = grid[:, 3:5, 3:6], grid[:, 5:8, 3:6], grid[:, 1:6, [1, 2, 6, 7]]
        pooled = [tokens[:, 0], *(part.mean((1, 2)) for part in (grid, head, trunk, sides))]
        features = torch.stack(pooled[2:]).mean(0)
        summary = self.standardise(torch.cat(pooled, 1))
        return self.output_gain * self.output(summary), features, summary

    def fix_positions(self) -> None:
        """Keep the position codes of this size of crop alone, and not those of the 37 x 37 patches it was made for."""
        embeddings: Any = self.body.embeddings
        codes = embeddings.interpolate_pos_encoding(torch.zeros(1, 1 + 9 * 9, FEATURES), self.side_px, self.side_px)
        embeddings.interpolate_pos_encoding = lambda *_: codes.detach().cpu()


class Student(nn.Module):
    """MobileNetV4-small. Gives outputs, its guess at the teacher's features, and its summary."""

    side_px, batch = FAST_PX, 64

    def __init__(self, pretrained: bool = True) -> None:
        super().__init__()
        self.backbone = Backbone(pretrained)
        self.widen = conv_block(Backbone.channels[-1], 192, 1)
        # Flattened, not pooled: where an arm is, relative to the head in the middle, says whose it is.
        cells = (-(-FAST_PX // 32)) ** 2
        self.summarise = nn.Sequential(
            nn.Flatten(), nn.Dropout(0.1), nn.Linear(192 * cells, 256), nn.BatchNorm1d(256), nn.ReLU()
        )
        self.output = nn.Linear(256, OUTPUTS)
        self.imitation = nn.Linear(256, FEATURES)

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor, ...]:
        summary = self.summarise(self.widen(self.backbone(rgb)[-1]))
        return self.output(summary), self.imitation(summary), summary


class Answer(nn.Module):
    """A trained network as it ships: for each crop, its outputs and then the features that they are made from."""

    def __init__(self, network: Teacher | Student) -> None:
        super().__init__()
        self.network = network

    def forward(self, rgb: torch.Tensor) -> torch.Tensor:
        outputs, _, summary = self.network(rgb)
        return torch.cat([outputs, summary], 1)
