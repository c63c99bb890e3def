"""YOLO11n-pose at size 1280 on OpenVINO, four frames a second.

`peer.py FOLDER` exports it, and `peer.py FOLDER VIDEO` runs it.
It runs in an environment of its own. The weights are untrained, which times the same and needs no download.
"""

import os
import sys

os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_CONFIG_DIR": sys.argv[1]}
sys.modules["openvino_telemetry"] = None

import av  # noqa: E402
from ultralytics import YOLO, settings  # noqa: E402

SIZE = (736, 1280)

os.chdir(sys.argv[1])
settings.update({"sync": False})
if len(sys.argv) == 2:
    YOLO("yolo11n-pose.yaml").export(format="openvino", imgsz=SIZE)
else:
    model, tick = YOLO("yolo11n-pose_openvino_model", task="pose"), -1
    with av.open(sys.argv[2]) as container:
        container.streams.video[0].codec_context.thread_type = "AUTO"
        for frame in container.decode(video=0):
            if int(4 * frame.time) > tick:
                tick = int(4 * frame.time)
                model(frame.to_ndarray(format="bgr24"), imgsz=SIZE, verbose=False)
