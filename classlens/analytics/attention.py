"""Time budgets and attention for each seat and period, and the class's chart and grade."""

import numpy as np
import pandas as pd

from classlens.analytics.expression import expressed, fuse, ratio
from classlens.core.intervals import covered
from classlens.core.settings import Settings
from classlens.core.timeline import Episodes, Timeline
from classlens.core.vocabulary import BEHAVIOURS, EXPRESSIONS, Cue

PERIODS_S = (30.0, 15.0, 10.0, 5.0, 2.0, 1.0)
FEWEST_PERIODS = 4
GRADES = ((0.75, "A+"), (0.70, "A"), (0.67, "B+"), (0.65, "B"), (0.45, "B-"), (0.30, "C"), (-1.0, "C-"))
_OBSERVED_BY = {
    "hand_raised": Cue.hand_raised,
    "standing": Cue.standing,
    "answering": Cue.standing,
    "slumped": Cue.slumped,
    "phone": Cue.phone,
    "discussing": Cue.discussing,
    "with_teacher": Cue.with_teacher,
}
"""The cue that must have been seen for a behaviour's seconds to mean anything. The others need the activity."""


def observed(timeline: Timeline, seat: int, behaviour: str) -> np.ndarray:
    """The ticks at which a behaviour would have been noticed."""
    cue = Cue.hand_raised if behaviour in timeline.coded else _OBSERVED_BY.get(behaviour, Cue.writing)
    return np.isfinite(timeline.p[seat, :, cue])


def period_edges(timeline: Timeline, settings: Settings) -> np.ndarray:
    start_s, end_s = timeline.edges_s[[0, -1]]
    period_s = settings.period_s or next((s for s in PERIODS_S if end_s - start_s >= FEWEST_PERIODS * s), PERIODS_S[-1])
    return even_edges(timeline, period_s, settings.tick_s)


def even_edges(timeline: Timeline, step_s: float, sliver_s: float) -> np.ndarray:
    """A last stretch of up to `sliver_s` belongs to the one before it."""
    start_s, end_s = timeline.edges_s[[0, -1]]
    return np.r_[np.arange(start_s, max(end_s - min(sliver_s, step_s / 2), start_s + 1e-9), step_s), end_s]


def seat_periods_table(timeline: Timeline, episodes: Episodes, edges_s: np.ndarray, settings: Settings) -> pd.DataFrame:
    """One row a student and period. `episodes` includes the answers, as `answering`."""
    students = np.flatnonzero(timeline.seats.role == "student")
    rows_of = pd.Series(episodes.start_s).groupby(episodes.seat).indices
    seats = [
        timeline.remembered(
            _seat_periods, seat, episodes[rows_of.get(timeline.seats.seat[seat], [])], edges_s, settings
        )
        for seat in students.tolist()
    ]
    names = ["seen_s", *(f"{name}_s" for name in BEHAVIOURS), *EXPRESSIONS, "attention"]
    names += ["looking_up_s", "head_seen_s", "on_task_s", "activity_seen_s", "face_seen_s", "behaviour_alone"]
    table = {
        "seat": pd.array(np.repeat(timeline.seats.seat[students], len(edges_s) - 1), "str"),
        "start_s": np.tile(edges_s[:-1], len(students)),
        "end_s": np.tile(edges_s[1:], len(students)),
    }
    return pd.DataFrame(table | {name: np.array([seat[name] for seat in seats]).ravel() for name in names})


