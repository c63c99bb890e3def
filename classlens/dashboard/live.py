"""The bar over every page of a lesson that is being recorded: its devices, and the button that marks a question."""

import time

import streamlit as st

from classlens.core.intervals import clock
from classlens.core.store import Store
from classlens.dashboard.desk import Desk, attempt
from classlens.dashboard.text import plain

STALLED_S = 10.0


def show_live(desk: Desk) -> None:
    if (live := desk.lesson.manifest.live) is None:
        return
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        stalled = time.time() - live.unix_s > STALLED_S
        st.badge(f"{'Stalled at' if stalled else 'Live'} {clock(live.now_s)}", color="orange" if stalled else "red")
        for device in live.devices:
            icon = ":material/check:" if device.working else ":material/warning:"
            st.badge(plain(f"{device.name}: {device.detail}"), icon=icon, color="gray" if device.working else "orange")
        st.button("Mark a question", type="primary", on_click=_mark, args=(desk,))


def _mark(desk: Desk) -> None:
    if live := Store(desk.lesson.folder).read_manifest().live:
        now_s = live.now_s + min(max(0.0, time.time() - live.unix_s), STALLED_S)
        attempt(desk.review.mark_question, now_s, done=f"Marked a question at {clock(now_s)}.")
