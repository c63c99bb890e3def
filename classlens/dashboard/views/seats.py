"""The part of Corrections that names seats, mends them, and erases a student."""

import tempfile
from pathlib import Path

import pandas as pd
import streamlit as st

from classlens.core.errors import InputError
from classlens.dashboard.desk import Desk, attempt
from classlens.dashboard.text import TABLE_MB, plain, seconds
from classlens.dashboard.widgets import map_frame, seat_map
from classlens.sensors.coded import read_roster


def show_seats(desk: Desk) -> None:
    left, right = st.columns([3, 2], gap="medium")
    names, state, key = desk.seats["seat"].tolist(), st.session_state, desk.key("seat")
    with left:
        place = st.container()
        frame = map_frame(desk)
        moving = frame is not None and st.toggle("Move the chosen seat: click its new place")
        with place:
            result = seat_map(
                desk, "seats", pd.Series({state.get(key, names[0]): 1.0}), mode="point" if moving else "seat"
            )
        if result and (result.seat or result.point):
            if result.point and frame:
                attempt(desk.review.move, state[key], *(frame[1] + result.point * (frame[2] - frame[1])))
            state[key] = result.seat or state[key]
            st.rerun()
        roster = _roster(desk)
    if state.get(key) not in names:
        state[key] = names[0]
    with right:
        seat = st.selectbox("Seat", names, format_func=desk.labels.__getitem__, key=key)
        _name(desk, desk.seats.set_index("seat").loc[seat].fillna(""), roster)
        if desk.lesson.manifest.finished:
            _mend(desk, seat)
            _erase(desk, seat)


def _roster(desk: Desk) -> pd.DataFrame | None:
    upload = st.file_uploader(
        "Roster: a table of name, student_id and, if you know it, seat",
        ["csv", "tsv", "txt", "xlsx"],
        max_upload_size=TABLE_MB,
    )
    if upload is None:
        return None
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, Path(upload.name).name)).write_bytes(upload.getvalue())
        try:
            roster = read_roster(path, seated=False)
        except InputError as error:
            st.error(plain(str(error).replace(str(path), path.name)))
            return None
    seated = roster[roster["seat"].str.casefold().isin(desk.seats["seat"].str.casefold())]
    if len(seated):
        known = desk.seats.set_index(desk.seats["seat"].str.casefold())["student_id"].fillna("")
        entries = [(e.seat, e.name, e.student_id or known[e.seat.casefold()]) for e in seated.itertuples()]
        teachers = seated["seat"][seated["role"] == "teacher"].tolist()
        st.button(
            f"Name the {len(seated)} seats that it lists",
            on_click=attempt,
            args=(desk.review.name_all, entries, teachers),
        )
    return roster


def _name(desk: Desk, seat: pd.Series, roster: pd.DataFrame | None) -> None:
    name, number = seat["name"], seat["student_id"]
    if roster is not None:
        people = roster[["name", "student_id"]].to_numpy().tolist()
        chosen = st.selectbox("From the roster", people, None, " ".join, key=desk.key(f"roster-{seat.name}"))
        name, number = chosen or (name, number)
    with st.form(f"name-{seat.name}", border=False):
        first, second = st.columns([3, 2])
        name, number = first.text_input("Name", name, 200), second.text_input("Student ID", number, 200)
        if st.form_submit_button("Save the name", type="primary"):
            attempt(desk.review.name, seat.name, name, number, done="Saved.")
            st.rerun()
    other = "student" if seat["role"] == "teacher" else "teacher"
    label = "This is the teacher" if other == "teacher" else "This is a student"
    st.button(label, on_click=attempt, args=(desk.review.set_role, seat.name, other))


def _mend(desk: Desk, seat: str) -> None:
    others, review = [name for name in desk.seats["seat"] if name != seat], desk.review
    with st.expander("Merge, split or swap"):
        actions = ["Merge: one student was given two seats", "Split: two students shared this seat"]
        actions.append("Swap: two students were taken for each other")
        action = st.radio("What went wrong", actions if others else actions[1:2]).split(":")[0]
        other = "" if action == "Split" else st.selectbox("The other seat", others, format_func=desk.labels.__getitem__)
        time = "" if action == "Merge" else st.text_input("From", placeholder="12:30")
        change = {
            "Merge": lambda: review.merge(seat, other),
            "Split": lambda: review.split(seat, seconds(time)),
            "Swap": lambda: review.swap(seat, other, seconds(time)),
        }[action]
        if st.button(action):
            attempt(change, done="Done.")
            st.rerun()


def _erase(desk: Desk, seat: str) -> None:
    with st.expander("Consent withdrawn"):
        st.write("Erase everything observed of this student, and cover them in every picture. This cannot be undone.")
        sure = st.checkbox(plain(f"Erase {desk.labels[seat]} for good"), key=f"erase-{seat}-{len(desk.seats)}")
        if st.button("Erase", disabled=not sure):
            from classlens.pipeline.forget import forget

            left = forget(desk.lesson.folder, seat)
            st.session_state[desk.key("left")] = [*left.footage, *left.models, *left.tables]
            st.rerun()
    if paths := st.session_state.get(desk.key("left")):
        st.warning(
            "Erased. These files still hold the student, as do earlier exports:\n"
            + "".join(f"\n- {plain(p)}" for p in paths)
        )
