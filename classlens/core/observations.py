"""What perception hands to fusion: for one source, when it looked and whom it saw."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from classlens.core.columns import Columns, column
from classlens.core.vocabulary import EXPRESSIONS, Cue, FaceCue


@dataclass(frozen=True, eq=False)
class Observations(Columns):
    """One row for one person at one moment. NaN means that the source could not tell."""

    time_s: np.ndarray = column(np.float64)
    track: np.ndarray = column(np.int64)
    """The provisional seat: the same number while this source follows one person without a break."""
    position: np.ndarray = column(np.float32, 3)
    """Of the head. A camera gives x, y and size in pixels of its view's first frame; a depth sensor gives metres."""
    p: np.ndarray = column(np.float32, len(Cue))
    quality: np.ndarray = column(np.float32, missing=1.0)
    """From 0 to 1: the weight of this row against other sources' rows for the same seat."""
    head_xyxy: np.ndarray = column(np.float32, 4, missing=np.nan)
    expression: np.ndarray = column(np.float32, len(EXPRESSIONS), missing=np.nan)
    face: np.ndarray = column(np.float32, len(FaceCue), missing=np.nan)
    yaw_deg: np.ndarray = column(np.float32, missing=np.nan)
    """Of the head as a camera sees it, positive towards the picture's right."""
    stirred: np.ndarray = column(np.float32, missing=np.nan)
    """How much of the desk has changed since the last frame, in head areas."""


@dataclass(frozen=True, eq=False)
class Masks(Columns):
    """Where an excluded student's head is. It is all that is kept of them, and serves only to cover them."""

    time_s: np.ndarray = column(np.float64)
    head_xyxy: np.ndarray = column(np.float32, 4)


@dataclass(frozen=True, eq=False)
class Frames(Columns):
    """One row for each moment at which a source looked, whether or not anyone was there."""

    time_s: np.ndarray = column(np.float64)
    view: np.ndarray = column(np.int32, missing=0)
    """Positions are comparable within a view. A hard cut starts another, or returns to an earlier one."""
    to_view: np.ndarray = column(np.float32, 9, missing=np.nan)
    """A camera's homography from this frame's pixels to its view's, row by row."""


@dataclass(frozen=True)
class Chunk:
    """A stretch of one source, in time order."""

    frames: Frames
    observations: Observations
    masks: Masks = field(default_factory=Masks.empty)

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        return cls(
            Frames.concatenate([part.frames for part in parts]),
            Observations.concatenate([part.observations for part in parts]),
            Masks.concatenate([part.masks for part in parts]),
        )

    def between(self, start_s: float, end_s: float) -> Self:
        frames, observations, masks = (
            slice(*np.searchsorted(t.time_s, [start_s, end_s])) for t in (self.frames, self.observations, self.masks)
        )
        return type(self)(self.frames[frames], self.observations[observations], self.masks[masks])
