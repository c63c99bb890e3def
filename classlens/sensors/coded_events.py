"""A coder's events, from a plain table, from BORIS's exports or from ELAN, in the coder's own codes."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pandas as pd

from classlens.core.errors import InputError
from classlens.core.paths import PathLike
from classlens.core.vocabulary import BEHAVIOURS
from classlens.sensors.coded import TIMES, check_times
from classlens.sensors.elan import QUESTIONS_TIER, read_tiers
from classlens.sensors.sheets import MissingColumns, Sheet, key, read_sheet

AWAY = "away"
"""In BORIS a modifier, and in ELAN the end of an annotation after a semicolon: the student was not at their seat."""
_SPELLINGS = {name: name for name in BEHAVIOURS} | {
    "raised_hand": "hand_raised",
    "raise_hand": "hand_raised",
    "hand_raise": "hand_raised",
    "hand_up": "hand_raised",
    "stand": "standing",
    "answer": "answering",
}
_BORIS = {"behavior": "behaviour", "code": "behaviour", "behavior_type": "status", "modifier_1": "modifier"}
_BORIS |= {"modifiers": "modifier", "stop_s": "end_s"}


@dataclass(frozen=True)
class _Coded:
    seat: str
    code: str
    start_s: float
    end_s: float
    at_seat: bool
    error: Callable[[str], InputError]
    """Names the place in the file."""


def behaviour_named(code: str) -> str | None:
    return _SPELLINGS.get(key(code))


def read_codes(path: PathLike | None) -> dict[str, str]:
    """From the coder's codes, in lower case, to behaviours. An empty one means that the code is left out."""
    if path is None:
        return {}
    sheet, codes = read_sheet(Path(path), ["code", "behaviour"], {"behavior": "behaviour"}), dict[str, str]()
    for row, (code, name) in enumerate(zip(sheet.text("code"), sheet.text("behaviour"), strict=True)):
        behaviour = "" if key(name) in ("", "ignore") else behaviour_named(name)
        if behaviour is None:
            raise sheet.error(row, f'"{name}" is not a behaviour. Leave it empty, or use: {", ".join(BEHAVIOURS)}.')
        if codes.setdefault(code.casefold(), behaviour) != behaviour:
            raise sheet.error(row, f'"{code}" already stands for another behaviour. Keep one of the two.')
    return codes


def read_events(path: Path, codes: PathLike | None = None) -> pd.DataFrame:
    """`seat, behaviour, start_s, end_s, at_seat`. A row with only a seat adds a student who did nothing."""
    mapping, spelling, rows = read_codes(codes), dict[str, str](), []

    def meaning(code: str) -> str | None:
        return mapping.get(code.casefold(), behaviour_named(code))

    found = list(_from_elan(path, meaning) if path.suffix.lower() == ".eaf" else _from_sheet(path))
    for coded in found:
        only_a_seat = not coded.code and math.isnan(coded.start_s) and math.isnan(coded.end_s)
        if (behaviour := "" if only_a_seat else meaning(coded.code)) is None:
            others = sorted({f'"{c.code}"' for c in found if c.code and meaning(c.code) is None} - {f'"{coded.code}"'})
            raise coded.error(
                f'"{coded.code}" is not a behaviour{", nor is " + " or ".join(others[:10]) if others else ""}. '
                f"Use one of: {', '.join(BEHAVIOURS)}; or map your codes with --codes, a table of code and behaviour."
            )
        if behaviour:
            check_times(coded.error, coded.start_s, coded.end_s, end_needed=True)
        if not coded.seat and (behaviour or only_a_seat):
            raise coded.error("the seat is empty. Fill it in on every row.")
        if behaviour or only_a_seat:
            seat = spelling.setdefault(coded.seat.casefold(), coded.seat)  # `a1` and `A1` are one seat.
            rows.append((seat, behaviour, coded.start_s, coded.end_s, coded.at_seat))
    if not any(row[1] for row in rows):
        raise InputError(f"{path} has no events. Add one for each episode.")
    return pd.DataFrame(rows, columns=["seat", "behaviour", "start_s", "end_s", "at_seat"])


