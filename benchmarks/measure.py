"""Time a command or a call, and print the results as one table."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence

# A child's peak memory is never reported below its parent's, so a small process stands in between.
LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def command(*arguments: object, python: str = sys.executable) -> tuple[float, float]:
    """Seconds and peak megabytes of `python ARGUMENTS`. Needs Linux or macOS."""
    launched = [sys.executable, "-c", LAUNCHER, python, *map(str, arguments)]
    seconds, peak = map(float, subprocess.check_output(launched).split())
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def call(job: Callable[[], object]) -> tuple[float, None]:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started, None


def report(name: str, measured: tuple[float, float | None], baseline: Sequence[float | None]) -> None:
    seconds, megabytes = measured
    memory = f"{megabytes:6.0f} MB" if megabytes else ""
    print(f"{name:<58}{seconds:7.2f} s {seconds / (baseline[0] or 1):6.2f} x {memory}", flush=True)
