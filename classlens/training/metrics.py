"""Figures that several evaluations share. Those of detection come from COCO's own evaluator."""

import contextlib
import io
from collections.abc import Sequence

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from sklearn.metrics import recall_score

from classlens.perception.heads import Heads


def _coco(xyxy: Sequence[np.ndarray], scores: Sequence[np.ndarray]) -> COCO:
    rows = [
        (image, box, score) for image in range(len(xyxy)) for box, score in zip(xyxy[image], scores[image], strict=True)
    ]
    coco = COCO()
    coco.dataset = {
        "images": [{"id": image} for image in range(len(xyxy))],
        "categories": [{"id": 1}],
        "annotations": [
            {"id": number, "image_id": image, "category_id": 1, "iscrowd": 0, "score": float(score)}
            | {"bbox": [x1, y1, x2 - x1, y2 - y1], "area": (x2 - x1) * (y2 - y1)}
            for number, (image, (x1, y1, x2, y2), score) in enumerate(rows, 1)
        ],
    }
    coco.createIndex()
    return coco


def detection_figures(truths: Sequence[np.ndarray], found: Sequence[Heads], threshold: float) -> dict[str, float]:
    """AP at IoU 0.5 over all of `found`; precision, recall and F1 of those at or over `threshold`."""
    with contextlib.redirect_stdout(io.StringIO()):
        truth = _coco(truths, [np.ones(len(xyxy)) for xyxy in truths])
        evaluation = COCOeval(truth, _coco([h.xyxy for h in found], [h.score for h in found]), "bbox")
        evaluation.params.iouThrs, evaluation.params.maxDets = np.array([0.5]), [1000]
        evaluation.params.areaRng, evaluation.params.areaRngLbl = [[0, np.inf]], ["all"]
        evaluation.evaluate()
        evaluation.accumulate()
    images = [image for image in evaluation.evalImgs if image]
    right = np.concatenate([i["dtMatches"][0][np.array(i["dtScores"]) >= threshold] > 0 for i in images])
    total = sum(map(len, truths))
    return {
        "AP50": float(evaluation.eval["precision"].mean()),
        "precision": right.sum() / max(1, len(right)),
        "recall": right.sum() / total,
        "F1": 2 * right.sum() / (len(right) + total),
    }


def calibration_error(happened: np.ndarray, p: np.ndarray, bins: int = 10) -> float:
    """The expected gap between a probability and how often it comes true, in bins of equal width."""
    gaps = np.bincount(np.minimum(p * bins, bins - 1).astype(int), happened - p)
    return float(np.abs(gaps).sum() / len(p))


def level_figures(level: np.ndarray, found: np.ndarray) -> dict[str, float]:
    """For the three levels of engagement."""
    recalls = recall_score(level, found, labels=[1, 2, 3], average=None, zero_division=np.nan)
    named = dict(zip(["recall, low", "recall, engaged", "recall, high"], recalls, strict=True))
    return {"accuracy": float((level == found).mean()), **named, "mean recall": np.nanmean(recalls)}
