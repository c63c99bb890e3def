"""What commands show in the terminal. Results go to stdout; progress and messages to stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    import pandas as pd

    from classlens.pipeline.lesson import Lesson

LOG_EVERY_S = 30


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def fail(message: str) -> NoReturn:
    say(f"Error: {message}")
    sys.exit(2)


def printable(text: str) -> str:
    """Without the control characters through which a name could drive the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float, float | None], None]]:
    """A bar with the time left; in a log, a line every half minute instead."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    console = Console(stderr=True)
    columns = (label, BarColumn(), TaskProgressColumn(), TimeRemainingColumn(compact=True), "left")
    with Progress(
        *columns, console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal
    ) as bar:
        task_id, next_line_s = bar.add_task(label, total=None, visible=False), LOG_EVERY_S
        task = bar.tasks[0]

        def update(done: float, total: float | None) -> None:
            nonlocal next_line_s
            bar.update(task_id, completed=done, total=total, visible=True)
            if not console.is_terminal and (task.elapsed or 0) > next_line_s and task.time_remaining is not None:
                say(f"{label}: {task.percentage:.0f}%, {task.time_remaining:.0f} s left")
                next_line_s += LOG_EVERY_S

        yield update


def print_table(table: "pd.DataFrame", title: str = "") -> None:
    import pandas as pd
    from rich import box
    from rich.console import Console
    from rich.table import Table

    shown = Table(title=printable(title), title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for name, dtype in table.dtypes.items():
        shown.add_column(
            str(name), justify="right" if pd.api.types.is_numeric_dtype(dtype) else "left", overflow="fold"
        )
    for row in table.itertuples(index=False):
        shown.add_row(*("" if pd.isna(v) else f"{v:.3f}" if isinstance(v, float) else printable(str(v)) for v in row))
    Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 200).print(shown)


def print_lesson(lesson: "Lesson") -> None:
    """The ranking, the notes and what to do next."""
    from classlens.analytics.wording import ranking, summary

    table = ranking(lesson.participation)
    if len(table):
        print_table(table.assign(Participation=table["Participation"].map("{:.2f}".format, na_action="ignore")))
    print(f"\n{printable(summary(lesson.lessons.iloc[0]))}", flush=True)
    for note in lesson.notes:
        say(f"Note: {note}")
    say(f'Saved in {lesson.folder}. See it with: classlens dashboard "{lesson.folder}"')
