"""Commands that tie the sensors to the room."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from classlens.cli.output import print_table, say

app = Typer()
calibrate = Typer(no_args_is_help=True, rich_markup_mode=None)
app.add_typer(calibrate, name="calibrate", help="Measure where the sensors are, and what they cover.")

RoomFile = Annotated[Path, Option(metavar="FILE", help="The room file.")]
DOUBTFUL_M = 0.3


@calibrate.command()
def kinects(
    lesson: Annotated[
        Path, Argument(metavar="DIR", help="A recording of one person walking about, then people seated.")
    ],
    room: RoomFile = Path("room.toml"),
    clouds: Annotated[Path | None, Option(metavar="DIR", help="Depth clouds from `check --clouds`.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Leave the room file as it is.")] = False,
) -> None:
    """Find each Kinect's pose and write it into the room file."""
    from classlens.pipeline.calibrate import calibrate

    result = calibrate(lesson, room, clouds=clouds, save=not dry_run)
    print_table(result.sensors.dropna(axis=1, how="all"))
    print()
    print_table(result.coverage)
    for note in result.notes:
        say(f"Note: {note}")
    if not dry_run:
        say(f"Saved the poses in {room}.")


@calibrate.command()
def cameras(room: RoomFile = Path("room.toml")) -> None:
    """Check how well each fixed camera's marked heads fit the seats."""
    from classlens.pipeline.calibrate import calibrate_cameras

    table = calibrate_cameras(room)
    print_table(table)
    for camera, rows in table.groupby("camera"):
        if len(rows) == 4:
            say(f"Note: four seats always fit exactly. Mark a fifth for {camera} to test them.")
        elif rows["residual_m"].max() > DOUBTFUL_M:
            say(f"Note: {camera} is off by more than {DOUBTFUL_M} m. Check its seat_pixels and the seats' places.")
