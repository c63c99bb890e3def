"""Commands for the study around the lessons: exports, reports, agreement, comparison, adaptation and consent."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from classlens.cli.lessons import Adapted, Codes, NoFaces
from classlens.cli.models import needs_extra
from classlens.cli.output import print_table, printable, say
from classlens.core.errors import InputError
from classlens.core.vocabulary import TABLES

if TYPE_CHECKING:
    import pandas as pd

app = Typer()
Folder = Annotated[Path, Argument(metavar="DIR", help="The lesson.")]
Pseudonymous = Annotated[bool, Option("--pseudonymous", help="Put codes in place of names, seats and student_ids.")]
Start = Annotated[float | None, Option(metavar="S", help="From this second.")]
End = Annotated[float | None, Option(metavar="S", help="To this second.")]
TableFile = Annotated[Path | None, Option(metavar="FILE", help="Write CSV, XLSX or Parquet. Default: print.")]


@app.command()
def export(
    folder: Folder,
    table: Annotated[str | None, Option(metavar="NAME", help=", ".join([*TABLES, "intervals"]))] = None,
    format: Annotated[
        str | None, Option(metavar="csv|xlsx|parquet|eaf|boris|mp4", help="Default: by --out's suffix, or csv.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: standard output.")] = None,
    pseudonymous: Pseudonymous = False,
    method: Annotated[str, Option(metavar="momentary|partial|whole", help="For intervals.")] = "momentary",
    interval: Annotated[float, Option(metavar="S", help="For intervals.")] = 15,
    camera: Annotated[str | None, Option(metavar="NAME", help="For mp4. Default: the first.")] = None,
    blur: Annotated[bool, Option("--blur", help="For mp4: blur every head found, and drop the sound.")] = False,
    start: Annotated[float | None, Option(metavar="S", help="For mp4.")] = None,
    end: Annotated[float | None, Option(metavar="S", help="For mp4.")] = None,
) -> None:
    """Write one of a lesson's tables, its episodes for ELAN or BORIS, or a video with overlays."""
    from classlens.pipeline.export import EXCHANGE, format_of
    from classlens.pipeline.lesson import Lesson

    lesson, format = Lesson(folder), format_of(out, format, (*EXCHANGE, "mp4"))
    if out is None and (format == "mp4" or (format not in ("csv", "eaf") and sys.stdout.isatty())):
        raise InputError(f"A terminal cannot show {format}. Name a file with --out.")
    if out and format == "mp4":
        if pseudonymous:
            raise InputError("A video shows the seats, and cannot be pseudonymous. Use --blur to hide the heads.")
        lesson.export_video(out, camera=camera, blur=blur, start_s=start, end_s=end)
    elif camera or blur or start is not None or end is not None:
        raise InputError("--camera, --blur, --start and --end are for a video. Leave them out, or export an .mp4 file.")
    elif table is None and format not in EXCHANGE:
        raise InputError(f"Say which table with --table: {', '.join([*TABLES, 'intervals'])}.")
    else:
        options = {"method": method, "interval_s": interval, "pseudonymous_ids": pseudonymous}
        content = lesson.export(table or "episodes", format, out, **options)  # type: ignore[arg-type]
        if out is None:
            sys.stdout.buffer.write(content)
            return
    say(f"Wrote {out}.")


@app.command()
def report(
    folder: Folder,
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: report.html in the lesson.")] = None,
    pseudonymous: Pseudonymous = False,
) -> None:
    """Write one HTML file to print, with the settings and models for a methods section."""
    from classlens.pipeline.report import report

    report(folder, out := out or folder / "report.html", pseudonymous_ids=pseudonymous)
    say(f"Wrote {out}.")


def show(table: "pd.DataFrame", notes: list[str], out: Path | None, name: str) -> None:
    from classlens.analytics.exports import to_bytes
    from classlens.pipeline.export import format_of, save

    if out is None:
        print_table(table)
    else:
        save(to_bytes(table, format_of(out, None), name), out, format_of(out, None))
    for line in [*(f"Note: {note}" for note in notes), *([f"Wrote {out}."] if out else [])]:
        say(line)


