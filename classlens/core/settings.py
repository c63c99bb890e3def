"""Every choice that a user can change. docs/measures.md explains them."""

import os
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from classlens.core.errors import InputError
from classlens.core.limits import MAX_SEATS
from classlens.core.vocabulary import BEHAVIOURS

TICK_S = 0.25
"""How often each student is looked at, unless `frame_interval_s` asks for something else."""
FACE_EVERY_S = 5.0
ENGAGEMENT_S = 10.0


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    start_s: float = Field(0.0, ge=0)
    end_s: float | None = Field(None, gt=0)
    frame_interval_s: float | None = Field(None, ge=0.001, le=600)
    """Between the pictures of a folder, or between the analysed frames of a video."""
    exclude: tuple[tuple[float, float, float, float], ...] = Field((), max_length=MAX_SEATS)
    """Boxes (x1, y1, x2, y2) on the first analysed frame, around the heads of students who must not be observed."""
    model: str | None = None
    """A behaviour model from `classlens adapt`, or a detector from `classlens train detector`."""
    faces: bool = True
    engagement_model: str | None = None
    """A network from `classlens train engagement`, in place of the transparent score."""
    period_s: float | None = Field(None, ge=0.5)
    """None is 30 s, or less for a short clip."""
    question_s: float = Field(60.0, gt=0)
    """The longest that a question without an end lasts."""
    hand_weight: float = Field(0.4, ge=0)
    answer_weight: float = Field(0.6, ge=0)
    expression_weight: float = Field(0.3, ge=0, lt=1)
    student_alert_s: float = Field(60.0, gt=0)
    class_alert_s: float = Field(30.0, gt=0)
    on_task: tuple[str, ...] = (
        "listening",
        "reading",
        "writing",
        "hand_raised",
        "answering",
        "discussing",
        "with_teacher",
    )

    @field_validator("on_task")
    @classmethod
    def _known_behaviours(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if not set(names) <= set(BEHAVIOURS):
            raise ValueError(f"choose from {', '.join(BEHAVIOURS)}")
        return names

    @field_validator("model", "engagement_model", mode="before")
    @classmethod
    def _absolute(cls, path: Any) -> Any:
        return os.path.abspath(path) if isinstance(path, str | os.PathLike) else path

    @field_validator("exclude")
    @classmethod
    def _boxes(cls, areas: tuple[tuple[float, ...], ...]) -> tuple[tuple[float, ...], ...]:
        if any(x2 <= x1 or y2 <= y1 for x1, y1, x2, y2 in areas):
            raise ValueError("give each box as left, top, right, bottom")
        return areas

    @model_validator(mode="after")
    def _start_before_end(self) -> Self:
        if self.end_s is not None and self.end_s <= self.start_s:
            raise ValueError(f"the end ({self.end_s:g} s) must come after the start ({self.start_s:g} s)")
        return self

    @property
    def tick_s(self) -> float:
        return max(TICK_S, self.frame_interval_s or 0)

    def changed(self, **changes: Any) -> Self:
        """A copy with every change that is not None."""
        if unknown := sorted(set(changes) - set(Settings.model_fields)):
            raise InputError(f"There is no setting {unknown[0]}. Choose from: {', '.join(Settings.model_fields)}.")
        try:
            return self.model_validate(self.model_dump() | {k: v for k, v in changes.items() if v is not None})
        except ValidationError as error:
            first = error.errors()[0]
            name = f"The setting {first['loc'][0]} cannot be {first['input']}" if first["loc"] else "The settings clash"
            reason = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            raise InputError(f"{name}: {reason}.") from None
