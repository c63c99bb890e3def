"""Figures that several evaluations share. Those of detection come from COCO's own evaluator."""

import contextlib
import io
from collections.abc import Sequence

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from sklearn.metrics import recall_score

from classlens.perception.boxes import Boxes
from classlens.perception.heads import Heads

LOWEST_SCORE = 0.005


def _evaluated(truths: Sequence[np.ndarray], found: Sequence[np.ndarray], classes: int, ious: np.ndarray) -> COCOeval:
    """Rows are corners, class, and then for a true box whether it is overlapped, and for a found one its score.

    COCO's ranges of area serve to keep all, the clear and the overlapped apart; a false box counts in each.
    """

    def coco(tables: Sequence[np.ndarray], true: bool) -> COCO:
        rows = [(image, *row) for image, table in enumerate(tables) for row in table.tolist()]
        result = COCO()
        result.dataset = {
            "images": [{"id": image} for image in range(len(tables))],
            "categories": [{"id": kind} for kind in range(classes)],
            "annotations": [
                {"id": number, "image_id": image, "category_id": int(kind), "iscrowd": 0, "score": last}
                | {"bbox": [x1, y1, x2 - x1, y2 - y1], "area": 2 * last if true else 1}
                for number, (image, x1, y1, x2, y2, kind, last) in enumerate(rows, 1)
            ],
        }
        result.createIndex()
        return result

    with contextlib.redirect_stdout(io.StringIO()):
        evaluation = COCOeval(coco(truths, True), coco(found, False), "bbox")
        evaluation.params.iouThrs, evaluation.params.maxDets = ious, [1000]
        evaluation.params.areaRng = [[0, 2], [0, 1], [1, 2]]
        evaluation.evaluate()
        evaluation.accumulate()
    return evaluation


def box_figures(truths: Sequence[np.ndarray], found: Sequence[Boxes], classes: Sequence[str]) -> dict[str, float]:
    """`truths` has (boxes, 6) a photo: corners, class, overlapped. A class without true boxes is left out of means."""
    pairs = [(boxes, np.nonzero(boxes.scores > LOWEST_SCORE)) for boxes in found]
    rows = [np.c_[boxes.xyxy[box], kind, boxes.scores[box, kind]] for boxes, (box, kind) in pairs]
    precision = _evaluated(truths, rows, len(classes), np.linspace(0.5, 0.95, 10)).eval["precision"][..., 0]
    ap = np.ma.masked_less(precision, 0).mean(1)
    means = {"mAP50": ap[0, :, 0], "mAP50:95": ap[:, :, 0], "clear": ap[0, :, 1], "overlapped": ap[0, :, 2]}
    means |= {name: ap[0, kind : kind + 1, 0] for kind, name in enumerate(classes)}
    return {name: float(values.mean()) if values.count() else np.nan for name, values in means.items()}


def detection_figures(truths: Sequence[np.ndarray], found: Sequence[Heads], threshold: float) -> dict[str, float]:
    """AP at IoU 0.5 over all of `found`; precision, recall and F1 of those at or over `threshold`."""
    rows = [np.c_[heads.xyxy, np.zeros(len(heads)), heads.score] for heads in found]
    evaluation = _evaluated([np.c_[xyxy, np.zeros((len(xyxy), 2))] for xyxy in truths], rows, 1, np.array([0.5]))
    images = [image for image in evaluation.evalImgs[: len(truths)] if image]
    right = np.concatenate([i["dtMatches"][0][np.array(i["dtScores"]) >= threshold] > 0 for i in images])
    total = sum(map(len, truths))
    return {
        "AP50": float(evaluation.eval["precision"][..., 0, 0].mean()),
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
