"""Each part of the papers' detectors against its definition, and a recipe from boxes to `detect`."""

import json

import numpy as np
import pytest
import torch
from PIL import Image
from torch.nn import functional

import classlens
from classlens.perception.boxes import Boxes
from classlens.training.detection import blocks, train
from classlens.training.detection.attention import Cbam, Imrmb, Mlca
from classlens.training.detection.backbones import dense_backbone
from classlens.training.detection.detector import default_ratios
from classlens.training.detection.losses import detection_loss, focaler_shape_iou_loss
from classlens.training.detection.pictures import grey_stretched, rotated
from classlens.training.detection.recipes import RECIPES, build
from classlens.training.detection.upsampling import DySample, pixel_shuffle
from classlens.training.evaluation.detectors import evaluate_detectors
from classlens.training.loop import Schedule, borrow, fit
from classlens.training.metrics import box_figures

XYXY = np.array([[0, 0, width, 10.0] for width in (4, 5, 7, 10, 14, 20)])


@pytest.fixture
def x():
    return torch.randn(2, 32, 10, 15, generator=torch.Generator().manual_seed(0))


def same(a, b):
    return torch.allclose(a, b, atol=1e-4)


def test_cbam_weighs_channels_and_then_places(x):
    cbam = Cbam(32)
    pooled = [pool(x, 1).flatten(1) for pool in (functional.adaptive_avg_pool2d, functional.adaptive_max_pool2d)]
    refined = x * torch.sigmoid(cbam.mlp(pooled[0]) + cbam.mlp(pooled[1])).view(2, 32, 1, 1)
    across = torch.cat([refined.mean(1, keepdim=True), refined.max(1, keepdim=True).values], 1)
    assert same(cbam(x), refined * torch.sigmoid(cbam.places(across)))


def test_mlca_mixes_each_part_s_channel_weights_with_the_whole_map_s(x):
    mlca = Mlca(32)
    for conv in (mlca.whole, mlca.local):
        torch.nn.init.dirac_(conv.weight)
    local = functional.avg_pool2d(x, (2, 3)).repeat_interleave(2, 2).repeat_interleave(3, 3)
    assert same(mlca(x), x * (local.sigmoid() + x.mean((2, 3), True).sigmoid()) / 2)


def test_irmb_attends_within_its_window_and_nowhere_else(x):
    block, window = Imrmb(32).eval(), x[:, :, 4:8, 8:12]
    queries, keys, values = (t.flatten(2) for t in (*block.queries_and_keys(window).chunk(2, 1), block.values(window)))
    expected = values @ (queries.mT @ keys / 32**0.5).softmax(-1).mT
    assert same(block.attend(x)[:, :, 4:8, 8:12].flatten(2), expected)


def test_dysample_is_bilinear_without_offsets_and_moves_by_a_quarter_of_them():
    ramp, sampler = torch.arange(8.0).expand(1, 4, 3, 8), DySample(4)
    torch.nn.init.zeros_(sampler.offsets.weight)
    assert same(sampler(ramp), bilinear := functional.interpolate(ramp, scale_factor=2, mode="bilinear"))
    sampler.offsets.bias = torch.nn.Parameter(torch.ones(32))
    assert same((sampler(ramp) - bilinear)[..., 2:-2], torch.tensor(0.25))


def test_pixel_shuffle_lays_four_channels_out_as_a_block():
    assert pixel_shuffle(4)[0](torch.arange(4.0).view(1, 4, 1, 1)).tolist() == [[[[0, 1], [2, 3]]]]


