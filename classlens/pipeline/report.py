"""One self-contained HTML page about a lesson, made to be printed."""

from importlib.resources import files

import jinja2
import numpy as np
import pandas as pd

from classlens.analytics import wording
from classlens.analytics.pseudonyms import pseudonymous
from classlens.core.intervals import clock, clock_ticks, runs
from classlens.core.paths import PathLike
from classlens.core.store import Store
from classlens.pipeline.export import refuse_to_overwrite, save, shown_as
from classlens.pipeline.lesson import Lesson

WIDTH, HEIGHT = 900, 240


def report(lesson: Lesson | PathLike, out: PathLike | None = None, *, pseudonymous_ids: bool = False) -> bytes:
    """It holds no picture of the class. With `pseudonymous_ids` it holds no name either, nor the notes, which may."""
    lesson = lesson if isinstance(lesson, Lesson) else Lesson(lesson)
    manifest, tables = (
        lesson.manifest,
        {name: lesson.table(name) for name in ("seats", "participation", "alerts", "questions")},
    )
    if pseudonymous_ids:
        tables = {name: pseudonymous(table, shown_as(lesson)) for name, table in tables.items()}
    paths = {"model", "engagement_model"}
    template = jinja2.Template(files("classlens.pipeline").joinpath("report.html").read_text("utf-8"), autoescape=True)
    page = template.render(
        manifest=manifest,
        figures=wording.figures(lesson.lessons.iloc[0]),
        notes=[] if pseudonymous_ids else lesson.notes,
        chart=_chart(lesson),
        ranking=_cells(wording.ranking(tables["participation"])),
        questions=_cells(wording.questions(tables["questions"])),
        alerts=wording.alert_lines(tables["alerts"], tables["seats"]),
        settings=manifest.settings.model_dump(exclude={"exclude", *paths}, exclude_none=True),
        adapted=manifest.settings.model is not None,
        corrections=len(Store(lesson.folder).read_edits().steps),
        participation=tables["participation"],
    ).encode(errors="replace")
    if out is not None:
        refuse_to_overwrite(lesson, out)
        save(page, out, "html")
    return page


def _cells(table: pd.DataFrame) -> list[list[str]]:
    def text(value: object) -> str:
        return "" if pd.isna(value) else f"{value:.2f}" if isinstance(value, float) else str(value)

    return (
        [list(table), *([text(value) for value in row] for row in table.itertuples(index=False))] if len(table) else []
    )


def _chart(lesson: Lesson) -> dict[str, object] | None:
    attention, span_s = lesson.attention, lesson.span_s
    if attention["attention"].isna().all():
        return None

    def x(time_s: object) -> np.ndarray:
        return np.interp(np.asarray(time_s, float), span_s, (0, WIDTH)).round(1)

    lines, middles = [], x((attention["start_s"] + attention["end_s"]) / 2)
    for name, shares in wording.series(attention).items():
        y = HEIGHT * (1 - shares.to_numpy())
        stretches = [np.c_[middles[a:b], y[a:b]] for a, b in zip(*runs(np.isfinite(y)), strict=True)]
        path = " ".join("M" + "L".join(f"{a:.1f},{b:.1f}" for a, b in points) + "h0.1" for points in stretches)
        lines.append({"name": name, "path": path, **wording.SERIES_STYLE[str(name)]})
    asked = lesson.questions[lesson.questions["start_s"].between(*span_s)]
    ticks = [(x(time_s), clock(time_s)) for time_s in clock_ticks(*span_s)]
    return {"width": WIDTH, "height": HEIGHT, "lines": lines, "ticks": ticks, "questions": x(asked["start_s"])}
