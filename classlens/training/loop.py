"""The training loop that every network shares: seeded, resumable, with averaged weights."""

import math
import os
import pickle
import sys
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel

from classlens.core.errors import InputError

CHECKPOINT_EVERY = 200
WARM_UP_STEPS = 150
DECAY_SHARE = 0.6
BORROWED_SHARE = 0.3


@dataclass(frozen=True)
class Schedule:
    steps: int
    seed: int
    learning_rate: float
    weight_decay: float = 0.03
    borrowed: Collection[str] = ()
    """Weights from another run. They learn at BORROWED_SHARE of the rate, so as not to forget it."""

    def rate(self, step: int) -> float:
        """Warm up, hold, then fall to zero. The flat part lets a run be resumed with more steps."""
        return self.learning_rate * min((step + 1) / WARM_UP_STEPS, 1, (1 - step / self.steps) / DECAY_SHARE)


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision() -> torch.autocast:
    """bfloat16 where the hardware has it; emulated, it is several times slower than float32."""
    native = torch.cuda.is_bf16_supported() if device().type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device().type, torch.bfloat16, enabled=native)


def borrow(network: nn.Module, checkpoint: Path) -> set[str]:
    """Take those of another run's weights that have the same name and shape here, and give their names."""
    try:
        theirs = torch.load(checkpoint, map_location="cpu")["average"]
    except (OSError, EOFError, KeyError, IndexError, RuntimeError, pickle.UnpicklingError):
        raise InputError(f"{checkpoint} cannot be loaded. Give a .pt file that `classlens train` wrote.") from None
    shapes = {f"module.{name}": value.shape for name, value in network.state_dict().items()}
    fitting = {name.removeprefix("module."): value for name, value in theirs.items() if shapes.get(name) == value.shape}
    if not (names := {name for name, _ in network.named_parameters()} & set(fitting)):
        raise InputError(f"No layer of {checkpoint} fits this network. Give a checkpoint of the same recipe and size.")
    network.load_state_dict(fitting, strict=False)
    return names


def fit(
    network: nn.Module, loss_of: Callable[[np.random.Generator], torch.Tensor], schedule: Schedule, checkpoint: Path
) -> None:
    """Train `network` in place, going on from `checkpoint` if it exists, and leave the averaged weights in it.

    `loss_of` draws one batch from the generator it is given. That generator depends only on the seed and the
    step, so an interrupted run ends with the same weights as an unbroken one.
    """
    network.to(device())
    trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
    groups = [
        {"params": members, "weight_decay": schedule.weight_decay * matrix, "share": BORROWED_SHARE if borrowed else 1}
        for matrix, borrowed in product((True, False), repeat=2)
        if (members := [p for k, p in trained.items() if (p.ndim > 1, k in schedule.borrowed) == (matrix, borrowed)])
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    average = AveragedModel(network, avg_fn=_moving_average, use_buffers=True)
    parts: dict[str, nn.Module | torch.optim.Optimizer] = {
        "network": network,
        "optimiser": optimiser,
        "average": average,
    }
    first = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=device())
        if state["seed"] != schedule.seed:
            raise InputError(f"{checkpoint} was started with seed {state['seed']}. Use that seed, or another --out.")
        for name, part in parts.items():
            part.load_state_dict(state[name])
        first = state["step"]
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    network.train()
    losses, started = [], time.monotonic()
    for step in range(first, schedule.steps):
        torch.manual_seed(schedule.seed * 1_000_003 + step)
        for group in optimiser.param_groups:
            group["lr"] = schedule.rate(step) * group["share"]
        loss = loss_of(np.random.default_rng([schedule.seed, step]))
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained.values(), 10.0)
        optimiser.step()
        losses.append(loss.item())
        if step % 8 == 7 or step + 1 == schedule.steps:
            average.update_parameters(network)
        if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == schedule.steps:
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save(state | {"step": step + 1, "seed": schedule.seed}, checkpoint.with_suffix(".part"))
            os.replace(checkpoint.with_suffix(".part"), checkpoint)
            left_min = math.ceil((time.monotonic() - started) / (step + 1 - first) * (schedule.steps - step - 1) / 60)
            print(f"step {step + 1}/{schedule.steps}  loss {np.mean(losses):.4f}  {left_min} min left", file=sys.stderr)
            losses = []
    network.load_state_dict(average.module.state_dict())
    network.eval()


def _moving_average(averaged: torch.Tensor, current: torch.Tensor, count: torch.Tensor | int) -> torch.Tensor:
    if not averaged.is_floating_point():
        return current
    return averaged.lerp(current, max(0.02, 9 / (10 + int(count))))
