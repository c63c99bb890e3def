"""A coder's events as a timeline and episodes, so that analytics treats them like any other source."""

import numpy as np
import pandas as pd

from classlens.core.errors import InputError
from classlens.core.intervals import covered
from classlens.core.limits import check_lesson
from classlens.core.settings import TICK_S, Settings
from classlens.core.timeline import Episodes, Seats, Timeline, tick_edges
from classlens.core.vocabulary import Cue
from classlens.sensors.footage import natural_order

SOURCE = "coder"
LOOKING_UP = ("listening", "hand_raised", "answering")
ACTIVITIES = ("listening", "reading", "writing", "discussing", "with_teacher")
"""Unless one of these was coded, uncoded time says nothing about attention: the coder was only counting events."""


def from_events(
    events: pd.DataFrame, questions: pd.DataFrame | None, roster: pd.DataFrame | None, settings: Settings
) -> tuple[Timeline, Episodes]:
    """Every seat that the events or the roster name counts as seen throughout."""
    listed = [*([] if roster is None else roster["seat"]), *events["seat"]]
    names = sorted({name.casefold(): name for name in listed}.values(), key=natural_order)
    events = events[events["behaviour"] != ""].drop_duplicates().sort_values(["start_s", "seat", "behaviour"])
    end_s = events["end_s"].max()
    if questions is not None and questions["start_s"].iloc[-1] >= end_s:  # The last question met silence.
        end_s = questions["end_s"].fillna(questions["start_s"] + settings.question_s).max()
    end_s = max(settings.end_s or end_s, TICK_S)
    if settings.start_s >= end_s:
        raise InputError(
            f"--start is {settings.start_s:g} s, but the events end at {end_s:g} s. Give an earlier start."
        )
    check_lesson(end_s - settings.start_s, len(names))
    coded, edges_s = set(events["behaviour"]), tick_edges(settings.start_s, end_s, TICK_S)
    events = events[
        ((events["end_s"] > settings.start_s) | (events["start_s"] >= settings.start_s)) & (events["start_s"] <= end_s)
    ]
    if settings.end_s is not None:
        events = events[events["start_s"] < end_s]
    episodes = Episodes(
        seat=events["seat"],
        behaviour=events["behaviour"],
        start_s=events["start_s"].clip(lower=settings.start_s),
        end_s=events["end_s"].clip(upper=end_s),
        sources=np.full(len(events), SOURCE, object),
    )
    grid = (len(names), len(edges_s) - 1)
    p = np.full((*grid, len(Cue)), np.nan, np.float32)
    # Analytics takes these behaviours from the episodes, and asks of the cues only whether they could be seen.
    p[..., [Cue.hand_raised, Cue.standing]] = 0
    if "slumped" in coded:
        p[..., Cue.slumped] = 0
    if coded & set(ACTIVITIES):
        p[..., Cue.writing] = 0
    if "listening" in coded:
        up = episodes[np.isin(episodes.behaviour, LOOKING_UP)]
        for seat, name in enumerate(names):
            mine = up[up.seat == name]
            p[seat, :, Cue.head_up] = np.diff(covered(mine.start_s, mine.end_s, edges_s)) / np.diff(edges_s)
    return Timeline(
        Seats(np.array(names, object)), edges_s, p, np.ones(grid, np.uint8), (SOURCE,), np.zeros(grid, bool)
    ), episodes