def test_the_pyramid_pools_over_5_9_and_13(x):
    assert same(
        blocks.pyramid_pool(x), torch.cat([x, *(functional.max_pool2d(x, k, 1, k // 2) for k in (5, 9, 13))], 1)
    )


def test_repconv_is_the_same_as_one_convolution(x):
    block = blocks.RepConv(32, 8)
    block(x)
    before = block.eval()(x)
    block.fuse()
    assert same(block(x), before) and len(block.branches) == 1


def test_focaler_shape_iou_matches_a_case_worked_by_hand():
    found, true = torch.tensor([[0.0, 0, 2, 2]]), torch.tensor([[0.0, 0, 4, 2]])
    # IoU 1/2; centres 1 apart in x; diagonal 20. With a power of 1, x weighs 2 x 2 / 6.
    expected = 1 - 0.5 / 0.95 + 2 / 3 / 20 + (1 - np.exp(-2 / 3 * 0.5)) ** 4 / 2
    assert focaler_shape_iou_loss(found, true, shape_power=1).item() == pytest.approx(expected, abs=1e-4)


def test_the_densenet_has_the_sizes_of_the_paper_s_table():
    with torch.device("meta"):
        backbone = dense_backbone()
        shapes = [tuple(level.shape[1:]) for level in backbone(torch.zeros(1, 304, 304, 3))]
    assert [m.outputs for m in backbone.modules() if isinstance(m, blocks.DenseBlock)] == [416, 800, 1184, 1568]
    assert [shape[1] for shape in shapes] == [38, 19, 10, 5]


def test_default_boxes_are_the_clusters_of_the_labels_shapes():
    ratios = np.repeat([0.3, 0.5, 1, 2, 4], 20) * np.random.default_rng(0).uniform(0.97, 1.03, 100)
    assert default_ratios(np.c_[np.zeros((100, 2)), ratios, np.ones(100)]) == pytest.approx(
        [0.3, 0.5, 1, 2, 4], rel=0.02
    )


def test_rotation_takes_the_box_along_and_grey_is_stretched_to_the_full_range():
    rgb = np.full((100, 100, 3), 100, np.uint8)
    rgb[10:20, 60:90] = 150
    turned, (xyxy,) = rotated(rgb, np.array([[60.0, 10, 90, 20]]), 90)
    assert xyxy == pytest.approx([10, 10, 20, 40]) and turned[25, 15, 0] == 150
    assert np.unique(grey_stretched(rgb)).tolist() == [0, 255]


@pytest.mark.parametrize(("recipe", "published"), [("slbrf", 37.2e6), ("imrmb", 7.32e6)])
def test_at_the_paper_s_size_parameters_are_within_a_tenth(recipe, published):
    with torch.device("meta"):
        detector, _ = build(recipe, 7, XYXY, "paper")
    assert sum(p.numel() for p in detector.parameters()) == pytest.approx(published, rel=0.1)


@pytest.mark.parametrize("recipe", RECIPES)
def test_each_recipe_learns_where_and_what_two_squares_are(recipe):
    torch.manual_seed(0)
    parts = ("cbam", "dysample", "focaler") if recipe == "mobile" else ()
    detector, box_loss = build(recipe, 2, XYXY, parts=parts, pretrained=False)
    rgb, truth = torch.zeros(2, 64, 64, 3), torch.tensor([[8.0, 8, 32, 40, 1]])
    rgb[0, 8:40, 8:32] = 255
    optimiser = torch.optim.Adam(detector.parameters(), 3e-3)
    for _ in range(25):
        optimiser.zero_grad()
        detection_loss(steps := detector(rgb), [truth, truth[:0]], box_loss).backward()
        optimiser.step()
    cell, kind = divmod(int(steps[-1].logits[0].argmax()), 2)
    assert kind == 1 and steps[-1].xyxy[0, cell].tolist() == pytest.approx([8, 8, 32, 40], abs=8)


def test_figures_keep_classes_and_overlapped_students_apart():
    truth = np.array([[0, 0, 10, 10, 0, 0], [20, 0, 30, 10, 0, 1], [40, 0, 50, 10, 1, 0]], float)
    found = Boxes(np.array([[0.0, 0, 10, 10], [40, 0, 50, 7.2]]), np.array([[0.9, 0], [0, 0.8]]))
    expected = {"mAP50": 0.75, "mAP50:95": 0.5, "clear": 1, "overlapped": 0, "a": 0.5, "b": 1}
    assert box_figures([truth], [found], ["a", "b"]) == pytest.approx(expected, abs=0.01)


def test_a_recipe_goes_from_a_leaking_folder_to_detect(data, tmp_path, monkeypatch):
    face = Image.open(data / "faces" / "001-neutral.webp").convert("RGB").resize((128, 128))
    for split in ("train", "val"):
        (tmp_path / split).mkdir()
        face.save(tmp_path / split / "a.png")
        (tmp_path / split / "a.txt").write_text("0 0.5 0.5 0.8 0.9\n")
    (tmp_path / "classes.txt").write_text("raise_hand\n")
    for name, value in {"BATCH": 2, "RATE": 0.01}.items():
        monkeypatch.setattr(train, name, value)
    monkeypatch.setattr("classlens.training.detection.pictures.WINDOW_PX", 64)
    model = train.train_detector("imrmb", tmp_path, tmp_path / "run", 120, 0, (warnings := []).append, side_px=64)
    assert "1 of the 1 photos" in warnings[0] and (tmp_path / "run" / "grad-cam-1.jpg").exists()
    assert json.loads(model.with_suffix(".json").read_text())["classes"] == ["raise_hand"]
    assert classlens.detect(tmp_path / "val" / "a.png", faces=False, model=model)["behaviour"].tolist() == [
        "hand_raised"
    ]
    assert evaluate_detectors(tmp_path, [model])["mAP50"][0] > 0.2


def test_a_run_starts_from_the_layers_of_another_that_fit(tmp_path):
    def network(classes):
        return torch.nn.Sequential(torch.nn.Linear(3, 4), torch.nn.Linear(4, classes))

    first, second = network(2), network(5)
    fit(first, lambda _: first(torch.ones(3)).sum(), Schedule(1, 0, 0.1), tmp_path / "first.pt")
    borrowed = borrow(second, tmp_path / "first.pt")
    assert borrowed == {"0.weight", "0.bias"}
    assert torch.equal(second[0].weight, first[0].weight)
    before = [layer.bias.clone() for layer in second]
    fit(second, lambda _: second(torch.ones(3)).sum(), Schedule(1, 0, 1.5, borrowed=borrowed), tmp_path / "second.pt")
    # Adam's first step is as long as the rate, which starts at a 150th.
    moved = [(layer.bias - bias).abs().max().item() for layer, bias in zip(second, before, strict=True)]
    assert moved == pytest.approx([0.003, 0.01], rel=0.01)
    with pytest.raises(classlens.InputError, match="No layer"):
        borrow(torch.nn.Linear(2, 2), tmp_path / "first.pt")
    (tmp_path / "text.pt").write_text("not a checkpoint")
    with pytest.raises(classlens.InputError, match="cannot be loaded"):
        borrow(second, tmp_path / "text.pt")
