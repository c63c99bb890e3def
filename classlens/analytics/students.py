"""A lesson summed up for each student, and the episodes that most need an observer's eye."""

import pandas as pd

from classlens.analytics.participation import RANKED
from classlens.core.vocabulary import BEHAVIOURS, EXPRESSIONS


def student_totals(seat_periods: pd.DataFrame) -> pd.DataFrame:
    """By seat: the seconds of each behaviour, and each share over the time in which it could be judged."""
    by_seat = seat_periods.groupby("seat", sort=False)

    def mean(column: str, weight: str) -> pd.Series:
        weights = seat_periods[weight].where(seat_periods[column].notna())
        totals = (weights * seat_periods[column]).groupby(seat_periods["seat"]).sum(min_count=1)
        return totals / weights.groupby(seat_periods["seat"]).sum()

    seconds = by_seat[["seen_s", "face_seen_s", "looking_up_s", "head_seen_s", *(f"{name}_s" for name in BEHAVIOURS)]]
    totals = seconds.sum(min_count=1)
    means = {name: mean(name, "seen_s") for name in ("attention", "behaviour_alone", "engagement")}
    means |= {name: mean(name, "face_seen_s") for name in EXPRESSIONS}
    return totals.assign(looking_up=totals["looking_up_s"] / totals["head_seen_s"], **means)


def review_queue(episodes: pd.DataFrame, behaviours: tuple[str, ...] = RANKED) -> pd.DataFrame:
    """The unreviewed episodes of these behaviours, the least certain first."""
    waiting = episodes[episodes["behaviour"].isin(behaviours) & (episodes["review"] == "")]
    return waiting.sort_values(["confidence", "start_s"], kind="stable")
