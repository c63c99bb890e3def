"""Commands that set up, test and record a lab."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option, Typer

from classlens.cli.lessons import Adapted, NoFaces
from classlens.cli.output import print_lesson, printable, say
from classlens.core.errors import InputError

app = Typer()
RoomFile = Annotated[Path, Option("--room", metavar="FILE", help="The room file.")]
ROOM = Path("room.toml")


class SensorKind(StrEnum):
    kinect_next = "kinect-next"
    pykinect2 = "pykinect2"
    azure = "azure"


@app.command()
def init(file: Annotated[Path, Argument(metavar="[FILE]", help="Never overwritten.")] = ROOM) -> None:
    """Write a commented room file to start from."""
    from classlens.core.room_file import write_template

    write_template(file)
    say(f"Wrote {file}. Put in your room's measurements and devices, then run: classlens check")


@app.command()
def key() -> None:
    """Print this computer's public key, making it if there is none."""
    from classlens.sensors.home import home
    from classlens.sensors.link.keys import own_keys

    print(own_keys(home())[0])


@app.command()
def node(
    recorder: Annotated[str, Option(metavar="HOST:PORT", help="The room file's recorder.listen.")],
    recorder_key: Annotated[str, Option(metavar="KEY", help="What `classlens key` prints on the recorder.")],
    sensor: Annotated[SensorKind, Option(help="The library that reads the sensor.")] = SensorKind.kinect_next,
    face_dir: Annotated[
        Path | None, Option(metavar="DIR", help="Holds Kinect20.Face.dll and NuiDatabase. Default: the SDK's.")
    ] = None,
    no_faces: Annotated[bool, Option("--no-faces", help="Send no head angles.")] = False,
    device: Annotated[int, Option(min=0, help="Which Azure Kinect of this PC.")] = 0,
    simulate: Annotated[
        str | None, Option(metavar="NAME", help="No hardware: act this Kinect of the room that `init` writes.")
    ] = None,
    seed: Annotated[int, Option(min=0, help="Which simulated lesson.")] = 0,
    skip: Annotated[float, Option(metavar="S", min=0, max=3600, help="Begin the simulated lesson this far in.")] = 0,
) -> None:
    """Send this PC's Kinect to the recorder, until stopped."""
    from classlens.core import addresses
    from classlens.sensors.home import home
    from classlens.sensors.kinect.choice import opener
    from classlens.sensors.link.node import Node

    address = _checked("--recorder", addresses.endpoint, recorder)
    running = Node(address, _checked("--recorder-key", addresses.public_key, recorder_key), home(), say, not no_faces)
    kind = "simulated" if simulate else sensor.value
    script = simulate or "", seed, lambda: running.lesson_s() + skip
    running.run(opener(kind, device, face_dir, not no_faces, script, say), kind, _stop_signal())


@app.command()
def check(
    room: RoomFile = ROOM,
    clouds: Annotated[Path | None, Option(metavar="DIR", help="Also fetch each Kinect's depth cloud.")] = None,
    wait: Annotated[float, Option(metavar="S", min=1, max=600, help="How long to wait for the nodes.")] = 10,
    retry_logins: Annotated[bool, Option("--retry-logins", help="Try refused passwords once more.")] = False,
) -> None:
    """Test every device and print a report. Exits 1 if one fails."""
    import platform
    from importlib.metadata import version

    from classlens.core.room_file import read_room
    from classlens.pipeline.check import check
    from classlens.sensors.home import home
    from classlens.sensors.logins import forget_refusals

    plan = read_room(room)
    if retry_logins:
        forget_refusals(home())
    findings = check(plan, clouds, wait)
    print(f"ClassLens {version('classlens')}, Python {platform.python_version()}, {platform.platform()}")
    width = max(len(finding.device) for finding in findings)
    for finding in findings:
        print(printable(f"{finding.verdict:<7}  {finding.device:<{width}}  {finding.text}".replace("\n", " ")))
    raise Exit(any(finding.verdict == "FAILED" for finding in findings))


