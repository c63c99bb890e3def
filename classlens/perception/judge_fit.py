"""Fit a judge to labels: scales and offsets to calibrate it, and weights on the networks' features to adapt it."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize

from classlens.core.vocabulary import CLASSES, OUTPUTS
from classlens.perception.judge import SLICES, Judge, doubted, probabilities

SCALE_PENALTY, OFFSET_PENALTY, FEATURE_PENALTY = 3.0, 0.5, 0.15
"""In units of one label's loss. They hold the judge near what it was where labels are few."""
_GROUP_OF = np.repeat(np.eye(len(SLICES)), [group.stop - group.start for group in SLICES], 1)


@dataclass(frozen=True)
class Examples:
    fast: np.ndarray
    strong: np.ndarray
    targets: np.ndarray
    """(n, CLASSES). A group sums to the weight of its label: 0 where there is none."""

    def __getitem__(self, rows: np.ndarray) -> "Examples":
        return Examples(self.fast[rows], self.strong[rows], self.targets[rows])


def one_hot(labels: list[str]) -> np.ndarray:
    """From texts such as `hand_down seated`."""
    return np.array([[name in text.split() for name in CLASSES] for text in labels], np.float32).reshape(
        -1, len(CLASSES)
    )


def untuned(examples: Examples, networks: str) -> Judge:
    """The mean of the two networks as they were trained."""
    fast, strong = (
        np.eye(answers.shape[1], len(CLASSES), dtype=np.float32) for answers in (examples.fast, examples.strong)
    )
    return Judge(fast, 0.6 * strong, np.full(len(CLASSES), 0.4, np.float32), networks)


def logits_of(judge: Judge, examples: Examples) -> np.ndarray:
    alone = examples.fast @ judge.fast
    return np.where(doubted(alone)[:, None], judge.logits(alone, examples.strong @ judge.strong), alone)


def refit(judge: Judge, examples: Examples, features: bool) -> Judge:
    def inputs(answers: np.ndarray) -> np.ndarray:
        return answers[:, OUTPUTS : -1 if features else OUTPUTS]

    (scale,), change = _fit([examples.fast @ judge.fast], inputs(examples.fast), examples.targets)
    fast = _changed(judge.fast * scale, change)
    parts = [judge.share * (examples.fast @ fast), examples.strong @ judge.strong]
    (share, scale), change = _fit(parts, inputs(examples.strong), examples.targets)
    return replace(judge, fast=fast, strong=_changed(judge.strong * scale, change), share=judge.share * share)


def _changed(weights: np.ndarray, change: np.ndarray) -> np.ndarray:
    weights[OUTPUTS : OUTPUTS + len(change) - 1] += change[:-1]
    weights[-1] += change[-1]
    return weights.astype(np.float32)


def _fit(parts: list[np.ndarray], features: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Penalised cross-entropy. Returns a scale for each part and class, and weights for the features and a 1."""
    mean = features.mean(0)
    spread = np.sqrt(np.square(features - mean).sum(1).mean()) + 1e-6
    x, stacked = np.c_[(features - mean) / spread, np.ones(len(targets))].astype(np.float32), np.array(parts)
    weight, scales = targets @ _GROUP_OF.T @ _GROUP_OF, len(parts) * len(SLICES)
    penalty = np.r_[
        np.full(scales, SCALE_PENALTY),
        np.full(features.shape[1] * len(CLASSES), FEATURE_PENALTY),
        np.full(len(CLASSES), OFFSET_PENALTY),
    ]

    def unpack(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return 1 + values[:scales].reshape(len(parts), -1) @ _GROUP_OF, values[scales:].reshape(-1, len(CLASSES))

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        scale, weights = unpack(values)
        p = probabilities((scale[:, None] * stacked).sum(0) + x @ weights.astype(np.float32))
        slope = weight * p - targets
        slopes = np.r_[((slope * stacked).sum(1) @ _GROUP_OF.T).ravel(), (x.T @ slope.astype(np.float32)).ravel()]
        return -(targets * np.log(p + 1e-12)).sum() + penalty @ values**2 / 2, slopes + penalty * values

    scale, weights = unpack(
        minimize(loss, np.zeros(len(penalty)), jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
    )
    return scale, np.r_[weights[:-1] / spread, weights[-1:] - mean @ weights[:-1] / spread]
