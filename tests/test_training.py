"""Training on tiny, made-up data: that it learns, resumes exactly, and exports what the product runs."""

import json

import films
import numpy as np
import pandas as pd
import pytest
import torch
from PIL import Image

import classlens
from classlens.core.vocabulary import CLASSES, OUTPUTS, Cue
from classlens.perception.behaviour import BehaviourReader
from classlens.perception.crops import Pyramid
from classlens.perception.heads import STRIDES, HeadDetector, Heads, decode
from classlens.perception.judge_fit import one_hot
from classlens.training import arms, behaviour, loop
from classlens.training.behaviour_recipe import Recipe
from classlens.training.classifiers import Student, Teacher
from classlens.training.datasets import read_photos
from classlens.training.detection.detector import flatten
from classlens.training.detection.losses import detection_loss, distance_iou_loss
from classlens.training.engagement import train_engagement
from classlens.training.ferplus import Voted
from classlens.training.heads import Sampler, train_heads
from classlens.training.metrics import detection_figures
from classlens.training.person_crops import Crops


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
        for x1, y1, x2, y2 in xyxy[:, :4].round().astype(int):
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
        detection_loss([flatten(maps)], [torch.nn.functional.pad(truth, (0, 1))], distance_iou_loss).backward()
        optimiser.step()
    found = decode([level.detach().numpy() for level in maps], 0.5)
    assert np.abs(found.xyxy[:, None] - truth.numpy()).max(-1).min(0) == pytest.approx([0, 0], abs=1.5)


def test_figures_match_a_case_worked_by_hand():
    truth = np.array([[0, 0, 10, 10], [20, 0, 30, 10]], np.float32)
    found = Heads([[0, 0, 10, 10], [50, 0, 60, 10], [20, 0, 30, 10]], [0.9, 0.8, 0.1])
    expected = {"AP50": (1 + 2 / 3) / 2, "precision": 0.5, "recall": 0.5, "F1": 0.5}
    assert detection_figures([truth], [found], 0.5) == pytest.approx(expected, abs=0.005)


def test_a_group_without_a_label_gets_no_gradient():
    logits = torch.zeros(1, OUTPUTS, requires_grad=True)
    behaviour.partial_loss(logits, torch.from_numpy(one_hot(["hand_raised"])), torch.full((1, 2), np.nan)).backward()
    assert logits.grad[0].nonzero().ravel().tolist() == [CLASSES.index("hand_down"), CLASSES.index("hand_raised")]


def test_a_trained_detector_runs_at_another_size_without_torch(squares):
    model = train_heads(squares, squares / "run", steps=1, seed=0, pretrained=False)
    heads = HeadDetector(model).find_at(Pyramid(np.zeros((70, 100, 3), np.uint8)), [1], threshold=1e-4)
    assert len(heads) > 0
    assert (heads.xyxy <= [100, 70, 100, 70]).all()


def test_the_whole_recipe_gives_a_model_that_the_product_s_reader_runs(squares, monkeypatch):
    photos = read_photos(squares / "heads")
    people = pd.DataFrame([photo.xyxy[0] for photo in photos], columns=["x1", "y1", "x2", "y2"]).assign(
        path=[str(photo.path) for photo in photos],
        split=["train", "train", "train", "validation"],
        source=["heads", "heads", "slb-A", "heads"],
        labels=["hand_down seated", "", "hand_raised", "hand_down"],
        pitch_deg=np.nan,
        yaw_deg=10.0,
    )
    monkeypatch.setattr(Teacher, "batch", 8)
    monkeypatch.setattr(Teacher, "blocks", 1)
    monkeypatch.setattr(Student, "batch", 8)
    model = Recipe(people, Crops(people), squares / "run", 1, 1, 0, pretrained=False).model(leave_out="A")
    p = BehaviourReader(model).read(Pyramid(np.zeros((200, 300, 3), np.uint8)), photos[0].xyxy).p
    assert p[:, [Cue.head_up, Cue.head_down, Cue.head_turned]].sum() == pytest.approx(1, abs=1e-4)


def test_a_drawn_raised_arm_reaches_the_height_of_its_owner_s_head():
    rng, canvas = np.random.default_rng(0), np.full((270, 220, 3), 200, np.uint8)
    drawn = [arms.with_arm(canvas, np.array([[90.0, 100, 130, 140]]), 0.6, rng) for _ in range(20)]
    tops = [np.flatnonzero((np.abs(rgb - canvas.astype(int)) > 8).any((1, 2)))[0] for rgb, raised in drawn if raised]
    assert 10 < len(tops) < 20 and max(tops) < 135


def test_the_majority_protocol_drops_single_votes_and_needs_more_than_half():
    votes = [[5, 2, 1, 1, 1, 0, 0, 0, 0, 0], [5, 5, 0, 0, 0, 0, 0, 0, 0, 0], [2, 0, 0, 0, 0, 0, 0, 0, 0, 8]]
    assert Voted(np.zeros((3, 48, 48)), votes, [False] * 3).majority.tolist() == [0, -1, -1]


def test_bilrcn_is_trained_on_daisee_s_layout_and_used_by_analyze(data, mediapipe, tmp_path, monkeypatch):
    face = np.asarray(Image.open(data / "faces" / "001-neutral.webp").convert("RGB").resize((160, 160)))
    (clips := tmp_path / "DataSet" / "Train" / "1" / "11").mkdir(parents=True)
    video = films.write(clips / "11.avi", [face] * 32, np.arange(32) / 4, codec="mpeg4")
    (tmp_path / "Labels").mkdir()
    for split in ("Train", "Test"):
        (tmp_path / "Labels" / f"{split}Labels.csv").write_text(
            "ClipID,Boredom,Engagement,Frustration \n11.avi,0,3,0\n"
        )
    monkeypatch.setattr(loop, "WARM_UP_STEPS", 1)
    model, figures = train_engagement(tmp_path, tmp_path / "run", 12, 0, lambda *_: None)
    assert figures["accuracy"].tolist() == [0, 1]
    rated = classlens.analyze(video, tmp_path / "out", engagement_model=model).engagement
    assert rated[["level", "basis"]].to_numpy().tolist() == [[3, "network"]]
