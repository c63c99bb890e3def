"""Any moment again, from any camera, over a ribbon of the class and beside the episodes around it."""

from typing import Any

import numpy as np
import streamlit as st

from classlens.analytics.participation import RANKED
from classlens.analytics.wording import BEHAVIOUR_COLOURS, behaviour_words
from classlens.core.intervals import clock
from classlens.dashboard.desk import Desk, attempt
from classlens.dashboard.shelf import playback_of
from classlens.dashboard.text import exact_clock, plain, seconds
from classlens.dashboard.views.overview import LEAD_S
from classlens.dashboard.widgets import player
from classlens.pipeline.playback import PLAN

LISTED = 6


def show(desk: Desk) -> None:
    st.title("Replay", anchor=False)
    main, side = st.columns([7, 3], gap="medium")
    state, focus_key = st.session_state, desk.key("focus")
    if picked := state.get(desk.key("player").replace("__", "_ _"), {}).get("picked"):
        state[focus_key] = picked[0]
    if state.get(focus_key) not in desk.students:
        state[focus_key] = None
    with side:
        view = choose_view(desk)
        focus = st.selectbox("Student", desk.students, None, desk.labels.__getitem__, focus_key, placeholder="Everyone")
    cue = state.get(desk.key("cue"))
    with main:
        result = player(desk, "player", view, desk.students, focus, cue)
    if state.get(desk.key("moved")) != (moved := (cue, result.rested)):  # Whichever moved the playhead last.
        cued = cue != state.get(desk.key("moved"), (None,))[0] or result.rested is None
        state[desk.key("moved")], state[desk.key("now")] = moved, (cue or (0,))[0] if cued else result.rested
    with side:
        if desk.students:
            _episodes(desk, focus, state[desk.key("now")])


def choose_view(desk: Desk) -> str:
    playback = playback_of(desk.lesson.folder)
    if trouble := playback.trouble():
        st.caption(plain(trouble))
    views = [*playback.cameras(), PLAN]
    return st.selectbox("View", views, format_func=lambda name: name[0].upper() + name[1:]) if views[1:] else PLAN


def _episodes(desk: Desk, seat: str | None, now_s: float) -> None:
    st.session_state.setdefault(desk.key("kinds"), list(RANKED[:2]))
    kinds = st.multiselect("Episodes", list(BEHAVIOUR_COLOURS), format_func=behaviour_words, key=desk.key("kinds"))
    episodes = desk.lesson.episodes
    episodes = episodes[episodes["behaviour"].isin(kinds) & ((episodes["seat"] == seat) | (seat is None))]
    first = int(np.clip(np.searchsorted(episodes["start_s"], now_s) - 2, 0, max(0, len(episodes) - LISTED)))
    for episode in episodes[first : first + LISTED].itertuples():
        with st.container(horizontal=True, gap=None, vertical_alignment="center"):
            text = f"{clock(episode.start_s)} {desk.labels[episode.seat]}, {behaviour_words(episode.behaviour).lower()}"
            with st.container():
                st.button(
                    plain(text),
                    f"play-{episode.Index}",
                    icon=":material/play_arrow:",
                    type="tertiary",
                    on_click=desk.cue,
                    args=(episode.start_s - LEAD_S,),
                )
            verdict_buttons(desk, episode, "tertiary")
    if len(episodes) > LISTED:
        st.caption(f"Around the playhead: {first + 1} to {first + LISTED} of {len(episodes)}.")
    elif episodes.empty:
        st.caption("There are none.")
    with st.popover("Add a missed episode", icon=":material/add:", width="stretch"):
        add_episode(desk, seat, now_s)


def verdict_buttons(desk: Desk, episode: Any, kind: Any) -> None:
    about = episode.seat, episode.behaviour, episode.start_s, episode.end_s
    for verdict, icon in (("accept", "check"), ("reject", "close")):
        st.button(
            "" if kind == "tertiary" else verdict.capitalize(),
            # Named by what it judges, so that a click never reaches an episode that has taken this one's place.
            f"{verdict}-{about}-{episode.Index if kind == 'tertiary' else ''}",
            help=verdict.capitalize() if kind == "tertiary" else None,
            icon=f":material/{'done_all' if verdict == 'accept' and episode.review else icon}:",
            type=kind,
            width=34 if kind == "tertiary" else "content",
            disabled=verdict == "accept" and bool(episode.review),
            on_click=attempt,
            args=(desk.review.judge, verdict, *about),
        )


def add_episode(desk: Desk, seat: str | None, now_s: float) -> None:
    with st.form("add-episode", border=False):
        index = desk.students.index(seat) if seat else 0
        who = st.selectbox("Who", desk.students, index, desk.labels.__getitem__)
        what = st.selectbox("What", list(BEHAVIOUR_COLOURS)[::-1], format_func=behaviour_words)
        start, end = st.columns(2)
        times = start.text_input("From", exact_clock(now_s)), end.text_input("To", exact_clock(now_s + 3))
        if st.form_submit_button("Add", type="primary"):
            attempt(lambda: desk.review.judge("add", who, what, *map(seconds, times)), done="Added.")
            st.rerun()
