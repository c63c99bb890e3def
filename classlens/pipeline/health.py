"""What can be wrong with a device's part of a recording, in the sentences that its reader sees."""

import numpy as np

from classlens.core.intervals import clock, merge
from classlens.core.manifest import Manifest, Source
from classlens.core.room import Kinect, Recorder
from classlens.core.skeletons import MAX_BODIES
from classlens.perception.face_models import MISSING

GAP_S = 1.0
START_S = 5.0
"""A device may take this long to begin: a stream has to open and reach a keyframe."""
GAPS_TOLD = 5
CAP_SHARE = 0.05
UNCAPPED = ("azure",)


def with_gaps(source: Source, starts_s: np.ndarray, ends_s: np.ndarray, end_s: float) -> Source:
    """The source of a recording that lasts until `end_s`, given the stretches in which it delivered."""
    starts_s, ends_s = merge(starts_s.clip(0, end_s), ends_s.clip(0, end_s))
    between = zip(np.r_[0, ends_s].tolist(), np.r_[starts_s, end_s].tolist(), strict=True)
    gaps_s = [(round(a, 3), round(b, 3)) for a, b in between if b - a > (GAP_S if a or b == end_s else START_S)]
    told = ", ".join(f"from {clock(a)} to {clock(b)}" for a, b in gaps_s[:GAPS_TOLD])
    more = f" and {len(gaps_s) - GAPS_TOLD} more times (see lesson.json)" if len(gaps_s) > GAPS_TOLD else ""
    notes = [f"Gap: nothing came from {source.name} {told}{more}."] if gaps_s else []
    lengths_s = {"span_s": (0.0, end_s), "expected_s": end_s, "decoded_s": round(float((ends_s - starts_s).sum()), 3)}
    return source.model_copy(update=lengths_s | {"gaps_s": gaps_s, "notes": notes})


def drift_notes(sensor: Kinect, floor: np.ndarray | None, limits: Recorder) -> list[str]:
    """The floor fixes a sensor's height, pitch and roll. A turn or a shift along the ceiling does not show in it."""
    if floor is None:
        return []
    tilt_deg = np.degrees(np.arccos((sensor.rotation[2] @ floor[:3] / np.linalg.norm(floor[:3])).clip(-1, 1)))
    height_m = abs(floor[3] - sensor.position[2])
    if tilt_deg <= limits.drift_deg and height_m <= limits.drift_m:
        return []
    return [
        f"{sensor.name} has moved: the floor that it sees is {tilt_deg:.1f} degrees and {100 * height_m:.0f} cm from "
        "the room file's. Run `classlens calibrate` on this lesson, then analyse it again with the new --room."
    ]


def cap_note(names: str) -> str:
    return f"At the limit of {MAX_BODIES} bodies, so that anyone else in view is missed: {names}."


def faces_notes(manifest: Manifest) -> list[str]:
    wanted = manifest.settings.faces and "behaviour" in manifest.models
    return [MISSING] if wanted and "expression" not in manifest.models else []


def recording_notes(manifest: Manifest, end_s: float) -> list[str]:
    capped = [source for source in manifest.sources if source.full_share > CAP_SHARE and source.sensor not in UNCAPPED]
    full = ", ".join(f"{source.name} ({source.full_share:.0%} of the time)" for source in capped)
    notes = ([cap_note(full)] if full else []) + faces_notes(manifest)
    if simulated := ", ".join(source.name for source in manifest.sources if source.sensor == "simulated"):
        notes.insert(0, f"The skeletons of {simulated} are simulated.")
    if manifest.recording and not manifest.recording.ended:
        notes.append(
            f"The recorder was cut off at {clock(end_s)}. `classlens record --resume` goes on with the lesson."
        )
    return notes
