"""Keep users' text as text where Streamlit would read it as Markdown, and read the times that they type."""

import re
from pathlib import Path

from classlens.core.errors import InputError
from classlens.core.limits import MAX_TABLE_BYTES
from classlens.sensors.sheets import Sheet

TABLE_MB = MAX_TABLE_BYTES // 10**6


def plain(text: str) -> str:
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)


def seconds(text: str) -> float:
    """As in a table: `75.5` or `1:15.5`."""
    try:
        ((time_s,),) = Sheet(Path(), [1], {"time": [text.strip()]}, "").seconds("time")
    except InputError:
        time_s = float("nan")
    if not time_s >= 0:
        raise InputError(f'"{text}" is not a time. Give minutes and seconds (1:15) or seconds from the start (75).')
    return time_s


def exact_clock(time_s: float) -> str:
    minutes, rest_s = divmod(round(time_s, 1), 60)
    return f"{minutes:.0f}:{rest_s:04.1f}"
