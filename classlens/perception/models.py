"""The networks that a lesson is perceived with: those that ship, and any that its settings name."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from classlens.core.errors import InputError
from classlens.core.settings import Settings
from classlens.perception import behaviour, expression, heads
from classlens.perception.behaviour import BehaviourReader
from classlens.perception.boxes import BoxReader
from classlens.perception.face_models import MISSING, SHA256, face_models
from classlens.perception.judge import Judge
from classlens.perception.runtime import weights_hash


@dataclass(frozen=True)
class Models:
    behaviour: Path = behaviour.MODEL
    faces: Path | None = None
    """The folder of MediaPipe's models; None leaves faces unread."""
    engagement: Path | None = None
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, settings: Settings) -> Self:
        judge = Path(settings.model or behaviour.MODEL)
        if not settings.faces:
            if settings.engagement_model:
                raise InputError("--engagement-model reads faces. Leave out either it or --no-faces.")
            return cls(judge)
        if (faces := face_models()) is None:
            return cls(judge, notes=(MISSING,))
        return cls(judge, faces, Path(settings.engagement_model) if settings.engagement_model else None)

    @property
    def is_detector(self) -> bool:
        return self.behaviour.suffix == ".xml"

    def reader(self) -> BehaviourReader | BoxReader:
        return BoxReader(self.behaviour) if self.is_detector else BehaviourReader(self.behaviour)

    def hashes(self) -> dict[str, str]:
        judge = weights_hash(self.behaviour) if self.is_detector else Judge.load(self.behaviour).hash()
        found = {"heads": weights_hash(heads.MODEL), "behaviour": judge}
        if self.faces:
            found["expression"] = weights_hash(expression.MODEL)
            found["mediapipe"] = hashlib.sha256("".join(SHA256.values()).encode()).hexdigest()
        return found | ({"engagement": weights_hash(self.engagement)} if self.engagement else {})
