"""The two networks that read a person's crop: a strong, slow teacher and the fast student that ships."""

import torch
from torch import nn

from classlens.core.vocabulary import Cue
from classlens.perception.crops import SIDE_PX
from classlens.training.backbone import Backbone, Normalise, conv_block
from classlens.training.people import GROUPS

CLASSES = [name for names in GROUPS.values() for name in names]
FEATURES = 384


def by_group(logits: torch.Tensor) -> list[torch.Tensor]:
    return list(logits.float().split([len(names) for names in GROUPS.values()], 1))


def probabilities(logits: torch.Tensor) -> torch.Tensor:
    """(n, CLASSES); each group sums to 1."""
    return torch.cat([group.softmax(1) for group in by_group(logits)], 1)


class Teacher(nn.Module):
    """DINOv2-small (Oquab et al., 2023) with its first blocks frozen. Gives logits and features."""

    side_px = 126
    frozen_blocks = 6
    output_gain = 25
    """The new layer must learn this much faster than the body, whose features a usual learning rate destroys."""

    def __init__(self, pretrained: bool = True) -> None:
        from transformers import Dinov2Config, Dinov2Model  # Takes seconds, and the student does not need it.

        super().__init__()
        self.normalise = Normalise()
        if pretrained:
            self.body = Dinov2Model.from_pretrained("facebook/dinov2-small")
        else:
            self.body = Dinov2Model(Dinov2Config(hidden_size=FEATURES, num_attention_heads=6))
        self.body.embeddings.requires_grad_(False)
        self.body.encoder.layer[: self.frozen_blocks].requires_grad_(False)
        self.standardise = nn.Sequential(nn.BatchNorm1d(5 * FEATURES, affine=False), nn.Dropout(0.2))
        self.output = nn.Linear(5 * FEATURES, len(CLASSES))
        nn.init.zeros_(self.output.bias)
        nn.init.zeros_(self.output.weight)

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        tokens = self.body(self.normalise(rgb)).last_hidden_state.float()
        grid = tokens[:, 1:].unflatten(1, (9, 9))
        # The whole picture says little about whose arm it is, so the head, the trunk and the sides are pooled apart.
        head, trunk, sides = grid[:, 3:5, 3:6], grid[:, 5:8, 3:6], grid[:, 1:6, [1, 2, 6, 7]]
        pooled = [tokens[:, 0], *(part.mean((1, 2)) for part in (grid, head, trunk, sides))]
        features = torch.stack(pooled[2:]).mean(0)
        return self.output_gain * self.output(self.standardise(torch.cat(pooled, 1))), features


class Student(nn.Module):
    """MobileNetV4-small. Gives logits, and its guess at the teacher's features."""

    side_px = SIDE_PX

    def __init__(self, pretrained: bool = True) -> None:
        super().__init__()
        self.backbone = Backbone(pretrained)
        self.widen = conv_block(Backbone.channels[-1], 192, 1)
        # Flattened, not pooled: where an arm is, relative to the head in the middle, says whose it is.
        cells = (SIDE_PX // 32) ** 2
        self.summarise = nn.Sequential(
            nn.Flatten(), nn.Dropout(0.1), nn.Linear(192 * cells, 256), nn.BatchNorm1d(256), nn.ReLU()
        )
        self.output = nn.Linear(256, len(CLASSES))
        self.imitation = nn.Linear(256, FEATURES)

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        summary = self.summarise(self.widen(self.backbone(rgb)[-1]))
        return self.output(summary), self.imitation(summary)


class Cues(nn.Module):
    """A trained network as it ships: crops in, one probability a cue out."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, rgb: torch.Tensor) -> torch.Tensor:
        return probabilities(self.network(rgb)[0])[:, [CLASSES.index(cue.name) for cue in Cue]]
