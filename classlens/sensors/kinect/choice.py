"""From the name of an adapter to a way of opening it. Only the one chosen is imported."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from classlens.sensors.kinect.sensor import Sensor


def opener(
    kind: str,
    device: int,
    face_dir: Path | None,
    faces: bool,
    script: tuple[str, int, Callable[[], float]],
    warn: Callable[[str], None],
) -> Callable[[], Sensor]:
    """`script` holds the arguments of `SimulatedKinect`."""
    if kind == "simulated":
        from classlens.sensors.kinect.simulated import SimulatedKinect

        return partial(SimulatedKinect, *script)
    if kind == "azure":
        from classlens.sensors.kinect.azure import AzureKinect

        return partial(AzureKinect, device)
    from classlens.sensors.kinect.face import open_faces
    from classlens.sensors.kinect.v2 import KinectNext, PyKinect2

    warn_once, adapter = cache(warn), PyKinect2 if kind == "pykinect2" else KinectNext
    return lambda: adapter(lambda: open_faces(face_dir, warn_once) if faces else None)
