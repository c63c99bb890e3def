"""Packets through the recorder's video path, from a file that stands in for the network."""

import threading
from contextlib import contextmanager, suppress
from fractions import Fraction

import av
import numpy as np
import pytest

from classlens.core.errors import DeviceError
from classlens.core.manifest import Source
from classlens.core.room import Camera
from classlens.pipeline import camera_feed
from classlens.sensors import rtsp
from classlens.sensors.segments import read_reels

OPTIONS = {
    "libx264": {"g": "10", "bf": "2", "x264-params": "scenecut=0:b-adapt=0"},
    "libx265": {"x265-params": "keyint=10:bframes=0:scenecut=0:open-gop=0:log-level=none:pools=none"},
}


def fed(folder, monkeypatch, codec):
    """Four seconds at 10 Hz that reach the recorder from second 100 on, the first few late and in a burst."""
    with av.open(folder / "camera.ts", "w") as out:
        stream = out.add_stream(codec, rate=10, options=OPTIONS[codec] | {"preset": "ultrafast"})
        stream.codec_context.width = stream.codec_context.height = 64
        for index in range(40):
            frame = av.VideoFrame.from_ndarray(np.full((64, 64, 3), 6 * index, np.uint8), format="rgb24")
            frame.pts, frame.time_base = index, Fraction(1, 10)
            out.mux(stream.encode(frame))
        out.mux(stream.encode())
    now_s, segments, warnings = [0.0], {}, []

    def arriving(packets):
        for index, coded in enumerate(packets):
            now_s[0] = 100 + max(index, 6) / 10
            yield coded

    @contextmanager
    def opened(*_):
        with av.open(folder / "camera.ts") as container:
            yield container.streams.video[0], arriving(rtsp._packets(container.demux(video=0)))

    monkeypatch.setattr(rtsp, "opened", opened)
    source = Source(name="c", kind="camera", raw="1-c", observations="seen")
    feed = camera_feed.CameraFeed(source, folder, lambda s: segments.update({s.start_s: s}), warnings.append)
    with suppress(DeviceError):
        rtsp.pull(Camera(name="c"), None, feed, 2.0, lambda: now_s[0], threading.Event())
    feed.close()
    return feed, list(segments.values()), warnings


def pictures(reels):
    return [(time_s, frame.to_ndarray().mean()) for reel in reels for time_s, frame in reel.frames()]


@pytest.mark.parametrize(("codec", "reordered_s"), [("libx264", 0.2), ("libx265", 0)])
def test_stored_video_decodes_to_the_frames_and_times_seen_live(tmp_path, monkeypatch, codec, reordered_s):
    feed, segments, _ = fed(tmp_path, monkeypatch, codec)
    live = pictures(feed.reels())
    assert [segment.file for segment in segments] == ["1-c.0001.mp4", "1-c.0002.mp4"]
    np.testing.assert_allclose([time_s for time_s, _ in live], 100 + reordered_s + np.arange(40) / 10, atol=0.001)
    assert pictures(read_reels(tmp_path, segments)) == live
    assert pictures(read_reels(tmp_path, segments, from_s=103.55)) == live[30:]


def test_when_analysis_falls_behind_the_video_is_still_stored_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(camera_feed, "MAX_BACKLOG_BYTES", 1000)
    feed, segments, warnings = fed(tmp_path, monkeypatch, "libx264")
    assert len(pictures(feed.reels())) < 40 == len(pictures(read_reels(tmp_path, segments)))
    assert len(warnings) == 1 and "cannot keep up" in warnings[0]
