"""What a seat's face showed in each period, and how far that may move its attention."""

from dataclasses import dataclass

import numpy as np

from classlens.core.timeline import FaceReadings
from classlens.core.vocabulary import EXPRESSIONS, FaceCue

ATTENTIVE = ("happiness", "surprise")
INATTENTIVE = ("sadness", "disgust", "fear", "contempt")
"""Neutral is neither, and nor is anger: the frown that FERPlus calls so is also how people concentrate."""
CLEAR = 0.5


@dataclass(frozen=True)
class Expressed:
    """One value a period."""

    seen_s: np.ndarray
    shares: dict[str, np.ndarray]
    attentive_s: np.ndarray
    """Seconds of a clear expression, each counted by the quality of its reading."""
    inattentive_s: np.ndarray


def sum_by_period(time_s: np.ndarray, values: np.ndarray, edges_s: np.ndarray) -> np.ndarray:
    period = (np.searchsorted(edges_s, time_s + 1e-6) - 1).clip(0, len(edges_s) - 2)
    return np.bincount(period, np.nan_to_num(values), len(edges_s) - 1)


def ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.where(whole > 0, whole, np.nan)


def expressed(faces: FaceReadings, edges_s: np.ndarray) -> Expressed:
    """`faces` are one seat's. A reading counts in the period in which it was made."""
    faces = faces[np.isfinite(faces.expression[:, 0])]
    weight_s = faces.lasts_s * faces.cues[:, FaceCue.quality]

    def total(values: np.ndarray) -> np.ndarray:
        return sum_by_period(faces.time_s, values, edges_s)

    def clearly(names: tuple[str, ...]) -> np.ndarray:
        p = faces.expression[:, [EXPRESSIONS.index(name) for name in names]].sum(1)
        return total(weight_s * p * (p > CLEAR))

    all_s = total(weight_s)
    shares = {name: ratio(total(weight_s * p), all_s) for name, p in zip(EXPRESSIONS, faces.expression.T, strict=True)}
    return Expressed(
        np.minimum(total(faces.lasts_s), np.diff(edges_s)), shares, clearly(ATTENTIVE), clearly(INATTENTIVE)
    )


def fuse(behaviour: np.ndarray, doubt: np.ndarray, face: Expressed, judged_s: np.ndarray, alpha: float) -> np.ndarray:
    """Behaviour weighs `1 - alpha`. Expression weighs up to `alpha`: less by the share of the time in which it was
    unread, unclear or neutral, by its quality, and by how sure behaviour was (`doubt` is 0 if certain, 1 at even odds).
    """
    clear_s = face.attentive_s + face.inattentive_s
    weight = alpha * np.nan_to_num(doubt * ratio(clear_s, judged_s)).clip(0, 1)
    return ((1 - alpha) * behaviour + weight * np.nan_to_num(ratio(face.attentive_s, clear_s))) / (1 - alpha + weight)
