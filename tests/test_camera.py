import cv2
import numpy as np
import pytest

from classlens.perception.camera import Camera, place
from classlens.perception.crops import Pyramid


def wall(seed):
    """A wide scene of random rectangles."""
    rng, rgb = np.random.default_rng(seed), np.full((900, 2400, 3), 128, np.uint8)
    for _ in range(900):
        corner = rng.integers(0, (2400, 900))
        cv2.rectangle(rgb, corner, corner + rng.integers(10, 90, 2), rng.integers(0, 255, 3).tolist(), -1)
    return cv2.GaussianBlur(rgb, (3, 3), 0)


WALL = wall(0)


def shot(x, y, zoom, scene=WALL):
    return cv2.warpAffine(scene, np.array([[zoom, 0, -x * zoom], [0, zoom, -y * zoom]], float), (960, 540))


def in_view(camera, x, y, zoom, rgb=None):
    """Where the camera puts a 40 px head that is at (700, 400) on the wall."""
    to_view = camera.follow(Pyramid(shot(x, y, zoom) if rgb is None else rgb))
    return place((np.array([[680, 380, 720, 420]]) - [x, y, x, y]) * zoom, to_view)[0]


@pytest.mark.parametrize(
    "path",
    [
        [(100 + 0.3 * n, 100 + 0.1 * n, 1) for n in range(60)],
        [(100 + 25 * n, 100, 1) for n in [*range(50), *range(50, -1, -1)]],
        [(100 + 8 * n, 100 + 4 * n, 1.03**n) for n in range(35)],
        [(100, 100, 1), (330, 180, 1.1)],
    ],
    ids=["drift", "pan away and back", "zoom", "bump"],
)
def test_a_head_keeps_its_place_while_the_camera_moves(path):
    camera = Camera()
    places = [in_view(camera, *pose) for pose in path]
    assert camera.view == 0
    assert places[-1] == pytest.approx([600, 300, 40], abs=8)


def test_someone_crossing_or_the_lights_dimming_is_no_movement():
    camera = Camera()
    in_view(camera, 100, 100, 1)
    for step in range(20):
        rgb = shot(100, 100, 1) // (1 if step < 10 else 3)
        rgb[:, 35 * step : 35 * step + 280] = wall(1)[:540, :280] if step % 10 < 8 else 30
        assert in_view(camera, 100, 100, 1, rgb) == pytest.approx([600, 300, 40], abs=4)
    assert camera.view == 0


def test_a_cut_starts_a_view_despite_a_logo_and_cutting_back_returns_to_the_first():
    camera, views = Camera(), []
    for rgb in (shot(100, 100, 1), shot(100, 100, 1, wall(2)), shot(120, 100, 1)):
        rgb[20:80, 20:260] = WALL[700:760, 2000:2240]
        found = in_view(camera, 120, 100, 1, rgb)
        views.append(camera.view)
    assert views == [0, 1, 0]
    assert found == pytest.approx([600, 300, 40], abs=4)


def test_a_black_frame_is_blank():
    assert Camera().follow(Pyramid(np.zeros((540, 960, 3), np.uint8))) is None


def test_a_smaller_picture_of_the_same_scene_keeps_its_places():
    camera, rgb = Camera(), shot(300, 200, 1)
    camera.follow(Pyramid(rgb))
    to_view = camera.follow(Pyramid(Pyramid(rgb).level(1)))
    assert place(np.array([[100.0, 100, 120, 120]]), to_view)[0] == pytest.approx([220, 220, 40], abs=1)
