"""The two parts drawn in the browser: the player with its ribbon, and the picture with labels that can be clicked."""

import base64
import io
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st
from PIL import Image

from classlens.analytics.ribbon import UNSEEN, ribbon
from classlens.analytics.wording import BEHAVIOUR_COLOURS, behaviour_words
from classlens.core.intervals import clock, clock_ticks
from classlens.core.store import Store
from classlens.dashboard.desk import Desk, attempt
from classlens.dashboard.films import film_address
from classlens.pipeline.lesson import Lesson

WEB = Path(__file__).with_name("web")
HEAT = np.array([(255, 247, 225), (158, 202, 225), (8, 69, 148)])
"""Light to dark, so that it reads without colour."""


@cache
def _component(name: str) -> Any:
    parts = {kind: (WEB / f"{name}.{kind}").read_text("utf-8") for kind in ("html", "css", "js")}
    return st.components.v2.component(f"classlens_{name}", **parts)  # type: ignore[arg-type]


def data_address(rgb: np.ndarray, format: str) -> str:
    Image.fromarray(rgb).save(file := io.BytesIO(), format)
    return f"data:image/{format};base64,{base64.b64encode(file.getvalue()).decode()}"


@lru_cache(16)
def _ribbon(folder: Path, seats: tuple[str, ...], _changed_ns: int) -> tuple[str, list[str]]:
    lesson = Lesson(folder)
    episodes = lesson.episodes
    shown = set(episodes["behaviour"][episodes["seat"].isin(seats)])
    return data_address(ribbon(episodes, list(seats), lesson.span_s), "png"), [
        b for b in BEHAVIOUR_COLOURS if b in shown
    ]


def player(
    desk: Desk,
    key: str,
    view: str | None,
    seats: Sequence[str],
    focus: str | None = None,
    cue: tuple[float, object] | None = None,
    marks: bool = True,
) -> Any:
    """Without a `view`, the ribbon alone. The result's `picked` is a seat and a time that were clicked on it."""
    lesson, span_s = desk.lesson, desk.lesson.span_s
    picture, behaviours = _ribbon(lesson.folder, tuple(seats), Store(lesson.folder).changed_ns) if seats else ("", [])
    data = {
        "address": film_address(lesson.folder),
        "view": view,
        "focus": focus,
        "edits": lesson.manifest.edits,
        "span": span_s,
        "cue": cue,
        "marks": marks,
        "ribbon": picture,
        "seats": [[seat, desk.labels[seat]] for seat in seats],
        "ticks": [[time_s, clock(time_s)] for time_s in clock_ticks(*span_s)],
        "questions": lesson.questions[["start_s", "question"]].to_numpy().tolist(),
        "legend": [
            *([behaviour_words(b), BEHAVIOUR_COLOURS[b]] for b in behaviours),
            ["Not seen or not known", UNSEEN],
        ],
    }
    key = desk.key(key).replace("__", "_ _")  # Streamlit keeps a double underscore for itself.

    def mark() -> None:
        if (time_s := st.session_state[key].get("marked")) is not None:
            attempt(desk.review.mark_question, time_s, done=f"Marked a question at {clock(time_s)}.")

    callbacks = {"on_marked_change": mark, "on_picked_change": lambda: None, "on_rested_change": lambda: None}
    return _component("player")(key=key, data=data, **callbacks)


def picture(key: str, image: str, size: tuple[float, float], **drawn: object) -> Any:
    """`labels` and `boxes` are placed by fractions. The result has a `seat` or `point` clicked, or a `box` drawn."""
    callbacks = {f"on_{event}_change": lambda: None for event in ("seat", "point", "box")}
    data = {"image": image, "size": size, "labels": [], "boxes": [], "mode": "seat"} | drawn
    return _component("picture")(key=key.replace("__", "_ _"), data=data, **callbacks)


def map_frame(desk: Desk) -> tuple[str, np.ndarray, np.ndarray, tuple[float, float]] | None:
    """The seat map's picture, the x and y of its top left and bottom right, and its shape. None without places."""
    xy = desk.seats[["x", "y"]].dropna().to_numpy()
    if still := desk.lesson.still:
        return (
            f"data:image/jpeg;base64,{base64.b64encode(still[0].read_bytes()).decode()}",
            np.zeros(2),
            np.array(still[1]),
            still[1],
        )
    if not len(xy):
        return None
    margin = np.maximum(0.15 * np.ptp(xy, axis=0), 0.5)
    (left, low), (right, high) = xy.min(0) - margin, xy.max(0) + margin
    # A picture's y grows downwards; a room's grows away from the front, which is drawn at the bottom.
    downwards = desk.lesson.manifest.sources[0].size_px and not (
        desk.lesson.manifest.room and desk.lesson.manifest.room.seats
    )
    return "", np.array([left, low if downwards else high]), np.array([right, high if downwards else low]), (16, 10)


def seat_map(
    desk: Desk, key: str, heat: pd.Series | None = None, texts: Mapping[str, str] = {}, mode: str = "seat"
) -> Any:
    """`heat` runs from 0 to 1, by seat."""
    if (frame := map_frame(desk)) is None:
        return None
    image, corner, far_corner, size = frame
    labels = []
    for seat in desk.seats.dropna(subset=["x", "y"]).itertuples():
        x, y = (np.array([seat.x, seat.y]) - corner) / (far_corner - corner)
        value = np.nan if heat is None else heat.get(seat.seat, np.nan)
        fill = [np.interp(value, (0, 0.5, 1), channel) for channel in HEAT.T] if pd.notna(value) else (255, 255, 255)
        text = seat.seat if pd.isna(seat.name) else seat.name
        labels.append(
            {
                "seat": seat.seat,
                "x": x,
                "y": y,
                "text": text,
                "value": texts.get(seat.seat, ""),
                "title": desk.labels[seat.seat],
            }
            | {"fill": "rgb({:.0f} {:.0f} {:.0f})".format(*fill), "dark": bool(sum(fill) < 450)}
        )
    return picture(desk.key(key), image, size, labels=labels, mode=mode)
