"""Keep each seat's results between one correction and the next, which changes few of them."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def get(self, name: Hashable, made_from: object, make: Callable[[], T]) -> T:
        """The last value of this name, if it was made from the same."""
        if name not in self._kept or self._kept[name][0] != made_from:
            self._kept[name] = made_from, make()
        return self._kept[name][1]
