"""Everything that a recording holds besides skeletons and video. Times are on the lesson clock unless they say not."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Event(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Beat(Event):
    """The recording has lasted until now. The last one is its end."""

    time_s: float


class Probe(Event):
    """One round trip to a node. `received_s` and `replied_s` are on the clock of its session."""

    source: str
    session: int
    sent_s: float
    received_s: float
    replied_s: float
    back_s: float


class Mark(Event):
    """The teacher asked a question."""

    question: str
    start_s: float
    end_s: float | None = None


class Segment(Event):
    """An unbroken stretch of a camera's stream. It is repeated, with a later end, while it grows."""

    source: str
    file: str | None = Field(pattern=r"^[\w-]+\.\d+\.mp4$")
    """Under `raw/`; None when no video is stored. Its timestamp 0 is at `start_s`."""
    start_s: float
    end_s: float


class Aim(Event):
    """What a PTZ camera does from now until its next one."""

    source: str
    time_s: float
    state: Literal["moving", "still", "lost"]
    purpose: str = ""
    """`visit`, or the behaviour that called the camera."""
    seat: str = ""
    seat_xy: tuple[float, float] | None = None
    position: tuple[float, float, float] | None = None
    """Pan, tilt and zoom in the camera's own degrees: the goal while moving, and what it reports when still."""


TOPICS: dict[str, type[Event]] = {kind.__name__.lower(): kind for kind in (Beat, Probe, Mark, Segment, Aim)}


@dataclass(frozen=True)
class Bodies:
    """One node's `Batch`, as it arrived."""

    source: str
    data: bytes


@dataclass
class Logbook:
    """The events so far, sorted by kind and source."""

    end_s: float = 0.0
    marks: list[Mark] = field(default_factory=list)
    probes: dict[tuple[str, int], list[tuple[float, ...]]] = field(default_factory=lambda: defaultdict(list))
    segments: dict[str, dict[float, Segment]] = field(default_factory=lambda: defaultdict(dict))
    aims: dict[str, list[Aim]] = field(default_factory=lambda: defaultdict(list))

    def add(self, event: Event) -> None:
        match event:
            case Probe():
                times_s = event.sent_s, event.received_s, event.replied_s, event.back_s
                self.probes[event.source, event.session].append(times_s)
            case Beat():
                self.end_s = max(self.end_s, event.time_s)
            case Mark():
                self.marks.append(event)
            case Segment():
                self.segments[event.source][event.start_s] = event
            case Aim():
                self.aims[event.source].append(event)
