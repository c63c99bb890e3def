"""Commands that analyse, show and export lessons."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from classlens.cli.output import print_lesson, progress_bar, say
from classlens.core.errors import InputError
from classlens.core.vocabulary import TABLES

app = Typer()


@app.command()
def analyze(
    inputs: Annotated[
        list[str],
        Argument(
            metavar="INPUT...",
            help="A video or its parts, an RTSP address, a folder of frames, skeletons, coded events or a lesson.",
        ),
    ],
    out: Annotated[Path | None, Option(metavar="DIR", help="The lesson folder. Default: lessons/NAME.")] = None,
    room: Annotated[Path | None, Option(metavar="FILE", help="A room file, for its seats and sensors.")] = None,
    questions: Annotated[
        Path | None, Option(metavar="FILE", help="A table: question, start_s and optionally end_s.")
    ] = None,
    roster: Annotated[
        Path | None, Option(metavar="FILE", help="A table: seat, name and optionally student_id.")
    ] = None,
    start: Annotated[float | None, Option(metavar="S", help="Leave out what comes before this second.")] = None,
    end: Annotated[float | None, Option(metavar="S", help="Leave out what comes after this second.")] = None,
    period: Annotated[
        float | None, Option(metavar="S", help="Seconds a period. Default: 30, or less in a short clip.")
    ] = None,
    frame_interval: Annotated[
        float | None,
        Option(
            metavar="S", help="Seconds between a folder's pictures (default 1) or a video's analysed frames (0.25)."
        ),
    ] = None,
    no_faces: Annotated[bool, Option("--no-faces", help="Never analyse faces.")] = False,
) -> None:
    """Analyse a lesson and print the participation ranking."""
    from classlens.pipeline.analyze import analyze

    with progress_bar("Analysing") as on_progress:
        lesson = analyze(
            inputs,
            out,
            room=room,
            questions=questions,
            roster=roster,
            on_progress=on_progress,
            start_s=start,
            end_s=end,
            period_s=period,
            frame_interval_s=frame_interval,
            faces=False if no_faces else None,
        )
    print_lesson(lesson)


@app.command()
def dashboard(
    folder: Annotated[
        Path | None, Argument(metavar="[DIR]", help="A lesson, or a folder of them. Default: here.")
    ] = None,
    port: Annotated[int | None, Option(min=1, max=65535, help="Default: the first free one from 8501.")] = None,
    no_open: Annotated[bool, Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Show lessons in the browser, on this computer only."""
    from classlens.dashboard.server import serve

    serve(folder, port, open_browser=not no_open)


@app.command()
def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="The lesson.")],
    table: Annotated[str, Option(metavar="NAME", help=", ".join(TABLES))],
    format: Annotated[
        str | None, Option(metavar="csv|xlsx|parquet", help="Default: by --out's suffix, or csv.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: standard output.")] = None,
) -> None:
    """Write one of a lesson's tables."""
    from classlens.pipeline.lesson import Lesson

    if out is None and format not in (None, "csv") and sys.stdout.isatty():
        raise InputError(f"A terminal cannot show {format}. Name a file with --out.")
    content = Lesson(folder).export(table, format, out)
    if out is None:
        sys.stdout.buffer.write(content)
    else:
        say(f"Wrote {out}.")


@app.command()
def detect(images: Annotated[list[str], Argument(metavar="IMAGE...", help="Still pictures.")]) -> None:
    """Print one JSON line for each person in each picture."""
    from classlens.pipeline.detect import people_in

    for person in people_in(images):
        print(json.dumps(person))
