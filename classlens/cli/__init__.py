"""The `classlens` command. Commands import their job when they run, so that `--help` is instant."""

import os
import sys

import typer

from classlens.cli import calibrate, demo, lab, lessons, models, study, superres
from classlens.cli.output import fail
from classlens.core.errors import InputError

app = typer.Typer(
    help="Classroom observation: who raised a hand, who answered, who was looking up, and when.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(demo.app)
app.add_typer(lessons.app)
app.add_typer(study.app)
app.add_typer(superres.app)
app.add_typer(lab.app)
calibrate.calibrate.command("ptz")(lab.calibrate_ptz)
app.add_typer(calibrate.app)
app.add_typer(models.app)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("classlens"))
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(False, "--version", callback=_print_version, help="Print the version."),
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):  # Windows would otherwise fail on a name outside its code page.
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="classlens")
    except InputError as error:
        fail(str(error))
    except OSError as error:
        if error.errno is None:
            raise
        place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        fail(
            f"{place}{error.strerror}. Check the path, its permissions and the free space, then run the command again."
        )
