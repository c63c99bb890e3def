"""Read a room from TOML, and write measured values back without losing the user's comments."""

from pathlib import Path

import tomlkit
from pydantic import ValidationError

from classlens.core.errors import InputError
from classlens.core.room import Room
from classlens.core.store import atomic


def read_room(path: Path) -> Room:
    try:
        return Room.model_validate(tomlkit.parse(path.read_text("utf-8-sig")).unwrap())
    except (OSError, ValueError, ValidationError) as error:
        raise InputError(f"{path}: {error}") from None


def update_room(path: Path, section: str, values: dict[str, dict[str, object]]) -> None:
    """Set fields of the devices in `section`, given by name."""
    document = tomlkit.parse(path.read_text("utf-8-sig"))
    for device in document[section]:  # type: ignore[union-attr]
        device.update(values.get(device["name"], {}))
    with atomic(path) as file:
        file.write(tomlkit.dumps(document).encode())
