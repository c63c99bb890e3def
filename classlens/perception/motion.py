"""What has changed since the last frame: where the heads have gone, and how much stirred around each."""

import cv2
import numpy as np

from classlens.core import boxes
from classlens.perception.crops import Pyramid

WIDEST_PX = 1100
CHANGED_LEVELS = 10
LOST_ERROR = 16.0
"""The mean difference in grey levels over which a head is no longer what it was: hidden, or turned."""


class Motion:
    """`state` is all that it carries from one frame to the next."""

    def __init__(self, state: dict[str, np.ndarray]) -> None:
        self.state, self._scale = state, 1.0
        self._before: np.ndarray | None = None
        self._changed: np.ndarray | None = None

    def advance(self, pyramid: Pyramid) -> None:
        level = max(0, int(np.ceil(np.log2(max(pyramid.level(0).shape) / WIDEST_PX))))
        grey, before = cv2.cvtColor(pyramid.level(level), cv2.COLOR_RGB2GRAY), self.state.get("grey")
        self.state, self._scale, self._before, self._changed = {"grey": grey}, 0.5**level, None, None
        if before is not None and before.shape == grey.shape:
            self._before = before
            self._changed = cv2.integral(cv2.threshold(cv2.absdiff(grey, before), CHANGED_LEVELS, 1, 0)[1])

    def stirred(self, head_xyxy: np.ndarray, window: tuple[float, float, float, float]) -> np.ndarray:
        """The area that changed, in heads, within `window`, which is in head sizes from the centre. NaN at first."""
        if self._changed is None:
            return np.full(len(head_xyxy), np.nan)
        size = self._scale * boxes.sizes(head_xyxy)
        corners = self._scale * np.tile(boxes.centres(head_xyxy), 2) + size[:, None] * window
        x1, y1, x2, y2 = corners.round().astype(int).clip(0, np.tile(self._changed.shape[::-1], 2) - 1).T
        total = self._changed
        return (total[y2, x2] - total[y1, x2] - total[y2, x1] + total[y1, x1]) / size**2

    def follow(self, head_xyxy: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
        """Where the last frame's heads are now, and which of them were lost."""
        if self._before is None or not len(head_xyxy):
            return None
        centres = (self._scale * boxes.centres(head_xyxy)).astype(np.float32)
        side = int(np.clip(self._scale * np.median(boxes.sizes(head_xyxy)), 9, 25))
        moved, found, error = cv2.calcOpticalFlowPyrLK(
            self._before, self.state["grey"], centres, centres.copy(), winSize=(side, side), maxLevel=2
        )
        lost = (found[:, 0] == 0) | (error[:, 0] > LOST_ERROR)
        return head_xyxy + np.tile(np.where(lost[:, None], 0, moved - centres) / self._scale, 2), lost
