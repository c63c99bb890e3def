"""Publish a picture as an H.264 camera to each RTSP address given, again whenever the server is back."""

import itertools
import sys
import threading
import time
from contextlib import suppress
from fractions import Fraction

import av
import numpy as np
from PIL import Image

RATE_HZ = 10


def publish(url, picture):
    while True:
        with suppress(av.FFmpegError), av.open(url, "w", format="rtsp", options={"rtsp_transport": "tcp"}) as out:
            options = {"preset": "ultrafast", "tune": "zerolatency", "g": str(RATE_HZ), "threads": "1"}
            video = out.add_stream("libx264", rate=RATE_HZ, options=options)
            video.codec_context.height, video.codec_context.width = picture.shape[:2]
            started = time.perf_counter()
            for index in itertools.count():
                time.sleep(max(0, started + index / RATE_HZ - time.perf_counter()))
                picture[-8:, :8] = 25 * (index % 10)
                frame = av.VideoFrame.from_ndarray(picture, format="rgb24")
                frame.pts, frame.time_base = index, Fraction(1, RATE_HZ)
                out.mux(video.encode(frame))
        time.sleep(0.2)


if __name__ == "__main__":
    for address in sys.argv[2:]:
        threading.Thread(target=publish, args=[address, np.array(Image.open(sys.argv[1]).convert("RGB"))]).start()
