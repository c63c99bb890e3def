"""Turn the two behaviour networks' answers into calibrated probabilities. This is the part that adapts to a room."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np

from classlens.core.errors import InputError
from classlens.core.paths import atomic
from classlens.core.vocabulary import CLASSES, GROUPS

SLICES = [slice(CLASSES.index(names[0]), CLASSES.index(names[-1]) + 1) for names in GROUPS.values()]
_FIRSTS, _SIZES = [group.start for group in SLICES], [len(names) for names in GROUPS.values()]
DOUBTED = {
    "hand_raised": (0.05, 1.0),
    "standing": (0.35, 0.65),
    "slumped": (0.06, 1.0),
    "phone": (0.2, 1.0),
    "head_turned": (0.35, 0.65),
}
"""The fast network's probabilities between which the strong one is asked."""
ASTRAY = 0.8
"""Before a bare wall the strong network can go wrong in every output at once. It shows by overturning, by this much,
the easiest answer: whether the head is seen from behind."""
_FROM_BEHIND = CLASSES.index("from_behind")
FORMAT_VERSION = 1


def probabilities(logits: np.ndarray) -> np.ndarray:
    """(n, CLASSES); each group sums to 1."""
    logits = logits[:, : len(CLASSES)]
    odds = np.exp(logits - np.maximum.reduceat(logits, _FIRSTS, 1).repeat(_SIZES, 1))
    return odds / np.add.reduceat(odds, _FIRSTS, 1).repeat(_SIZES, 1)


def doubted(logits: np.ndarray) -> np.ndarray:
    p, (low, high) = (
        probabilities(logits)[:, [CLASSES.index(name) for name in DOUBTED]],
        np.array([*DOUBTED.values()]).T,
    )
    return ((p > low) & (p <= high)).any(1)


@dataclass(frozen=True)
class Judge:
    """Linear maps to logits from a network's answer: its outputs, its features, and a 1."""

    fast: np.ndarray
    strong: np.ndarray
    share: np.ndarray
    """(CLASSES,): how much of the fast network's logits is added to the strong one's."""
    networks: str
    """The hash of the networks that it was fitted to."""

    def logits(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """From both networks' logits; the first's alone where the second's are NaN or astray."""
        both = self.share * (alone := first[:, : len(CLASSES)]) + second
        overturned = np.abs(probabilities(both) - probabilities(alone))[:, [_FROM_BEHIND]]
        return np.where(overturned < ASTRAY, both, alone)

    def joined(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return probabilities(self.logits(first, second))

    def hash(self) -> str:
        weights = b"".join(part.tobytes() for part in (self.fast, self.strong, self.share))
        return hashlib.sha256(weights + self.networks.encode()).hexdigest()

    def save(self, path: Path) -> None:
        with atomic(path) as file:
            np.savez_compressed(file, version=FORMAT_VERSION, **vars(self))

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with np.load(path) as stored:
                if stored["version"] > FORMAT_VERSION:
                    raise InputError(f"{path} was written by a newer ClassLens. Upgrade to use it.")
                return cls(stored["fast"], stored["strong"], stored["share"], str(stored["networks"]))
        except (OSError, BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
            if isinstance(error, InputError):
                raise
            raise InputError(
                f"{path} is not a behaviour model. Give the .npz file that `classlens adapt` wrote."
            ) from None
