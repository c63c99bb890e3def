"""All of a lesson's tables, as a pure function of its timeline, episodes, questions, roster and settings."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from classlens.analytics.alerts import alerts_table
from classlens.analytics.attention import attention_table, even_edges, grade, period_edges, seat_periods_table
from classlens.analytics.engagement import by_period, engagement_table
from classlens.analytics.participation import participation_notes, participation_table
from classlens.analytics.questions import find_answers, gather_responses, lay_out, questions_table, with_answers
from classlens.core.manifest import Manifest
from classlens.core.settings import ENGAGEMENT_S
from classlens.core.timeline import Episodes, Timeline

DECIMALS = 4


@dataclass(frozen=True)
class Results:
    tables: dict[str, pd.DataFrame]
    notes: list[str]


def tabulate(
    manifest: Manifest,
    timeline: Timeline,
    episodes: Episodes,
    questions: pd.DataFrame | None,
    roster: pd.DataFrame | None,
) -> Results:
    settings = manifest.settings
    seats, notes = _seats_table(timeline, roster)
    students = seats[seats["role"] == "student"]
    timeline = replace(timeline, seats=replace(timeline.seats, role=seats["role"].to_numpy(object)))
    episodes = episodes[pd.Series(episodes.seat).isin(students["seat"]).to_numpy()]
    asked = lay_out(questions, episodes, settings)
    answers = find_answers(asked, episodes, timeline)
    responses = gather_responses(asked, episodes, answers, timeline)
    participation = participation_table(students, episodes, responses, settings)
    edges_s = period_edges(timeline, settings)
    seat_periods = seat_periods_table(timeline, with_answers(episodes, answers), edges_s, settings)
    attention = attention_table(seat_periods, edges_s)
    windows_s = even_edges(timeline, ENGAGEMENT_S, ENGAGEMENT_S / 2)
    engagement = engagement_table(timeline, episodes, windows_s, settings)
    levels = by_period(engagement, len(students), windows_s, edges_s)
    seat_periods.insert(list(seat_periods).index("attention"), "engagement", levels)
    seat_periods.insert(0, "lesson", pd.array([manifest.name] * len(seat_periods), "str"))
    seat_periods.insert(2, "student_id", students["student_id"].repeat(len(edges_s) - 1).array)
    tables = {
        "seats": seats,
        "episodes": pd.DataFrame(episodes.arrays()).astype(
            dict.fromkeys(["seat", "behaviour", "sources", "review"], "str")
        ),
        "participation": participation,
        "questions": questions_table(responses),
        "attention": attention,
        "seat_periods": seat_periods,
        "engagement": engagement,
        "alerts": alerts_table(engagement, settings),
        "lessons": _lessons_table(manifest, participation, attention, int(responses.seen.any(1).sum())),
    }
    notes += participation_notes(responses, participation) + _attention_notes(attention, len(students))
    return Results({name: table.round(DECIMALS) for name, table in tables.items()}, notes)


def _seats_table(timeline: Timeline, roster: pd.DataFrame | None) -> tuple[pd.DataFrame, list[str]]:
    seats = pd.DataFrame(timeline.seats.arrays()).astype({"seat": "str", "role": "str"})
    if roster is None:
        roster = pd.DataFrame(columns=["seat", "name", "student_id", "role"], dtype="str")
    keys, roster_keys = seats["seat"].str.casefold(), roster["seat"].str.casefold()
    listed = roster.where(roster != "").set_index(roster_keys).reindex(keys).reset_index(drop=True)
    seats = seats.assign(
        name=listed["name"], role=listed["role"].fillna(seats["role"]), student_id=listed["student_id"]
    )
    seats["seen_s"] = [np.diff(timeline.edges_s)[seen].sum() for seen in timeline.seen]
    unmatched = ", ".join(roster["seat"][~roster_keys.isin(keys)])
    notes = [f"These seats of the roster were not found: {unmatched}. The dashboard shows the seats' names."]
    return seats[["seat", "name", "role", "x", "y", "seen_s", "student_id"]].astype(
        {"seen_s": float}
    ), notes if unmatched else []


def _lessons_table(
    manifest: Manifest, participation: pd.DataFrame, attention: pd.DataFrame, questions: int
) -> pd.DataFrame:
    durations_s = attention["end_s"] - attention["start_s"]

    def mean(column: str, weights: pd.Series) -> float:
        total = weights[attention[column].notna()].sum()
        return float((attention[column] * weights).sum() / total) if total else np.nan

    overall = mean("attention", durations_s * attention["judged"])
    judged_share = mean("judged", durations_s) / max(1, len(participation))
    row = {
        "lesson": manifest.name,
        "date": manifest.date,
        "class": manifest.class_name,
        "duration_s": durations_s.sum(),
        "students": len(participation),
        "questions": questions,
        "hand_raises": participation["hand_raises"].sum(),
        "stands": participation["stands"].sum(),
        "participation": participation["participation"].mean(),
        "coverage": mean("coverage", durations_s),
        "looking_up_share": mean("looking_up_share", durations_s * attention["seen"]),
        "on_task_share": mean("on_task_share", durations_s * attention["judged"]),
        "attention": overall,
        "grade": grade(np.array([overall]), np.array([judged_share]))[0],
        "behaviour_alone": mean("behaviour_alone", durations_s * attention["judged"]),
    }
    return pd.DataFrame([row]).astype(dict.fromkeys(["lesson", "date", "class", "grade"], "str"))


def _attention_notes(attention: pd.DataFrame, students: int) -> list[str]:
    if not students or attention["on_task"].notna().any():
        return []
    if attention["looking_up"].notna().any():
        return ["No source could tell what students were doing, so on task is empty and attention rests on looking up."]
    return ["No source could tell where students looked or what they were doing, so attention is empty."]
