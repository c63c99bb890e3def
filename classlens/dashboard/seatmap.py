"""The class with each seat labelled: over a frame where there is one, otherwise as a plan."""

import base64
from html import escape
from pathlib import Path

import pandas as pd

STYLE = """<style>
.seatmap {position: relative; border-radius: 8px; overflow: hidden; background: #f0f2f6; margin: auto}
.seatmap img {display: block; width: 100%}
.seatmap span {position: absolute; transform: translate(-50%, 55%); padding: 0 4px; border-radius: 4px; font-size: 12px;
  line-height: 16px; font-weight: 600; white-space: nowrap; max-width: 9em; overflow: hidden; text-overflow: ellipsis;
  background: #ffffffdd; color: #1a1a1a}
.seatmap span:hover {z-index: 1; max-width: none}
.seatmap span.active {background: #0072B2; color: white}
.seatmap span.teacher {background: #333333dd; color: white}
</style>"""
TALLEST_PX = 520


def seat_map(seats: pd.DataFrame, active: set[str], still: tuple[Path, tuple[int, int]] | None) -> str | None:
    """HTML, or None if the seats have no positions. `active` seats stand out."""
    seats = seats.dropna(subset=["x", "y"])
    if still:
        path, (width, height) = still
        picture = f'<img alt="The class" src="data:image/jpeg;base64,{base64.b64encode(path.read_bytes()).decode()}">'
        left, top = seats["x"] / width, seats["y"] / height
    elif len(seats):
        picture, (width, height) = "", (16, 9)
        left, top = (
            0.1 + 0.8 * ((seats[c] - seats[c].min()) / (seats[c].max() - seats[c].min())).fillna(0.5) for c in "xy"
        )
        top = 0.93 - top
    else:
        return None
    labels = []
    for seat, x, y in zip(seats.itertuples(), left, top, strict=True):
        kind = "teacher" if seat.role == "teacher" else "active" if seat.seat in active else ""
        text = escape(f"{seat.seat} {seat.name}" if pd.notna(seat.name) else seat.seat)
        if 0 <= x <= 1 and 0 <= y <= 1:
            place = f"left: {min(max(x, 0.02), 0.98):.2%}; top: {min(y, 0.93):.2%}"
            labels.append(f'<span class="{kind}" style="{place}">{text}</span>')
    shape = f"aspect-ratio: {width} / {height}; max-width: {TALLEST_PX * width / height:.0f}px"
    return f'{STYLE}<div class="seatmap" style="{shape}">{picture}{"".join(labels)}</div>'
