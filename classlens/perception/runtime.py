"""Run networks on OpenVINO. Import OpenVINO from here only: imported plainly, it sends a usage event."""

import sys

# With its telemetry package unimportable, OpenVINO falls back on a stub of its own that sends nothing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402
