"""OpenVINO. Import it from here only: imported plainly, it sends a usage event."""

import sys

# With its telemetry package unimportable, OpenVINO falls back on a stub of its own that sends nothing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino.passes  # noqa: E402

CORE = openvino.Core()


def fold_constants(model: openvino.Model) -> None:
    passes = openvino.passes.Manager()
    passes.register_pass(openvino.passes.ConstantFolding())
    passes.run_passes(model)
