"""Follow the camera: where each frame lies in its view, through drift, pans, zooms and cuts."""

import cv2
import numpy as np

from classlens.core import boxes
from classlens.perception.crops import Pyramid

WIDTH_PX = 480
"""All of this works on grey frames this wide; distances below are in their pixels."""
CORNERS = 160
FEWEST_POINTS = 12
STILL_PX = 0.4
INLIER_PX = 1.5
NEW_KEYFRAME_PX = 40
NEW_KEYFRAME_SHARE = 0.45
"""Frames are matched to a keyframe, not to each other, so errors add up only when it is replaced."""
REMEMBERED = 8
FEWEST_MATCHES = 20
ALIKE = 0.8
"""Correlation of thumbnails over which a frame without usable corners is taken for the same, unmoved view."""


class Camera:
    """`view` and `to_view` describe the latest frame. `state` is all that it carries from one frame to the next."""

    def __init__(self, state: dict[str, np.ndarray] | None = None) -> None:
        self.state = state or {}

    @property
    def view(self) -> int:
        return int(self.state["view"])

    def follow(self, pyramid: Pyramid) -> np.ndarray | None:
        """The homography from this frame to its view, or None for a blank frame."""
        scale = WIDTH_PX / max(pyramid.level(0).shape[:2])
        grey = cv2.cvtColor(pyramid.scaled(scale), cv2.COLOR_RGB2GRAY)
        if cv2.meanStdDev(grey)[1][0, 0] < 2:
            return None
        if not (self.state and self.state["key"].shape == grey.shape and self._track(grey)):
            self._relocate(grey)
        shrink, first = np.diag([scale, scale, 1]), self.state.setdefault("first_scale", np.array(scale))
        # Views are in the pixels of the first frame, also when later ones are of another size.
        return (
            np.diag([1 / first, 1 / first, 1])
            @ self.state["key_to_view"]
            @ np.linalg.inv(self.state["key_to_frame"])
            @ shrink
        )

    def _track(self, grey: np.ndarray) -> bool:
        key, corners, guess = self.state["key"], self.state["corners"], self.state["key_to_frame"]
        motion, share = _flow(key, grey, corners, guess)
        if motion is None:
            motion, share = _match(key, grey), 0.0
        if motion is None:
            if _likeness(key, grey) < ALIKE:
                return False
            motion = guess
        self.state["key_to_frame"] = motion
        if share < NEW_KEYFRAME_SHARE or _travel(motion, grey.shape) > NEW_KEYFRAME_PX:
            to_view = self.state["key_to_view"] @ np.linalg.inv(motion)
            if not _plausible(to_view, grey.shape, zoom=12):
                return False
            self._set_key(grey, self.view, to_view)
        return True

    def _relocate(self, grey: np.ndarray) -> None:
        """After a cut: back to a view seen before, if this is one."""
        if not self.state:
            self.state = {"views": np.array(0), "old_views": np.empty(0, int), "old_to_view": np.empty((0, 3, 3))}
            self.state["old_keys"] = np.empty((0, WIDTH_PX, WIDTH_PX), np.uint8)
        else:
            self._remember()
        for key, view, to_view in zip(*(self.state[f"old_{n}"] for n in ("keys", "views", "to_view")), strict=True):
            motion = _match(key, grey)
            if motion is not None and _plausible(found := to_view @ np.linalg.inv(motion), grey.shape, zoom=12):
                self._set_key(grey, view, found)
                return
        self._set_key(grey, int(self.state["views"]), np.eye(3))
        self.state["views"] = self.state["views"] + 1

    def _remember(self) -> None:
        """Keep the last keyframe of the view being left. The first view is never forgotten: it is usually the class."""
        key = np.zeros((WIDTH_PX, WIDTH_PX), np.uint8)
        key[: self.state["key"].shape[0], : self.state["key"].shape[1]] = self.state["key"]
        others = np.flatnonzero(self.state["old_views"] != self.view)
        others = others[np.argsort(self.state["old_views"][others] != 0, kind="stable")][: REMEMBERED - 1]
        for name, newest in (("keys", key), ("views", self.view), ("to_view", self.state["key_to_view"])):
            self.state[f"old_{name}"] = np.concatenate([[newest], self.state[f"old_{name}"][others]])

    def _set_key(self, grey: np.ndarray, view: int, to_view: np.ndarray) -> None:
        # Spread thinly over the whole picture, so that no one moving person holds many of them.
        corners = cv2.goodFeaturesToTrack(grey, CORNERS, 0.005, WIDTH_PX / 28)
        self.state |= {
            "key": grey,
            "corners": np.empty((0, 1, 2), np.float32) if corners is None else corners,
            "view": np.array(view),
            "key_to_view": to_view / to_view[2, 2],
            "key_to_frame": np.eye(3),
        }


