"""Episodes as the interval codes of BOSS and similar protocols."""

import numpy as np
import pandas as pd

from classlens.analytics.attention import observed
from classlens.core.errors import InputError
from classlens.core.intervals import covered, during
from classlens.core.timeline import Episodes, Timeline
from classlens.core.vocabulary import BEHAVIOURS

METHODS = ("momentary", "partial", "whole")
SEEN_SHARE = 0.9
"""To say that something never happened in an interval, or always did, this much of it must have been seen."""
SLACK_S = 1e-3


def intervals_table(
    timeline: Timeline, episodes: Episodes, on_task: tuple[str, ...], method: str, interval_s: float
) -> pd.DataFrame:
    """1 or 0 for each student, whole interval and behaviour; empty where too little was seen to tell."""
    if method not in METHODS:
        raise InputError(f'There is no method "{method}". Choose one of: {", ".join(METHODS)}.')
    first_s, last_s = timeline.edges_s[[0, -1]]
    if not 1 <= interval_s <= last_s - first_s:
        raise InputError(f"An interval lasts from 1 s to the lesson's {last_s - first_s:g} s. Give one within that.")
    edges_s = first_s + interval_s * np.arange(int((last_s - first_s + SLACK_S) / interval_s) + 1)
    tick, tables = timeline.tick(edges_s[:-1]), []
    for seat in np.flatnonzero(timeline.seats.role == "student").tolist():
        mine, codes = episodes[episodes.seat == timeline.seats.seat[seat]], {}
        for column, names in {**{name: (name,) for name in BEHAVIOURS}, "on_task": on_task}.items():
            some, seen = mine[np.isin(mine.behaviour, names)], observed(timeline, seat, column)
            seen_s, doing_s = (
                np.diff(timeline.seconds(seen, edges_s)),
                np.diff(covered(some.start_s, some.end_s, edges_s)),
            )
            enough = seen_s >= SEEN_SHARE * interval_s
            if method == "momentary":
                yes, no = during(some.start_s, some.end_s, edges_s[:-1]), seen[tick]
            elif method == "partial":
                yes, no = (doing_s > SLACK_S) | (np.histogram(some.start_s, edges_s)[0] > 0), enough
            else:
                no = np.diff(timeline.seconds(seen & ~some.cover(timeline.edges_s), edges_s)) > SLACK_S
                yes = ~no & enough
            codes[column] = pd.array(np.select([yes, no], [1, 0], np.nan), "Int64")
        tables.append(
            pd.DataFrame({"seat": timeline.seats.seat[seat], "start_s": edges_s[:-1], "end_s": edges_s[1:]} | codes)
        )
    columns = ["seat", "start_s", "end_s", *BEHAVIOURS, "on_task"]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=columns).astype({"seat": "str"})
