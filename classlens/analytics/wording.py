"""Results in the words that both the terminal and the dashboard use."""

import pandas as pd

from classlens.core.intervals import clock

_RANKING = {
    "rank": "Rank",
    "seat": "Seat",
    "name": "Name",
    "participation": "Participation",
    "hand_raises": "Hands",
    "stands": "Stands",
    "questions_seen": "Questions seen",
    "seen_s": "Time seen",
}


def ranking(participation: pd.DataFrame) -> pd.DataFrame:
    table = participation[list(_RANKING)].assign(seen_s=participation["seen_s"].map(clock)).rename(columns=_RANKING)
    return table if participation["name"].notna().any() else table.drop(columns="Name")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def summary(lesson: pd.Series) -> str:
    """One line from a row of the `lessons` table."""
    counts = [
        counted(lesson[column], noun)
        for column, noun in (("students", "student"), ("questions", "question"), ("hand_raises", "raised hand"))
    ]
    line = f"{lesson['lesson']}: {clock(lesson['duration_s'])}, {', '.join(counts)}"
    if pd.notna(lesson["grade"]):  # Without a grade, attention rests on under half of the class.
        line += f", attention {lesson['attention']:.0%} ({lesson['grade']})"
    return line
