"""Tie the seats that a fixed camera discovers in its picture to the seats of the room."""

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment

from classlens.core.errors import InputError
from classlens.core.room import Camera, Room
from classlens.perception.consent import SEAT_M

FEWEST_SEATS = 4
MATCH_M = 0.6


def picture_to_room(camera: Camera, room: Room) -> tuple[np.ndarray, np.ndarray]:
    """The homography from pixels to the plane of seated heads, and its residual in metres at each marked seat."""
    places = {seat.name: (seat.x, seat.y) for seat in room.seats}
    pixels = np.array(list(camera.seat_pixels.values()), float).reshape(-1, 2)
    marked = np.array([places[name] for name in camera.seat_pixels], float).reshape(-1, 2)
    homography = cv2.findHomography(pixels, marked)[0] if len(pixels) >= FEWEST_SEATS else None
    if homography is None or np.linalg.matrix_rank(homography, 1e-9) < 3:
        raise InputError(
            f'Camera "{camera.name}" cannot be tied to the seats. Give its seat_pixels for {FEWEST_SEATS} or more '
            "seats, no three in a line: the corners of the class are best."
        )
    return homography, np.linalg.norm(cv2.perspectiveTransform(pixels[None], homography)[0] - marked, axis=1)


def match_seats(home_px: np.ndarray, camera: Camera, room: Room) -> np.ndarray:
    """For each discovered seat, the room's seat, or -1."""
    homography, matched = picture_to_room(camera, room)[0], np.full(len(home_px), -1)
    if len(home_px):
        xy = cv2.perspectiveTransform(home_px[None, :, :2].astype(float), homography)[0]
        apart_m = np.linalg.norm(xy[:, None] - room.seats_xy, axis=-1)
        found, seat = linear_sum_assignment(apart_m.clip(max=MATCH_M) ** 2)
        matched[found] = np.where(apart_m[found, seat] < MATCH_M, seat, -1)
    return matched


def excluded_areas(camera: Camera, room: Room) -> list[tuple[float, float, float, float]]:
    """Where the room's excluded students are in a fixed camera's picture.

    A podium camera is not tied to the seats, so they may be anywhere outside the teacher's zones.
    """
    if not len(room.excluded_xy):
        return []
    if camera.role == "podium":
        zones = np.array(list(camera.zone_pixels.values()) or [(0, 0, 0, 0)])
        (x1, y1), (x2, y2), far = zones[:, :2].min(0).tolist(), zones[:, 2:].max(0).tolist(), 1e6
        return [(-far, -far, x1, far), (x2, -far, far, far), (-far, -far, far, y1), (-far, y2, far, far)]
    around = room.excluded_xy[:, None] + SEAT_M * np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])
    pixels = cv2.perspectiveTransform(around, np.linalg.inv(picture_to_room(camera, room)[0]))
    half = np.ptp(pixels, axis=1) / 2
    half = np.maximum(half, 0.6 * half.max(1, keepdims=True))  # From eye level a seat has hardly any depth.
    return list(map(tuple, np.c_[pixels.mean(1) - half, pixels.mean(1) + half].round(1).tolist()))
