"""Results in the words and colours that the terminal, the dashboard, the films and the report share."""

from collections.abc import Mapping, Sequence

import pandas as pd

from classlens.core.edits import Edit, Merge, Move, Name, Question, Role, Split, Swap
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


_QUESTIONS = {
    "question": "Question",
    "start_s": "Asked at",
    "hands": "Hands",
    "fastest_response_s": "First hand after (s)",
    "answer_s": "Answer took (s)",
    "difficulty": "Difficulty",
    "rank": "Rank",
}
_SERIES = {
    "coverage": "Seats seen",
    "looking_up_share": "Looking up",
    "on_task_share": "On task",
    "attention": "With expression",
}
SERIES_STYLE = {
    "Seats seen": {"colour": "#B4BAC4", "dash": [1, 0]},
    "Looking up": {"colour": "#0072B2", "dash": [1, 0]},
    "On task": {"colour": "#009E73", "dash": [9, 4]},
    "With expression": {"colour": "#D55E00", "dash": [2, 4]},
}
BEHAVIOUR_COLOURS = {
    "listening": "#CFE5F5",
    "reading": "#CDE9DD",
    "writing": "#7FCBB0",
    "turning": "#F2C46B",
    "with_teacher": "#999933",
    "discussing": "#F0E442",
    "slumped": "#CC79A7",
    "phone": "#D55E00",
    "standing": "#222222",
    "answering": "#5D3A9B",
    "hand_raised": "#0072B2",
}
"""After Okabe and Ito, for colour-blind readers: pale for steady work, warm for off task, dark for taking part."""
DRAWING_ORDER = list(BEHAVIOUR_COLOURS)


def series(attention: pd.DataFrame) -> pd.DataFrame:
    """The chart's lines. Where expression changed nothing, its line would only hide another."""
    fused = (attention["attention"] - attention["behaviour_alone"]).abs().max() > 1e-3
    return attention[list(_SERIES)[: None if fused else -1]].dropna(axis=1, how="all").rename(columns=_SERIES)


def figures(lesson: pd.Series) -> dict[str, str | None]:
    """The headlines, from a row of the `lessons` table. Without a grade, attention rests on under half of the class."""
    graded = pd.notna(lesson["grade"])
    return {
        "Length": clock(lesson["duration_s"]),
        "Students": str(lesson["students"]),
        "Raised hands": str(lesson["hand_raises"]),
        "Looking up": f"{lesson['looking_up_share']:.0%}" if pd.notna(lesson["looking_up_share"]) else None,
        "Behaviour alone": f"{lesson['behaviour_alone']:.0%}" if graded else None,
        "Attention": f"{lesson['attention']:.0%}" if graded else None,
        "Grade": lesson["grade"] if graded else None,
    }


def questions(table: pd.DataFrame) -> pd.DataFrame:
    shown = table[list(_QUESTIONS)].assign(start_s=table["start_s"].map(clock)).dropna(axis=1, how="all")
    return shown.round(2).rename(columns=_QUESTIONS)


def ranking(participation: pd.DataFrame) -> pd.DataFrame:
    table = participation[list(_RANKING)].assign(seen_s=participation["seen_s"].map(clock)).rename(columns=_RANKING)
    table["Reviewed"] = [
        f"{done} of {of}" if of else "" for done, of in participation[["reviewed", "episodes"]].to_numpy()
    ]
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
        line += f", by behaviour alone {lesson['behaviour_alone']:.0%}"
    return line


def behaviour_words(behaviour: str) -> str:
    return {"hand_raised": "Raised hand", "with_teacher": "With the teacher"}.get(behaviour, behaviour.capitalize())


def seat_labels(seats: pd.DataFrame) -> dict[str, str]:
    """`A1`, or `Ada (A1)` once the seat has a name."""
    return {seat: seat if pd.isna(name) else f"{name} ({seat})" for seat, name in seats[["seat", "name"]].to_numpy()}


def alert_lines(alerts: pd.DataFrame, seats: pd.DataFrame) -> list[str]:
    labels = seat_labels(seats)
    return [
        f"{labels.get(alert.seat, 'Half of the class')}: low engagement, {clock(alert.start_s)} to {clock(alert.end_s)}"
        for alert in alerts.itertuples()
    ]


def describe_step(step: Sequence[Edit], seat_of: Mapping[str, str | None]) -> str:
    edit = step[-1]
    if isinstance(edit, Question):
        if edit.start_s is None:
            return f"Removed the question at {clock(edit.was_s or 0)}"
        return f"{'Marked a' if edit.was_s is None else 'Changed the'} question at {clock(edit.start_s)}"
    seat = seat_of.get(edit.id) or edit.at.seat
    match edit:
        case Name():
            return f"Named {len(step)} seats" if len(step) > 1 else f"Named {seat}: {edit.name or 'no name'}"
        case Role():
            return f"Marked {seat} as a {edit.role}"
        case Move():
            return f"Moved {seat} on the map"
        case Merge():
            return f"Merged {edit.at.seat} into {edit.other.seat}"
        case Split():
            return f"Split {edit.at.seat} at {clock(edit.start_s)}"
        case Swap():
            return f"Swapped {seat} and {edit.other.seat} from {clock(edit.start_s)}"
    return f"{edit.kind.capitalize()}ed: {behaviour_words(edit.behaviour).lower()}, {seat}, {clock(edit.start_s)}"
