"""Time the lab's jobs on a simulated recording of four Kinects at 30 Hz: python benchmarks/lab.py [MINUTES]"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from classlens.core.store import Store
from classlens.pipeline.finish import INPUTS, write_tables
from classlens.pipeline.provisional import Provisional
from classlens.pipeline.recording import clock_errors, marked_questions, simulate_recording
from classlens.sensors.journal import read_logbook
from classlens.sensors.simulator.script import write_script

ANALYSE = """
import re, sys, time, pathlib, classlens
classlens.analyze(sys.argv[1])
status = pathlib.Path("/proc/self/status")
peak = re.search(r"VmHWM:\\s*(\\d+)", status.read_text()) if status.exists() else None
print(f"{time.process_time():.1f} s of CPU" + (f", peak memory {int(peak[1]) // 1024} MB" if peak else ""), end="")
"""


def analyse(minutes: float, folder: Path) -> None:
    script, started = write_script(1, 60 * minutes), time.process_time()
    simulate_recording(script, folder)
    size_mb = sum(path.stat().st_size for path in Store(folder).raw.iterdir()) / 1e6
    print(f"{minutes:g} minutes: written in {time.process_time() - started:.1f} s of CPU, {size_mb:.0f} MB")
    started = time.perf_counter()
    used = subprocess.run([sys.executable, "-c", ANALYSE, folder], check=True, stdout=subprocess.PIPE, text=True).stdout
    print(f"  analysed in {time.perf_counter() - started:.1f} s, imports included ({used})")
    print(f"  worst clock error {1000 * max(clock_errors(script, folder).values()):.1f} ms")


def live_updates(folder: Path) -> None:
    store, logbook = Store(folder), read_logbook(Store(folder).raw)
    manifest, inputs = store.read_manifest(), dict.fromkeys(INPUTS) | {"questions": marked_questions(logbook)}
    chunks, provisional = {s.name: store.chunks(s.observations).read() for s in manifest.sources}, Provisional(manifest)
    for now_s in np.linspace(0, logbook.end_s, 6)[1:]:
        for name, chunk in chunks.items():
            provisional.add(name, chunk.between(0, now_s))
        provisional.lesson(now_s - 4)
        provisional.lesson(now_s - 2)
        started = time.process_time()
        write_tables(store, manifest, *provisional.lesson(now_s), inputs, logbook)
        print(f"  one live update at minute {now_s / 60:.0f}: {time.process_time() - started:.2f} s of CPU")


def clocks(folder: Path) -> None:
    errors_s = []
    for script in (write_script(seed, 60) for seed in range(100, 120)):
        simulate_recording(script, folder)
        errors_s += clock_errors(script, folder).values()
    print(f"20 lessons of one minute: worst clock error {1000 * max(errors_s):.1f} ms")


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        analyse(6, Path(scratch, "short"))
        analyse(float(sys.argv[1]) if len(sys.argv) > 1 else 45, Path(scratch, "long"))
        live_updates(Path(scratch, "long"))
        clocks(Path(scratch, "clocks"))
