import math
import wave
from fractions import Fraction

import films
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from classlens import InputError
from classlens.sensors.footage import Progress
from classlens.sensors.pictures import Pictures
from classlens.sensors.video import Video


def counting(count, first=0):
    return [films.numbered(first + index) for index in range(count)]


def sample(footage, start_s=0.0, end_s=math.inf):
    progress = Progress()
    frames = list(footage.frames(start_s, end_s, 0.25, progress))
    return np.array([f.time_s for f in frames]), np.array([films.number_of(f.rgb) for f in frames]), progress


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", {}),
        ("a.mov", {}),
        ("a.mkv", {}),
        ("a.MTS", {}),
        ("a.avi", {}),
        ("a.avi", {"codec": "mpeg4", "bf": "2"}),
        ("a.avi", {"codec": "mjpeg"}),
        ("a.mp4", {"codec": "libx265"}),
        ("Stunde 3b \u8bfe\u5802 \u00e9: 100%d.mp4".replace(":", ""), {}),
        ("a.mp4", {"rotation": 90}),
        ("a.mov", {"rotation": 180}),
        ("a.mp4", {"rotation": -90}),
        ("a.mp4", {"pixel_aspect": Fraction(4, 3)}),
        ("a.mts", {"interlaced": True}),
        ("a.mts", {"times_s": 40_000 + np.arange(100) / 25}),
        ("a.mkv", {"times_s": 5000 + np.arange(100) / 25}),
        ("a.mp4", {"times_s": 500 + np.arange(100) / 25}),
    ],
)
def test_every_form_gives_the_right_picture_at_the_right_time(tmp_path, name, options):
    video = Video([films.write(tmp_path / name, counting(100), **options)])
    times_s, numbers, progress = sample(video)
    assert (times_s // 0.25).tolist() == list(range(16))
    assert times_s == pytest.approx(numbers / 25, abs=0.002)
    assert (video.expected_s, progress.reached_s) == pytest.approx((4, 4), abs=0.1)
    assert (progress.lost_s, progress.damaged_frames) == (0, 0)
    rgb = next(video.frames(0, 1, 0.25, Progress())).rgb
    assert rgb.shape == (96, 160, 3)
    assert rgb[10, 10, 0] > 200 > 60 > rgb[10, 10, 1]


def test_tags_in_a_recorder_s_own_code_page_do_not_stop_the_reading(tmp_path):
    path = films.write(tmp_path / "a.mkv", counting(25))
    assert b"Lavf" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"Lavf", "\u8bfe\u5802".encode("gbk")))
    assert len(sample(Video([path]))[0]) == 4


