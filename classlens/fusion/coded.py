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
WELL_CODED = 0.9
EVENTS = ("hand_raised", "standing", "answering")
LOOKING_UP = ("listening", "hand_raised", "answering")
ACTIVITIES = ("listening", "reading", "writing")
"""Unless one of these was coded, uncoded time says nothing about attention: the coder was only counting events."""


def from_events(
    events: pd.DataFrame, questions: pd.DataFrame | None, roster: pd.DataFrame | None, settings: Settings
) -> tuple[Timeline, Episodes, list[str]]:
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
        at_seat=events["at_seat"],
    )
    grid = (len(names), len(edges_s) - 1)
    p = np.full((*grid, len(Cue)), np.nan, np.float32)
    # Analytics takes these behaviours from the episodes, and asks of the cues only whether they could be seen.
    p[..., [Cue.hand_raised, Cue.standing]] = 0
    # Before the first activity and after the last, nobody was coding them.
    states = episodes[~np.isin(episodes.behaviour, EVENTS)]
    coding = (edges_s[1:] > states.start_s.min(initial=np.inf)) & (edges_s[:-1] < states.end_s.max(initial=0))
    if coded & set(ACTIVITIES):
        p[:, coding, Cue.writing] = p[:, coding, Cue.phone] = 0
    if "listening" in coded:
        up = episodes[np.isin(episodes.behaviour, LOOKING_UP)]
        for seat, name in enumerate(names):
            mine = up[up.seat == name]
            shares = np.diff(covered(mine.start_s, mine.end_s, edges_s)) / np.diff(edges_s)
            p[seat, coding, Cue.head_up] = shares[coding]
    seats, seen_by = Seats(np.array(names, object)), np.ones(grid, np.uint8)
    timeline = Timeline(seats, edges_s, p, seen_by, (SOURCE,), np.zeros(grid, bool), coded=frozenset(coded))
    return timeline, episodes, _notes(timeline, episodes, roster)


def _notes(timeline: Timeline, episodes: Episodes, roster: pd.DataFrame | None) -> list[str]:
    notes, names = [], timeline.seats.seat
    listed = {seat.casefold() for seat in (names if roster is None else roster["seat"])}
    if unlisted := [name for name in names if name.casefold() not in listed]:
        notes.append(f"These coded seats are not on the roster: {', '.join(unlisted)}. Check their spelling.")
    judged_s = np.diff(timeline.edges_s)[np.isfinite(timeline.p[0, :, Cue.writing])].sum() * len(names)
    mine = pd.Series(episodes.start_s).groupby(episodes.seat).indices.values()
    coded_s = sum(covered(episodes.start_s[rows], episodes.end_s[rows], np.array(np.inf)) for rows in mine)
    if coded_s < WELL_CODED * judged_s:
        notes.append(f"{1 - coded_s / judged_s:.0%} of the students' time has no code, and counts as off task.")
    return notes
