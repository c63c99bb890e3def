"""Check the model's episodes, the least certain first; mend seats; and undo any of it."""

import streamlit as st

from classlens.analytics.participation import RANKED
from classlens.analytics.students import review_queue
from classlens.analytics.wording import behaviour_words, counted, describe_step
from classlens.core.intervals import clock
from classlens.core.store import Store
from classlens.dashboard.desk import Desk, attempt
from classlens.dashboard.text import plain
from classlens.dashboard.views.overview import LEAD_S, show_ranking
from classlens.dashboard.views.replay import add_episode, choose_view, verdict_buttons
from classlens.dashboard.views.seats import show_seats
from classlens.dashboard.widgets import player

QUEUES = {
    "Hands and stands": RANKED,
    "Off task": ("turning", "slumped", "phone"),
    "Other": ("discussing", "with_teacher", "writing", "reading", "listening"),
}
HISTORY_SHOWN = 15
ROOM_MODEL = "room-model.npz"


def show(desk: Desk) -> None:
    parts = {"Review": _review, "Seats": show_seats, "History": _history, "Adapt": _adapt}
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("Corrections", anchor=False)
        part = st.segmented_control("Part", list(parts), default="Review", required=True, label_visibility="collapsed")
        # The step that this page shows, and not one that another tab has made since.
        steps = Store(desk.lesson.folder).read_edits().steps
        last, what = (steps[-1][0].id, describe_step(steps[-1], {})) if steps else (None, "")
        st.button(
            "Undo",
            icon=":material/undo:",
            on_click=attempt,
            args=(desk.review.undo, last),
            kwargs={"done": f"Undone: {what}"},
            disabled=not steps,
            help=plain(what) or None,
        )
    if desk.seats.empty and part != "History":
        st.info("No students were found in this lesson, so there is nothing to correct.")
    else:
        parts[part or "Review"](desk)


def _review(desk: Desk) -> None:
    main, side = st.columns([3, 2], gap="medium")
    with side:
        kinds, view = QUEUES[st.selectbox("Queue", list(QUEUES))], choose_view(desk)
        show_ranking(desk, ["Rank", "Seat", "Name", "Hands", "Stands", "Reviewed"])
        if desk.students:
            with st.popover("Add a missed episode", icon=":material/add:"):
                add_episode(desk, None, desk.lesson.span_s[0])
    queue, skipped = review_queue(desk.lesson.episodes, kinds), desk.key("skipped")
    if queue.empty:
        main.success("Nothing of this kind is left to review.", icon=":material/done_all:")
        return
    episode = next(queue[st.session_state.get(skipped, 0) % len(queue) :][:1].itertuples())
    with main:
        what = f"{behaviour_words(episode.behaviour)}: {desk.labels[episode.seat]}"
        st.subheader(plain(f"{what}, {clock(episode.start_s)} to {clock(episode.end_s)}"), anchor=False)
        with st.container(horizontal=True, vertical_alignment="center"):
            verdict_buttons(desk, episode, "secondary")
            st.button(
                "Skip",
                type="tertiary",
                on_click=lambda: st.session_state.update({skipped: st.session_state.get(skipped, 0) + 1}),
            )
            sure = f"The model was {episode.confidence:.0%} sure. " if episode.confidence > 0 else ""
            st.caption(f"{sure}{len(queue)} left, the least certain first.")
        middle_s = min(episode.start_s + LEAD_S, (episode.start_s + episode.end_s) / 2)
        player(desk, "queue", view, [episode.seat], episode.seat, (middle_s, episode.seat), marks=False)


def _history(desk: Desk) -> None:
    history = desk.review.history()
    if history.empty:
        st.info("Nothing has been corrected yet.")
    if lost := (~history["matched"].astype(bool)).sum():
        st.warning(f"{counted(lost, 'correction')} fit no seat of this analysis. They are kept, and have no effect.")
    pages = -(-len(history) // HISTORY_SHOWN)
    first = HISTORY_SHOWN * (st.number_input("Page", 1, pages, width=150) - 1) if pages > 1 else 0
    for step in history.sort_values("matched", kind="stable")[first : first + HISTORY_SHOWN].itertuples():
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button(
                "Undo",
                step.id,
                type="tertiary",
                icon=":material/undo:",
                on_click=attempt,
                args=(desk.review.undo, step.id),
            )
            st.markdown(plain(step.what) + ("" if step.matched else " :orange-badge[No such seat]"), width="content")
            st.caption(plain(step.made[:16].replace("T", " ")))


def _adapt(desk: Desk) -> None:
    st.write(
        "Your accepted, rejected and added episodes can teach the model this room. It is tried on corrections that "
        "were kept aside, and saved only if it does better. About a hundred reviewed episodes make a start."
    )
    if st.button("Adapt the model to this room", type="primary"):
        from classlens.pipeline.adapt import adapt

        with st.spinner("Learning from your corrections"):
            result = adapt(desk.lesson.folder, desk.lesson.folder / ROOM_MODEL)
        st.dataframe(result.figures.round(2).rename(columns=str.capitalize), hide_index=True, placeholder="")
        if result.model:
            st.success("The new model is better. Choose it under Lessons when you add a lesson from this room.")
        else:
            st.info("The new model was no better, so the old one stays. Review more episodes and try again.")
