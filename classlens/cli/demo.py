"""The demo command."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from classlens.cli.output import print_lesson, say

app = Typer()


@app.command()
def demo(
    out: Annotated[Path | None, Option(metavar="DIR", help="The lesson folder. Default: lessons/demo.")] = None,
    no_open: Annotated[bool, Option("--no-open", help="Write the lesson and exit.")] = False,
) -> None:
    """Simulate a lesson in a lab, analyse it and open the dashboard."""
    from classlens.pipeline.demo import demo

    say("Simulating six minutes of a lesson ...")
    lesson = demo(out)
    print_lesson(lesson)
    if not no_open:
        from classlens.dashboard.server import serve

        serve(lesson.folder)
