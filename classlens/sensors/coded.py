"""The three tables that observers bring: coded events, questions and a roster."""

import math
from itertools import pairwise
from pathlib import Path

import pandas as pd

from classlens.core.errors import InputError
from classlens.core.vocabulary import BEHAVIOURS
from classlens.sensors.sheets import Sheet, key, read_sheet

OVERLAP_S = 2.0
_TIMES = {f"{word}{unit}": "start_s" for word in ("start", "start_time") for unit in ("", "_s", "_sec", "_seconds")}
_TIMES |= {f"{word}{unit}": "end_s" for word in ("end", "stop", "end_time") for unit in ("", "_s", "_sec", "_seconds")}
_SPELLINGS = {name: name for name in BEHAVIOURS} | {
    "raised_hand": "hand_raised",
    "raise_hand": "hand_raised",
    "hand_raise": "hand_raised",
    "hand_up": "hand_raised",
    "stand": "standing",
    "answer": "answering",
}


def read_events(path: Path) -> pd.DataFrame:
    """`seat, behaviour, start_s, end_s, at_seat`. A row with only a seat adds a student who did nothing."""
    sheet = read_sheet(path, ["seat", "behaviour", "start_s", "end_s"], _TIMES | {"behavior": "behaviour"})
    starts, ends = sheet.seconds("start_s", "end_s")
    behaviours = []
    for row, (code, start_s, end_s) in enumerate(zip(sheet.text("behaviour"), starts, ends, strict=True)):
        only_a_seat = not code and math.isnan(start_s) and math.isnan(end_s)
        if not only_a_seat and key(code) not in _SPELLINGS:
            raise sheet.error(row, f'"{code}" is not a behaviour. Use one of: {", ".join(BEHAVIOURS)}.')
        if not only_a_seat:
            _check_times(sheet, row, start_s, end_s, end_needed=True)
        behaviours.append(_SPELLINGS.get(key(code), ""))
    if not any(behaviours):
        raise InputError(f"{path} has no events under its header. Add a row for each episode.")
    at_seat = [key(cell) not in ("false", "0", "no", "falsch", "faux") for cell in sheet.text("at_seat")]
    return pd.DataFrame(
        {"seat": _seats(sheet), "behaviour": behaviours, "start_s": starts, "end_s": ends, "at_seat": at_seat}
    )


def read_questions(path: Path) -> pd.DataFrame:
    """`question, start_s, end_s`, in time order; `end_s` may be empty."""
    sheet = read_sheet(path, ["question", "start_s"], _TIMES)
    starts, ends = sheet.seconds("start_s", "end_s")
    if not starts:
        raise InputError(f"{path} has no questions under its header. Add them, or leave out --questions.")
    for row, (start_s, end_s) in enumerate(zip(starts, ends, strict=True)):
        _check_times(sheet, row, start_s, end_s, end_needed=False)
    _check_unique(sheet, [f"{start_s:g}" for start_s in starts], "the start time")
    for earlier, later in pairwise(sorted(range(len(starts)), key=starts.__getitem__)):
        if ends[earlier] > starts[later] + OVERLAP_S:
            raise sheet.error(
                earlier,
                f"it ends after the question on line {sheet.lines[later]} starts. End it by {starts[later]:g} s.",
            )
    names = [name or f"Q{row + 1}" for row, name in enumerate(sheet.text("question"))]
    return pd.DataFrame({"question": names, "start_s": starts, "end_s": ends}).sort_values("start_s", ignore_index=True)


def read_roster(path: Path) -> pd.DataFrame:
    """`seat, name, student_id, role`; the last two may be empty."""
    sheet = read_sheet(path, ["seat", "name"], {"studentid": "student_id", "student_name": "name"})
    seats, roles = _seats(sheet), [key(role) for role in sheet.text("role")]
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


def _check_times(sheet: Sheet, row: int, start_s: float, end_s: float, end_needed: bool) -> None:
    if math.isnan(start_s) or (end_needed and math.isnan(end_s)):
        raise sheet.error(row, f"{'start_s' if math.isnan(start_s) else 'end_s'} is empty. Give it in seconds.")
    if end_s < start_s:
        raise sheet.error(
            row, f"it ends ({end_s:g} s) before it starts ({start_s:g} s). Give the end time, not the duration."
        )


def _check_unique(sheet: Sheet, values: list[str], what: str) -> None:
    first: dict[str, int] = {}
    for row, value in enumerate(values):
        if value and first.setdefault(value, row) != row:
            raise sheet.error(row, f"{what} {value} is also on line {sheet.lines[first[value]]}. Keep one of the two.")
