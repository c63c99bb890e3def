"""What every page is handed: the open lesson, and the ways to change it and to go elsewhere."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

import pandas as pd
import streamlit as st

from classlens.analytics.wording import seat_labels
from classlens.core.errors import InputError
from classlens.dashboard.shelf import review_of
from classlens.dashboard.text import plain
from classlens.pipeline.lesson import Lesson
from classlens.pipeline.review import Review


@dataclass(frozen=True)
class Desk:
    root: Path
    lessons: Mapping[str, Path]
    """By the name that the sidebar shows."""
    chosen: str | None
    pages: Mapping[str, Any]

    @cached_property
    def lesson(self) -> Lesson:
        return Lesson(self.lessons[self.chosen or ""])

    @property
    def review(self) -> Review:
        return review_of(self.lesson.folder)

    @cached_property
    def seats(self) -> pd.DataFrame:
        return self.lesson.seats

    @cached_property
    def labels(self) -> dict[str, str]:
        return seat_labels(self.seats)

    @property
    def students(self) -> list[str]:
        return self.seats["seat"][self.seats["role"] == "student"].tolist()

    def key(self, name: str) -> str:
        """For a widget whose value belongs to this lesson."""
        return f"{name}-{self.chosen}"

    def go(self, page: str, **state: Any) -> NoReturn:
        """`state` is left for that page, under the keys of this lesson."""
        st.session_state.update({self.key(name): value for name, value in state.items()})
        st.switch_page(self.pages[page])

    def replay(self, time_s: float, seat: str | None = None) -> NoReturn:
        self.cue(time_s)
        self.go("Replay", focus=seat)

    def cue(self, time_s: float) -> None:
        """Send the player to a moment. The count tells it that this is a new request, even for the same one."""
        count = st.session_state.get(self.key("cue"), (0, 0))[1]
        st.session_state[self.key("cue")] = (float(time_s), count + 1)


def attempt(change: Callable[..., object], *arguments: Any, done: str = "", **options: Any) -> None:
    """For a widget's callback: make a change, and say why if it cannot be made."""
    try:
        change(*arguments, **options)
    except (InputError, OSError) as error:
        st.session_state["refusal"] = plain(str(error))
    else:
        st.session_state["done"] = plain(done)
