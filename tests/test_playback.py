"""Exported and replayed film: the right moment, its sound, and blurred heads."""

import av
import films
import numpy as np
import pytest

import classlens


def with_beep(silent, path, at_s):
    wave = np.zeros((1, 8 * 44100), np.float32)
    wave[0, at_s * 44100 :][:22050] = 0.5 * np.sin(np.arange(22050) / 10)
    with av.open(str(silent)) as source, av.open(str(path), "w", "mpegts" if path.suffix == ".mts" else None) as out:
        video, audio = (
            out.add_stream_from_template(source.streams.video[0]),
            out.add_stream("aac", 44100, layout="mono"),
        )
        frame = av.AudioFrame.from_ndarray(wave, "fltp", "mono")
        frame.sample_rate, frame.pts = 44100, 0
        packets = [*audio.encode(frame), *audio.encode()]
        for packet in (packet for packet in source.demux(video=0) if packet.dts is not None):
            packet.stream = video
            packets.append(packet)
        out.mux(sorted(packets, key=lambda packet: packet.dts * packet.time_base))
    return path


@pytest.mark.parametrize("suffix", [".mp4", ".mts"])
def test_a_stretch_starts_at_its_frame_and_keeps_its_sound_in_step(tmp_path, suffix):
    silent = films.write(tmp_path / "silent.mp4", map(films.numbered, range(200)))
    lesson = classlens.analyze(with_beep(silent, tmp_path / f"a{suffix}", at_s=6), tmp_path / "out", faces=False)
    lesson.export_video(tmp_path / "film.mp4", start_s=5, end_s=7)
    assert [films.number_of(rgb) for rgb in films.read(tmp_path / "film.mp4")] == list(range(125, 175))
    with av.open(str(tmp_path / "film.mp4")) as film:
        loud_s = [frame.time for frame in film.decode(audio=0) if np.abs(frame.to_ndarray()).max() > 0.1]
    assert (loud_s[0], loud_s[-1]) == pytest.approx((1, 1.5), abs=0.08)


def test_a_blurred_film_has_no_sound_and_no_face_to_read(data, mediapipe, tmp_path):
    from PIL import Image

    face = np.asarray(Image.open(data / "faces" / "001-smiling.webp").convert("RGB").resize((160, 160)))
    lesson = classlens.analyze(films.write(tmp_path / "a.mp4", [face] * 15), tmp_path / "out", faces=False)
    for blur in (False, True):
        lesson.export_video(tmp_path / "film.mp4", blur=blur)
        Image.fromarray(films.read(tmp_path / "film.mp4")[8]).save(tmp_path / "a.png")
        with av.open(str(tmp_path / "film.mp4")) as film:
            assert bool(film.streams.audio) == classlens.detect(tmp_path / "a.png")["expression"].notna().any() != blur
