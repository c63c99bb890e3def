"""Run networks on OpenVINO. Import OpenVINO from here only: imported plainly, it sends a usage event."""

import hashlib
import sys
from pathlib import Path

import numpy as np

from classlens.core.errors import InputError

# With its telemetry package unimportable, OpenVINO falls back on a stub of its own that sends nothing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

WEIGHTS = Path(__file__).parent / "weights"


def weights_hash(model: Path) -> str:
    return hashlib.sha256(model.with_suffix(".bin").read_bytes()).hexdigest()


class Network:
    """One model on the CPU, for input of any batch and picture size. Not for use by two threads at once."""

    def __init__(self, model: Path) -> None:
        try:
            # Read by Python: OpenVINO's own reader trips over some non-ASCII paths on Windows.
            graph, weights = model.read_bytes(), model.with_suffix(".bin").read_bytes()
            core = openvino.Core()
            config = {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": False}
            self._request = core.compile_model(core.read_model(graph, weights), "CPU", config).create_infer_request()
        except (OSError, RuntimeError):
            raise InputError(
                f"{model} cannot be loaded. Give the .xml file that `classlens train` wrote, with its .bin beside it."
            ) from None

    def __call__(self, batch: np.ndarray) -> tuple[np.ndarray, ...]:
        return self._request.infer([batch]).to_tuple()
