"""The names of everything that ClassLens observes and reports."""

from enum import IntEnum


class Cue(IntEnum):
    """What one look at one person gives a probability for. The value is the column in `Observations.p`."""

    hand_raised = 0
    standing = 1
    slumped = 2
    head_up = 3
    head_down = 4
    head_turned = 5
    writing = 6
    reading = 7
    phone = 8
    from_behind = 9
    discussing = 10
    with_teacher = 11
    """No source sees these last two in one person alone; fusion fills them in."""


GROUPS = {
    "hand": ("hand_down", "hand_raised"),
    "posture": ("seated", "standing", "slumped"),
    "head": ("head_up", "head_down", "head_turned"),
    "activity": ("other", "writing", "reading", "phone"),
    "view": ("from_front", "from_behind"),
}
"""The behaviour networks' independent outputs. A person may have a label in any of them."""
CLASSES = [name for names in GROUPS.values() for name in names]
ANGLES = ["pitch_deg", "yaw_deg"]
ANGLE_UNIT_DEG = 30.0
OUTPUTS = len(CLASSES) + len(ANGLES)


class FaceCue(IntEnum):
    """What one look at one face gives besides its expression. docs/faces.md has the units."""

    size_px = 0
    quality = 1
    pitch_deg = 2
    yaw_deg = 3
    eye_closure = 4
    gaze_x = 5
    gaze_y = 6
    mouth_open = 7
    blinks = 8
    engagement = 9


BEHAVIOURS = (
    "listening",
    "reading",
    "writing",
    "turning",
    "hand_raised",
    "standing",
    "discussing",
    "with_teacher",
    "phone",
    "slumped",
    "answering",
)
EXPRESSIONS = ("neutral", "happiness", "surprise", "sadness", "anger", "disgust", "fear", "contempt")
TABLES = (
    "seats",
    "episodes",
    "participation",
    "questions",
    "attention",
    "seat_periods",
    "engagement",
    "alerts",
    "teacher",
    "lessons",
)
