"""The script that Streamlit runs: choose a lesson and show it."""

import sys
from pathlib import Path

import streamlit as st

from classlens.core.errors import InputError
from classlens.dashboard.overview import show_overview
from classlens.dashboard.text import plain
from classlens.pipeline.lesson import Lesson, find_lessons


def main(root: Path) -> None:
    st.set_page_config(page_title="ClassLens", layout="wide")
    st.html("<style>.stMainBlockContainer {padding: 2.5rem 3rem; max-width: 1500px}</style>")
    folders = {folder.relative_to(root).as_posix(): folder for folder in find_lessons(root)}
    if not folders:
        st.title("No lessons yet", anchor=False)
        st.write(f"There is no lesson in {plain(str(root))}. Analyse one there, then reload this page:")
        st.code("classlens analyze lesson.mp4", language=None)
        return
    name = st.sidebar.selectbox("Lesson", list(folders)) if len(folders) > 1 else next(iter(folders))
    show_overview(Lesson(folders[name]))


try:
    main(Path(sys.argv[1]))
except InputError as error:
    st.error(plain(str(error)))
