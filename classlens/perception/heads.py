"""Find heads of any size, by running one small network at the few scales that the picture needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import expit

from classlens.core import boxes
from classlens.core.columns import Columns, column
from classlens.perception.crops import OUTSIDE, Pyramid
from classlens.perception.runtime import WEIGHTS, Network

MODEL = WEIGHTS / "heads.xml"
THRESHOLD = 0.4
"""The best F1 on the validation photos."""
STRIDES = (8, 16, 32)
SMALLEST_PX = 22
"""Pictures are scaled so that the network sees their small heads at this size."""
LARGEST_PX = 110
"""A head that the network sees larger than this is left to a coarser scale."""
LEGIBLE_PX = 9
SCALE_STEP = 3.0
SECOND_LOOK = 1.6
TINY_PX = 14
"""The second look is SECOND_LOOK times smaller; or larger, if the first saw many heads under this size."""
SURVEY_SIDE_PX = 1400
COARSEST_SIDE_PX = 260
MAX_ENLARGEMENT = 2.0
MAX_SIDE_PX = 5760
TILE_PX = 1440
TILE_OVERLAP_PX = 192
SAME_HEAD_IOU = 0.45


@dataclass(frozen=True, eq=False)
class Heads(Columns):
    xyxy: np.ndarray = column(np.float32, 4)
    score: np.ndarray = column(np.float32)


class HeadDetector:
    def __init__(self, model: Path = MODEL) -> None:
        self._network = Network(model)

    def find(self, pyramid: Pyramid, threshold: float = THRESHOLD) -> Heads:
        """Every head in a picture about which nothing is known.

        The scores of two looks are averaged, one of them mirrored and rescaled: a button or a stain seldom fools both.
        """
        rgb = pyramid.level(0)
        side = max(rgb.shape[:2])
        finest = min(np.clip(SURVEY_SIDE_PX / side, 1, MAX_ENLARGEMENT), MAX_SIDE_PX / side)
        first = self.find_at(pyramid, _levels(finest, finest * side / COARSEST_SIDE_PX), threshold / 3)
        sure_px = boxes.sizes(first.xyxy[first.score >= THRESHOLD]) * finest
        tiny = len(sure_px) > 0 and np.quantile(sure_px, 0.25) < TINY_PX
        other = min(finest * SECOND_LOOK, MAX_SIDE_PX / side) if tiny else finest / SECOND_LOOK
        second = self.find_at(Pyramid(cv2.flip(rgb, 1)), _levels(other, other * side / COARSEST_SIDE_PX), threshold / 3)
        second = Heads(boxes.mirrored(second.xyxy, rgb.shape[1]), second.score)
        xyxy = _suppress(Heads.concatenate([first, second])).xyxy
        scores = [((boxes.iou(xyxy, look.xyxy) > 0.5) * look.score).max(1, initial=0) for look in (first, second)]
        too_small_for_second = boxes.sizes(xyxy) * other < LEGIBLE_PX
        heads = Heads(
            xyxy, np.where(too_small_for_second, np.maximum(scores[0], np.mean(scores, 0)), np.mean(scores, 0))
        )
        return heads[heads.score >= threshold]

    def find_at(self, pyramid: Pyramid, scales: Sequence[float] | np.ndarray, threshold: float = THRESHOLD) -> Heads:
        """Heads at the given scales, finest first."""
        found = []
        for level, scale in enumerate(scales):
            heads = self._at_scale(pyramid, scale, threshold)
            size_px = boxes.sizes(heads.xyxy) * scale
            # Each size has one level that sees it best; the ranges overlap so that no head falls between two.
            large_enough = (level == 0) | (size_px > 0.7 * LARGEST_PX / SCALE_STEP)
            found.append(heads[large_enough & ((level == len(scales) - 1) | (size_px < LARGEST_PX))])
        heads = _suppress(Heads.concatenate(found))
        heads = Heads(heads.xyxy.clip(0, np.tile(pyramid.level(0).shape[1::-1], 2)), heads.score)
        return heads[boxes.areas(heads.xyxy) > 4]

    def _at_scale(self, pyramid: Pyramid, scale: float, threshold: float) -> Heads:
        rgb, scaled = pyramid.level(0), pyramid.scaled(scale)
        found = []
        for top, bottom, own_top, own_bottom in _tiles(scaled.shape[0]):
            for left, right, own_left, own_right in _tiles(scaled.shape[1]):
                tile = scaled[top:bottom, left:right]
                pad_y, pad_x = -tile.shape[0] % 32, -tile.shape[1] % 32
                tile = cv2.copyMakeBorder(tile, 0, pad_y, 0, pad_x, cv2.BORDER_CONSTANT, value=OUTSIDE)
                heads = decode(self._network(tile[None]), threshold)
                xyxy = heads.xyxy + np.array([left, top, left, top])
                x, y = boxes.centres(xyxy).T
                own = (x > own_left) & (x < own_right) & (y > own_top) & (y < own_bottom)
                found.append(Heads(xyxy * np.tile(np.divide(rgb.shape, scaled.shape)[1::-1], 2), heads.score)[own])
        return Heads.concatenate(found)


def scales_for(heads: Heads, side_px: int) -> np.ndarray:
    """The cheapest scales at which to find these heads again, and others like them, in the next frames."""
    if not len(heads):
        return np.array([min(1.0, 960 / side_px)])
    sizes = boxes.sizes(heads.xyxy)
    # Never coarser than 640 px, so that someone who comes in at the back is found before the next full search.
    finest = max(SMALLEST_PX / np.quantile(sizes, 0.1), min(1.0, 640 / side_px))
    finest = min(2 ** (np.ceil(4 * np.log2(finest)) / 4), MAX_ENLARGEMENT, MAX_SIDE_PX / side_px)
    return _levels(finest, sizes.max() * finest / LARGEST_PX)


def _levels(finest: float, span: float) -> np.ndarray:
    """Scales from `finest` down to one at least `span` times coarser."""
    return finest / SCALE_STEP ** np.arange(1 + max(0, int(np.ceil(np.log(span) / np.log(SCALE_STEP)))))


def decode(maps: Sequence[np.ndarray], threshold: float) -> Heads:
    """Boxes from the network's maps: (1, 5, rows, columns) of logit, centre offset and log size, in strides."""
    found = []
    for stride, (level,) in zip(STRIDES, maps, strict=True):
        rows, columns = np.nonzero(level[0] > np.log(threshold / (1 - threshold)))
        cells = level[:, rows, columns].T
        centre = (np.c_[columns, rows] + 0.5 + cells[:, 1:3]) * stride
        half = np.exp(cells[:, 3:].clip(max=5)) * stride / 2
        found.append(Heads(np.c_[centre - half, centre + half], expit(cells[:, 0])))
    return Heads.concatenate(found)


