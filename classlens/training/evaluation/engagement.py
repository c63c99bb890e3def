"""The transparent engagement score against BiLRCN, on people whom neither was fitted to."""

import tempfile
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from scipy.stats import spearmanr
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import GroupKFold

from classlens.analytics.engagement import ENGAGED, HIGH, LOW, SIGNS, levels, signs
from classlens.core.vocabulary import EXPRESSIONS, FaceCue
from classlens.perception.crops import Pyramid
from classlens.perception.face_models import required_face_models
from classlens.perception.faces import FaceReader
from classlens.training.ferplus import decode_grey, read_table
from classlens.training.metrics import level_figures

FOLDS = 4
CONTEXT = 2
"""Both see each picture with this many before and after it in the files' order, which may be that of time."""


def read_engagement(data: Path) -> tuple[pd.DataFrame, np.ndarray]:
    table = read_table(data / "engagement.parquet").sort_values(["subject", "order"], ignore_index=True)
    return table, decode_grey(table["image"])


def framed(grey: np.ndarray) -> tuple[Pyramid, np.ndarray]:
    """A tight picture of a face with a margin, and about where its head would be."""
    margin = len(grey) // 2
    rgb = cv2.cvtColor(np.pad(grey, margin, constant_values=110), cv2.COLOR_GRAY2RGB)
    return Pyramid(rgb), len(grey) * np.array([[0.4, 0.35, 1.6, 1.55]])


def read_signs(table: pd.DataFrame, grey: np.ndarray) -> np.ndarray:
    reader, shown = FaceReader(required_face_models()), np.empty((len(table), len(SIGNS)))
    cues, expression = np.empty((len(table), len(FaceCue))), np.empty((len(table), len(EXPRESSIONS)))
    for row, face in enumerate(grey):
        read = reader.read(*framed(face), np.ones(1, bool))
        cues[row], expression[row] = read.cues[0], read.expression[0]
    for rows in table.groupby("subject").indices.values():
        shown[rows] = signs(cues[rows], expression[rows])
    return shown


def fit_score(shown: np.ndarray, level: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
    """The usual signs, their weights and the usual score. A sign may only count against engagement."""
    usual = np.nanmean(shown, 0)
    fitted = LinearRegression(positive=True).fit(-np.nan_to_num(shown - usual), level)
    return usual, -fitted.coef_, float(fitted.intercept_)


def cuts(scores: np.ndarray, level: np.ndarray) -> np.ndarray:
    """The two scores between the levels that make each level as common as it is in the labels."""
    return np.quantile(scores, [(level == LOW).mean(), (level != HIGH).mean()])


def evaluate_engagement(data: Path, steps: int) -> list[tuple[str, pd.DataFrame]]:
    from classlens.training.engagement import rate, train_bilrcn

    table, grey = read_engagement(data)
    level, shown, around = table["level"].to_numpy(), read_signs(table, grey), np.arange(-CONTEXT, CONTEXT + 1)
    windows = np.concatenate(
        [(rows[:, None] + around).clip(rows[0], rows[-1]) for rows in table.groupby("subject").indices.values()]
    )
    clips = np.repeat(grey[windows][..., None], 3, -1)

    def fitted(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, tuple[np.ndarray, np.ndarray, float]]:
        usual, weights, middle = fit = fit_score(shown[rows], level[rows])
        scores = (middle + np.nan_to_num(shown - usual) @ weights)[windows].mean(1)
        return scores, cuts(scores[rows], level[rows]), fit

    transparent, its_levels, learnt = np.empty((3, len(level)))
    for train, test in GroupKFold(FOLDS).split(level, groups=table["subject"]):
        scores, between, _ = fitted(train)
        transparent[test], its_levels[test] = scores[test], levels(scores[test], *between)
        with tempfile.TemporaryDirectory() as folder:
            learnt[test] = rate(
                train_bilrcn(clips[train], level[train], steps, 0, Path(folder, "fold.pt")), clips[test]
            )
    rows = [{"method": "always 2"} | level_figures(level, np.full(len(level), ENGAGED))] + [
        {"method": name} | level_figures(level, found) | {"Spearman": spearmanr(level, scores)[0]}
        for name, found, scores in (("transparent score", its_levels, transparent), ("BiLRCN", learnt.round(), learnt))
    ]
    _, (low, high), (usual, weights, middle) = fitted(np.arange(len(level)))
    return [
        (f"{len(level)} faces of {table['subject'].nunique()} people, in {FOLDS} folds by person", pd.DataFrame(rows)),
        (
            f"The score fitted to everyone: usually {middle:.3f}, low under {low:.3f}, high over {high:.3f}",
            pd.DataFrame({"sign": SIGNS, "usual": usual, "weight x 100": 100 * weights}),
        ),
    ]
