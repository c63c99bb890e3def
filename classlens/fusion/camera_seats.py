"""Tie the seats that a fixed camera discovers in its picture to the seats of the room."""

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment

from classlens.core.errors import InputError
from classlens.core.room import Camera, Room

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