@settings(max_examples=12)
@given(st.lists(st.sampled_from([20, 40, 110]), min_size=2, max_size=3), st.integers(0, 5), st.booleans())
def test_sparing_frames_loses_no_tick_and_no_blink_and_changes_no_pixel(tmp_path_factory, steps_ms, b_frames, pyramid):
    shot_s = np.r_[0, np.repeat(steps_ms, 16).cumsum() / 1000]
    options = {"x264-params": f"bframes={b_frames}:b-adapt=0:scenecut=0:b-pyramid={2 * pyramid}"}
    path = films.write(tmp_path_factory.mktemp("spared") / "a.mp4", counting(len(shot_s)), shot_s, **options)
    everything, frames = films.read(path), list(Video([path]).frames(0, shot_s[-1] // 0.25 * 0.25, 0.25, Progress()))
    assert [frame.time_s // 0.25 for frame in frames] == list(range(int(shot_s[-1] // 0.25)))
    pictures = [rgb for frame in frames for rgb in (*(convert() for convert in frame.between), frame.rgb)]
    numbers = np.array([films.number_of(rgb) for rgb in pictures])
    assert all((rgb == everything[number]).all() for rgb, number in zip(pictures, numbers, strict=True))
    assert (np.diff(shot_s[numbers])[1:][np.diff(numbers)[1:] > 1] < 0.13).all()


def test_reading_from_the_middle_spares_the_same_frames_as_reading_from_the_start(tmp_path):
    options = {"x264-params": "bframes=3:b-adapt=0:scenecut=0:keyint=37"}
    video = Video([films.write(tmp_path / "a.mp4", counting(200) * 4, **options)])
    whole = [(frame.time_s, len(frame.between)) for frame in video.frames(0, 31, 0.25, Progress())]
    resumed = video.frames(whole[-17][0] + 1e-5, 31, 0.25, Progress())
    assert [(frame.time_s, len(frame.between)) for frame in resumed] == whole[-16:]


def test_a_variable_rate_keeps_real_times(tmp_path):
    shot_s = np.cumsum(np.r_[0, np.repeat([0.02, 0.1, 0.5, 0.033], [50, 20, 4, 30])]).round(3)
    times_s, numbers, progress = sample(Video([films.write(tmp_path / "a.mp4", counting(len(shot_s)), shot_s)]))
    assert times_s == pytest.approx(shot_s[numbers], abs=0.002)
    assert {70, 71, 72, 73} & set(numbers) >= {71, 72, 73}
    assert progress.lost_s == 0


def test_a_held_frame_costs_no_sound_ones(tmp_path):
    shot_s = np.arange(100) / 25 + 2.5 * (np.arange(100) > 30)
    _, numbers, progress = sample(Video([films.write(tmp_path / "a.mp4", counting(100), shot_s, g="250")]))
    assert (progress.damaged_frames, len(numbers) > 15) == (0, True)


def test_interlacing_leaves_no_comb(tmp_path):
    bars = [np.full((96, 160, 3), 255 * (index % 2), np.uint8) for index in range(10)]
    path = films.write(tmp_path / "a.mts", films.interlace(bars), interlaced=True)
    rgb = next(Video([path]).frames(0, 1, 0.25, Progress())).rgb
    assert np.abs(np.diff(rgb[4:-4, :, 1].astype(int), axis=0)).mean() < 10


@pytest.mark.parametrize("suffix", ["mp4", "mts"])
def test_parts_are_one_lesson(tmp_path, suffix):
    video = Video([films.write(tmp_path / f"{n}.{suffix}", counting(60, first=60 * n)) for n in range(3)])
    times_s, numbers, progress = sample(video)
    assert times_s == pytest.approx(numbers / 25, abs=0.002)
    assert (len(times_s), progress.lost_s) == (29, pytest.approx(0))
    assert sample(video, 3, 6)[1].tolist() == numbers[12:24].tolist()


@pytest.mark.parametrize("starts_s", [(0, 0), (100, 0), (0, 20_000)])
def test_a_clock_that_restarts_inside_a_file_goes_on(tmp_path, starts_s):
    parts = [
        films.write(tmp_path / f"{n}.mts", counting(75, first=75 * n), starts_s[n] + np.arange(75) / 25).read_bytes()
        for n in range(2)
    ]
    (tmp_path / "joined.mts").write_bytes(b"".join(parts))
    times_s, numbers, _ = sample(video := Video([tmp_path / "joined.mts"]))
    assert video.expected_s == pytest.approx(6, abs=0.1)
    assert times_s == pytest.approx(numbers / 25, abs=0.002)
    assert numbers[-1] > 140


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "mts", "avi"])
def test_starting_late_gives_the_same_frames(tmp_path, suffix):
    video = Video([films.write(tmp_path / f"a.{suffix}", counting(800))])
    times_s, numbers, progress = sample(video, 28, 30)
    assert times_s == pytest.approx(numbers / 25, abs=0.002)
    assert numbers.tolist() == sample(video)[1][112:120].tolist()
    assert progress.lost_s == 0


def noisy(count):
    rng = np.random.default_rng(0)
    for rgb in counting(count):
        rgb[24:48] = rng.integers(0, 255, rgb[24:48].shape)
        yield rgb


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "mts", "avi"])
def test_damage_is_skipped_and_counted_and_later_frames_keep_their_times(tmp_path, suffix):
    path = films.write(tmp_path / f"a.{suffix}", noisy(500))
    content = bytearray(path.read_bytes())
    content[len(content) * 40 // 100 : len(content) * 55 // 100] = bytes(
        len(content) * 55 // 100 - len(content) * 40 // 100
    )
    path.write_bytes(content)
    times_s, numbers, progress = sample(Video([path]))
    assert times_s == pytest.approx(numbers / 25, abs=0.002)
    assert times_s[-1] > 19.5
    assert 2.5 < progress.lost_s < 6


@pytest.mark.parametrize("suffix", ["mkv", "avi"])
def test_a_file_cut_short_still_knows_how_long_it_should_be(tmp_path, suffix):
    path = films.write(tmp_path / f"a.{suffix}", noisy(250))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    video = Video([path])
    assert video.expected_s == pytest.approx(10, abs=0.1)
    assert 4 < sample(video)[2].reached_s < 6


def test_what_is_not_a_video_is_named(tmp_path):
    with wave.open(str(tmp_path / "sound.mp4"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000))
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "cut.mp4").write_bytes(films.write(tmp_path / "whole.mp4", noisy(50)).read_bytes()[:5000])
    for name, cause in {"sound": r"no video track \(found: audio\)", "empty": "not a video", "cut": "cut off"}.items():
        with pytest.raises(InputError, match=cause):
            Video([tmp_path / f"{name}.mp4"])


def test_a_folder_is_read_in_natural_order_and_a_broken_picture_is_skipped(tmp_path):
    for index in range(12):
        Image.fromarray(films.numbered(index)).save(tmp_path / f"frame{index}.PNG")
    (tmp_path / "frame5.PNG").write_bytes(b"broken")
    (tmp_path / "notes.txt").write_text("not a frame")
    times_s, numbers, progress = sample(Pictures(tmp_path, 0.5))
    assert numbers.tolist() == [n for n in range(12) if n != 5]
    assert times_s == pytest.approx(numbers * 0.5)
    assert (progress.damaged_frames, progress.lost_s, progress.reached_s) == (1, 0.5, 6)
