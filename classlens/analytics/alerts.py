"""The BiLRCN paper's two alerts: a student whose engagement is low for long, and a class that is low together."""

import numpy as np
import pandas as pd

from classlens.analytics.engagement import LOW
from classlens.core.intervals import runs
from classlens.core.settings import Settings

CLASS_SHARE = 0.5
CLASS_FEWEST = 3


def alerts_table(engagement: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """A window without a level ends a stretch, and the class is judged only while half of it has one."""
    seats = engagement["seat"].unique()
    level = engagement["level"].to_numpy(float, na_value=np.nan).reshape(len(seats), -1 if len(seats) else 0)
    windows_s, low, rated = engagement[["start_s", "end_s"]][: level.shape[1]].to_numpy(), level == LOW, level > 0
    rows = [
        ("student_low", seat, *span)
        for seat, theirs in zip(seats, low, strict=True)
        for span in _stretches(windows_s, theirs, settings.student_alert_s)
    ]
    together = (low.sum(0) >= np.maximum(CLASS_FEWEST, CLASS_SHARE * rated.sum(0))) & (2 * rated.sum(0) >= len(seats))
    rows += [("class_low", None, *span) for span in _stretches(windows_s, together, settings.class_alert_s)]
    types = {"alert": "str", "seat": "str", "start_s": float, "end_s": float}
    return (
        pd.DataFrame(rows, columns=list(types)).astype(types).sort_values("start_s", kind="stable", ignore_index=True)
    )


def _stretches(windows_s: np.ndarray, low: np.ndarray, shortest_s: float) -> np.ndarray:
    first, after = runs(low)
    spans_s = np.c_[windows_s[first, 0], windows_s[after - 1, 1]]
    return spans_s[spans_s[:, 1] - spans_s[:, 0] >= shortest_s - 1e-6]
