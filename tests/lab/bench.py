"""A lab on loopback, each device a process of its own."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import tomlkit

from classlens.sensors.journal import read_logbook
from classlens.sensors.link.keys import own_keys
from classlens.sensors.simulator.script import lab_room

PASSWORD = "p@ss#w+rd!"
HERE = Path(__file__).parent
MEDIAMTX = {
    "logLevel": "error",
    **dict.fromkeys(["api", "metrics", "pprof", "playback", "rtmp", "hls", "webrtc", "srt"], False),
    "rtspTransports": ["tcp"],
    "rtspAuthMethods": ["digest"],
    "authInternalUsers": [
        {"user": "pub", "pass": "pubpass", "permissions": [{"action": "publish"}]},
        {"user": "viewer", "pass": PASSWORD, "permissions": [{"action": "read"}]},
    ],
    "paths": {"all_others": {}},
}


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
        return True
    return False


class Bench:
    def __init__(self, folder):
        self.folder, self.processes, self.lesson = folder, {}, folder / "lesson"
        self.listen, self.rtsp_port = f"127.0.0.1:{free_port()}", free_port()
        self.room = lab_room().model_dump(mode="json", exclude_none=True) | {"recorder": {"listen": self.listen}}

    def key(self, name):
        (self.folder / name).mkdir(exist_ok=True)
        return own_keys(self.folder / name)[0]

    def start(self, name, *command, home=None):
        environment = {"CLASSLENS_HOME": str(self.folder / (home or name)), "LAB_PASSWORD": PASSWORD}
        with (self.folder / f"{name}.log").open("ab") as log:
            self.processes[name] = subprocess.Popen(
                list(map(str, command)),
                cwd=self.folder,
                env=os.environ | environment | {"OPENBLAS_NUM_THREADS": "1"},
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
            )
        return self.processes[name]

    def classlens(self, name, *arguments):
        """On the recorder's computer."""
        (self.folder / "room.toml").write_text(tomlkit.dumps(self.room))
        return self.start(name, sys.executable, "-m", "classlens", *arguments, home="recorder")

    def finished(self, name):
        assert self.processes[name].wait(180) == 0, self.log(name)
        return self.log(name)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text("utf-8")

    def kill(self, name):
        with self.processes.pop(name) as process:
            process.kill()

    def close(self):
        for name in list(self.processes):
            self.kill(name)

    def node(self, name, *options, acting=None):
        for kinect in self.room["kinects"]:
            if kinect["name"] == name:
                kinect["key"] = self.key(name)
        link = ["--recorder", self.listen, "--recorder-key", self.key("recorder")]
        self.start(name, sys.executable, "-m", "classlens", "node", *link, "--simulate", acting or name, *options)

    def rtsp_server(self, program):
        settings = MEDIAMTX | {"rtspAddress": f"127.0.0.1:{self.rtsp_port}"}
        (self.folder / "mediamtx.yml").write_text(json.dumps(settings))
        self.start("mediamtx", program, "mediamtx.yml")
        until(lambda: listening(self.rtsp_port))

    def publish(self, picture, *names):
        urls = [f"rtsp://pub:pubpass@127.0.0.1:{self.rtsp_port}/{name}" for name in names]
        self.start(f"publisher-{names[0]}", sys.executable, HERE / "publisher.py", picture, *urls)

    def camera(self, name, **fields):
        stream = f"rtsp://127.0.0.1:{self.rtsp_port}/{name}"
        return {
            "name": name,
            "stream": stream,
            "user": "viewer",
            "password_env": "LAB_PASSWORD",
            "bitrate_mbps": 2,
        } | fields

    def podium_camera(self):
        self.room["cameras"] = [self.camera("podium", role="podium", zone_pixels={"podium": [0, 0, 320, 180]})]

    def ptz(self, name, protocol, x):
        self.start(name, sys.executable, HERE / "ptz_server.py", protocol, port := free_port(), PASSWORD)
        about = {"protocol": protocol, "address": f"http://127.0.0.1:{port}", "position": [x, 0.2, 3.0]}
        self.room["ptz_cameras"].append(self.camera(name, **about, visit_s=1.0, settle_s=0.1))
        until(lambda: listening(port))

    def logbook(self):
        return read_logbook(self.lesson / "raw")
