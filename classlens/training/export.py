"""Write a trained network in the form that `perception` runs, without torch."""

from pathlib import Path

import torch
from torch import nn

from classlens.perception.runtime import openvino


def export(network: nn.Module, example_shape: tuple[int, ...], free_axes: tuple[int, ...], path: Path) -> Path:
    """Save OpenVINO IR with float16 weights. The input is bytes, of any length along `free_axes`."""
    example = (torch.zeros(example_shape, dtype=torch.uint8),)
    free = [dict.fromkeys(free_axes, torch.export.Dim.DYNAMIC)]
    program = torch.onnx.export(network.cpu().eval(), example, dynamo=True, dynamic_shapes=free, verbose=False)
    assert program is not None
    openvino.save_model(
        openvino.Core().read_model(program.model_proto.SerializeToString()), path, compress_to_fp16=True
    )
    return path
