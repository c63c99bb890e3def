"""One lesson at a glance: the chart, the ranking, the seat map and the alerts. Everything leads to its footage."""

from datetime import date

import pandas as pd
import streamlit as st

from classlens.analytics import wording
from classlens.analytics.students import student_totals
from classlens.dashboard.charts import attention_chart
from classlens.dashboard.desk import Desk, attempt
from classlens.dashboard.text import plain
from classlens.dashboard.widgets import map_frame, seat_map

PERIODS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300)
MOST_PERIODS = 1100
ALERTS_SHOWN = 12
LEAD_S = 2.0
"""A replay begins this long before its episode."""
_COUNTS = {"Hands": "hand_raised", "Stands": "standing"}


def show(desk: Desk) -> None:
    lesson = desk.lesson
    title, settings = st.columns([5, 1], vertical_alignment="center")
    title.title(plain(lesson.manifest.name), anchor=False)
    if lesson.manifest.finished:
        with settings.popover("Settings", icon=":material/tune:", width="stretch"):
            _settings(desk)
    if not desk.students:
        st.info(plain(" ".join(lesson.notes)), icon=":material/person_off:")
        st.page_link(desk.pages["Replay"], label="See what the camera showed", icon=":material/play_circle:")
        return
    figures = wording.figures(lesson.lessons.iloc[0])
    for column, (label, value) in zip(st.columns(len(figures)), figures.items(), strict=True):
        column.metric(label, value)
    if notes := lesson.notes[1:] if lesson.manifest.live else lesson.notes:
        with st.expander(
            f"{wording.counted(len(notes), 'note')} on this lesson", len(notes) < 3, icon=":material/info:"
        ):
            st.markdown("\n".join(f"- {plain(note)}" for note in notes))
    if (attention := lesson.attention)["attention"].notna().any():
        st.subheader("Attention", anchor=False)
        if (time_s := attention_chart(attention, lesson.questions, desk.key("attention"))) is not None:
            desk.replay(time_s)
        st.caption(
            "Shares of the students seen. Click a period to watch it. "
            "Upright lines are questions; grey marks where under half of the class was seen."
        )
    left, right = st.columns([11, 9], gap="medium") if map_frame(desk) else (st.container(), None)
    with left:
        st.subheader("Participation ranking", anchor=False)
        show_ranking(desk)
    if right:
        with right:
            _heat_map(desk)
    _alerts(desk)


def show_ranking(desk: Desk, columns: list[str] | None = None) -> None:
    participation = desk.lesson.participation
    table = wording.ranking(participation)
    bar = st.column_config.ProgressColumn(format="%.2f", min_value=0, max_value=1, width=105)
    shown = [name for name in table if name in (columns or set(table) - {"Questions seen"})]
    options = {"hide_index": True, "placeholder": "", "on_select": "rerun", "selection_mode": "single-cell"}
    chosen = st.dataframe(table[shown], column_config={"Participation": bar}, key=desk.key("ranking"), **options)  # type: ignore[call-overload]
    st.caption("Click a count to watch it, or a student to see more.")
    for row, column in chosen.selection.cells:
        seat, episodes = participation["seat"][row], desk.lesson.episodes
        starts_s = episodes["start_s"][(episodes["seat"] == seat) & (episodes["behaviour"] == _COUNTS.get(column))]
        if len(starts_s):
            st.session_state[desk.key("kinds")] = [_COUNTS[column]]
            desk.replay(starts_s.min() - LEAD_S, seat)
        desk.go("Student", student=seat)


def _heat_map(desk: Desk) -> None:
    totals, counts = student_totals(desk.lesson.seat_periods), desk.lesson.participation.set_index("seat")
    measures = {
        "Participation": (counts["participation"], "{:.2f}"),
        "Looking up": (totals["looking_up"], "{:.0%}"),
        "Attention": (totals["attention"], "{:.0%}"),
        "Time seen": (totals["seen_s"] / desk.lesson.lessons["duration_s"][0], "{:.0%}"),
    }
    known = [name for name, (values, _) in measures.items() if values.notna().any()]
    st.subheader("Seats", anchor=False)
    place = st.container()
    name = st.segmented_control("Shade by", known, default=known[0], required=True, label_visibility="collapsed")
    values, pattern = measures[name or known[0]]
    heat = ((values - values.min()) / (values.max() - values.min())).fillna(0.5).where(values.notna())
    with place:
        result = seat_map(desk, "heat", heat, values.dropna().map(pattern.format).to_dict())
    if result.seat in desk.students:
        desk.go("Student", student=result.seat)


def _alerts(desk: Desk) -> None:
    if (alerts := desk.lesson.alerts).empty:
        return
    st.subheader("Alerts", anchor=False)
    # The class's come first, then the longest.
    longest = alerts.assign(short=alerts["start_s"] - alerts["end_s"]).sort_values(["alert", "short"])[:ALERTS_SHOWN]
    longest = longest.sort_values("start_s")
    for alert, line in zip(longest.itertuples(), wording.alert_lines(longest, desk.seats), strict=True):
        if st.button(plain(line), icon=":material/play_arrow:", type="tertiary", key=f"alert-{alert.Index}"):
            desk.replay(alert.start_s, None if pd.isna(alert.seat) else alert.seat)
    if len(alerts) > ALERTS_SHOWN:
        st.caption(f"The longest {ALERTS_SHOWN} of {len(alerts)}. Export has them all.")


def _settings(desk: Desk) -> None:
    manifest, first = desk.lesson.manifest, desk.lesson.attention.iloc[0]
    length_s, period_s = (
        desk.lesson.lessons["duration_s"][0],
        manifest.settings.period_s or first["end_s"] - first["start_s"],
    )

    def saved(name: str, convert: type = float) -> dict[str, object]:
        key = desk.key(f"{name}-{getattr(manifest.settings, name, None) or getattr(manifest, name, None)}")
        return {
            "key": key,
            "on_change": lambda: attempt(desk.review.change, **{name: convert(st.session_state[key] or convert())}),
        }

    periods_s = sorted({period_s, *(s for s in PERIODS_S if 2 <= length_s / s <= MOST_PERIODS)})
    st.selectbox("Period", periods_s, periods_s.index(period_s), lambda s: f"{s:g} seconds", **saved("period_s"))  # type: ignore[call-overload]
    st.slider(
        "The most that expression weighs in attention",
        0.0,
        0.9,
        manifest.settings.expression_weight,
        0.05,
        **saved("expression_weight"),
    )  # type: ignore[call-overload]
    st.multiselect(
        "On task",
        list(wording.BEHAVIOUR_COLOURS),
        manifest.settings.on_task,
        wording.behaviour_words,
        **saved("on_task", tuple),
    )  # type: ignore[call-overload]
    st.text_input("Class", manifest.class_name or "", max_chars=100, **saved("class_name", str))  # type: ignore[call-overload]
    day = pd.to_datetime((manifest.date or "")[:10], errors="coerce")
    st.date_input("Date", None if pd.isna(day) else day, date(1970, 1, 1), **saved("date", str))  # type: ignore[call-overload]
