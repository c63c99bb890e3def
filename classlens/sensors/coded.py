"""The questions and the roster that observers bring."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

import pandas as pd

from classlens.core.errors import InputError
from classlens.sensors.elan import QUESTIONS_TIER, read_tiers
from classlens.sensors.sheets import Sheet, key, read_sheet

OVERLAP_S = 2.0
TIMES = {f"{word}{unit}": "start_s" for word in ("start", "start_time") for unit in ("", "_s", "_sec", "_seconds")}
TIMES |= {f"{word}{unit}": "end_s" for word in ("end", "stop", "end_time") for unit in ("", "_s", "_sec", "_seconds")}


def read_questions(path: Path) -> pd.DataFrame:
    """`question, start_s, end_s`, in time order; `end_s` may be empty."""
    sheet = _elan_questions(path) if path.suffix.lower() == ".eaf" else read_sheet(path, ["question", "start_s"], TIMES)
    starts, ends = sheet.seconds("start_s", "end_s")
    if not starts:
        raise InputError(f"{path} has no questions under its header. Add them, or leave out --questions.")
    for row, (start_s, end_s) in enumerate(zip(starts, ends, strict=True)):
        check_times(partial(sheet.error, row), start_s, end_s, end_needed=False)
    _check_unique(sheet, [f"{start_s:g}" for start_s in starts], "the start time")
    for earlier, later in pairwise(sorted(range(len(starts)), key=starts.__getitem__)):
        if ends[earlier] > starts[later] + OVERLAP_S:
            raise sheet.error(
                earlier,
                f"it ends after the question on line {sheet.lines[later]} starts. End it by {starts[later]:g} s.",
            )
    names = [name or f"Q{row + 1}" for row, name in enumerate(sheet.text("question"))]
    return pd.DataFrame({"question": names, "start_s": starts, "end_s": ends}).sort_values("start_s", ignore_index=True)


def _elan_questions(path: Path) -> Sheet:
    asked = [span for tier in read_tiers(path) if tier.name == QUESTIONS_TIER for span in tier.annotations]
    if not asked:
        raise InputError(f'{path} has no annotations on a tier "{QUESTIONS_TIER}". Add them, or leave out --questions.')
    cells = {name: [str(span[index]) for span in asked] for index, name in enumerate(("start_s", "end_s", "question"))}
    return Sheet(path, list(range(1, len(asked) + 1)), cells, ",")


def read_roster(path: Path, seated: bool = True) -> pd.DataFrame:
    """`seat, name, student_id, role`; the last two may be empty. Unless `seated`, so may the first."""
    sheet = read_sheet(
        path, ["seat", "name"] if seated else ["name"], {"studentid": "student_id", "student_name": "name"}
    )
    seats, roles = _seats(sheet) if seated else sheet.text("seat"), [key(role) for role in sheet.text("role")]
    _check_unique(sheet, seats, "the seat")
    _check_unique(sheet, sheet.text("student_id"), "the student_id")
    for row, role in enumerate(roles):
        if role not in ("", "student", "teacher"):
            raise sheet.error(row, f'"{role}" is not a role. Write student or teacher, or leave it empty.')
    table = {"seat": seats, "name": sheet.text("name"), "student_id": sheet.text("student_id"), "role": roles}
    return pd.DataFrame(table, dtype="str")


def _seats(sheet: Sheet) -> list[str]:
    """`a1` and `A1` are one seat, spelled as it first was."""
    spelling: dict[str, str] = {}
    for row, seat in enumerate(sheet.text("seat")):
        if not seat:
            raise sheet.error(row, "the seat is empty. Fill it in on every row.")
    return [spelling.setdefault(seat.casefold(), seat) for seat in sheet.text("seat")]


def check_times(error: Callable[[str], InputError], start_s: float, end_s: float, end_needed: bool) -> None:
    if math.isnan(start_s) or (end_needed and math.isnan(end_s)):
        raise error(f"{'start_s' if math.isnan(start_s) else 'end_s'} is empty. Give it in seconds.")
    if end_s < start_s:
        raise error(f"it ends ({end_s:g} s) before it starts ({start_s:g} s). Give the end time, not the duration.")


def _check_unique(sheet: Sheet, values: list[str], what: str) -> None:
    first: dict[str, int] = {}
    for row, value in enumerate(values):
        if value and first.setdefault(value, row) != row:
            raise sheet.error(row, f"{what} {value} is also on line {sheet.lines[first[value]]}. Keep one of the two.")
