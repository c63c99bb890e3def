"""Fit a cascade of anchored regressors to pairs of small and large pictures."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import isqrt

import numpy as np

from classlens.superres.anchored import Cascade, Inputs, Stage, batches, groups, guides
from classlens.superres.dictionary import learn_atoms, principal_axes, unit
from classlens.superres.resize import back_project, rescale
from classlens.superres.windows import Windows, spans

SAMPLES_PER_ANCHOR = 250
"""For choosing the projections and the anchors. The regressors see every sample."""
KSVD_ROUNDS = 8


@dataclass(frozen=True)
class Shape:
    """The size of a cascade. Margins are in output pixels, around the cell that one input pixel becomes."""

    stages: int
    anchors: int
    features: int
    outputs: int
    read_margin: int
    write_margin: int
    low_side: int = 5
    first_low_side: int = 7
    guides: int = 20
    contrast: float = 30.0
    """Patterns much fainter than this, in levels, are told apart from strong ones."""
    focus: float = 0.9
    """How far from the centre a gradient counts in choosing the anchor: a Gaussian's sigma, in input pixels."""
    ridge: float = 20.0
    """The pull of each regressor towards the one that fits all samples, in samples' worth."""


def fit_cascade(
    low: np.ndarray,
    high: np.ndarray,
    shape: Shape,
    faithful: bool,
    rng: np.random.Generator,
    on_stage: Callable[[], None] = lambda: None,
) -> Cascade:
    """`low` (count, h, w) and `high` (count, h * scale, w * scale) are float32 levels, in random order."""
    scale = high.shape[1] // low.shape[1]
    estimate, stages = rescale(low, scale), []
    for index in range(shape.stages):
        sides = (shape.low_side, scale + 2 * shape.read_margin) if index else (shape.first_low_side, 0)
        stage = _fit_stage(low, estimate, high - estimate, sides, shape, rng)
        stages.append(stage)
        if index < shape.stages - 1:
            for batch in batches(low):
                estimate[batch] += stage.correction(low[batch], estimate[batch])
                if faithful:
                    estimate[batch] = back_project(estimate[batch], low[batch])
        on_stage()
    return Cascade(tuple(stages), faithful)


def _fit_stage(
    low: np.ndarray,
    estimate: np.ndarray,
    error: np.ndarray,
    sides: tuple[int, int],
    shape: Shape,
    rng: np.random.Generator,
) -> Stage:
    few = slice(-(-SAMPLES_PER_ANCHOR * shape.anchors // low[0].size))
    inputs = Inputs(low[few], estimate[few], *sides)
    scale, values = inputs.scale, inputs.read(slice(None))
    side = scale + 2 * shape.write_margin
    taper = _taper(side, scale)
    wanted = Windows(error[few], scale, side).read(slice(None), inputs.turns)
    axes = principal_axes(wanted * taper)[0][:, : shape.outputs]
    to_outputs = taper[:, None] * axes

    to_guide = _guide_projection(values, sides, scale, shape)
    signals = unit(guides(values @ to_guide, inputs.signs))
    strength = np.linalg.norm(signals[:, :-1], axis=1).astype(float) ** 2 + 1e-3  # Few anchors for flat areas.
    signals = signals[rng.choice(len(signals), len(signals) // 2 + 1, p=strength / strength.sum())]
    anchors = learn_atoms(signals, shape.anchors, 1, KSVD_ROUNDS, rng)
    anchors *= np.where(anchors[:, -1:] < 0, -1, 1)

    to_features = _feature_projection(values, sides, scale, shape.features)
    stage = Stage(np.array(sides), _stored(to_features), _stored(to_guide), _stored(anchors.T), axes, _stored(axes.T))
    stage = replace(stage, regressors=_stored(_regress(stage, low, estimate, error, to_outputs, shape.ridge)))
    # Averaging the overlapping windows shrinks the correction; one gain restores it.
    correction = stage.correction(low[few], estimate[few]).astype(float)
    gain = (np.vdot(correction, error[few]) + 1) / (np.vdot(correction, correction) + 1)
    return replace(stage, to_pixels=_stored(stage.to_pixels * np.sqrt(gain.clip(1, 2))))


def _regress(
    stage: Stage, low: np.ndarray, estimate: np.ndarray, error: np.ndarray, to_outputs: np.ndarray, ridge: float
) -> np.ndarray:
    """Each anchor's ridge regressor, from normal equations summed over all samples."""
    size, count = stage.to_features.shape[1], stage.anchors.shape[1]
    sums, members_seen = np.zeros((count, size, size + to_outputs.shape[1]), np.float32), np.zeros(count)
    for batch in batches(low):
        inputs = stage.inputs(low[batch], estimate[batch])
        features, nearest = stage.encode(inputs)
        wanted = Windows(error[batch], inputs.scale, isqrt(len(to_outputs)))
        outputs = np.vstack([wanted.read(span, inputs.turns) @ to_outputs for span in spans(len(features))])
        pairs = np.hstack([features, outputs])
        for anchor, members in groups(nearest):
            rows = pairs.take(members, axis=0)
            sums[anchor] += rows[:, :size].T @ rows
            members_seen[anchor] += len(members)
    gram, cross = sums[..., :size].astype(float), sums[..., size:].astype(float)
    identity = np.eye(size)
    common = np.linalg.solve(gram.sum(0) + identity, cross.sum(0))
    energy = np.trace(gram, axis1=1, axis2=2) / size / np.maximum(members_seen, 1)
    pull = (ridge * energy + 1)[:, None, None]
    return np.linalg.solve(gram + pull * identity, cross + pull * common)


def _feature_projection(values: np.ndarray, sides: tuple[int, int], scale: int, count: int) -> np.ndarray:
    """Whitened principal components, with the middle of each window counting most."""
    weights = np.concatenate([_bell(sides[0], 1.5), _bell(sides[1], 1.5 * scale)])
    axes, energy = principal_axes(values * weights)
    spread = np.sqrt(energy[:count] / len(values) + 0.01)
    return weights[:, None] * axes[:, :count] / spread


def _guide_projection(values: np.ndarray, sides: tuple[int, int], scale: int, shape: Shape) -> np.ndarray:
    """Principal components of the gradients near the centre of the finest window."""
    side, step = (sides[1], scale) if sides[1] else (sides[0], 1)
    pixels = np.eye(values.shape[1], dtype=np.float32)[:, -side * side :].reshape(-1, side, side)
    bell = _bell(side, shape.focus * step).reshape(side, side)
    down, across = np.diff(pixels, axis=1) * (bell[1:] + bell[:-1]), np.diff(pixels) * (bell[:, 1:] + bell[:, :-1])
    gradients = np.hstack([down.reshape(len(pixels), -1), across.reshape(len(pixels), -1)]) / 2
    return gradients @ principal_axes(values @ gradients)[0][:, : shape.guides] / shape.contrast


def _bell(side: int, sigma: float) -> np.ndarray:
    line = np.exp(-0.5 * ((np.arange(side) - (side - 1) / 2) / sigma) ** 2)
    return np.outer(line, line).ravel().astype(np.float32)


def _taper(side: int, scale: int) -> np.ndarray:
    """Weights of a window that add up to one when it is repeated every `scale` pixels."""
    ramp = np.hanning(side - scale + 3)[1:-1] ** 0.5
    line = np.convolve(np.ones(scale), ramp / ramp.sum())
    return np.outer(line, line).ravel().astype(np.float32)


def _stored(array: np.ndarray) -> np.ndarray:
    """Rounded as the model file will round it, so that later stages learn from what they will be given."""
    return np.ascontiguousarray(array.astype(np.float16), np.float32)