def _seat_periods(
    timeline: Timeline, seat: int, episodes: Episodes, edges_s: np.ndarray, settings: Settings
) -> dict[str, np.ndarray]:
    def total(values: np.ndarray) -> np.ndarray:
        return np.diff(timeline.seconds(values, edges_s))

    p, times_s = timeline.p[seat], np.r_[edges_s, episodes.start_s, episodes.end_s]
    # On a clock that runs only while a cue is seen, the length of an episode is its seen time.
    clocks = {
        cue: np.split(timeline.seconds(np.isfinite(p[:, cue]), times_s), [len(edges_s), len(edges_s) + len(episodes)])
        for cue in {*_OBSERVED_BY.values(), Cue.writing}
    }

    def seconds_of(chosen: np.ndarray, cue: Cue) -> np.ndarray:
        edges, starts, ends = clocks[cue]
        return np.where(np.diff(edges) > 0, np.diff(covered(starts[chosen], ends[chosen], edges)), np.nan)

    columns = {
        f"{name}_s": seconds_of(episodes.behaviour == name, _OBSERVED_BY.get(name, Cue.writing)) for name in BEHAVIOURS
    }
    for name in timeline.coded:
        columns[f"{name}_s"] = seconds_of(episodes.behaviour == name, Cue.hand_raised)
    head_seen_s, activity_seen_s = total(np.isfinite(p[:, Cue.head_up])), np.diff(clocks[Cue.writing][0])
    looking_up_s = np.where(head_seen_s > 0, total(p[:, Cue.head_up]), np.nan)
    on_task_s = seconds_of(np.isin(episodes.behaviour, settings.on_task), Cue.writing)
    behaviour = np.where(activity_seen_s > 0, ratio(on_task_s, activity_seen_s), ratio(looking_up_s, head_seen_s))
    face, judged_s = (
        expressed(timeline.faces.of(seat), edges_s),
        np.where(activity_seen_s > 0, activity_seen_s, head_seen_s),
    )
    doubt = ratio(total(_doubt(p)), judged_s)
    return (
        columns
        | face.shares
        | {
            "seen_s": total(timeline.seen_by[seat] > 0),
            "attention": fuse(behaviour, doubt, face, judged_s, settings.expression_weight),
            "looking_up_s": looking_up_s,
            "head_seen_s": head_seen_s,
            "on_task_s": on_task_s,
            "activity_seen_s": activity_seen_s,
            "face_seen_s": face.seen_s,
            "behaviour_alone": behaviour,
        }
    )


def _doubt(p: np.ndarray) -> np.ndarray:
    """At each tick, 0 where the cues are sure whether the student is on task, and 1 at even odds."""
    off_task = np.fmax.reduce(p[:, [Cue.head_turned, Cue.slumped, Cue.phone]], 1)
    return 2 * np.minimum(off_task, 1 - off_task)


def attention_table(seat_periods: pd.DataFrame, edges_s: np.ndarray) -> pd.DataFrame:
    """The class in each period: mean head counts, and attention over the time in which it could be judged."""
    judged_s = seat_periods["activity_seen_s"].where(seat_periods["activity_seen_s"] > 0, seat_periods["head_seen_s"])
    seconds = seat_periods.assign(
        judged_s=judged_s,
        attentive_s=judged_s * seat_periods["attention"],
        alone_s=judged_s * seat_periods["behaviour_alone"],
    )
    sums = seconds.drop(columns="seat").groupby("start_s").sum(min_count=1).reindex(edges_s[:-1])
    counts = sums.div(np.diff(edges_s), axis=0).reset_index(drop=True)
    students = seat_periods["seat"].nunique()
    attention = ratio(counts["attentive_s"].to_numpy(), counts["judged_s"].to_numpy())
    return pd.DataFrame(
        {
            "start_s": edges_s[:-1],
            "end_s": edges_s[1:],
            "seen": counts["seen_s"].fillna(0),
            "looking_up": counts["looking_up_s"],
            "on_task": counts["on_task_s"],
            "attention": attention,
            "grade": grade(attention, counts["judged_s"].to_numpy() / max(1, students)),
            "looking_up_share": ratio(counts["looking_up_s"].to_numpy(), counts["head_seen_s"].to_numpy()),
            "on_task_share": ratio(counts["on_task_s"].to_numpy(), counts["activity_seen_s"].to_numpy()),
            "coverage": counts["seen_s"].fillna(0) / (students or np.nan),
            "judged": counts["judged_s"].fillna(0),
            "behaviour_alone": ratio(counts["alone_s"].to_numpy(), counts["judged_s"].to_numpy()),
        }
    )


def grade(attention: np.ndarray, coverage: np.ndarray) -> pd.api.extensions.ExtensionArray:
    """Empty where under half of the seats could be judged."""
    pairs = zip(np.round(attention, 9), coverage, strict=True)
    return pd.array(
        [next((name for low, name in GRADES if a > low and c >= 0.5 - 1e-9), None) for a, c in pairs], "str"
    )
