"""Run networks on OpenVINO. Import OpenVINO from here only: imported plainly, it sends a usage event."""

import gzip
import hashlib
import sys
import zlib
from pathlib import Path

import numpy as np

from classlens.core.errors import InputError

# With its telemetry package unimportable, OpenVINO falls back on a stub of its own that sends nothing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino.passes  # noqa: E402

WEIGHTS = Path(__file__).parent / "weights"


def _weights_file(model: Path) -> Path:
    return model.with_suffix(".bin.gz")


def weights_hash(model: Path) -> str:
    try:
        return hashlib.sha256(_weights_file(model).read_bytes()).hexdigest()
    except OSError:
        raise _unloadable(model) from None


def _unloadable(model: Path) -> InputError:
    return InputError(
        f"{model} cannot be loaded. Give the .xml file that `classlens train` wrote, with its .bin.gz beside it."
    )


def _read(core: openvino.Core, model: Path) -> openvino.Model:
    if model.suffix == ".tflite":
        return core.read_model(model)
    # Read by Python: OpenVINO's own reader trips over some non-ASCII paths on Windows.
    return core.read_model(model.read_bytes(), gzip.decompress(_weights_file(model).read_bytes()))


class Network:
    """One model on the CPU, for input of any batch and picture size. Not for use by two threads at once."""

    def __init__(self, model: Path) -> None:
        try:
            core = openvino.Core()
            config = {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": False}
            self._request = core.compile_model(_read(core, model), "CPU", config).create_infer_request()
        except (OSError, EOFError, RuntimeError, zlib.error):
            raise _unloadable(model) from None

    def __call__(self, batch: np.ndarray) -> tuple[np.ndarray, ...]:
        return self._request.infer([batch]).to_tuple()
