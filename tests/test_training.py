"""Training on tiny, made-up data: that it learns, resumes exactly, and exports what the product runs."""

import json

import numpy as np
import pandas as pd
import pytest
import torch
from PIL import Image

from classlens.core.vocabulary import Cue
from classlens.perception.behaviour import BehaviourReader
from classlens.perception.heads import STRIDES, HeadDetector, Heads, decode
from classlens.training import behaviour, loop
from classlens.training.classifiers import CLASSES
from classlens.training.datasets import read_photos
from classlens.training.detector import detection_loss
from classlens.training.heads import Sampler, train_heads
from classlens.training.metrics import detection_figures


@pytest.fixture
def squares(tmp_path):
    """A data folder whose "heads" are white squares."""
    rng, images, annotations = np.random.default_rng(0), [], []
    (tmp_path / "heads").mkdir()
    for number in range(4):
        rgb, (x, y) = np.zeros((200, 300, 3), np.uint8), rng.integers(20, 150, 2).tolist()
        rgb[y : y + 30, x : x + 30] = 255
        Image.fromarray(rgb).save(tmp_path / "heads" / f"{number}.png")
        images.append({"id": number, "file_name": f"{number}.png"})
        annotations.append({"image_id": number, "category_id": 1, "bbox": [x, y, 30, 30]})
    coco = {"images": images, "annotations": annotations, "categories": [{"id": 1, "name": "head"}]}
    (tmp_path / "heads" / "annotations.json").write_text(json.dumps(coco))
    return tmp_path


def test_an_interrupted_run_ends_with_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_EVERY", 10)

    def train(checkpoint, stop_after=None):
        torch.manual_seed(0)
        network, calls = torch.nn.Sequential(torch.nn.Dropout(), torch.nn.Linear(3, 1)), []

        def loss_of(rng):
            calls.append(1)
            if len(calls) == stop_after:
                raise KeyboardInterrupt
            return (
                (network(torch.tensor(rng.random((4, 3)), dtype=torch.float32, device=loop.device())) - 1)
                .square()
                .mean()
            )

        loop.fit(network, loss_of, loop.Schedule(30, 7, 0.1), checkpoint)
        return network[1].weight.tolist(), len(calls)

    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "a.pt", stop_after=15)
    assert train(tmp_path / "a.pt") == (train(tmp_path / "b.pt")[0], 20)


def test_augmented_boxes_stay_on_their_objects(squares):
    sampler, rng, checked = Sampler(read_photos(squares / "heads")), np.random.default_rng(0), 0
    for _ in range(40):
        rgb, xyxy = sampler.draw(rng)
        for x1, y1, x2, y2 in xyxy.round().astype(int):
            assert rgb[y1:y2, x1:x2].mean() > 110
            checked += 1
    assert checked > 30


def test_minimising_the_loss_makes_the_product_s_decoder_give_the_true_boxes():
    truth = torch.tensor([[10.0, 12, 17, 20], [40, 30, 100, 110]])
    start = torch.tensor([-2.0, 0, 0, 0.5, 0.5]).view(1, 5, 1, 1)
    maps = [start.repeat(1, 1, 128 // stride, 128 // stride).requires_grad_() for stride in STRIDES]
    optimiser = torch.optim.Adam(maps, 0.03)
    for _ in range(200):
        optimiser.zero_grad()
        detection_loss(maps, [truth]).backward()
        optimiser.step()
    found = decode([level.detach().numpy() for level in maps], 0.5)
    assert np.abs(found.xyxy[:, None] - truth.numpy()).max(-1).min(0) == pytest.approx([0, 0], abs=1.5)


def test_figures_match_a_case_worked_by_hand():
    truth = np.array([[0, 0, 10, 10], [20, 0, 30, 10]], np.float32)
    found = Heads([[0, 0, 10, 10], [50, 0, 60, 10], [20, 0, 30, 10]], [0.9, 0.8, 0.1])
    expected = {"AP50": (1 + 2 / 3) / 2, "precision": 0.5, "recall": 0.5, "F1": 0.5}
    assert detection_figures([truth], [found], 0.5) == pytest.approx(expected, abs=0.005)


def test_a_group_without_a_label_gets_no_gradient():
    logits = torch.zeros(1, len(CLASSES), requires_grad=True)
    targets = behaviour.one_hot(pd.DataFrame({"labels": ["hand_raised"]}))
    behaviour.partial_loss(logits, torch.from_numpy(targets)).backward()
    assert [name for name, slope in zip(CLASSES, logits.grad[0], strict=True) if slope] == ["hand_down", "hand_raised"]


def test_a_trained_detector_runs_at_another_size_without_torch(squares):
    model = train_heads(squares, squares / "run", steps=1, seed=0, pretrained=False)
    heads = HeadDetector(model).find_at(np.zeros((70, 100, 3), np.uint8), [1], threshold=1e-4)
    assert len(heads) > 0
    assert (heads.xyxy <= [100, 70, 100, 70]).all()


def test_a_distilled_network_gives_probabilities_through_the_product_s_reader(squares, monkeypatch):
    photos = read_photos(squares / "heads")
    people = pd.DataFrame([photo.xyxy[0] for photo in photos], columns=["x1", "y1", "x2", "y2"])
    people = people.assign(
        path=[str(p.path) for p in photos], split="train", source="heads", labels=["standing", "", "", "phone"]
    )
    monkeypatch.setattr(behaviour, "gather_people", lambda *_: people)
    monkeypatch.setattr(behaviour, "TEACHER_BATCH", 2)
    model = behaviour.train_behaviour(
        squares, None, squares / "run", steps=1, teacher_steps=1, seed=0, pretrained=False
    )
    p = BehaviourReader(model).read(np.zeros((200, 300, 3), np.uint8), np.vstack([photo.xyxy for photo in photos[:3]]))
    assert p[:, [Cue.head_up, Cue.head_down, Cue.head_turned]].sum(1) == pytest.approx(np.ones(3), abs=0.02)
