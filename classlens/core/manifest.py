"""`lesson.json`: what a lesson was made from, and how."""

import math
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from classlens.core.room import Room
from classlens.core.settings import Settings

FORMAT_VERSION = 1


class Source(BaseModel):
    name: str
    kind: str
    """`video`, `frames` (a folder of pictures), `events`, `skeletons` (a file) or `simulated`; in a recording, also
    `kinect`, `camera` (a fixed one) and `ptz`."""
    paths: list[str] = []
    fingerprint: str = ""
    """Of the content, so that a moved file is still the same source."""
    expected_s: float | None = None
    decoded_s: float | None = None
    damaged_frames: int = 0
    size_px: tuple[int, int] | None = None
    observations: str | None = Field(None, pattern=r"^[\w-]+$")
    """The folder under `observations/` that holds this source's chunks."""
    chunks: int = 0
    """How many it holds at least."""
    asked_s: tuple[float, float | None] = (0.0, None)
    """The start and end with which a video was perceived."""
    excluded: list[tuple[float, float, float, float]] = []
    """The areas in which nobody was observed, in the pixels of `excluded_view`. Other views are not observed at all."""
    excluded_view: int = 0
    span_s: tuple[float, float] | None = None
    """The part of the lesson clock that was perceived. None until perception has finished."""
    still_s: float | None = None
    """The moment kept as this source's still picture."""
    raw: str | None = Field(None, pattern=r"^[\w-]+$")
    """How the names of this source's files under `raw/` begin."""
    sensor: str = ""
    """What a Kinect's node reads: `kinect-next`, `pykinect2`, `azure` or `simulated`."""
    gaps_s: list[tuple[float, float]] = []
    """The stretches of a recording in which nothing came from this source."""
    full_share: float = 0.0
    """The share of a Kinect's frames in which it tracked as many bodies as it can."""
    footage_removed: bool = False
    notes: list[str] = []

    def covers(self, settings: Settings) -> bool:
        start_s, end_s = self.asked_s
        return start_s <= settings.start_s and (end_s is None or (settings.end_s or math.inf) <= end_s)


class Recording(BaseModel):
    id: str
    started_unix_s: float
    """Second 0 of the lesson clock."""
    video: bool = True
    ended: bool = False
    """False while it runs, and after the recorder was killed."""


class Device(BaseModel):
    name: str
    working: bool
    detail: str


class Live(BaseModel):
    """How a recording stood when its provisional tables were written."""

    now_s: float
    unix_s: float
    devices: list[Device]


class Manifest(BaseModel):
    format: Literal["classlens-lesson"] = "classlens-lesson"
    version: int = FORMAT_VERSION
    name: str
    date: str | None = None
    """When it was recorded (ISO 8601), if the source says."""
    class_name: str | None = None
    sources: list[Source]
    settings: Settings = Settings()
    room: Room | None = None
    table_paths: dict[str, str] = {}
    """Where the questions and the roster were read from."""
    recording: Recording | None = None
    models: dict[str, str] = {}
    """The SHA-256 of each network's weights."""
    software: str = ""
    notes: list[str] = []
    """What a reader of the tables needs to know, in plain sentences."""
    forgotten: list[str] = []
    """The seats that were erased. They are left out of any events or roster that is read again."""
    erased_places: list[tuple[float, float, float]] = []
    """Where they were, if they were discovered: as a position in `Observations`."""
    chosen: list[str] = []
    """The settings that an observer changed in a review. Another analysis keeps them."""
    live: Live | None = None
    edits: str = ""
    """The stamp of the corrections that the tables show."""
    finished: bool = False

    @property
    def excluded_xy(self) -> np.ndarray:
        """The places, in metres, at which a depth sensor's bodies are left out."""
        erased = np.array(self.erased_places).reshape(-1, 3)[:, :2]
        return np.r_[self.room.excluded_xy, erased] if self.room else erased