def _from_sheet(path: Path) -> Iterator[_Coded]:
    try:
        sheet = read_sheet(path, ["seat", "behaviour", "start_s", "end_s"], TIMES | {"behavior": "behaviour"})
    except MissingColumns as plain:
        try:
            sheet = read_sheet(path, ["subject", "behaviour"], _BORIS)
        except MissingColumns:
            raise plain from None
        yield from _from_boris(sheet)
        return
    starts, ends = sheet.seconds("start_s", "end_s")
    for row, (seat, code, here) in enumerate(zip(*map(sheet.text, ("seat", "behaviour", "at_seat")), strict=True)):
        at_seat = key(here) not in ("false", "0", "no", "falsch", "faux")
        yield _Coded(seat, code, starts[row], ends[row], at_seat, partial(sheet.error, row))


def _from_boris(sheet: Sheet) -> Iterator[_Coded]:
    """Aggregated, with a start and a stop in each row; or tabular, with a row for each."""
    if len(observations := set(sheet.text("observation_id")) - {""}) > 1:
        raise InputError(f"{sheet.path} holds {len(observations)} observations. Export this lesson's alone.")
    aggregated, running = "start_s" in sheet.cells, dict[tuple[str, str], int]()
    if not aggregated and "time" not in sheet.cells:
        raise InputError(f"{sheet.path} has no column Time, nor Start (s). Export tabular or aggregated events.")
    starts, ends = sheet.seconds(*(("start_s", "end_s") if aggregated else ("time", "time")))
    seats = ["" if key(name) == "no_focal_subject" else name for name in sheet.text("subject")]
    codes, modifiers, statuses = sheet.text("behaviour"), sheet.text("modifier"), list(map(key, sheet.text("status")))

    def event(first: int, last: int) -> _Coded:
        end_s = starts[first] if statuses[first] == "point" else ends[last]
        at_seat = key(modifiers[first]) != AWAY
        return _Coded(seats[first], codes[first], starts[first], end_s, at_seat, partial(sheet.error, first))

    for row in sorted(range(len(seats)), key=lambda row: (starts[row], statuses[row] == "start")):
        what = seats[row].casefold(), codes[row].casefold()
        if aggregated or statuses[row] == "point":
            yield event(row, row)
        elif what in running and statuses[row] != "start":
            yield event(running.pop(what), row)
        elif what in running or statuses[row] == "stop":
            raise sheet.error(
                row, f'the starts and stops of "{codes[row]}" do not pair up. Fix unpaired events in BORIS.'
            )
        else:
            running[what] = row
    for row in running.values():
        raise sheet.error(row, f'"{codes[row]}" starts and never stops. Fix unpaired events in BORIS.')


def _from_elan(path: Path, meaning: Callable[[str], str | None]) -> Iterator[_Coded]:
    """A tier is a student's, with codes as its texts; or a code's, with the student as its participant or text."""

    def error(tier: str, start_s: float, problem: str) -> InputError:
        return InputError(f'{path}, tier "{tier}" at {start_s:g} s: {problem}')

    for tier in (tier for tier in read_tiers(path) if tier.name != QUESTIONS_TIER and meaning(tier.name) != ""):
        if tier.participant:
            yield _Coded(tier.participant, "", math.nan, math.nan, True, partial(error, tier.name, 0))
        for start_s, end_s, text in tier.annotations:
            code = text.removesuffix(f"; {AWAY}")
            by_code = meaning(code) is None and meaning(tier.name)
            seat, what = (tier.participant or code, tier.name) if by_code else (tier.participant or tier.name, code)
            yield _Coded(seat, what, start_s, end_s, code == text, partial(error, tier.name, start_s))
