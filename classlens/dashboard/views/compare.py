"""Lessons and students over a term."""

from functools import lru_cache, partial
from pathlib import Path

import pandas as pd
import streamlit as st

from classlens.analytics.exports import to_bytes
from classlens.core.store import Store
from classlens.dashboard.charts import trend
from classlens.dashboard.desk import Desk
from classlens.dashboard.text import plain
from classlens.pipeline.compare import Comparison, compare

MEASURES = {
    "participation": "Participation",
    "hand_raises": "Raised hands",
    "looking_up_share": "Looking up",
    "on_task_share": "On task",
    "attention": "Attention",
}
SHARES = ("looking_up_share", "on_task_share", "attention")


@lru_cache(4)
def _compared(folders: tuple[Path, ...], hidden: bool, _changed_ns: tuple[int, ...]) -> Comparison:
    return compare(folders, pseudonymous_ids=hidden)


def show(desk: Desk) -> None:
    st.title("Compare", anchor=False)
    if len(desk.lessons) < 2:
        st.info("Comparing takes two lessons or more. Add another under Lessons.")
        return
    chosen = st.multiselect("Lessons", list(desk.lessons), placeholder="All") or list(desk.lessons)
    folders = tuple(desk.lessons[name] for name in chosen)
    found = _compared(folders, st.toggle("Pseudonymous"), tuple(Store(folder).changed_ns for folder in folders))
    if found.notes:
        st.warning("\n".join(f"- {plain(note)}" for note in found.notes))
    measure = (
        st.segmented_control(
            "Measure", list(MEASURES), default="participation", required=True, format_func=MEASURES.__getitem__
        )
        or ""
    )
    lessons, order = found.lessons, found.lessons["lesson"].tolist()
    st.subheader("Lessons", anchor=False)
    lines = lessons.assign(line=lessons["class"].fillna("The class"), value=lessons[measure])
    trend(lines[["lesson", "line", "value"]], order, measure in SHARES)
    st.subheader("Students", anchor=False)
    if found.students.empty:
        st.info(
            "Students are followed by their student ID, never by their seat. Give them one under Corrections, Seats."
        )
    else:
        _students(found.students, order, measure)
    with st.container(horizontal=True):
        for name, table in (("lessons", lessons), ("students", found.students)):
            make = partial(to_bytes, table, "xlsx", name)
            st.download_button(name.capitalize(), make, f"{name}.xlsx", icon=":material/download:", on_click="ignore")


def _students(students: pd.DataFrame, order: list[str], measure: str) -> None:
    names = students.groupby("student_id")["name"].last()
    labels = (names.fillna("") + " (" + names.index + ")").str.strip()
    grid = students.pivot(index="student_id", columns="lesson", values=measure).reindex(columns=order).rename(labels)
    number = st.column_config.NumberColumn(format="percent" if measure in SHARES else "localized")
    st.dataframe(
        grid.astype(float).round(2).rename_axis("Student"),
        column_config=dict.fromkeys(order, number),
        placeholder="\N{EN DASH}",
    )
    st.caption("A dash is a student who was absent or not seen. It is not a zero.")
    if followed := st.multiselect("Follow students", list(grid.index), max_selections=7):
        lines = grid.loc[followed].rename_axis("line").reset_index().melt("line", var_name="lesson")
        trend(lines, order, measure in SHARES)
