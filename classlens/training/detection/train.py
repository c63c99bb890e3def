"""Train a recipe on a folder of boxes, and draw where it looks."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np
import torch
from PIL import Image

from classlens.core.errors import InputError
from classlens.core.paths import atomic
from classlens.perception.boxes import BoxModel, letterboxed
from classlens.perception.crops import Pyramid
from classlens.sensors.boxed import read_boxed
from classlens.sensors.images import read_image
from classlens.training.detection.blocks import RepConv
from classlens.training.detection.detector import Decoded, Detector
from classlens.training.detection.losses import BoxLoss, detection_loss
from classlens.training.detection.pictures import Windows, near_copies
from classlens.training.detection.recipes import build
from classlens.training.export import export
from classlens.training.loop import Schedule, borrow, device, fit, mixed_precision

BATCH, RATE = 12, 1.5e-3
SIDE_PX, MULTIPLE_PX = 640, 64
HEAT_MAPS = 4


class Sampler(Protocol):
    def draw(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """A picture, and (boxes, 5): corners and class."""
        ...


def fit_detector(
    detector: Detector,
    box_loss: BoxLoss,
    sampler: Sampler,
    steps: int,
    seed: int,
    file: Path,
    borrowed: Collection[str] = (),
) -> None:
    def loss_of(rng: np.random.Generator) -> torch.Tensor:
        pictures, truths = zip(*(sampler.draw(rng) for _ in range(BATCH)), strict=True)
        with mixed_precision():
            found = detector(torch.from_numpy(np.stack(pictures)).to(device()))
        return detection_loss(found, [torch.from_numpy(truth).to(device()) for truth in truths], box_loss)

    fit(detector.to(memory_format=torch.channels_last), loss_of, Schedule(steps, seed, RATE, borrowed=borrowed), file)


def train_detector(
    recipe: str,
    data: Path,
    out: Path,
    steps: int,
    seed: int,
    warn: Callable[[str], None],
    size: str = "narrow",
    parts: Collection[str] = (),
    leave_out: str | None = None,
    side_px: int = SIDE_PX,
    start_from: Path | None = None,
    pretrained: bool = True,
) -> Path:
    """On the `train` split, without the photos of the room `leave_out`, scaled to a long side of `side_px`."""
    photos = read_boxed(data)
    if leave_out and leave_out not in {photo.room for photo in photos}:
        raise InputError(f'No image of {data} has "room": "{leave_out}". Add that to its COCO file, or leave out none.')
    training = [photo for photo in photos if photo.split == "train" and photo.room != leave_out]
    if not (classes := sorted({label for photo in training for label in photo.labels})):
        raise InputError(f"{data} has no boxes outside its val and test splits. Put some under train.")
    torch.manual_seed(seed)
    detector, box_loss = build(recipe, len(classes), np.vstack([p.xyxy for p in training]), size, parts, pretrained)
    borrowed = borrow(detector, start_from) if start_from else ()
    aside = [photo for photo in photos if photo.split != "train"]
    if copies := near_copies(training, aside):
        warn(f"{copies} of the {len(aside)} photos kept aside are nearly training photos, so their scores flatter.")
    sampler = Windows(training, classes, side_px, slbrf=recipe == "slbrf")
    fit_detector(
        detector, box_loss, sampler, steps, seed, out / ("-".join([recipe, size, *sorted(parts)]) + ".pt"), borrowed
    )
    sides = np.array(read_image(training[0].path).shape[1::-1])
    width, height = (np.ceil(sides / sides.max() * side_px / MULTIPLE_PX) * MULTIPLE_PX).astype(int).tolist()
    for number, photo in enumerate((aside or training)[:HEAT_MAPS], 1):
        rgb, _ = letterboxed(Pyramid(read_image(photo.path)), (width, height))
        heat = cv2.applyColorMap((255 * grad_cam(detector, rgb)).astype(np.uint8), cv2.COLORMAP_INFERNO)
        Image.fromarray(cv2.addWeighted(rgb, 0.5, heat[..., ::-1], 0.5, 0)).save(out / f"grad-cam-{number}.jpg")
    for block in (module for module in detector.modules() if isinstance(module, RepConv)):
        block.fuse()
    model = export(Decoded(detector), (1, height, width, 3), (), out / "detector.xml")
    with atomic(model.with_suffix(".json")) as file:
        file.write(
            BoxModel(recipe=recipe, classes=classes, size_px=(width, height), left_out=leave_out)
            .model_dump_json()
            .encode()
        )
    return model


def grad_cam(detector: Detector, rgb: np.ndarray) -> np.ndarray:
    """Selvaraju et al., 2017, on the neck's outputs, for the surest boxes' logits: (height, width), 0 to 1."""
    features = detector.backbone(torch.from_numpy(rgb)[None].to(device()))
    mixed = detector.neck(features)
    logits = detector.output(features, mixed)[-1].logits.flatten()
    slopes = torch.autograd.grad(logits.topk(min(50, len(logits))).values.sum(), mixed, allow_unused=True)
    levels = [(slope.mean((2, 3), True) * x).sum(1).relu()[0] for slope, x in zip(slopes, mixed, strict=True)]
    heat = np.sum([cv2.resize(level.detach().float().cpu().numpy(), rgb.shape[1::-1]) for level in levels], 0)
    return heat / (heat.max() + 1e-12)
