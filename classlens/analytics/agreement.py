"""How well two sets of episodes agree."""

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

from classlens.core.intervals import during


def match_events(truth: pd.DataFrame, found: pd.DataFrame, tolerance_s: float) -> np.ndarray:
    """The start error of each pair, one to one, with the same seat and behaviour and starts within the tolerance."""
    errors_s = [np.empty(0)]
    theirs = dict(iter(found.groupby(["seat", "behaviour"])["start_s"]))
    for key, starts_s in truth.groupby(["seat", "behaviour"])["start_s"]:
        apart_s = np.asarray(theirs.get(key, []), float) - starts_s.to_numpy()[:, None]
        paired_s = apart_s[linear_sum_assignment(np.where(np.abs(apart_s) <= tolerance_s, np.abs(apart_s), 1e9))]
        errors_s.append(paired_s[np.abs(paired_s) <= tolerance_s])
    return np.concatenate(errors_s)


def event_f1(truth: pd.DataFrame, found: pd.DataFrame, tolerance_s: float) -> float:
    return 2 * len(match_events(truth, found, tolerance_s)) / max(1, len(truth) + len(found))


def at_seats(events: pd.DataFrame, seats: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """A coder's events under the lesson's seat names, and the coder's seats that are no seat, name or student_id."""
    known: dict[str, str] = {}
    for column in ("name", "student_id", "seat"):
        unique = seats.assign(key=seats[column].str.casefold()).dropna(subset="key").drop_duplicates("key", keep=False)
        known |= dict(zip(unique["key"], unique["seat"], strict=True))
    seat = events["seat"].str.casefold().map(known)
    return events.assign(seat=seat)[seat.notna()], sorted(set(events["seat"][seat.isna()]))


def kappa(a: np.ndarray, b: np.ndarray) -> float:
    """Cohen's, for two series of true and false."""
    chance = a.mean() * b.mean() + (1 - a.mean()) * (1 - b.mean()) if len(a) else 1.0
    return float(((a == b).mean() - chance) / (1 - chance)) if chance < 1 else np.nan


def icc(ratings: np.ndarray) -> float:
    """Shrout and Fleiss's ICC(2,1), the absolute agreement of single raters, for (subjects, raters)."""
    n, k = ratings.shape
    if n < 2 or not np.ptp(ratings):
        return np.nan
    subjects, raters = k * ratings.mean(1).var(ddof=1), n * ratings.mean(0).var(ddof=1)
    error = (ratings.var() * n * k - (n - 1) * subjects - (k - 1) * raters) / ((n - 1) * (k - 1))
    whole = subjects + (k - 1) * error + k * (raters - error) / n
    return float((subjects - error) / whole) if whole > 0 else np.nan


def agreement_row(
    found: pd.DataFrame, reference: pd.DataFrame, times_s: np.ndarray, seen: dict[str, np.ndarray], tolerance_s: float
) -> dict[str, float]:
    """For one behaviour. `seen` tells, for each seat to compare, at which of `times_s` both could have observed it.

    A coded event that the model could not see is left out of kappa and ICC, and still counts as missed.
    """

    def series(events: pd.DataFrame) -> list[np.ndarray]:
        rows, starts_s, ends_s = (
            events.groupby("seat").indices,
            events["start_s"].to_numpy(),
            events["end_s"].to_numpy(),
        )
        return [during(starts_s[rows.get(s, [])], ends_s[rows.get(s, [])], times_s)[known] for s, known in seen.items()]

    ours, theirs = series(found), series(reference)
    a, b, matched = np.concatenate(ours), np.concatenate(theirs), len(match_events(reference, found, tolerance_s))
    return {
        "kappa": kappa(a, b),
        "prevalence": a.mean() if len(a) else np.nan,
        "reference_prevalence": b.mean() if len(b) else np.nan,
        "events": len(found),
        "reference_events": len(reference),
        "precision": matched / len(found) if len(found) else np.nan,
        "recall": matched / len(reference) if len(reference) else np.nan,
        "icc": icc(np.array([(x.sum(), y.sum()) for x, y in zip(ours, theirs, strict=True) if len(x)]).reshape(-1, 2)),
        "seconds_compared": len(a),
    }
