"""Read a room from TOML, and write measured values back without losing the user's comments."""

import difflib
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError

from classlens.core.errors import InputError
from classlens.core.paths import atomic
from classlens.core.room import Room, Table

MAX_BYTES = 1_000_000


def read_room(path: Path) -> Room:
    """No error repeats a value, which might be a password."""
    document = _parse(path)
    try:
        return Room.model_validate(document)
    except ValidationError as error:
        # A misspelt field is also a missing one, and the spelling is the cause.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        place = _place(document, first["loc"])
        raise InputError(f"{path}: {place + ': ' if place else ''}{_reason(first)}.") from None


def _parse(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise InputError(f"{path} is not a file. Name a room file with --room, or write one with `classlens init`.")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over the limit of 1 MB for a room file. Check that it is the right file.")
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}. Correct that line; text needs quotes.") from None


def _place(document: Any, location: tuple[int | str, ...]) -> str:
    """`("kinects", 1, "position")` as `kinects "rear", position`."""
    words: list[str] = []
    for step in location:
        try:
            document = document[step]
        except (KeyError, IndexError, TypeError):
            document = None
        if isinstance(step, str):
            words.append(step)
        elif isinstance(document, dict) and isinstance(name := document.get("name"), str) and name:
            words[-1] += f' "{name[:100]}"'
        else:
            words[-1] += f" number {step + 1}"
    return ", ".join(words)


def _reason(error: Any) -> str:
    if error["type"] == "extra_forbidden":
        field = str(error["loc"][-1])
        if field.casefold() in ("password", "pass", "passwd", "pwd", "control_password"):
            return "passwords stay out of this file. Put it in an environment variable, and name that in password_env"
        close = difflib.get_close_matches(field, sorted(_fields(Table) - {field}), 1)
        return "there is no such field here. " + (f"Did you mean {close[0]}" if close else "See docs/lab.md")
    if error["type"] == "missing":
        return "it is missing. Add it"
    if error["type"] == "too_long":
        return f"there are more than {error['ctx']['max_length']}. Leave some out"
    if error["type"] == "string_pattern_mismatch":
        return "it should be plain ASCII, without quotes, colons or backslashes"
    reason = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return reason.replace("a valid tuple", "a list in [ ]").replace("a valid dictionary", "a table")


def _fields(kind: type[Table]) -> set[str]:
    return set(kind.model_fields).union(*map(_fields, kind.__subclasses__()))


def update_room(path: Path, section: str, values: dict[str, dict[str, object]]) -> None:
    """Set fields of the devices in `section`, given by name."""
    document = tomlkit.parse(path.read_text("utf-8-sig"))
    for device in document[section]:
        device.update(values.get(device["name"], {}))
    with atomic(path) as file:
        file.write(tomlkit.dumps(document).encode())


def write_template(path: Path) -> None:
    if path.exists():
        raise InputError(f"{path} exists already. Edit it, or name a new file.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write((files("classlens.core") / "room_template.toml").read_bytes())
