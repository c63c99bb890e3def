"""Heads over time: a rare search at every scale, a cheaper one every second or two, and optical flow in between."""

import numpy as np

from classlens.core import boxes
from classlens.perception.camera import place
from classlens.perception.crops import Pyramid
from classlens.perception.heads import THRESHOLD, HeadDetector, Heads, scales_for
from classlens.perception.motion import Motion
from classlens.perception.tracks import KEEP_THRESHOLD

SEARCH_EVERY_S, SETTLED_EVERY_S = 20.0, 60.0
"""How often every scale is searched, to learn which few the frames in between need; and once those stay the same."""
SEARCH_AFTER_ZOOM = 1.25
DETECT_EVERY_S, RESTLESS_EVERY_S, CALM_EVERY_S = 1.0, 0.5, 2.0
"""The second applies once a head has moved or been lost; the third after as many were found three times running."""
RESTLESS_HEADS = 0.5


class HeadWatch:
    """`state` is all that it carries from one frame to the next."""

    def __init__(self, detector: HeadDetector, state: dict[str, np.ndarray]) -> None:
        self._detector, self.state = detector, state

    def find(self, time_s: float, pyramid: Pyramid, view: int, to_view: np.ndarray, motion: Motion) -> Heads:
        height, width = pyramid.level(0).shape[:2]
        zoom, last = place(np.array([[0, 0, width, height]]), to_view)[0, 2], self.state
        fresh = last and last["view"] == view and last["width"] == width and time_s < last["until_s"]
        if not fresh or abs(np.log(zoom / last["zoom"])) >= np.log(SEARCH_AFTER_ZOOM):
            heads = self._detector.find(pyramid, KEEP_THRESHOLD)
            sure = heads[heads.score >= THRESHOLD]
            scales = scales_for(sure, max(height, width))
            every_s = SETTLED_EVERY_S if np.array_equal(scales, last.get("scales", ())) else SEARCH_EVERY_S
            self.state = {
                "view": np.array(view),
                "width": np.array(width),
                "zoom": np.array(zoom),
                "until_s": np.array(time_s + (every_s if len(sure) else SEARCH_EVERY_S / 10)),
                "scales": scales,
            }
        elif (followed := self._follow(time_s, motion)) is not None:
            return followed
        else:
            heads = self._detector.find_at(pyramid, last["scales"], KEEP_THRESHOLD)
        counts = np.r_[last.get("counts", [-1, -1])[-2:], (heads.score >= THRESHOLD).sum()]
        self.state |= {"counts": counts}
        self.state |= {"found_s": np.array(time_s), "found": heads.xyxy, "xyxy": heads.xyxy, "score": heads.score}
        return heads

    def _follow(self, time_s: float, motion: Motion) -> Heads | None:
        last = self.state
        waited_s = time_s - last["found_s"] + 0.1  # Frames come a little early or late.
        every_s = DETECT_EVERY_S if np.ptp(last["counts"]) else CALM_EVERY_S
        if waited_s >= every_s or (followed := motion.follow(last["xyxy"])) is None:
            return None
        xyxy, lost = followed
        moved = np.abs(xyxy - last["found"]).max(1) > RESTLESS_HEADS * boxes.sizes(xyxy)
        if lost.mean() > 0.5 or (
            waited_s >= RESTLESS_EVERY_S and ((lost | moved) & (last["score"] >= THRESHOLD)).any()
        ):
            return None
        self.state = last | {"xyxy": xyxy.astype(np.float32)}
        return Heads(xyxy, last["score"])