def _tiles(length: int) -> list[tuple[int, int, float, float]]:
    """Start and end of equal tiles, and of the part in which each is trusted. Tiles keep memory flat at 4K."""
    count = max(1, int(np.ceil((length - TILE_OVERLAP_PX) / (TILE_PX - TILE_OVERLAP_PX))))
    size = int(np.ceil((length + (count - 1) * TILE_OVERLAP_PX) / count))
    starts = np.linspace(0, length - size, count).astype(int)
    margin = TILE_OVERLAP_PX / 3
    return [
        (start, start + size, start + margin if i else -np.inf, start + size - margin if i < count - 1 else np.inf)
        for i, start in enumerate(starts)
    ]


def _suppress(heads: Heads) -> Heads:
    """Keep the best of the boxes on one head, placed at their weighted mean, which steadies it between frames."""
    xywh = np.c_[heads.xyxy[:, :2], heads.xyxy[:, 2:] - heads.xyxy[:, :2]]
    best = heads[list(cv2.dnn.NMSBoxes(xywh, heads.score.tolist(), 0, SAME_HEAD_IOU))]
    votes = (boxes.iou(best.xyxy, heads.xyxy) > 0.6) * heads.score**2
    return Heads(votes @ heads.xyxy / votes.sum(1, keepdims=True), best.score)


def heads_in(person_xyxy: np.ndarray, heads: Heads) -> np.ndarray:
    """Each person's own head, or NaN: inside the box, large, and near the middle of its upper part."""
    inside = boxes.intersections(person_xyxy, heads.xyxy) / boxes.areas(heads.xyxy)
    corner, extent = person_xyxy[:, None, :2], person_xyxy[:, None, 2:] - person_xyxy[:, None, :2]
    off_centre = np.linalg.norm((boxes.centres(heads.xyxy) - corner) / extent - [0.5, 0.3], axis=-1)
    fit = inside + boxes.sizes(heads.xyxy) / boxes.sizes(person_xyxy)[:, None] + 1 - off_centre
    person, head = linear_sum_assignment(np.where(inside > 0.5, fit, 0), maximize=True)
    matched = inside[person, head] > 0.5
    own = np.full((len(person_xyxy), 4), np.nan, np.float32)
    own[person[matched]] = heads.xyxy[head[matched]]
    return own
