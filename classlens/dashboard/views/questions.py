"""The teacher's questions: how hard each was, and marking, moving and naming them."""

import streamlit as st

from classlens.analytics import wording
from classlens.core.intervals import clock
from classlens.dashboard.desk import Desk, attempt
from classlens.dashboard.text import exact_clock, seconds


def show(desk: Desk) -> None:
    st.title("Questions", anchor=False)
    questions = desk.lesson.questions
    if questions.empty:
        st.info("There are no questions yet. Mark them below, or while you watch in Replay.")
    else:
        if questions["inferred"].any():
            st.info(
                "These were inferred from raised hands, so they have no response time or difficulty. Move each to "
                "where it was asked, or mark them all anew: the first new mark replaces the inferred ones."
            )
        bar = st.column_config.ProgressColumn(format="%.2f", min_value=0, max_value=1)
        options = {"hide_index": True, "placeholder": "", "on_select": "rerun", "selection_mode": "single-cell"}
        chosen = st.dataframe(wording.questions(questions), column_config={"Difficulty": bar}, **options)  # type: ignore[call-overload]
        st.caption(
            "Click a question to watch it. Difficulty rises with the wait for a hand and the answer's length; "
            "rank 1 is the hardest."
        )
        for row, _ in chosen.selection.cells:
            desk.replay(questions["start_s"][row])
    new, old = st.columns(2, gap="large")
    with new, st.form("mark", clear_on_submit=True):
        st.subheader("Mark a question", anchor=False)
        time, name = st.text_input("Asked at", placeholder="12:30"), st.text_input("Name", max_chars=200)
        if st.form_submit_button("Mark", type="primary"):
            attempt(lambda: desk.review.mark_question(seconds(time), name))
            st.rerun()
    if len(questions):
        with old.container(border=True):
            _change(desk, dict(zip(questions["start_s"], questions["question"], strict=True)))


def _change(desk: Desk, names: dict[float, str]) -> None:
    st.subheader("Move or name one", anchor=False)
    was_s = st.selectbox("Question", list(names), format_func=lambda time_s: f"{names[time_s]} ({clock(time_s)})")
    with st.form(f"change-{was_s}", border=False):
        time, name = st.text_input("Asked at", exact_clock(was_s)), st.text_input("Name", names[was_s], 200)
        with st.container(horizontal=True):
            if st.form_submit_button("Save"):
                attempt(
                    lambda: desk.review.change_question(
                        was_s, was_s if time == exact_clock(was_s) else seconds(time), name
                    )
                )
                st.rerun()
            st.form_submit_button("Remove", on_click=attempt, args=(desk.review.change_question, was_s, None))
