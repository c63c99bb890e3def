"""The command that enlarges pictures."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from classlens.cli.output import progress_bar, say

app = Typer()


@app.command()
def superres(
    source: Annotated[Path, Argument(metavar="IN", help="A picture, or a folder of pictures.")],
    out: Annotated[Path, Argument(metavar="OUT", help="A file, or a folder in which the names are kept.")],
    scale: Annotated[int, Option(metavar="2|3|4", help="How many times larger.")],
    method: Annotated[
        str, Option(metavar="fast|amsrr|ksvd", help="fast is also the most accurate; the others are the paper's.")
    ] = "fast",
    model: Annotated[
        str, Option(metavar="general|face|FILE", help="face also cleans camera footage; FILE is from `train superres`.")
    ] = "general",
) -> None:
    """Enlarge pictures by super-resolution."""
    from classlens.pipeline.superres import enlarge_files

    with progress_bar("Enlarging") as on_progress:
        written = enlarge_files(source, out, scale, method, model, on_progress)
    if method != "fast" and model != "general":
        say(f"Note: {method} learns from each picture and the general samples; --model changes only --method fast.")
    say(f"Wrote {written[0]}." if len(written) == 1 else f"Wrote {len(written)} pictures to {out}.")
