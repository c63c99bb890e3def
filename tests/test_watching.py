"""The short cuts that make video quick: integers, and networks that look again only when they must."""

import numpy as np
import pytest

from classlens.core.vocabulary import CLASSES, OUTPUTS, Cue
from classlens.perception import integers
from classlens.perception.behaviour import FAST_PX, BehaviourReader
from classlens.perception.behaviour_watch import BehaviourWatch
from classlens.perception.crops import Pyramid
from classlens.perception.heads import HeadDetector
from classlens.perception.motion import Motion
from classlens.sensors.images import read_image
from classlens.training.datasets import read_photos

HEAD = np.array([[40, 40, 60, 60]], np.float32)


def test_integers_read_a_class_as_floats_do(data, monkeypatch):
    picture = Pyramid(read_image(read_photos(data / "slb")[0].path))
    heads = HeadDetector().find(picture).xyxy
    quick = BehaviourReader().read(picture, heads).p
    monkeypatch.setattr(integers, "suit_this_processor", lambda: False)
    assert len(heads) > 10 and np.nanmean(np.abs(BehaviourReader().read(picture, heads).p - quick)) < 0.012


def test_crops_are_centred_on_their_heads_at_every_size():
    rgb = np.zeros((600, 900, 3), np.uint8)
    heads = np.array([[100, 100, 130, 130], [500, 200, 660, 360]])
    for channel, (x1, y1, x2, y2) in enumerate(heads):
        rgb[y1:y2, x1:x2, channel] = 255
    small, large = Pyramid(rgb).crops(heads, FAST_PX) > 127
    assert (small[..., 0] != large[..., 1]).mean() < 0.005 < small[..., 0].mean()
    assert np.nonzero(small[..., 0])[1].mean() == pytest.approx((FAST_PX - 1) / 2, abs=0.1)


class Scripted(BehaviourReader):
    """Both networks give the hand the logit that the test sets."""

    fast = strong = 0.0
    asked = 0

    def first_look(self, pyramid, head_xyxy):
        logits = np.zeros((len(head_xyxy), OUTPUTS))
        logits[:, [CLASSES.index(name) for name in ("seated", "head_up", "other")]] = 9
        logits[:, CLASSES.index("hand_raised")] = self.fast
        return logits

    def second_look(self, pyramid, head_xyxy, asked):
        self.asked += asked.sum()
        return self.strong * (np.array([CLASSES]) == "hand_raised")


@pytest.mark.parametrize("rises_s", np.arange(20, 23, 0.5))
def test_a_doubtful_pose_is_seldom_asked_about_again_but_a_raise_from_it_shows_at_once(rises_s):
    reader, motion, rng, raised = Scripted(), Motion({}), np.random.default_rng(0), {}
    watch = BehaviourWatch(reader, {})
    for time_s in np.arange(0, rises_s + 0.1, 0.25):
        reader.fast, reader.strong = (3, 9) if time_s >= rises_s else (rng.uniform(-1.3, 0.2), -9)
        motion.advance(picture := Pyramid(rng.integers(0, 255, (100, 100, 3), np.uint8)))
        raised[time_s] = watch.look(time_s, picture, np.array([1]), HEAD, motion).p[0, Cue.hand_raised] > 0.5
    assert [time_s for time_s in raised if raised[time_s]] == [rises_s]
    assert reader.asked <= 12
