"""Who took part, and the ranking."""

import numpy as np
import pandas as pd

from classlens.analytics.questions import Responses, rank
from classlens.core.settings import Settings
from classlens.core.timeline import Episodes

RANKED = ("hand_raised", "standing", "answering")


def participation_table(
    students: pd.DataFrame, episodes: Episodes, responses: Responses, settings: Settings
) -> pd.DataFrame:
    """`students` has seat, name and seen_s, in the order of `responses`. The result is in order of rank."""

    def count(chosen: np.ndarray) -> np.ndarray:
        counts = pd.Series(episodes.seat[chosen]).value_counts()
        return counts.reindex(students["seat"], fill_value=0).to_numpy()

    counted = pd.Series(episodes.behaviour).isin(RANKED).to_numpy()
    raised, answered, seen = responses.raised.sum(0), responses.answered.sum(0), responses.seen.sum(0)
    participation = pd.Series(settings.hand_weight * raised + settings.answer_weight * answered) / np.where(
        seen, seen, np.nan
    )
    table = pd.DataFrame(
        {
            "seat": students["seat"].array,
            "name": students["name"].array,
            "hand_raises": count(episodes.behaviour == "hand_raised"),
            "stands": count(episodes.behaviour == "standing"),
            "questions_seen": seen,
            "participation": participation,
            "rank": rank(participation.where(2 * seen >= responses.seen.any(1).sum())),
            "seen_s": students["seen_s"].array,
            "questions_with_hand": raised,
            "questions_answered": answered,
            "episodes": count(counted),
            "reviewed": count(counted & (episodes.review != "")),
        }
    )
    return table.sort_values("rank", kind="stable", ignore_index=True)


def participation_notes(responses: Responses, table: pd.DataFrame) -> list[str]:
    questions, observed = responses.questions, responses.seen.any(1)
    if table.empty:
        return ["No students were found. Check that the recording shows seated people."]
    if questions.empty:
        return [
            "No questions were given and no hand was raised, so participation and rank are empty. "
            "Give --questions to rank all the same."
        ]
    notes = []
    if questions["inferred"].any():
        notes.append(
            "Questions were inferred from raised hands, so they have no response time or difficulty. "
            "Give --questions for those."
        )
    if not observed.all():
        missed = ", ".join(questions["question"][~observed][:10])
        notes.append(
            f"Questions that were not seen from their start are left out: {missed}. "
            "Check that their times count from the start of the recording."
        )
    if responses.stray_answers:
        notes.append(
            f"Answers outside every question do not count, and there are {responses.stray_answers}. "
            "Add their questions, or give those an end_s."
        )
    elif observed.any() and not responses.answered.any():
        notes.append("No answers were seen (nobody stood to answer), so the ranking rests on raised hands alone.")
    if observed.any() and (unranked := table["seat"][table["rank"].isna()]).size:
        notes.append(f"Seen for under half of the questions, and so not ranked: {', '.join(unranked)}.")
    return notes
