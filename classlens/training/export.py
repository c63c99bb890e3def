"""Write a trained network in the form that `perception` runs, without torch."""

import gzip
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn

from classlens.perception.engine import CORE, fold_constants, openvino
from classlens.perception.integers import measure_ranges
from classlens.perception.runtime import ranges_file

FEWEST_WEIGHTS = 8192


def export(
    network: nn.Module,
    example_shape: tuple[int, ...],
    free_axes: tuple[int, ...],
    path: Path,
    step: float = 0.0,
    typical: Sequence[np.ndarray] = (),
) -> Path:
    """Save OpenVINO IR. The input is bytes, of any length along `free_axes`.

    Large layers are stored in 8 bits and gzipped. A `step`, in standard deviations of a layer's weights, rounds them
    more coarsely, so that they pack smaller. With `typical` batches, its convolutions will compute in integers.
    """
    example = (torch.zeros(example_shape, dtype=torch.uint8),)
    free = [dict.fromkeys(free_axes, torch.export.Dim.DYNAMIC)] if free_axes else None
    program = torch.onnx.export(network.cpu().eval(), example, dynamo=True, dynamic_shapes=free, verbose=False)
    assert program is not None
    model = CORE.read_model(program.model_proto.SerializeToString())
    fold_constants(model)
    if len(typical):
        np.savez_compressed(ranges_file(path), allow_pickle=False, **measure_ranges(model, typical))
    _to_8_bits(model, step)
    openvino.save_model(model, path, compress_to_fp16=False)
    path.with_suffix(".bin.gz").write_bytes(gzip.compress(path.with_suffix(".bin").read_bytes(), mtime=0))
    path.with_suffix(".bin").unlink()
    return path


def _to_8_bits(model: openvino.Model, step: float) -> None:
    for layer in model.get_ordered_ops():
        source = layer.input_value(1).get_node() if layer.get_type_name() in ("MatMul", "Convolution") else None
        if (
            source is None
            or source.get_type_name() != "Constant"
            or (weights := source.get_data()).size < FEWEST_WEIGHTS
        ):
            continue
        outputs_last = layer.get_type_name() == "MatMul" and not layer.get_attributes()["transpose_b"]
        axes = 0 if outputs_last else tuple(range(1, weights.ndim))
        scale = np.maximum(np.abs(weights).max(axes, keepdims=True) / 127, step * weights.std(axes, keepdims=True))
        whole = openvino.opset13.constant((weights / scale.clip(1e-12)).round().astype(np.int8))
        restored = openvino.opset13.multiply(openvino.opset13.convert(whole, np.float32), scale.astype(np.float32))
        layer.input(1).replace_source_output(restored.output(0))
