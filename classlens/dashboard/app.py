"""The script that Streamlit runs: choose a lesson and a page, and follow the lesson as it changes."""

import sys
import time
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Any

import streamlit as st

from classlens.core.errors import InputError
from classlens.core.store import Store
from classlens.dashboard.desk import Desk
from classlens.dashboard.live import STALLED_S, show_live
from classlens.dashboard.shelf import prepare, review_of
from classlens.dashboard.text import plain
from classlens.pipeline.lesson import find_lessons

ONE_LESSON = ("Overview", "Replay", "Student", "Questions", "Corrections", "Export")
ALL_LESSONS = ("Lessons", "Compare")
LIVE_POLL_S, POLL_S = 0.4, 2.0


def main(root: Path) -> None:
    st.set_page_config(page_title="ClassLens", layout="wide", initial_sidebar_state=200)
    st.html(Path(__file__).with_name("web") / "page.css")
    lessons = {
        root.name if folder == root else folder.relative_to(root).as_posix().removeprefix("lessons/"): folder
        for folder in find_lessons(root)
    }
    chosen = _choose(lessons)
    pages: dict[str, Any] = {}
    desk = Desk(root, lessons, chosen, pages)
    sections: dict[str, tuple[str, ...]] = (
        {"This lesson": ONE_LESSON, "Study": ALL_LESSONS} if lessons else {"": ("Lessons",)}
    )
    for name in chain(*sections.values()):  # Without icons: Streamlit would fetch them from Google, for the tab.
        show = partial(_show, name, desk)
        pages[name] = st.Page(show, title=name, url_path=name.lower(), default=not pages)
    page = st.navigation({title: [pages[name] for name in names] for title, names in sections.items()})
    if (wanted := st.session_state.pop("page", None)) in pages:
        st.switch_page(pages[wanted])
    page.run()


def _choose(lessons: dict[str, Path]) -> str | None:
    """The address keeps the choice, so that a reload or a second tab opens the same lesson."""
    if not lessons:
        return None
    opened = st.session_state.pop("open", None)
    wanted = next((name for name, folder in lessons.items() if opened in (name, folder)), None)
    wanted = wanted or st.session_state.get("lesson") or st.query_params.get("lesson")
    newest = max(lessons, key=lambda name: ((lessons[name] / "tables").exists(), Store(lessons[name]).changed_ns))
    st.session_state["lesson"] = wanted if wanted in lessons else newest
    chosen = st.sidebar.selectbox("Lesson", list(lessons), key="lesson")
    if st.query_params.get("lesson") != chosen:
        st.query_params["lesson"] = chosen
    return chosen


def _show(name: str, desk: Desk) -> None:
    with st.container():  # Always there, so that a message does not move, and so restart, what follows.
        if refusal := st.session_state.pop("refusal", None):
            st.error(refusal)
        if done := st.session_state.pop("done", None):
            st.toast(done)
    try:
        if name in ONE_LESSON:
            store = Store(desk.lessons[desk.chosen or ""])
            review_of(store.folder).refresh()
            shown_ns = store.changed_ns  # Before the lesson is read, or a change in between would never be shown.
            live = not desk.lesson.manifest.finished
            st.fragment(_follow, run_every=LIVE_POLL_S if live else POLL_S)(store, shown_ns, time.time())
            show_live(desk)
        import_module(f"classlens.dashboard.views.{name.lower()}").show(desk)
        if name in ONE_LESSON:
            prepare(desk.lesson.folder, desk.lesson.manifest.finished)
    except InputError as error:
        st.error(plain(str(error)))


def _follow(store: Store, shown_ns: int, shown_s: float) -> None:
    """A recorder, an analysis or another tab may have written new tables; or a recorder has stopped writing them."""
    if (
        not store.is_lesson
        or store.changed_ns != shown_ns
        or (time.time() > shown_s + STALLED_S and store.read_manifest().live)
    ):
        st.rerun()


main(Path(sys.argv[1]))
