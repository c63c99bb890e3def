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
TABLES = ("seats", "episodes", "participation", "questions", "attention", "seat_periods", "teacher", "lessons")
