"""How well two sets of episodes agree."""

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment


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
