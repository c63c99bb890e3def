"""Lessons and students over a term. A student is a student_id, never a seat, and one who was absent has no row."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa

from classlens.analytics.pseudonyms import pseudonymous
from classlens.core.errors import InputError
from classlens.core.paths import PathLike, one_or_many
from classlens.pipeline.export import shown_as
from classlens.pipeline.lesson import Lesson, find_lessons
from classlens.sensors.footage import natural_order

COMPARED_SETTINGS = {"question_s", "hand_weight", "answer_weight", "expression_weight", "on_task", "faces"}
_PERIODS = ["seat", "looking_up_s", "head_seen_s", "on_task_s", "activity_seen_s", "seen_s", "attention", "engagement"]
_STUDENTS = """
WITH sums AS (
    SELECT number, seat, sum(looking_up_s) AS up_s, sum(head_seen_s) AS head_s, sum(on_task_s) AS task_s,
        sum(activity_seen_s) AS activity_s, sum(attention * seen_s) AS attention_s,
        sum(seen_s) FILTER (attention IS NOT NULL) AS judged_s, sum(engagement * seen_s) AS engagement_s,
        sum(seen_s) FILTER (engagement IS NOT NULL) AS rated_s
    FROM periods GROUP BY ALL
)
SELECT number, student_id, min(name) AS name, sum(seen_s) AS seen_s,
    sum(hand_raises)::BIGINT AS hand_raises, sum(stands)::BIGINT AS stands,
    sum(participation * questions_seen) / nullif(sum(questions_seen), 0) AS participation,
    sum(up_s) / nullif(sum(head_s), 0) AS looking_up_share, sum(task_s) / nullif(sum(activity_s), 0) AS on_task_share,
    sum(attention_s) / nullif(sum(judged_s), 0) AS attention, sum(engagement_s) / nullif(sum(rated_s), 0) AS engagement
FROM students JOIN sums USING (number, seat)
WHERE student_id IS NOT NULL AND seen_s > 0
GROUP BY number, student_id ORDER BY student_id, number
"""


@dataclass(frozen=True)
class Comparison:
    lessons: pd.DataFrame
    students: pd.DataFrame
    """One row a student and lesson."""
    notes: list[str]


def compare(folders: PathLike | Iterable[PathLike], *, pseudonymous_ids: bool = False) -> Comparison:
    """Of lessons, or of folders of them, in order of date and then of name."""
    lessons, notes = [], []
    for folder in {
        path.resolve(): path for given in one_or_many(folders) for path in find_lessons(Path(given))
    }.values():
        try:
            if not (lesson := Lesson(folder)).manifest.finished:
                raise InputError(f"{folder} has not finished.")
            lessons.append(lesson)
        except InputError as error:
            notes.append(f"Left out: {error}")
    if not lessons:
        raise InputError(" ".join(["There is no finished lesson there. Give the folder that holds them.", *notes]))
    lessons.sort(key=lambda lesson: (lesson.manifest.date or "", natural_order(lesson.folder)))
    summary = pd.concat([lesson.lessons for lesson in lessons], ignore_index=True)
    repeated = summary.groupby("lesson").cumcount()
    summary["lesson"] += repeated.map(lambda count: f" ({count + 1})" if count else "")
    tables: dict[str, list[pd.DataFrame]] = {"students": [], "periods": []}
    for number, lesson in enumerate(lessons):
        students = lesson.participation.merge(lesson.seats[["seat", "student_id"]], on="seat")
        for name, table in (("students", students), ("periods", lesson.seat_periods[_PERIODS])):
            table = pseudonymous(table, shown_as(lesson)) if pseudonymous_ids else table
            tables[name].append(table.assign(number=number))
    with duckdb.connect(config={"enable_external_access": False}) as database:
        for name, parts in tables.items():
            database.register(name, pa.Table.from_pandas(pd.concat(parts)))
        students = database.sql(_STUDENTS).df()
    students = summary[["lesson", "date"]].merge(students, left_index=True, right_on="number").sort_index()
    if unnamed := [
        name
        for name, part in zip(summary["lesson"], tables["students"], strict=True)
        if part["student_id"].isna().any()
    ]:
        notes.append(f"Students without a student_id are left out of the students' table, in: {_some(unnamed)}.")
    return Comparison(
        summary, students.drop(columns="number").round(4), notes + _differences(lessons, summary["lesson"])
    )


def _differences(lessons: list[Lesson], names: pd.Series) -> list[str]:
    made = pd.DataFrame(
        {"the kind of source": sorted({source.kind for source in manifest.sources})}
        | {f"the {name} model": digest for name, digest in manifest.models.items()}
        | {
            f"the setting {name}": value
            for name, value in manifest.settings.model_dump(include=COMPARED_SETTINGS).items()
        }
        for manifest in (lesson.manifest for lesson in lessons)
    ).map(str, na_action="ignore")
    return [
        f"Not comparable as they are: {what} differs from the rest in "
        f"{_some(names[values.notna() & (values != values.mode()[0])].tolist())}."
        for what, values in made.items()
        if values.nunique() > 1
    ]


def _some(names: list[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