def place(head_xyxy: np.ndarray, to_view: np.ndarray) -> np.ndarray:
    """Each head's x, y and size in the view, (n, 3)."""
    projected = np.c_[boxes.centres(head_xyxy), np.ones(len(head_xyxy))] @ to_view.T
    stretch = np.sqrt(np.abs(np.linalg.det(to_view) / projected[:, 2] ** 3))
    return np.c_[projected[:, :2] / projected[:, 2:], boxes.sizes(head_xyxy) * stretch]


def _flow(key: np.ndarray, grey: np.ndarray, corners: np.ndarray, guess: np.ndarray) -> tuple[np.ndarray | None, float]:
    """The motion from the keyframe by optical flow, and the share of its corners that agree."""
    if len(corners) < FEWEST_POINTS:
        return None, 0.0
    start = cv2.perspectiveTransform(corners, guess)
    moved, found, error = cv2.calcOpticalFlowPyrLK(
        key, grey, corners, start, winSize=(13, 13), maxLevel=3, flags=cv2.OPTFLOW_USE_INITIAL_FLOW
    )
    good = (found[:, 0] == 1) & (error[:, 0] < 30)
    unmoved = good & (np.linalg.norm(moved - corners, axis=-1)[:, 0] < STILL_PX)
    if unmoved.mean() >= NEW_KEYFRAME_SHARE:
        return np.eye(3), float(unmoved.mean())
    motion, agreeing = _fit(corners[good], moved[good], INLIER_PX, grey.shape)
    if unmoved.sum() >= 0.8 * agreeing:  # A fitted near-identity would let a fixed camera creep over an hour.
        motion = np.eye(3)
    share = agreeing / len(corners)
    return (motion, share) if agreeing >= FEWEST_POINTS and share >= 0.25 else (None, 0.0)


def _match(key: np.ndarray, grey: np.ndarray) -> np.ndarray | None:
    """The motion from the keyframe by ORB features, which survive jumps and changes of light that flow does not."""
    orb = cv2.ORB.create(700, fastThreshold=10, edgeThreshold=16)
    (key_points, key_codes), (points, codes) = (orb.detectAndCompute(image, None) for image in (key, grey))
    if min(len(key_points), len(points)) < FEWEST_MATCHES:
        return None
    pairs = cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch(key_codes, codes, 2)
    clear = [best for best, second in pairs if best.distance < 0.8 * second.distance]
    before = np.array([key_points[m.queryIdx].pt for m in clear], np.float32).reshape(-1, 2)
    after = np.array([points[m.trainIdx].pt for m in clear], np.float32).reshape(-1, 2)
    motion, agreeing = _fit(before, after, 2 * INLIER_PX, grey.shape, spread=0.08)
    return motion if agreeing >= FEWEST_MATCHES else None


def _fit(
    before: np.ndarray, after: np.ndarray, tolerance_px: float, shape: tuple[int, ...], spread: float = 0.15
) -> tuple[np.ndarray | None, int]:
    """A homography, and how many points agree. They must span the picture: a logo or a clock survives every cut."""
    if len(before) < FEWEST_POINTS:
        return None, 0
    motion, inliers = cv2.findHomography(before, after, cv2.RANSAC, tolerance_px)
    if motion is None or not _plausible(motion, shape, zoom=4):
        return None, 0
    spans = [cv2.contourArea(cv2.convexHull(points[inliers[:, 0] == 1])) for points in (before, after)]
    return (motion, int(inliers.sum())) if max(spans) > spread * shape[0] * shape[1] else (None, 0)


def _corners(shape: tuple[int, ...]) -> np.ndarray:
    return np.array([[0, 0], [shape[1], 0], [shape[1], shape[0]], [0, shape[0]]], np.float64)


def _plausible(motion: np.ndarray, shape: tuple[int, ...], zoom: float) -> bool:
    """Whether the picture stays unmirrored, in front of the camera, and within `zoom` times its size."""
    depth = np.c_[_corners(shape), np.ones(4)] @ motion[2]
    area_ratio = np.linalg.det(motion) / depth**3
    return bool(((area_ratio > zoom**-2) & (area_ratio < zoom**2)).all())


def _travel(motion: np.ndarray, shape: tuple[int, ...]) -> float:
    return float(np.abs(cv2.perspectiveTransform(_corners(shape)[None], motion) - _corners(shape)).max())


def _likeness(a: np.ndarray, b: np.ndarray) -> float:
    thumbnails = [cv2.resize(image, (32, 18), interpolation=cv2.INTER_AREA) for image in (a, b)]
    return float(cv2.matchTemplate(thumbnails[0], thumbnails[1], cv2.TM_CCOEFF_NORMED)[0, 0])
