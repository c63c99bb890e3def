import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import classlens
from classlens import InputError
from classlens.superres import amsrr, enlarge, enlarge_many, load_model, pictures, samples, sparse
from classlens.superres.dictionary import learn_atoms, pursue, unit
from classlens.superres.model import WEIGHTS
from classlens.superres.patches import cut, join
from classlens.superres.resize import rescale
from classlens.training.evaluation.superres import psnr, score_faces, score_set
from classlens.training.superres import train_superres
from classlens.training.superres_data import portraits, reduce, spoil


def drawing(side, seed=0):
    """Grey discs and lines with smooth edges."""
    rng, image = np.random.default_rng(seed), Image.new("L", (4 * side, 4 * side), 128)
    pen = ImageDraw.Draw(image)
    for _ in range(side // 6):
        ends = rng.uniform(0, 4 * side, 4).tolist()
        pen.circle(ends[:2], rng.uniform(20, 70), int(rng.integers(30, 226)))
        pen.line(ends, int(rng.integers(30, 226)), 14)
    return np.asarray(image.resize((side, side), Image.Resampling.BICUBIC))


def gain_db(truth, scale, **options):
    low = reduce(truth, scale).astype(np.uint8)
    return psnr(enlarge(low, scale, **options), truth, scale) - psnr(rescale(low, scale), truth, scale)


def save(path, pixels, **options):
    path.parent.mkdir(exist_ok=True)
    Image.fromarray(pixels).save(path, **options)
    return path


def read(path):
    with Image.open(path) as image:
        return np.asarray(image)


@pytest.mark.parametrize("factor", [1 / 3, 1 / 2, 3])
def test_bicubic_agrees_with_pillow_away_from_the_border(factor):
    picture = drawing(60).astype(np.float32)
    expected = np.asarray(Image.fromarray(picture).resize((round(60 * factor),) * 2, Image.Resampling.BICUBIC))
    np.testing.assert_allclose(rescale(picture, factor)[6:-6, 6:-6], expected[6:-6, 6:-6], atol=0.01)


def test_pursuit_finds_the_atoms_that_made_a_signal():
    atoms = unit(np.random.default_rng(0).standard_normal((40, 64), np.float32))
    expected = np.zeros((2, 40), np.float32)
    expected[0, [3, 17, 30]] = 5, -2, 1
    np.testing.assert_allclose(pursue(expected @ atoms, atoms, 3).toarray(), expected, atol=1e-3)


def test_ksvd_recovers_most_of_a_planted_dictionary():
    rng = np.random.default_rng(0)
    planted = unit(rng.standard_normal((20, 16), np.float32))
    signals = (planted[rng.integers(20, size=(1500, 2))] * rng.standard_normal((1500, 2, 1), np.float32)).sum(1)
    assert (np.abs(planted @ learn_atoms(signals, 20, 2, 25, rng).T).max(1) > 0.98).sum() >= 16


def test_joining_patches_undoes_cutting_them():
    picture = drawing(30)[:21].astype(np.float32)
    np.testing.assert_allclose(join(cut(picture, 9, 3), picture.shape, 9, 3), picture, atol=1e-3)


def test_the_pyramid_spans_the_scale_both_ways():
    assert [len(layer) for layer in samples.pyramid(drawing(40).astype(np.float32), 2)] == [20, 28, 40, 57, 80]


def test_global_similarity_predicts_a_pixel_from_far_away_repeats_and_never_from_itself():
    picture = np.tile(drawing(12), (8, 8)).astype(np.float32)
    mean = amsrr.similarity(picture)
    assert not mean.diagonal().any()
    predicted = (mean @ picture.ravel()).reshape(picture.shape)
    np.testing.assert_allclose(predicted[12:-12, 12:-12], picture[12:-12, 12:-12], atol=0.01)


def test_back_projection_settles_although_all_pixels_of_a_blank_area_share_their_neighbours():
    truth = np.pad(drawing(48), 36, constant_values=255).astype(np.float32)
    low = reduce(truth, 3)
    assert psnr(amsrr.refine(rescale(low, 3), low), truth, 3) > psnr(rescale(low, 3), truth, 3)


def test_the_papers_methods_beat_bicubic_and_amsrr_beats_ksvd(monkeypatch):
    monkeypatch.setattr(sparse, "ATOMS", 128)
    ksvd, mixed = (gain_db(drawing(96), 3, method=method) for method in ("ksvd", "amsrr"))
    assert 1 < ksvd < mixed


def test_the_papers_methods_take_one_flat_pixel(monkeypatch):
    monkeypatch.setattr(sparse, "ATOMS", 32)
    assert enlarge(np.full((1, 1), 90, np.uint8), 3, "amsrr").tolist() == [[90] * 3] * 3


@pytest.mark.parametrize(("model", "cascade", "blur_px"), [("general", 0, 0), ("face", 0, 0), ("face", 1, 0.6)])
@pytest.mark.parametrize("scale", [2, 3, 4])
def test_every_shipped_cascade_beats_bicubic_on_its_kind_of_input(model, cascade, blur_px, scale):
    truth = drawing(96).astype(np.float32)
    low = spoil(truth, scale, blur_px, 0, 0, np.random.default_rng(0))[None]
    high = load_model(model, scale).cascades[cascade].enlarge(low, scale)
    assert psnr(high, truth, scale) > psnr(rescale(low, scale), truth, scale) + 0.5


def test_the_face_model_calms_noise():
    noisy = spoil(np.full((96, 96), 120, np.float32), 3, 0, 4, 0, np.random.default_rng(0)).astype(np.uint8)
    assert enlarge(noisy, 3, model="face").std() < 0.6 * rescale(noisy, 3).std()


@given(
    size=st.tuples(st.integers(1, 20), st.integers(1, 20)),
    channels=st.sampled_from([(), (1,), (2,), (3,), (4,)]),
    kind=st.sampled_from([(np.uint8, 255), (np.uint16, 65535), (np.float32, 1), (np.float64, 1)]),
    scale=st.sampled_from([2, 3, 4]),
    model=st.sampled_from(["general", "face"]),
    seed=st.integers(0, 1000),
)
def test_any_picture_keeps_its_form_a_flat_one_its_colour_and_a_batch_its_order(
    size, channels, kind, scale, model, seed
):
    rng, (dtype, white) = np.random.default_rng(seed), kind
    busy, colour = (rng.random(size + channels) * white).astype(dtype), (rng.random(channels) * white * np.ones(1))
    flat, before = np.full(size + channels, colour.astype(dtype)), busy.copy()
    large, other, even = enlarge_many([busy, np.zeros((2, 21), np.uint8), flat], scale, model=model)
    assert (large.shape, large.dtype) == ((size[0] * scale, size[1] * scale, *channels), dtype)
    assert 0 <= large.min() <= large.max() <= white
    assert other.shape == (2 * scale, 21 * scale)
    np.testing.assert_allclose(even, np.broadcast_to(colour.astype(dtype), even.shape), atol=white / 2000)
    np.testing.assert_array_equal(busy, before)


def test_tiles_leave_no_seams(monkeypatch):
    picture = drawing(90)
    whole = enlarge(picture, 3)
    monkeypatch.setattr(pictures, "TILE_PX", 32)
    assert psnr(enlarge(picture, 3), whole + 1e-3, 1) > 55


@pytest.mark.parametrize(
    ("picture", "options", "message"),
    [
        (np.zeros((4, 4), np.uint8), {"scale": 5}, "Choose 2, 3 or 4"),
        (np.zeros((4, 4), np.uint8), {"method": "best"}, "no method 'best'"),
        (np.zeros((4, 4), np.uint8), {"model": "faces"}, "no model faces"),
        (np.zeros((4, 4), np.uint8), {"model": __file__}, "not a super-resolution model"),
        (np.zeros((4, 4), np.uint8), {"model": WEIGHTS / "face-x2.npz"}, "enlarges 2 times, not 3"),
        (np.zeros((0, 4), np.uint8), {}, "shape"),
        (np.zeros((3, 8, 8), np.uint8), {}, "shape"),
        (np.zeros((4, 4), np.int64), {}, "holds int64"),
        (np.full((4, 4), 255.0), {}, "0 to 1"),
        (np.full((4, 4), np.nan), {}, "0 to 1"),
        (np.zeros((3000, 3000), np.uint8), {}, "9000 x 9000, over the limit"),
    ],
)
def test_bad_input_is_refused_with_its_cause(picture, options, message):
    with pytest.raises(InputError, match=message):
        enlarge(picture, **{"scale": 3} | options)


def test_the_command_keeps_a_folders_names_channels_and_depth(cli, tmp_path):
    grey = drawing(24)
    save(tmp_path / "in" / "grey.png", grey)
    save(tmp_path / "in" / "deep.tif", grey.astype(np.uint16) * 257)
    save(tmp_path / "in" / "cut out é.png", np.dstack([grey] * 3 + [np.full_like(grey, 77)]))
    exif = Image.Exif()
    exif[274] = 6  # Shown turned by a quarter.
    save(tmp_path / "in" / "phone.JPG", np.dstack([grey[:10]] * 3), exif=exif)
    (tmp_path / "in" / "notes.txt").write_text("not a picture")

    result = cli("superres", "in", "out", "--scale", 2)
    assert (result.returncode, result.stdout) == (0, "")
    out = {path.name: read(path) for path in (tmp_path / "out").iterdir()}
    shapes = {"grey.png": (48, 48), "deep.tif": (48, 48), "cut out é.png": (48, 48, 4), "phone.JPG": (48, 20, 3)}
    assert {name: pixels.shape for name, pixels in out.items()} == shapes
    assert (out["cut out é.png"][..., 3] == 77).all()
    assert psnr(out["deep.tif"] / 257, out["grey.png"], 1) > 45
    assert psnr(out["grey.png"], classlens.enlarge(grey, 2) + 1e-3, 1) > 55


def test_the_command_exits_2_rather_than_overwrite_its_input(cli, tmp_path):
    before = save(tmp_path / "in" / "a.png", drawing(12)).read_bytes()
    result = cli("superres", "in", tmp_path / "in", "--scale", 2)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "overwrite the input" in result.stderr
    assert (tmp_path / "in" / "a.png").read_bytes() == before


@pytest.mark.parametrize(
    ("source", "out", "message"),
    [
        ("in/a.png", "in/../in/a.png", "overwrite the input"),
        ("in/a.png", "in/a.jpg", "partly transparent"),
        ("in/a.png", "a.txt", "picture format"),
        ("in/a.png", "in", "two files"),
        ("in", "in/a.png", "two folders"),
        ("in/b.png", "b.png", "does not exist"),
        (".", "out", "holds no pictures"),
    ],
)
def test_a_bad_pair_of_paths_writes_nothing(tmp_path, source, out, message):
    save(tmp_path / "in" / "a.png", np.full((4, 4, 4), 9, np.uint8))
    with pytest.raises(InputError, match=message):
        classlens.enlarge_files(tmp_path / source, tmp_path / out, 2)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.png", "in"]


def test_a_broken_picture_does_not_stop_the_others(tmp_path):
    save(tmp_path / "in" / "b.png", drawing(12))
    (tmp_path / "in" / "a.png").write_bytes(b"")
    with pytest.raises(InputError, match=r"1 of 2 pictures were left out.*a\.png is not a picture"):
        classlens.enlarge_files(tmp_path / "in", tmp_path / "out", 2)
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["b.png"]


def train(out, model=None, close_ups=None, data=None, seed=0):
    return list(train_superres(out, model, close_ups, [2], data, 40, seed, lambda *_: None))


def test_training_on_close_ups_is_seeded_and_beats_bicubic_on_a_new_picture(cli, tmp_path):
    for seed in range(1, 5):
        save(tmp_path / "mine" / f"{seed}.png", drawing(120, seed))
    assert cli("train", "superres", "--close-ups", "mine", "--out", "a", "--scale", 2, "--tiles", 40).returncode == 0
    (again,) = train(tmp_path / "b", close_ups=tmp_path / "mine")
    first, second = (load_model(path, 2).cascades[1].stages[-1] for path in (tmp_path / "a" / "face-x2.npz", again))
    np.testing.assert_array_equal(first.regressors, second.regressors)
    assert gain_db(drawing(96), 2, model=again) > 1


def test_close_ups_too_small_to_teach_are_named(tmp_path):
    save(tmp_path / "mine" / "far.png", drawing(30))
    with pytest.raises(InputError, match=r"far\.png is 30 x 30"):
        train(tmp_path / "out", close_ups=tmp_path / "mine")


def test_a_general_model_learns_from_the_data_folder(tmp_path):
    (tmp_path / "superres").mkdir()
    save(tmp_path / "superres" / "t91" / "t1.png", drawing(96) // 2)
    save(tmp_path / "superres" / "t91" / "t2.png", drawing(96) // 2 + 128)
    (model,) = train(tmp_path / "out", "general", data=tmp_path)
    assert gain_db(drawing(96, 1), 2, model=model) > 1


def test_set5_reaches_the_published_figures(data):
    scores = score_set(data / "superres" / "set5", 3, ["fast"])
    assert scores["bicubic"] == pytest.approx(30.39, abs=0.005)
    assert scores["fast"] > 33.1


def test_unseen_faces_gain_2_db_and_spoiled_ones_never_lose(data):
    trained, tested = ({path.stem[:3] for path in portraits(data, test)} for test in (False, True))
    assert (len(trained), len(tested), trained & tested) == (82, 20, set())
    gains = {row["input"]: row["face"] - row["bicubic"] for row in score_faces(data, 3, ["face"])}
    assert gains["clean"] > 2
    assert min(gains.values()) > 0.3


def test_an_archive_of_other_arrays_is_no_model(tmp_path):
    np.savez(tmp_path / "other.npz", tiles=np.zeros(3))
    with pytest.raises(InputError, match="not a super-resolution model"):
        enlarge(drawing(8), 3, model=tmp_path / "other.npz")
