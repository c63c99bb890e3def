"""Write a trained network in the form that `perception` runs, without torch."""

import warnings
from pathlib import Path

import torch
from torch import nn

from classlens.perception.runtime import openvino


def export(network: nn.Module, example_shape: tuple[int, ...], path: Path) -> Path:
    """Save OpenVINO IR with float16 weights. The input is RGB bytes, (n, height, width, channels), of any size."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # The tracer warns about every constant.
        traced = torch.jit.trace(network.cpu().eval(), torch.zeros(example_shape, dtype=torch.uint8))
        model = openvino.convert_model(traced, input=[([-1, -1, -1, example_shape[-1]], openvino.Type.u8)])
    openvino.save_model(model, path, compress_to_fp16=True)
    return path
