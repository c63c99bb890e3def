"""The charts, in plain Vega-Lite: building them through Altair costs a tenth of a second each."""

from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from classlens.analytics.wording import SERIES_STYLE, series
from classlens.core.intervals import clock, clock_ticks, runs

_CLOCK = "floor(datum.value / 60) + ':' + pad(floor(datum.value % 60), 2, '0', 'left')"
BLUE = "#0072B2"


def _data(table: pd.DataFrame) -> dict[str, Any]:
    return {"values": table.astype(object).where(table.notna(), None).to_dict("records")}


def _time(field: str, span_s: tuple[float, float]) -> dict[str, Any]:
    axis = {"labelExpr": _CLOCK, "values": clock_ticks(*span_s), "grid": False, "title": None}
    return {"field": field, "type": "quantitative", "axis": axis, "scale": {"domain": span_s, "nice": False}}


def _clicked(
    layers: list[dict[str, Any]], spans: pd.DataFrame, span_s: tuple[float, float], height: int, key: str
) -> float | None:
    """Show the layers under an invisible bar for each row of `spans`, and return the start of one that is clicked."""
    bars = {
        "data": _data(spans),
        "mark": {"type": "rect", "cursor": "pointer", "color": BLUE},
        "params": [
            {"name": "period", "select": {"type": "point", "fields": ["start_s"]}},
        ],
        "encoding": {
            "x": _time("start_s", span_s),
            "x2": {"field": "end_s"},
            "opacity": {"value": 0},
            "tooltip": [{"field": name, "type": "nominal"} for name in spans if not name.endswith("_s")],
        },
    }
    spec = {"layer": [*layers, bars], "height": height, "padding": {"top": 18, "left": 4, "right": 8, "bottom": 4}}
    chosen = st.vega_lite_chart(spec=spec, on_select="rerun", selection_mode="period", key=key).selection.period
    return chosen[0]["start_s"] if chosen else None


def _periods(table: pd.DataFrame) -> pd.DataFrame:
    return table[["start_s", "end_s"]].assign(Time=table["start_s"].map(clock) + " to " + table["end_s"].map(clock))


def attention_chart(attention: pd.DataFrame, questions: pd.DataFrame, key: str) -> float | None:
    span_s, shares = (attention["start_s"].iloc[0], attention["end_s"].iloc[-1]), series(attention)
    points = shares.assign(time_s=(attention["start_s"] + attention["end_s"]) / 2).melt("time_s", var_name="measure")
    names, legend = list(shares), {"orient": "bottom", "title": None, "symbolType": "stroke", "symbolSize": 500}
    styles = {
        channel: {"field": "measure", "type": "nominal", "legend": legend}
        | {"scale": {"domain": names, "range": [SERIES_STYLE[name][part] for name in names]}}
        for channel, part in (("color", "colour"), ("strokeDash", "dash"))
    }
    share = {
        "field": "value",
        "type": "quantitative",
        "title": None,
        "axis": {"format": "%"},
        "scale": {"domain": [0, 1]},
    }
    place = {"x": _time("time_s", span_s), "y": share}
    lines = {
        "data": _data(points),
        "mark": {"type": "line", "invalid": "break-paths-show-domains"},
        "encoding": place | styles,
    }
    dots = lines | {
        "mark": {"type": "circle", "size": 18, "opacity": 1},
        "encoding": place | {"color": styles["color"]},
    }
    first, after = runs((attention["coverage"] < 0.5).to_numpy())
    gaps = pd.DataFrame(
        {"start_s": attention["start_s"].to_numpy()[first], "end_s": attention["end_s"].to_numpy()[after - 1]}
    )
    start = {"x": _time("start_s", span_s)}
    asked = {
        "data": _data(questions[questions["start_s"].between(*span_s)][["start_s", "question"]]),
        "encoding": start,
    }
    layers: list[dict[str, Any]] = [
        {
            "data": _data(gaps),
            "mark": {"type": "rect", "color": "#E9EBEF"},
            "encoding": start | {"x2": {"field": "end_s"}},
        },
        asked | {"mark": {"type": "rule", "color": "#8A93A0", "strokeDash": [2, 3]}},
        lines,
        *([dots] if len(attention) <= 100 else []),
    ]
    if len(questions) <= 30:
        names_above = {"type": "text", "y": -8, "color": "#556", "limit": 60}
        layers.append(asked | {"mark": names_above, "encoding": start | {"text": {"field": "question"}}})
    told = _periods(attention).join(shares.map("{:.0%}".format, na_action="ignore").fillna("not known"))
    return _clicked(layers, told.assign(Grade=attention["grade"].fillna("none")), span_s, 280, key)


def engagement_chart(windows: pd.DataFrame, span_s: tuple[float, float], key: str) -> float | None:
    words = {1: "Low", 2: "Engaged", 3: "High"}
    rated = windows.dropna(subset="level")
    spans = _periods(rated).assign(Level=rated["level"].map(words), From=rated["basis"])
    order = {"domain": list(words.values())[::-1]}
    level = {"field": "Level", "type": "ordinal", "title": None}
    colour = level | {"scale": order | {"range": [BLUE, "#9ECAE1", "#E69F00"]}, "legend": None}
    encoding = {"x": _time("start_s", span_s), "x2": {"field": "end_s"}, "y": level | {"scale": order}, "color": colour}
    return _clicked([{"data": _data(spans), "mark": "bar", "encoding": encoding}], spans, span_s, 140, key)


def bars(values: pd.Series, texts: pd.Series, colours: list[str] | None = None) -> None:
    """One labelled bar a row, in the order given."""
    table = pd.DataFrame({"name": values.index, "value": values.array, "text": texts.array, "colour": colours or BLUE})
    x = {"field": "value", "type": "quantitative", "axis": None, "scale": {"domain": [0, 1.2 * np.max(table["value"])]}}
    fill = {"color": {"field": "colour", "type": "nominal", "scale": None}}
    spec = {
        "data": _data(table),
        "encoding": {"y": {"field": "name", "type": "nominal", "sort": None, "title": None}, "x": x},
        "layer": [
            {"mark": {"type": "bar", "cornerRadiusEnd": 3}, "encoding": fill},
            {"mark": {"type": "text", "align": "left", "dx": 4}, "encoding": {"text": {"field": "text"}}},
        ],
        "height": 26 * len(table) + 10,
    }
    st.vega_lite_chart(spec=spec)


def trend(table: pd.DataFrame, lessons: list[str], share: bool) -> None:
    """`table` has `lesson`, `line` and `value`. A lesson without a value breaks its line."""
    colours = {"range": [BLUE, "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#222222"]}
    line = {"field": "line", "type": "nominal", "title": None, "legend": {"orient": "bottom"}}
    value = {"field": "value", "type": "quantitative", "format": ".0%" if share else ".2~f"}
    encoding = {
        "x": {
            "field": "lesson",
            "type": "ordinal",
            "scale": {"domain": lessons},
            "title": None,
            "axis": {"labelAngle": -30},
        },
        "y": {"field": "value", "type": "quantitative", "title": None, "axis": {"format": "%" if share else "~f"}},
        "color": line | {"scale": colours},
        "shape": line,
        "tooltip": [{"field": "lesson"}, {"field": "line", "title": "of"}, value],
    }
    mark = {"type": "line", "point": {"size": 60}, "invalid": "break-paths-show-domains"}
    st.vega_lite_chart(spec={"data": _data(table), "mark": mark, "encoding": encoding, "height": 300})