@app.command()
def agree(
    first: Annotated[Path, Argument(metavar="LESSON|EVENTS", help="A lesson, or a coder's table, BORIS or ELAN file.")],
    reference: Annotated[Path, Argument(metavar="EVENTS", help="The coder to compare it with.")],
    codes: Codes = None,
    tolerance: Annotated[float, Option(metavar="S", help="How far apart two events may start and still match.")] = 2,
    start: Start = None,
    end: End = None,
    out: TableFile = None,
) -> None:
    """Agreement for each behaviour: the unedited model against a coder, or coder against coder."""
    from classlens.pipeline.agree import agree

    if out and out.resolve() in (path.resolve() for path in (first, reference, codes) if path):
        raise InputError(f"{out} is one of the inputs. Choose another --out.")
    found = agree(first, reference, codes=codes, tolerance_s=tolerance, start_s=start, end_s=end)
    show(found.table, found.notes, out, "agreement")


@app.command()
def compare(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="Lessons, or folders of them.")],
    students: Annotated[bool, Option("--students", help="One row a student and lesson, not one a lesson.")] = False,
    out: TableFile = None,
    pseudonymous: Pseudonymous = False,
) -> None:
    """Lessons, or students by their student_id, over a term."""
    from classlens.pipeline.compare import compare

    found = compare(folders, pseudonymous_ids=pseudonymous)
    show(found.students if students else found.lessons, found.notes, out, "students" if students else "lessons")


@app.command()
def batch(
    folder: Annotated[Path, Argument(metavar="DIR", help="Holds the videos, one a lesson, at any depth.")],
    out: Annotated[Path, Option(metavar="DIR", help="For the lessons and study.csv.")] = Path("lessons"),
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Dask's. Default: a cluster on this computer.")
    ] = None,
    workers: Annotated[int | None, Option(min=1, help="On this computer. Default: one for two cores.")] = None,
    period: Annotated[float | None, Option(metavar="S", help="Seconds a period.")] = None,
    model: Adapted = None,
    no_faces: NoFaces = False,
) -> None:
    """Analyse a study's videos, skipping those that are done. Exits 1 if any failed."""
    with needs_extra("cluster"):
        from classlens.pipeline.batch import STUDY, batch

        faces = False if no_faces else None
        study = batch(
            folder, out, scheduler=scheduler, workers=workers, say=say, period_s=period, model=model, faces=faces
        )
    counts = study.outcomes["outcome"].value_counts()
    say(", ".join(f"{count} {outcome}" for outcome, count in counts.items()) + ".")
    if counts.get("failed", 0) < counts.sum():
        say(f"Wrote {out / STUDY}.")
    if "failed" in counts:
        print_table(study.outcomes.query("outcome == 'failed'")[["video", "problem"]])
        raise Exit(1)


@app.command()
def adapt(
    source: Annotated[Path, Argument(metavar="DIR", help="A corrected lesson, or a COCO, YOLO or VOC folder.")],
    out: Annotated[Path, Option(metavar="FILE", help="For the model.")] = Path("room-model.npz"),
    events: Annotated[Path | None, Option(metavar="FILE", help="Events that a coder saw in that lesson.")] = None,
    codes: Codes = None,
    model: Adapted = None,
) -> None:
    """Fit the behaviour model to your room; use it with `analyze --model`."""
    from classlens.pipeline.adapt import adapt

    result = adapt(source, out, events=events, codes=codes, model=model)
    show(result.figures, result.notes, None, "")
    if result.model:
        say(f'Wrote {out}. Use it with: classlens analyze VIDEO --model "{out}"')
    else:
        say("On labels kept aside the new model was no better, so the old one stays. Add labels, and try again.")


@app.command()
def forget(
    folder: Folder,
    student: Annotated[str | None, Option(metavar="WHO", help="A seat, a name or a student_id.")] = None,
    footage: Annotated[bool, Option("--footage", help="Remove the lesson's pictures and video; keep tables.")] = False,
) -> None:
    """Erase a student from a lesson, or its footage. This cannot be undone."""
    from classlens.pipeline.forget import forget

    left = forget(folder, student, footage=footage)
    say("Erased. Exports and copies made earlier are unchanged.")
    for title, paths in (
        ("Raw footage that remains", left.footage),
        ("Models adapted on this lesson", left.models),
        ("Your own tables that may name them", left.tables),
    ):
        if paths:
            print(f"{title}:", *map(printable, paths), sep="\n  ")
