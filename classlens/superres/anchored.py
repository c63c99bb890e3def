"""The fast path: a cascade of ridge regressors, each precomputed for one K-SVD anchor."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

import numpy as np

from classlens.superres.resize import back_project, rescale
from classlens.superres.windows import Windows, orient, spans

BATCH_PIXELS = 65536
"""Low-resolution pixels that share one pass over the anchors."""


class Inputs:
    """What a stage sees at each pixel of `low`: a window of it and, unless `high_side` is 0, one of the estimate."""

    def __init__(self, low: np.ndarray, estimate: np.ndarray, low_side: int, high_side: int) -> None:
        self.scale = estimate.shape[1] // low.shape[1]
        self.turns, self.signs = orient(low)
        self._centres = low.reshape(-1, 1)
        self._sources = [Windows(low, 1, low_side)]
        if high_side:
            self._sources.append(Windows(estimate, self.scale, high_side))

    def read(self, span: slice) -> np.ndarray:
        values = np.hstack([source.read(span, self.turns) for source in self._sources])
        values -= self._centres[span]
        return values


@dataclass(frozen=True)
class Stage:
    """One correction of the estimate. Arrays are float32."""

    sides: np.ndarray  # (2,): the `low_side` and `high_side` of the inputs
    to_features: np.ndarray  # (inputs, features)
    to_guide: np.ndarray  # (inputs, guides): the space in which the anchor is chosen
    anchors: np.ndarray  # (guides + 1, anchors): the last row meets a constant, so that contrast counts too
    regressors: np.ndarray  # (anchors, features, outputs)
    to_pixels: np.ndarray  # (outputs, side * side): tapered, so that overlapping windows simply add

    def inputs(self, low: np.ndarray, estimate: np.ndarray) -> Inputs:
        return Inputs(low, estimate, int(self.sides[0]), int(self.sides[1]))

    def encode(self, inputs: Inputs) -> tuple[np.ndarray, np.ndarray]:
        """The features and the anchor of every pixel."""
        count = len(inputs.turns)
        features, nearest = np.empty((count, self.to_features.shape[1]), np.float32), np.empty(count, np.uint16)
        for span in spans(count):
            values = inputs.read(span)
            np.matmul(values, self.to_features, out=features[span])
            nearest[span] = (guides(values @ self.to_guide, inputs.signs[span]) @ self.anchors).argmax(1)
        return features, nearest

    def correction(self, low: np.ndarray, estimate: np.ndarray) -> np.ndarray:
        inputs = self.inputs(low, estimate)
        features, nearest = self.encode(inputs)
        outputs = np.empty((len(features), len(self.to_pixels)), np.float32)
        for anchor, members in groups(nearest):
            outputs[members] = features.take(members, axis=0) @ self.regressors[anchor]
        total = Windows(np.zeros_like(estimate), inputs.scale, isqrt(self.to_pixels.shape[1]))
        for span in spans(len(outputs)):
            total.add(span, inputs.turns, outputs[span] @ self.to_pixels)
        return total.planes


@dataclass(frozen=True)
class Cascade:
    stages: tuple[Stage, ...]
    faithful: bool
    """Whether the input is trusted, so that each stage's result is projected back onto it."""

    def enlarge(self, low: np.ndarray, scale: int) -> np.ndarray:
        """Float32 planes (count, height, width), in levels of 0 to 255."""
        estimate = rescale(low, scale)
        for batch in batches(low):
            for stage in self.stages:
                estimate[batch] += stage.correction(low[batch], estimate[batch])
                if self.faithful:
                    estimate[batch] = back_project(estimate[batch], low[batch])
        return estimate


def guides(projected: np.ndarray, signs: np.ndarray) -> np.ndarray:
    extended = np.ones((len(projected), projected.shape[1] + 1), np.float32)
    np.multiply(projected, signs[:, None], out=extended[:, :-1])
    return extended


def groups(nearest: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    """Each anchor in use, with the pixels that chose it."""
    order, start = np.argsort(nearest, kind="stable"), 0
    for anchor, count in enumerate(np.bincount(nearest).tolist()):
        if count:
            yield anchor, order[start : start + count]
            start += count


def batches(low: np.ndarray) -> list[slice]:
    step = max(1, BATCH_PIXELS // (low.shape[1] * low.shape[2]))
    return [slice(start, start + step) for start in range(0, len(low), step)]
