"""One student: their timeline, time budget, expression and engagement, and their face at its clearest."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
import streamlit as st

from classlens.analytics.students import student_totals
from classlens.analytics.wording import BEHAVIOUR_COLOURS, behaviour_words
from classlens.core.intervals import clock
from classlens.core.store import Store
from classlens.core.vocabulary import EXPRESSIONS
from classlens.dashboard.charts import bars, engagement_chart
from classlens.dashboard.desk import Desk
from classlens.dashboard.shelf import playback_of, review_of
from classlens.dashboard.widgets import player

if TYPE_CHECKING:
    from classlens.pipeline.portraits import Portrait


def show(desk: Desk) -> None:
    title, chooser = st.columns([3, 2], vertical_alignment="center")
    title.title("Student", anchor=False)
    if not desk.students:
        st.info("No students were found in this lesson.")
        return
    if st.session_state.get(desk.key("student")) not in desk.students:
        st.session_state[desk.key("student")] = desk.students[0]
    options = {"format_func": desk.labels.__getitem__, "label_visibility": "collapsed", "key": desk.key("student")}
    seat = chooser.selectbox("Student", desk.students, **options)  # type: ignore[call-overload]
    lesson, periods = desk.lesson, desk.lesson.seat_periods
    totals = student_totals(periods[periods["seat"] == seat]).iloc[0]
    _figures(lesson.participation.set_index("seat").loc[seat], totals)
    st.subheader("Timeline", anchor=False)
    if picked := player(desk, "strip", None, [seat]).picked:
        desk.replay(picked[1], seat)
    left, right = st.columns(2, gap="large")
    budget = pd.Series({name: totals[f"{name}_s"] for name in BEHAVIOUR_COLOURS}).loc[lambda s: s > 0]
    if len(budget := budget.sort_values(ascending=False)):
        with left:
            st.subheader("Time budget", anchor=False)
            bars(budget.rename(behaviour_words), budget.map(clock), [BEHAVIOUR_COLOURS[name] for name in budget.index])
    with right:
        st.subheader("Expression", anchor=False)
        if totals["face_seen_s"]:
            shares = totals[list(EXPRESSIONS)].astype(float).sort_values(ascending=False).loc[lambda s: s >= 0.005]
            bars(shares.rename(str.capitalize), shares.map("{:.0%}".format))
            st.caption(f"How the face looked during the {clock(totals['face_seen_s'])} in which it could be read.")
        else:
            st.caption("This face was not read: it was too small or turned away, or faces were left out.")
    if (windows := lesson.engagement.loc[lambda table: table["seat"] == seat])["level"].notna().any():
        st.subheader("Engagement", anchor=False)
        if (time_s := engagement_chart(windows, lesson.span_s, desk.key("engagement"))) is not None:
            desk.replay(time_s, seat)
        st.caption("A rough guide from the head and eyes, little better than chance. Click a stretch to check it.")
    if totals["face_seen_s"] and lesson.manifest.finished:
        _face(desk, seat)


def _figures(counts: pd.Series, totals: pd.Series) -> None:
    figures = {
        "Rank": (counts["rank"], "{}"),
        "Raised hands": (counts["hand_raises"], "{}"),
        "Answers": (counts["questions_answered"], "{}"),
        "Looking up": (totals["looking_up"], "{:.0%}"),
        "Behaviour alone": (totals["behaviour_alone"], "{:.0%}"),
        "Attention": (totals["attention"], "{:.0%}"),
        "Time seen": (clock(counts["seen_s"]), "{}"),
    }
    for column, (label, (value, pattern)) in zip(st.columns(len(figures)), figures.items(), strict=True):
        column.metric(label, None if pd.isna(value) else pattern.format(value))


@lru_cache(64)
def _portrait(folder: Path, seat: str, _changed_ns: int) -> "Portrait | None":
    from classlens.pipeline.portraits import clearest_face

    return clearest_face(review_of(folder), playback_of(folder), seat)


def _face(desk: Desk, seat: str) -> None:
    folder = desk.lesson.folder
    if playback_of(folder).cameras() and (face := _portrait(folder, seat, Store(folder).changed_ns)):
        st.subheader("The face at its clearest", anchor=False)
        blocks = len(face.enlarged) // len(face.filmed)
        with st.container(horizontal=True):
            as_filmed = np.repeat(np.repeat(face.filmed, blocks, 0), blocks, 1)
            st.image(as_filmed, f"As filmed at {clock(face.time_s)}: {face.face_px:.0f} px", 190, output_format="PNG")
            st.image(face.enlarged, "After super-resolution", 190, output_format="PNG")
