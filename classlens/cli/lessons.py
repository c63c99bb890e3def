"""Commands that analyse and show lessons."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from classlens.cli.output import print_lesson, progress_bar, say

app = Typer()
Adapted = Annotated[Path | None, Option(metavar="FILE", help="From `classlens adapt`, or `train detector`.")]
Codes = Annotated[Path | None, Option(metavar="FILE", help="A table from a coder's codes: code, behaviour.")]
NoFaces = Annotated[bool, Option("--no-faces", help="Never analyse faces.")]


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
    no_faces: NoFaces = False,
    codes: Codes = None,
    class_name: Annotated[str | None, Option("--class", metavar="NAME", help="For comparing classes.")] = None,
    exclude: Annotated[
        list[str] | None,
        Option(metavar="X1,Y1,X2,Y2", help="Never observe the student whose head is in this box of the first frame."),
    ] = None,
    model: Adapted = None,
    expression_weight: Annotated[
        float | None, Option(metavar="0..1", help="The most that expression weighs in attention. Default: 0.3.")
    ] = None,
    engagement_model: Annotated[
        Path | None, Option(metavar="FILE", help="From `classlens train engagement`. Default: the transparent score.")
    ] = None,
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
            codes=codes,
            class_name=class_name,
            on_progress=on_progress,
            start_s=start,
            end_s=end,
            period_s=period,
            frame_interval_s=frame_interval,
            faces=False if no_faces else None,
            exclude=[box.split(",") for box in exclude] if exclude else None,
            model=model,
            expression_weight=expression_weight,
            engagement_model=engagement_model,
        )
    print_lesson(lesson)


@app.command()
def dashboard(
    folder: Annotated[
        Path | None, Argument(metavar="[DIR]", help="A lesson, or a folder of them. Default: here.")
    ] = None,
    port: Annotated[int | None, Option(min=1, max=65535, help="Default: the first free one from 8501.")] = None,
    no_open: Annotated[bool, Option("--no-open", help="Do not open a browser.")] = False,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="To serve other computers; needs a password in CLASSLENS_PASSWORD.")
    ] = "127.0.0.1",
) -> None:
    """Check, correct and publish lessons in the browser."""
    from classlens.dashboard.server import serve

    serve(folder, port, open_browser=not no_open, host=host)


@app.command()
def detect(
    images: Annotated[list[str], Argument(metavar="IMAGE...", help="Still pictures.")],
    no_faces: NoFaces = False,
    model: Adapted = None,
) -> None:
    """Print one JSON line for each person in each picture."""
    from classlens.core.settings import Settings
    from classlens.pipeline.detect import people_in

    for person in people_in(images, Settings().changed(faces=not no_faces, model=model), say):
        print(json.dumps(person))
