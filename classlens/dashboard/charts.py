"""The per-period attention chart."""

import altair as alt
import pandas as pd

from classlens.core.intervals import clock

SERIES = {
    "looking_up_share": "Looking up",
    "on_task_share": "On task",
    "attention": "Attention",
    "coverage": "Seats seen",
}
COLOURS = {"Looking up": "#0072B2", "On task": "#009E73", "Attention": "#D55E00", "Seats seen": "#BBBBBB"}
"""Okabe and Ito's palette, which colour-blind readers can tell apart."""
_CLOCK = "floor(datum.value / 60) + ':' + pad(floor(datum.value % 60), 2, '0', 'left')"
_TICKS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600)


def attention_chart(attention: pd.DataFrame, questions: pd.DataFrame) -> alt.LayerChart:
    start_s, end_s = attention["start_s"].min(), attention["end_s"].max()
    shares = attention[list(SERIES)].dropna(axis=1, how="all").rename(columns=SERIES)
    # Without faces, attention is one of the other lines, and would only hide it.
    if any(
        "Attention" in shares and shares["Attention"].equals(shares.get(name)) for name in ("On task", "Looking up")
    ):
        shares = shares.drop(columns="Attention")
    periods = attention["start_s"].map(clock) + " to " + attention["end_s"].map(clock)
    points = shares.assign(
        time_s=(attention["start_s"] + attention["end_s"]) / 2, Period=periods, Grade=attention["grade"].fillna("none")
    )
    step_s = next((s for s in _TICKS_S if (end_s - start_s) / s <= 12), _TICKS_S[-1])
    axis = alt.Axis(labelExpr=_CLOCK, values=list(range(0, int(end_s) + 1, step_s)), grid=False)
    x = alt.X(
        "time_s:Q", title="Time (minutes:seconds)", axis=axis, scale=alt.Scale(domain=[start_s, end_s], nice=False)
    )
    colours = alt.Scale(domain=list(shares), range=[COLOURS[name] for name in shares])
    lines = (
        alt.Chart(points.melt(["time_s", "Period", "Grade"], var_name="Measure", value_name="Share"))
        .mark_line(point=len(attention) <= 100)
        .encode(
            x=x,
            y=alt.Y("Share:Q", title="Share of those seen", axis=alt.Axis(format="%"), scale=alt.Scale(domain=[0, 1])),
            color=alt.Color("Measure:N", scale=colours, legend=alt.Legend(orient="bottom", title=None)),
            tooltip=["Period:N", "Measure:N", alt.Tooltip("Share:Q", format=".0%"), "Grade:N"],
        )
    )
    asked = questions[questions["start_s"].between(start_s, end_s)]
    marks = alt.Chart(pd.DataFrame({"time_s": asked["start_s"], "Question": asked["question"]})).encode(
        x=x, tooltip="Question:N"
    )
    rules = marks.mark_rule(color="#888888", strokeDash=[3, 3])
    labels = marks.mark_text(y=-8, color="#555555", limit=70).encode(text="Question:N")
    return alt.LayerChart(layer=[rules, lines, *([labels] if len(asked) <= 30 else [])], height=420)
