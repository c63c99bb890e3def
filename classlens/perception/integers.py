"""Make a convolutional network compute in 8-bit integers, from the measured ranges of its activations."""

import platform
from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from classlens.perception.engine import CORE, fold_constants, openvino

HEADROOM, CHANNEL_HEADROOM = 1.1, 2.5
"""Over a batch's usual extreme, for a whole layer and for one channel. A rare sight, such as a raised hand, drives a
few channels far past theirs, and clipping those would hide it."""
_LAYERS = ("Convolution", "GroupConvolution")


def suit_this_processor() -> bool:
    """Others than Intel's and AMD's imitate integers slowly."""
    return platform.machine().lower() in ("x86_64", "amd64")


@cache
def _overflows() -> bool:
    """Without VNNI, two products are summed in 16 bits, which only holds them if the weights keep to 7."""
    opset, ones = openvino.opset13, np.ones((16, 16, 1, 1), np.float32)
    pixels = opset.parameter([1, 16, 4, 4], np.float32)
    inputs = _rounded(pixels.output(0), 0, 1, 256), _rounded(opset.constant(ones).output(0), -1, 1, 255)
    model = openvino.Model([opset.convolution(*inputs, [1, 1], [0, 0], [0, 0], [1, 1])], [pixels])
    return not np.allclose(CORE.compile_model(model, "CPU")(np.ones((1, 16, 4, 4), np.float32))[0], 16, 0.02)


def _inputs(model: openvino.Model) -> dict[str, openvino.Output]:
    """What each convolution reads, by the name of the layer that made it."""
    sources = [layer.input_value(0) for layer in model.get_ordered_ops() if layer.get_type_name() in _LAYERS]
    return {source.get_node().get_friendly_name(): source for source in sources}


def measure_ranges(model: openvino.Model, batches: Iterable[np.ndarray]) -> dict[str, np.ndarray]:
    """For each input of a convolution, the least and the greatest value of each channel: (2, channels)."""
    inputs = _inputs(model := model.clone())
    probe = openvino.Model(list(inputs.values()), model.get_parameters())
    compiled = CORE.compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    extremes = [[(x.min((0, 2, 3)), x.max((0, 2, 3))) for x in compiled(batch).to_tuple()] for batch in batches]
    return {name: np.mean(layer, 0) for name, layer in zip(inputs, zip(*extremes, strict=True), strict=True)}


def quantise(model: openvino.Model, ranges: Mapping[str, np.ndarray]) -> None:
    fold_constants(model)
    for name, source in _inputs(model).items():
        low, high = ranges[name]
        readers = source.get_target_inputs()
        kinds = {reader.get_node().get_type_name() for reader in readers}
        reach = np.maximum(-low, high)
        by_channel = CHANNEL_HEADROOM * reach.clip(reach.max() / 50).reshape(1, -1, 1, 1)
        reach = by_channel if kinds == {"GroupConvolution"} else HEADROOM * reach.max()
        rounded = _rounded(source, -reach * 128 / 127 * (low.min() < 0), reach, 256)
        for reader in readers:
            reader.replace_source_output(rounded)
    for layer in model.get_ordered_ops():
        if layer.get_type_name() in _LAYERS:
            weights = layer.input_value(1).get_node().get_data()
            reach = np.abs(weights).max(tuple(range(1, weights.ndim)), keepdims=True).clip(1e-9)
            reach *= 2 if _overflows() and layer.get_type_name() == "Convolution" else 1
            layer.input(1).replace_source_output(_rounded(layer.input_value(1), -reach, reach, 255))


def _rounded(source: openvino.Output, low: ArrayLike, high: ArrayLike, levels: int) -> openvino.Output:
    bounds = [openvino.opset13.constant(np.asarray(bound, np.float32)) for bound in (low, high, low, high)]
    return openvino.opset13.fake_quantize(source, *bounds, levels).output(0)
