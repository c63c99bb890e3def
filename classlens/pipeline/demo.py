"""A simulated lesson, recorded and analysed like a real one."""

from pathlib import Path

from classlens.core.manifest import Source
from classlens.core.paths import PathLike
from classlens.core.store import Store
from classlens.pipeline.finish import INPUTS
from classlens.pipeline.folders import claim
from classlens.pipeline.lesson import Lesson
from classlens.pipeline.recording import finish_recording, simulate_recording, simulated_manifest
from classlens.sensors.simulator.cameras import watch, watch_podium
from classlens.sensors.simulator.kinects import DEGRADED
from classlens.sensors.simulator.script import Script, write_script

SEED = 0
CAMERAS = ("camera-left", "camera-right", "camera-podium")
DEGRADED_NOISE = 2.5
NOTE = "This lesson is simulated: 20 scripted students, four simulated Kinects and simulated camera observations."


def demo(out: PathLike | None = None) -> Lesson:
    """Write the demo lesson to `out`, or to `lessons/demo`."""
    return Lesson(simulate_lesson(write_script(SEED), None if out is None else Path(out)).folder)


def simulate_lesson(script: Script, out: Path | None, degraded: str | None = None) -> Store:
    """`degraded` names a Kinect or a class camera that works far worse than usual."""
    cameras = [
        Source(
            name=name,
            kind="simulated",
            fingerprint=f"{script.seed}-{name}",
            observations=name,
            span_s=(0, script.duration_s),
        )
        for name in CAMERAS
    ]
    cameras[0].notes = [NOTE]
    manifest = simulated_manifest(script)
    manifest.sources += cameras
    store = claim(out, manifest.model_copy(update={"name": "demo"}))
    with store.writing(manifest):
        simulate_recording(
            script, store.folder, {i: DEGRADED for i, k in enumerate(script.room.kinects) if k.name == degraded}
        )
        seen = [
            watch(script, index, DEGRADED_NOISE if name == degraded else 1.0) for index, name in enumerate(CAMERAS[:2])
        ]
        for name, chunk in zip(CAMERAS, [*seen, watch_podium(script)], strict=True):
            store.chunks(name).write(0, chunk)
        finish_recording(store, manifest, dict.fromkeys(INPUTS))
    return store
