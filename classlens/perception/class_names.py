"""What the names that people give to boxes and episodes say in the behaviour networks' terms."""

from classlens.sensors.coded_events import behaviour_named
from classlens.sensors.sheets import key

_STILL = "hand_down seated "
SHOWS = {
    "writing": _STILL + "head_down writing",
    "reading": _STILL + "head_down reading",
    "listening": _STILL + "head_up other",
    "turning": _STILL + "head_turned other",
    "discussing": _STILL + "head_turned other",
    "head_down": _STILL + "head_down",
    "hand_raised": "hand_raised seated other",
    "standing": "standing",
    "slumped": "hand_down slumped head_down other",
    "phone": _STILL + "phone",
}
"""What a behaviour's name says in each of the networks' groups."""
_BOX_NAMES = {
    "listening": "lookup look_up looking_up head_up raise_head look_forward looking_forward forward upright",
    "turning": "turn_head head_turned turnhead turn turn_around",
    "head_down": "head_down bow_head bowhead",
    "hand_raised": "hand_raising handraising handraise raising_hand hand",
    "slumped": "sleep sleeping leaning_over_the_table",
    "phone": "using_phone use_phone",
    "writing": "write",
    "reading": "read",
}


def labels_of(name: str) -> str:
    """Empty for a name that says nothing about one student, such as a box around a group or a teacher."""
    known = next((ours for ours, names in _BOX_NAMES.items() if key(name) in names.split()), behaviour_named(name))
    return SHOWS.get(known or "", "")
