"""Train the head detector."""

from collections.abc import Collection
from pathlib import Path

import cv2
import numpy as np
import torch

from classlens.core import boxes
from classlens.sensors.boxed import Photo
from classlens.sensors.images import read_image
from classlens.training.augment import degrade, log_uniform, relight
from classlens.training.datasets import read_photos
from classlens.training.detection.detector import Maps
from classlens.training.detection.recipes import build
from classlens.training.detection.train import fit_detector
from classlens.training.export import export

SIDE_PX = 288


class Sampler:
    """Draws square training pictures: a mosaic of two photos, one photo, or a close-up."""

    def __init__(self, photos: list[Photo]) -> None:
        self.photos = [photo for photo in photos if len(photo.xyxy)]
        self.pixels = [read_image(photo.path) for photo in self.photos]
        # A crowded photo holds more to learn than a portrait, but it is still only one room.
        weights = np.array([len(photo.xyxy) for photo in self.photos]).clip(4, 30) ** 0.5
        self.weights = weights / weights.sum()

    def draw(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        kind = rng.random()
        if kind < 0.6:
            cut = int(rng.integers(SIDE_PX // 3, 2 * SIDE_PX // 3))
            top, top_xyxy = self._window(rng, cut, close_up=False)
            bottom, bottom_xyxy = self._window(rng, SIDE_PX - cut, close_up=False)
            rgb, xyxy = np.vstack([top, bottom]), np.vstack([top_xyxy, bottom_xyxy + np.array([0, cut, 0, cut])])
        else:
            rgb, xyxy = self._window(rng, SIDE_PX, close_up=kind > 0.92)
        if rng.random() < 0.5:
            rgb, xyxy = cv2.flip(rgb, 1), boxes.mirrored(xyxy, SIDE_PX)
        return degrade(rgb, rng, smallest_scale=0.5, chance=0.15), np.c_[xyxy, np.zeros(len(xyxy))].astype(np.float32)

    def _window(self, rng: np.random.Generator, height: int, close_up: bool) -> tuple[np.ndarray, np.ndarray]:
        """A part of one photo, around one head or anywhere, at a random scale."""
        index = rng.choice(len(self.photos), p=self.weights)
        rgb, xyxy = self.pixels[index], self.photos[index].xyxy
        sizes = boxes.sizes(xyxy)
        head = sizes.argmax() if close_up else rng.integers(len(xyxy))
        wanted_px = log_uniform(rng, 60, 200) if close_up else log_uniform(rng, 15, 52)
        scale = np.clip(wanted_px / sizes[head], 0.3, 4 if close_up else 2.4) * np.exp(rng.uniform(-0.1, 0.1, 2))
        # A search also enlarges photos of large heads, whose buttons and ornaments then look like small heads.
        anywhere = not close_up and rng.random() < 0.3
        if anywhere:
            index = rng.choice(len(self.photos))
            rgb, xyxy, scale = self.pixels[index], self.photos[index].xyxy, np.full(2, log_uniform(rng, 0.9, 2))
        window, extent = np.array([SIDE_PX, height]) / scale, np.array(rgb.shape[1::-1])
        if anywhere:
            corner = (extent - window) * rng.random(2)
        else:
            corner = boxes.centres(xyxy[head]) - window * rng.uniform(0.2, 0.8, 2)
        corner = corner.clip(0, (extent - window).clip(0)).astype(int)
        part = rgb[corner[1] : corner[1] + int(window[1]), corner[0] : corner[0] + int(window[0])]
        size = np.minimum((part.shape[1::-1] * scale).round().astype(int), [SIDE_PX, height])
        xyxy = (xyxy - np.tile(corner, 2)) * np.tile(size / part.shape[1::-1], 2)
        part = cv2.resize(part, size, interpolation=cv2.INTER_AREA if scale.max() < 0.7 else cv2.INTER_LINEAR)
        canvas = np.full((height, SIDE_PX, 3), 114, np.uint8)
        canvas[: size[1], : size[0]] = relight(part, rng) if rng.random() < 0.8 else part
        inside = xyxy.clip(0, np.tile(size, 2))
        return canvas, inside[(boxes.areas(inside) > 0.3 * boxes.areas(xyxy)) & (boxes.sizes(inside) > 4)]


def train_heads(
    data: Path, out: Path, steps: int, seed: int, parts: Collection[str] = (), pretrained: bool = True
) -> Path:
    """Train on `data/heads`, keep a checkpoint in `out`, and return the exported model."""
    torch.manual_seed(seed)
    detector, box_loss = build("mobile", 1, np.empty((0, 4)), parts=parts, pretrained=pretrained)
    sampler = Sampler([photo for photo in read_photos(data / "heads") if photo.split == "train"])
    fit_detector(detector, box_loss, sampler, steps, seed, out / ("-".join(["heads", *sorted(parts)]) + ".pt"))
    return export(Maps(detector), (1, SIDE_PX, SIDE_PX, 3), (1, 2), out / "heads.xml")
