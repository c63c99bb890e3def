"""An observer's corrections. They live in a file of their own, which no analysis overwrites."""

import hashlib
import secrets
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

FORMAT_VERSION = 1
MAX_EDITS = 50_000
Text = Annotated[str, Field(max_length=200)]
Seconds = Annotated[float, Field(ge=0)]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True)


class Anchor(_Record):
    """A student, by where they were at some moments. Another analysis may give their seat another name."""

    seat: str
    """Its name at the time. Only a coder's seats, which have no place, are matched by it."""
    time_s: float
    xy: tuple[float, float] | None = None
    """In metres."""
    sightings: tuple[tuple[float, float, float], ...] = ()
    """Times, and the head's centre in those frames of the video."""
    after: tuple[str, ...] = ()
    """The merges, splits and swaps that had been made. A name stays with its seat through any later ones."""


class _Edit(_Record):
    id: str = Field(default_factory=lambda: secrets.token_hex(6))
    made: str = Field(default_factory=lambda: datetime.now().astimezone().isoformat(timespec="seconds"))


class SeatEdit(_Edit):
    at: Anchor


class Name(SeatEdit):
    kind: Literal["name"] = "name"
    name: Text
    student_id: Text = ""


class Role(SeatEdit):
    kind: Literal["role"] = "role"
    role: Literal["student", "teacher"]


class Move(SeatEdit):
    kind: Literal["move"] = "move"
    x: float
    y: float


class Merge(SeatEdit):
    kind: Literal["merge"] = "merge"
    other: Anchor
    """The seat that takes this one in."""


class Split(SeatEdit):
    kind: Literal["split"] = "split"
    start_s: Seconds
    """From when the seat is another student's."""


class Swap(SeatEdit):
    kind: Literal["swap"] = "swap"
    other: Anchor
    start_s: Seconds


class Verdict(SeatEdit):
    kind: Literal["accept", "reject", "add"]
    behaviour: str
    start_s: Seconds
    end_s: Seconds


class Question(_Edit):
    kind: Literal["question"] = "question"
    was_s: Seconds | None = None
    """The start of the question that this one replaces."""
    start_s: Seconds | None = None
    """None removes it."""
    end_s: Seconds | None = None
    name: Text = ""
    inferred: bool = False


Edit = Annotated[Name | Role | Move | Merge | Split | Swap | Verdict | Question, Field(discriminator="kind")]


class Edits(BaseModel):
    version: int = FORMAT_VERSION
    steps: list[list[Edit]] = []
    """Oldest first. The edits of one step are made, and undone, together."""

    @property
    def all(self) -> list[Edit]:
        return [edit for step in self.steps for edit in step]

    @property
    def stamp(self) -> str:
        """Differs whenever the edits do."""
        return hashlib.sha256("".join(edit.id for edit in self.all).encode()).hexdigest()[:12] if self.steps else ""
