"""Load and run the networks."""

import gzip
import hashlib
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from classlens.core.errors import InputError
from classlens.perception import integers
from classlens.perception.engine import CORE, openvino

WEIGHTS = Path(__file__).parent / "weights"
_CONFIG = {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": False}


def _weights_file(model: Path) -> Path:
    return model.with_suffix(".bin.gz")


def ranges_file(model: Path) -> Path:
    return model.with_suffix(".ranges.npz")


def weights_hash(model: Path) -> str:
    try:
        return hashlib.sha256(_weights_file(model).read_bytes()).hexdigest()
    except OSError:
        raise _unloadable(model) from None


def _unloadable(model: Path) -> InputError:
    return InputError(
        f"{model} cannot be loaded. Give the .xml file that `classlens train` wrote, with its .bin.gz beside it."
    )


def _read(model: Path) -> openvino.Model:
    if model.suffix == ".tflite":
        return CORE.read_model(model)
    # Read by Python: OpenVINO's own reader trips over some non-ASCII paths on Windows.
    network = CORE.read_model(model.read_bytes(), gzip.decompress(_weights_file(model).read_bytes()))
    if ranges_file(model).exists() and integers.suit_this_processor():
        with np.load(ranges_file(model)) as ranges:
            integers.quantise(network, ranges)
    return network


def _compiled(model: Path, transformer_shape: Sequence[int] | None) -> openvino.InferRequest:
    try:
        network, config = _read(model), _CONFIG
        if transformer_shape:
            network.reshape(list(transformer_shape))
            config = _CONFIG | {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": 128}
        return CORE.compile_model(network, "CPU", config).create_infer_request()
    except (OSError, EOFError, RuntimeError, zlib.error, BadZipFile):
        raise _unloadable(model) from None


class Network:
    """One model on the CPU, for input of any batch and picture size. Not for use by two threads at once.

    It loads in the background, so that several load at once; the first call waits for that.
    """

    def __init__(self, model: Path, transformer_shape: Sequence[int] | None = None) -> None:
        """A transformer is quicker for one shape of input, with its activations rounded to integers as they come."""
        loader = ThreadPoolExecutor(1)
        self._request = loader.submit(_compiled, model, transformer_shape)
        loader.shutdown(wait=False)

    def __call__(self, batch: np.ndarray) -> tuple[np.ndarray, ...]:
        return self._request.result().infer([batch], share_inputs=True).to_tuple()