@app.command()
def record(
    room: RoomFile = ROOM,
    out: Annotated[Path | None, Option(metavar="DIR", help="The lesson folder. Default: lessons/DATE-TIME.")] = None,
    duration: Annotated[float | None, Option(metavar="S", help="Seconds. Default: until Ctrl+C.")] = None,
    roster: Annotated[Path | None, Option(metavar="FILE", help="A table: seat, name, student_id.")] = None,
    no_video: Annotated[bool, Option("--no-video", help="Analyse the cameras, and store no picture.")] = False,
    no_faces: NoFaces = False,
    model: Adapted = None,
    resume: Annotated[bool, Option("--resume", help="Go on with the lesson in --out, after a crash.")] = False,
) -> None:
    """Record and analyse a lesson. Enter marks a question; Ctrl+C ends it."""
    from classlens.pipeline.record import record

    options: dict[str, Any] = {"duration_s": duration, "video": not no_video, "roster": roster, "resume": resume}
    print_lesson(
        record(
            room, out, marks=_typed_lines(), faces=not no_faces, model=model, stop=_stop_signal(), say=say, **options
        )
    )


@app.command()
def replay(
    folder: Annotated[Path, Argument(metavar="DIR", help="A recorded lesson.")],
    out: Annotated[Path | None, Option(metavar="DIR", help="Default: lessons/NAME-replay.")] = None,
    speed: Annotated[float, Option(metavar="X", help="Times real time; inf is as fast as possible.")] = 1,
    model: Adapted = None,
) -> None:
    """Play a recording through the live path, into a new lesson."""
    from classlens.pipeline.replay import replay

    print_lesson(replay(folder, out, speed=speed, model=model, stop=_stop_signal(), say=say))


def calibrate_ptz(
    camera: Annotated[str, Argument(metavar="CAMERA", help="Its name in the room file.")],
    seats: Annotated[
        list[str],
        Argument(metavar="SEAT...", help="Three or more. SEAT=PAN,TILT gives a reading, and the camera is not asked."),
    ],
    room: RoomFile = ROOM,
) -> None:
    """Find a PTZ camera's offsets and signs by aiming it at a few seats."""
    from classlens.pipeline.aiming import calibrate_ptz

    def ask(seat: str) -> None:
        say(f"Centre {camera} on a seated head at {seat}, in the camera's web page. Then press Enter.")
        if not sys.stdin.readline():
            raise InputError("Nobody pressed Enter. Run this in a terminal, or give readings as SEAT=PAN,TILT.")

    mounting = calibrate_ptz(room, camera, seats, ask)
    for seat, (pan_deg, tilt_deg) in mounting.residuals_deg.items():
        print(printable(f"{seat}: off by {pan_deg:+.2f} degrees in pan and {tilt_deg:+.2f} in tilt"))
    say(f"Wrote to {room}: {', '.join(f'{name} = {value}' for name, value in mounting.values.items())}.")


def _checked(option: str, parse: Callable[[str], str], text: str) -> str:
    try:
        return parse(text)
    except ValueError as error:
        raise InputError(f"{option}: {error}.") from None


def _stop_signal() -> threading.Event:
    """Set by the first Ctrl+C or request to terminate, so that work ends in order. A second ends it at once."""
    stop = threading.Event()

    def handle(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        threading.Thread(target=stop.set).start()  # The interrupted thread may hold the event's lock.

    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handle)
    if hasattr(signal, "SIGTTIN"):  # In the background, reading the terminal would suspend the recorder.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    return stop


def _typed_lines() -> Iterator[str]:
    """Read unbuffered: a thread that waits inside `sys.stdin` keeps Python from exiting."""
    with suppress(OSError, AttributeError, ValueError):
        raw = sys.stdin.buffer.raw  # type: ignore[union-attr]
        if raw.isatty():
            say("Press Enter at each question (type its name first, if you like), and Ctrl+C to end.")
        while line := raw.readline(4096):
            if line.endswith(b"\n"):
                yield line.decode(errors="replace")
