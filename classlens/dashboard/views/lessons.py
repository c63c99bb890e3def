"""Every lesson in the folder, and adding one."""

import tempfile
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from classlens.analytics.wording import figures
from classlens.core.errors import InputError
from classlens.core.store import Store
from classlens.dashboard.desk import Desk
from classlens.dashboard.text import TABLE_MB, plain, seconds
from classlens.dashboard.views.corrections import ROOM_MODEL
from classlens.dashboard.widgets import data_address, picture
from classlens.pipeline.folders import LESSONS
from classlens.pipeline.jobs import Job, first_frame
from classlens.pipeline.lesson import Lesson

TABLES = {
    "questions": "Questions: question, start_s",
    "roster": "Roster: seat, name, student_id",
    "codes": "A coder's own codes: code, behaviour",
}
_jobs: list[Job] = []
"""Shared by every tab, so that a reload finds them."""


def show(desk: Desk) -> None:
    st.title("Lessons" if desk.lessons else "Welcome to ClassLens", anchor=False)
    if desk.lessons:
        _list(desk)
    else:
        st.write(
            "Give it a video of a class, filmed from the front, and it shows who raised a hand, who answered and who "
            "was looking up. Nothing leaves this computer."
        )
        if st.button("Try a simulated lesson", icon=":material/science:"):
            from classlens.pipeline.demo import demo

            with st.spinner("Simulating"):
                demo(_home(desk) / "demo")
            st.rerun()
    st.fragment(_progress, run_every=1 if any(job.running for job in _jobs) else None)(desk)
    with st.container(border=True):
        if Store(desk.root).is_lesson:
            st.caption("To add lessons here, start the dashboard on the folder that holds this one.")
        else:
            _add(desk)


def _home(desk: Desk) -> Path:
    return (
        desk.root
        if any(folder.parent == desk.root for folder in desk.lessons.values()) or desk.root.name == LESSONS.name
        else desk.root / LESSONS
    )


@lru_cache(4096)
def _row(folder: Path, _changed_ns: int) -> dict[str, Any]:
    try:
        lesson = Lesson(folder)
        about = {"Class": lesson.manifest.class_name, "Date": (lesson.manifest.date or "")[:10] or None}
        return about | figures(lesson.lessons.iloc[0]) | {"State": "Recording" if lesson.manifest.live else None}
    except InputError:
        return {"State": "Unfinished or damaged"}


def _list(desk: Desk) -> None:
    rows = [{"Lesson": name} | _row(folder, Store(folder).changed_ns) for name, folder in desk.lessons.items()]
    table = pd.DataFrame(rows).dropna(axis=1, how="all")
    chosen = st.dataframe(table, hide_index=True, placeholder="", on_select="rerun", selection_mode="single-cell")
    st.caption("Click a lesson to open it.")
    for row, _ in chosen.selection.cells:
        st.session_state["open"] = table["Lesson"][row]
        desk.go("Overview")


def _progress(desk: Desk) -> None:
    for job in list(_jobs):
        with st.container(horizontal=True, vertical_alignment="center"):
            if job.running:
                st.progress(job.share, plain(f"Analysing {job.name}: {job.share:.0%}"))
                st.button("Stop", f"stop-{id(job)}", on_click=job.cancel)
            elif job.error:
                st.error(plain(job.error))
                st.button("Dismiss", f"dismiss-{id(job)}", on_click=_jobs.remove, args=(job,))
            else:
                _jobs.remove(job)
                st.session_state["open"], st.session_state["done"] = job.folder, plain(f"{job.name} is ready.")
                st.session_state["page"] = "Overview"
                st.rerun()


def _add(desk: Desk) -> None:
    st.subheader("Add a lesson", anchor=False)
    turn = st.session_state.setdefault("added", 0)
    left, right = st.columns(2, gap="medium")
    typed = left.text_input(
        "A video, a folder of pictures or coded events on this computer", placeholder="Its path", key=f"path-{turn}"
    )
    uploads = right.file_uploader(
        "Or upload it; the parts of one video in order", accept_multiple_files=True, key=f"files-{turn}"
    )
    with st.expander("Options"):
        columns = st.columns(3)
        options: dict[str, Any] = {"class_name": columns[0].text_input("Class", max_chars=100) or None}
        times = {
            "start_s": columns[1].text_input("Start at", placeholder="0:00"),
            "end_s": columns[2].text_input("End at"),
        }
        tables = {
            name: column.file_uploader(label, max_upload_size=TABLE_MB, key=f"{name}-{turn}")
            for column, (name, label) in zip(st.columns(3), TABLES.items(), strict=True)
        }
        options["faces"] = None if st.checkbox("Read faces, for expression and engagement", True) else False
        if models := {name: path for name, folder in desk.lessons.items() if (path := folder / ROOM_MODEL).exists()}:
            options["model"] = models.get(st.selectbox("Use the model adapted on", list(models), None) or "")
    if "scratch" not in st.session_state:  # It is removed with the session, or once the job that takes it over ends.
        st.session_state["scratch"] = tempfile.TemporaryDirectory(prefix="classlens-")
    scratch = Path(st.session_state["scratch"].name)
    if not (typed.strip() or uploads):
        del st.session_state["scratch"]
        st.button("Analyse", type="primary", disabled=True)
        return
    options |= {name: seconds(text) for name, text in times.items() if text.strip()}

    def inputs() -> list[Path]:
        return [_keep(upload, scratch) for upload in uploads] or [
            desk.root / Path(typed.strip().strip("\"'")).expanduser()
        ]

    if st.toggle("Leave out students who have not consented"):
        options["exclude"] = _draw_exclusions(inputs(), options.get("start_s", 0.0))
    if st.button("Analyse", type="primary"):
        options |= {name: _keep(upload, scratch) for name, upload in tables.items() if upload}
        if Store(source := inputs()[0]).is_lesson and source not in desk.lessons.values():
            options["out"] = _home(desk) / source.resolve().name
        _jobs.append(Job(inputs(), options | {"within": _home(desk)}, st.session_state.pop("scratch")))
        st.session_state["added"] += 1
        st.rerun()


def _keep(upload: Any, scratch: Path) -> Path:
    path = scratch / upload.file_id / Path(upload.name.replace("\\", "/")).name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(upload.getbuffer())
    return path


@lru_cache(1)
def _first_frame(inputs: tuple[Path, ...], start_s: float) -> tuple[str, tuple[int, int]]:
    rgb = first_frame(inputs, start_s)
    return data_address(rgb, "jpeg"), (rgb.shape[1], rgb.shape[0])


def _draw_exclusions(inputs: list[Path], start_s: float) -> list[list[float]]:
    (image, size_px), drawn = (
        _first_frame(tuple(inputs), start_s),
        st.session_state.setdefault(f"{inputs}{start_s}", []),
    )
    st.caption("Drag a box around each one's head, with room for it to move. They are never analysed, and are covered.")
    if box := picture("exclude", image, size_px, boxes=drawn, mode="box").box:
        drawn.append(box)
        st.rerun()
    st.button("Remove the last box", on_click=drawn.pop, disabled=not drawn)
    return [(np.multiply(box, np.tile(size_px, 2))).round(1).tolist() for box in drawn]
