"""Tables of parallel arrays, validated on construction."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self

import numpy as np


def column(dtype: Any, *shape: int, missing: Any = None) -> Any:
    """Declare an array of shape (rows, *shape). One with a `missing` value may be left out and is filled with it."""
    metadata = {"dtype": dtype, "shape": shape, "missing": missing}
    return field(metadata=metadata) if missing is None else field(default=None, metadata=metadata)


@dataclass(frozen=True, eq=False)
class Columns:
    """Base of the typed tables. Index one with a mask, a slice or an array of rows."""

    def __post_init__(self) -> None:
        rows = len(self)
        for spec in fields(self):
            expected = (rows, *spec.metadata["shape"])
            value = getattr(self, spec.name)
            if value is None:
                array = np.full(expected, spec.metadata["missing"], spec.metadata["dtype"])
            else:
                array = np.asarray(value, spec.metadata["dtype"])
            if rows == array.size == 0:
                array = array.reshape(expected)
            if array.shape != expected:
                raise ValueError(f"{type(self).__name__}.{spec.name}: expected shape {expected}, got {array.shape}")
            object.__setattr__(self, spec.name, array)

    def __len__(self) -> int:
        return len(getattr(self, fields(self)[0].name))

    def __getitem__(self, rows: Any) -> Self:
        return type(self)(**{name: array[rows] for name, array in self.arrays().items()})

    def arrays(self) -> dict[str, np.ndarray]:
        return {spec.name: getattr(self, spec.name) for spec in fields(self)}

    @classmethod
    def empty(cls) -> Self:
        return cls(**{spec.name: [] for spec in fields(cls)})

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        if not parts:
            return cls.empty()
        return cls(**{spec.name: np.concatenate([getattr(part, spec.name) for part in parts]) for spec in fields(cls)})
