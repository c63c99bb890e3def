"""Reading folders of boxes, and fitting the behaviour model to a room."""

import json

import numpy as np
import pytest
from PIL import Image

import classlens
from classlens.core.vocabulary import CLASSES, OUTPUTS
from classlens.perception.judge_fit import Examples, logits_of, one_hot, refit, untuned
from classlens.sensors.boxed import read_boxed

VOC = "<annotation><object><name>hand</name><bndbox>{}</bndbox></object></annotation>"
LAYOUTS = {
    "coco": {
        "annotations/instances_val2017.json": json.dumps(
            {
                "images": [{"id": 7, "file_name": "C:\\export\\a.png"}],
                "annotations": [{"image_id": 7, "category_id": 3, "bbox": [10, 5, 40, 20]}],
                "categories": [{"id": 3, "name": "hand"}],
            }
        )
    },
    "yolo": {"labels/val/a.txt": "1 0.3 0.3 0.4 0.4\r\n\r\n", "data.yaml": "names: [desk, hand]"},
    "polygon": {"labels/val/a.txt": "0 0.1 0.1 0.5 0.1 0.5 0.5\n", "classes.txt": "hand\n", "empty.yaml": ""},
    "voc": {"Annotations/a.xml": VOC.format("<xmin>10</xmin><ymin>5</ymin><xmax>50</xmax><ymax>25</ymax>")},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_box(tmp_path, layout):
    for name, text in (LAYOUTS[layout] | {"images/val/a.png": ""}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    Image.new("RGB", (100, 50)).save(tmp_path / "images/val/a.png")
    (photo,) = read_boxed(tmp_path)
    assert (photo.xyxy[0].tolist(), photo.labels, photo.split) == (pytest.approx([10, 5, 50, 25]), ("hand",), "val")


def test_a_judge_learns_a_room_s_own_sign_from_the_features():
    rng, raised = np.random.default_rng(0), np.arange(400) % 4 == 0
    answers = np.c_[np.zeros((400, OUTPUTS)), rng.normal(3, 1, (400, 20)), np.ones(400)].astype(np.float32)
    answers[raised, OUTPUTS] += 5
    examples = Examples(answers, answers, one_hot(["hand_raised" if up else "hand_down" for up in raised]))
    logits = logits_of(
        refit(untuned(examples, ""), examples[np.arange(200)], features=True), examples[np.arange(200, 400)]
    )
    assert (
        (logits[:, CLASSES.index("hand_raised")] > logits[:, CLASSES.index("hand_down")]) == raised[200:]
    ).mean() > 0.95


def room(data, folder, rename):
    """Four of SLB's training frames, with their classes named anew; None drops a class."""
    coco = json.loads((data / "slb" / "annotations.json").read_text())
    names = {category["id"]: rename(category["name"]) for category in coco["categories"]}
    raised = [
        a["image_id"] for a in coco["annotations"] if coco["categories"][a["category_id"] - 1]["name"] == "raise_hand"
    ]
    images = [i for i in coco["images"] if i["split"] == "train" and raised.count(i["id"]) > 5][:4]
    folder.mkdir()
    for image in images:
        Image.open(data / "slb" / image["file_name"]).resize((960, 540)).save(
            folder / image["file_name"].split("/")[-1]
        )
    kept = [a | {"bbox": [v / 2 for v in a["bbox"]]} for a in coco["annotations"] if names[a["category_id"]]]
    categories = [{"id": number, "name": name} for number, name in names.items()]
    (folder / "labels.json").write_text(json.dumps({"images": images, "annotations": kept, "categories": categories}))
    return next(path for path in folder.iterdir() if path.suffix != ".json")


def test_a_room_s_own_labels_change_what_detect_says_without_torch(data, tmp_path, cli, monkeypatch):
    photo = room(data, tmp_path / "room", lambda name: {"lookup": "turning", "turn_head": "listening"}.get(name, name))
    (tmp_path / "torch.py").write_text("raise ImportError")  # The working folder comes first on the path.
    result = cli("adapt", "room")
    assert "before" in result.stdout and "Wrote room-model.npz" in result.stderr
    turned = [
        classlens.detect(photo, faces=False, model=model)["p"].str["head_turned"].mean()
        for model in (None, tmp_path / "room-model.npz")
    ]
    assert turned[1] > turned[0] + 0.2


def test_boxes_on_raised_hands_alone_do_not_raise_everyone_s(data, tmp_path):
    photo = room(data, tmp_path / "room", {"raise_hand": "hand"}.get)
    model = classlens.adapt(tmp_path / "room", tmp_path / "model.npz").model
    before, after = (
        classlens.detect(photo, faces=False, model=m)["p"].str["hand_raised"].mean() for m in (None, model)
    )
    assert after < before + 0.15


def test_a_lesson_s_corrections_are_learnt_from_and_too_few_are_refused(data, tmp_path):
    lesson = classlens.analyze(data / "video" / "listening-occluded.mp4", tmp_path / "out", end_s=3, faces=False)
    with pytest.raises(classlens.InputError, match="no corrections"):
        classlens.adapt(lesson.folder, tmp_path / "model.npz")
    review, seats = classlens.Review(lesson.folder), lesson.participation["seat"]
    for number, seat in enumerate(seats):
        for start_s in (0, 1.5):
            review.judge("add", seat, "turning" if number % 2 else "listening", start_s, start_s + 1.4)
    result = classlens.adapt(lesson.folder, tmp_path / "model.npz")
    assert result.figures["accuracy"].is_monotonic_increasing
    assert classlens.forget(lesson.folder, seats[0]).models == [str(tmp_path / "model.npz")]
