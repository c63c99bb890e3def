"""The shipped detector at the ends of its range, on pictures made from the public photos."""

import cv2
import numpy as np
import pytest

from classlens.core import boxes
from classlens.perception.crops import Pyramid
from classlens.perception.heads import HeadDetector, scales_for
from classlens.sensors.images import read_image
from classlens.training.datasets import read_photos


@pytest.fixture(scope="module")
def detector():
    return HeadDetector()


@pytest.fixture(scope="module")
def photos(data):
    return [
        p for p in read_photos(data / "heads") if p.split == "validation" and "PartB" in p.path.name and len(p.xyxy) > 8
    ]


def collage(photos, head_px, size_px):
    """Photos side by side, each scaled so that its median head has the given size."""
    canvas, truth, x, y, tallest = np.full((*size_px[::-1], 3), 90, np.uint8), [], 0, 0, 0
    for photo in photos:
        scale = head_px / np.median(boxes.sizes(photo.xyxy))
        rgb = cv2.resize(read_image(photo.path), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        if x + rgb.shape[1] > size_px[0]:
            x, y = 0, y + tallest
        if y + rgb.shape[0] <= size_px[1] and rgb.shape[1] <= size_px[0]:
            canvas[y : y + rgb.shape[0], x : x + rgb.shape[1]] = rgb
            truth.append(photo.xyxy * scale + [x, y, x, y])
            x, tallest = x + rgb.shape[1], max(tallest, rgb.shape[0])
    return canvas, np.vstack(truth)


@pytest.mark.parametrize(("head_px", "size_px"), [(12, (1280, 720)), (12, (3840, 2160)), (45, (3840, 2160))])
def test_a_hundred_small_heads_are_found_once_each_in_a_photo_and_in_later_frames(detector, photos, head_px, size_px):
    rgb, truth = collage(photos[:24], head_px, size_px)
    searched = detector.find(Pyramid(rgb))
    assert len(truth) >= 100
    for heads in (searched, detector.find_at(Pyramid(rgb), scales_for(searched, max(size_px)))):
        found = (boxes.iou(truth[boxes.sizes(truth) >= 12], heads.xyxy) > 0.4).any(1)
        assert found.mean() > 0.8
        assert len(heads) < 1.1 * len(truth)


@pytest.mark.parametrize("side_px", [288, 1080])
def test_a_face_that_fills_the_picture_is_one_head(detector, data, side_px):
    for path in sorted((data / "faces").iterdir())[:40:5]:
        heads = detector.find(Pyramid(cv2.resize(read_image(path), (side_px, side_px))))
        assert len(heads) == 1, path.name
        assert boxes.sizes(heads.xyxy)[0] > side_px / 2


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (64, 64)])
def test_a_blank_picture_of_any_shape_has_no_heads(detector, shape):
    assert len(detector.find(Pyramid(np.full((*shape, 3), 200, np.uint8)))) == 0
