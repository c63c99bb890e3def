"""One lesson on one page: the class, the ranking and the attention chart."""

from functools import partial

import pandas as pd
import streamlit as st

from classlens.analytics.wording import ranking
from classlens.core.intervals import clock
from classlens.dashboard.charts import attention_chart
from classlens.dashboard.seatmap import seat_map
from classlens.dashboard.text import plain
from classlens.pipeline.lesson import Lesson

_QUESTIONS = {
    "question": "Question",
    "start_s": "Asked at",
    "hands": "Hands",
    "fastest_response_s": "First hand after (s)",
    "answer_s": "Answer took (s)",
    "difficulty": "Difficulty",
    "rank": "Rank",
}
_DOWNLOADS = {"participation": "Ranking", "attention": "Attention", "questions": "Questions", "episodes": "Episodes"}


def show_overview(lesson: Lesson) -> None:
    st.title(plain(lesson.manifest.name), anchor=False)
    participation, attention, questions = lesson.participation, lesson.attention, lesson.questions
    _show_figures(lesson.lessons.iloc[0])
    if lesson.notes:
        st.info("\n".join(f"- {plain(note)}" for note in lesson.notes))
    active = set(participation["seat"][participation["participation"] > 0])
    picture = seat_map(lesson.seats, active, lesson.still)
    left, right = st.columns([6, 5], gap="large") if picture else (st.empty(), st.container())
    if picture:
        left.subheader("Seats", anchor=False)
        left.html(picture)
        left.caption("Blue seats raised a hand or answered.")
    if participation.empty:
        return
    right.subheader("Participation ranking", anchor=False)
    bar = st.column_config.ProgressColumn(format="%.2f", min_value=0, max_value=1, width=110)
    right.dataframe(ranking(participation), hide_index=True, column_config={"Participation": bar}, placeholder="")
    if attention["attention"].notna().any():
        st.subheader("Attention", anchor=False)
        st.altair_chart(attention_chart(attention, questions), width="stretch")
        st.caption("Dashed lines are questions. Students who were not seen are left out, not counted as inattentive.")
    if len(questions):
        st.subheader("Questions", anchor=False)
        table = questions[list(_QUESTIONS)].assign(start_s=questions["start_s"].map(clock)).dropna(axis=1, how="all")
        st.dataframe(table.round(2).rename(columns=_QUESTIONS), hide_index=True, placeholder="")
    with st.container(horizontal=True):
        for name, label in _DOWNLOADS.items():
            st.download_button(
                f"{label} (XLSX)", partial(lesson.export, name, "xlsx"), f"{name}.xlsx", on_click="ignore"
            )


def _show_figures(lesson: pd.Series) -> None:
    figures = {
        "Length": clock(lesson["duration_s"]),
        "Students": lesson["students"],
        "Questions": lesson["questions"],
        "Raised hands": lesson["hand_raises"],
        "Looking up": f"{lesson['looking_up_share']:.0%}" if pd.notna(lesson["looking_up_share"]) else None,
        "Attention": f"{lesson['attention']:.0%}" if pd.notna(lesson["grade"]) else None,
        "Grade": lesson["grade"] if pd.notna(lesson["grade"]) else None,
    }
    for column, (label, value) in zip(st.columns(len(figures)), figures.items(), strict=True):
        column.metric(label, value)
