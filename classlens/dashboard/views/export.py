"""Take a lesson's results elsewhere: a report, tables, coding software and video."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from classlens.analytics.interval_coding import METHODS
from classlens.core.errors import InputError
from classlens.dashboard.desk import Desk
from classlens.dashboard.shelf import playback_of
from classlens.dashboard.text import TABLE_MB, exact_clock, plain, seconds
from classlens.pipeline.report import report

TABLES = {
    "participation": "Participation ranking",
    "attention": "The class in each period",
    "seat_periods": "Each student in each period",
    "episodes": "Episodes",
    "intervals": "Interval codes, as in BOSS",
    "questions": "Questions",
    "engagement": "Engagement",
    "alerts": "Alerts",
    "seats": "Seats",
    "teacher": "Where the teacher was",
    "lessons": "Summary",
}
FORMATS = {"xlsx": "Excel", "csv": "CSV", "parquet": "Parquet"}
LONGEST_FILM_S = 600
"""A download is held in memory."""


def show(desk: Desk) -> None:
    st.title("Export", anchor=False)
    lesson, hidden = desk.lesson, st.toggle("Pseudonymous: codes in place of names, seats and student IDs")

    def download(label: str, make: Callable[[], bytes], name: str) -> None:
        st.download_button(label, make, f"{lesson.manifest.name}-{name}", icon=":material/download:", on_click="ignore")

    left, right = st.columns(2, gap="medium")
    with left.container(border=True):
        st.subheader("Tables", anchor=False)
        table, options = st.selectbox("Table", list(TABLES), format_func=TABLES.__getitem__), dict[str, Any]()
        if table == "intervals":
            longest_s = max(1, int(lesson.span_s[1] - lesson.span_s[0]))
            options["method"] = st.radio("Method", METHODS, format_func=str.capitalize, horizontal=True)
            options["interval_s"] = st.number_input("Seconds an interval", 1, longest_s, min(15, longest_s))
        format = st.radio("Format", list(FORMATS), format_func=FORMATS.__getitem__, horizontal=True)
        download(
            "Download the table",
            partial(lesson.export, table, format, pseudonymous_ids=hidden, **options),
            f"{table}.{format}",
        )
    with right.container(border=True):
        st.subheader("Report", anchor=False)
        st.write("One page to print or send, with the settings and model versions for a methods section.")
        download("Download the report", partial(report, lesson, pseudonymous_ids=hidden), "report.html")
    with right.container(border=True):
        st.subheader("Coding software", anchor=False)
        with st.container(horizontal=True):
            download("For ELAN", partial(lesson.export, "episodes", "eaf", pseudonymous_ids=hidden), "episodes.eaf")
            download("For BORIS", partial(lesson.export, "episodes", "boris", pseudonymous_ids=hidden), "boris.xlsx")
    if not hidden and (cameras := playback_of(lesson.folder).cameras()):
        with left.container(border=True):
            st.subheader("Video with overlays", anchor=False)
            if make := _film(desk, cameras):
                download("Download the video", make, "overlays.mp4")
    if lesson.manifest.finished and desk.students:
        with right.container(border=True):
            _agreement(desk)


def _film(desk: Desk, cameras: list[str]) -> Callable[[], bytes] | None:
    (first_s, last_s), columns = desk.lesson.span_s, st.columns(2)
    camera = st.selectbox("Camera", cameras) if cameras[1:] else cameras[0]
    typed = (
        columns[0].text_input("From", exact_clock(first_s)),
        columns[1].text_input("To", exact_clock(min(last_s, first_s + 60))),
    )
    blur = st.checkbox("Blur the heads and drop the sound")
    st.caption("A head that was not found is not blurred, and seats keep their labels. Watch it before you share it.")
    try:
        start_s, end_s = max(first_s, seconds(typed[0])), min(last_s, seconds(typed[1]))
        if not 0 < end_s - start_s <= LONGEST_FILM_S:
            raise InputError(
                f"Choose up to {LONGEST_FILM_S // 60} minutes of the lesson. `classlens export` writes more."
            )
        playback_of(desk.lesson.folder).film(camera, start_s, end_s, blur=blur)
    except InputError as error:
        st.warning(plain(str(error)))
        return None
    return lambda: b"".join(playback_of(desk.lesson.folder).film(camera, start_s, end_s, blur=blur))


def _agreement(desk: Desk) -> None:
    st.subheader("Agreement with a coder", anchor=False)
    uploads = {
        "events": st.file_uploader("The coder's events: a table, or from BORIS or ELAN", max_upload_size=5 * TABLE_MB)
    }
    if uploads["events"]:
        from classlens.pipeline.agree import agree

        uploads["codes"] = st.file_uploader(
            "If they use other codes: a table of code and behaviour", max_upload_size=TABLE_MB
        )
        with tempfile.TemporaryDirectory() as folder:
            paths = {name: Path(folder, name + Path(upload.name).suffix) for name, upload in uploads.items() if upload}
            for name, path in paths.items():
                path.write_bytes(uploads[name].getvalue())  # type: ignore[union-attr]
            found = agree(desk.lesson.folder, paths["events"], codes=paths.get("codes"))
        table = found.table.round(2).rename(
            columns=lambda name: name.replace("_", " ").capitalize().replace("Icc", "ICC")
        )
        st.dataframe(table, hide_index=True, placeholder="")
        st.caption(plain(" ".join(found.notes)))
