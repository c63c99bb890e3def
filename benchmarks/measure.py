"""Time a command or a call, and print the results as one table."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence


def command(*arguments: object, python: str = sys.executable) -> tuple[float, float]:
    """Seconds and peak megabytes of `python ARGUMENTS`. Needs Linux or macOS.

    A child's peak is never reported below this process's own, so a small one is only an upper bound.
    """
    started = time.perf_counter()
    process = subprocess.Popen([python, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {arguments}")
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def call(job: Callable[[], object]) -> tuple[float, None]:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started, None


def report(name: str, measured: tuple[float, float | None], baseline: Sequence[float | None]) -> None:
    seconds, megabytes = measured
    memory = f"{megabytes:6.0f} MB" if megabytes else ""
    print(f"{name:<58}{seconds:7.2f} s {seconds / (baseline[0] or 1):6.2f} x {memory}", flush=True)
