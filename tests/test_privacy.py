"""Once the models are cached, no command reaches beyond this computer. The kernel is watched, not Python."""

import os
import re
import shutil
import subprocess
import sys

import films
import numpy as np

SCRIPT = """
import os, sys, threading, time, urllib.request
from classlens.cli import app

def run(line):
    assert not app(line.split(), standalone_mode=False), line

def leave_once_served():
    while True:
        try:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open("http://127.0.0.1:8599").read()
            os._exit(0)
        except OSError:
            time.sleep(0.2)

if __name__ == "__main__":
    for line in sys.argv[1:]:
        run(line)
    threading.Thread(target=leave_once_served, daemon=True).start()
    run("dashboard --no-open --port 8599")
"""
COMMANDS = [
    "analyze study/a.mp4 --out a",
    "detect a.png",
    "superres a.png b.png --scale 2",
    "analyze coder.csv --out coded",
    "export a --format eaf --out a.eaf",
    "export a --out overlays.mp4",
    "report a",
    "agree coder.csv coder.csv",
    "compare a coded",
    "forget a --footage",
    "batch study --out studied",
    "init",
]


def test_no_command_connects_to_another_computer(tmp_path, data, mediapipe, require):
    strace = require(shutil.which("strace"), "strace")
    from PIL import Image

    (face := Image.open(data / "faces" / "001-smiling.webp").convert("RGB").resize((160, 160))).save(tmp_path / "a.png")
    (tmp_path / "study").mkdir()
    films.write(tmp_path / "study" / "a.mp4", [np.asarray(face)] * 15)
    (tmp_path / "coder.csv").write_text("seat,behaviour,start_s,end_s\nA,phone,1,5\n")
    (tmp_path / "run.py").write_text(SCRIPT)
    # Some libraries stay quiet only under CI, and a proxy would hide where a request goes.
    environment = {name: value for name, value in os.environ.items() if not re.search("^CI$|_CI$|proxy", name, re.I)}
    trace = [strace, "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-s", "0", "-o", "trace"]
    subprocess.run(
        [*trace, sys.executable, "run.py", *COMMANDS], cwd=tmp_path, env=environment, check=True, timeout=300
    )
    reached = re.findall(r'htons\((\d+)\)[^"]*"([^"]*)"', (tmp_path / "trace").read_text())
    assert ("8599", "127.0.0.1") in reached
    assert [(port, host) for port, host in set(reached) if host not in ("127.0.0.1", "::1") or port == "53"] == []
