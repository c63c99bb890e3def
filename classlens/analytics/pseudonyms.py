"""Replace what names a student with a code that is the same in every lesson, and that only this computer can make."""

import hmac

import pandas as pd


def pseudonyms(seats: pd.DataFrame, lesson_key: str, secret: bytes) -> pd.DataFrame:
    """By seat: the `seat` and `student_id` to show. A coder may have used names as seats, so those change too."""

    def code(prefix: str, text: str) -> str:
        return prefix + hmac.new(secret, text.encode(errors="replace"), "sha256").hexdigest()[:10]

    shown = {
        "seat": [code("seat_", f"{lesson_key}/{seat}") for seat in seats["seat"]],
        "student_id": seats["student_id"].map(lambda number: code("student_", number), na_action="ignore").array,
    }
    return pd.DataFrame(shown, index=seats["seat"].array, dtype="str")


def pseudonymous(table: pd.DataFrame, shown: pd.DataFrame) -> pd.DataFrame:
    """Names, places and clips are emptied. Rows are put in the order of their codes, not of the seating plan."""
    if "question" in table:  # A typed one may hold a name.
        return table.assign(question=pd.array([f"Q{row + 1}" for row in range(len(table))], "str"))
    if "seat" not in table:
        return table
    changes = {column: table["seat"].map(shown[column]).astype("str") for column in shown if column in table}
    changes |= {
        column: table[column].where(table["seat"].isna()) for column in ("name", "x", "y", "clip") if column in table
    }
    order = [column for column in ("rank", "start_s") if column in table]
    return table.assign(**changes).sort_values([*order, "seat"], kind="stable", ignore_index=True)
