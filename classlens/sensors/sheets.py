"""Read a small table as observers type it and spreadsheets save it."""

import csv
import datetime
import io
import re
import unicodedata
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import charset_normalizer

from classlens.core.errors import InputError
from classlens.core.limits import MAX_TABLE_BYTES

_OTHER_WORKBOOKS = {".xls", ".ods", ".numbers"}
SUFFIXES = {".csv", ".tsv", ".txt", ".xlsx", *_OTHER_WORKBOOKS}
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252", "gb2312"]
"""What Excel writes in Western Europe, the Americas and China. With more, a few short names are guessed wrongly."""
_HEADER_WITHIN_ROWS = 50
_BLANKS = {"", "na", "n/a", "nan", "null", "none", "-", "#n/a"}
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' \u2019])\d{3}(?:(?!\1)[.,]\d+)?")


class MissingColumns(InputError):
    """The file may yet be a table of another kind."""


def key(text: str) -> str:
    """`Start (s)`, `start_s` and `START S` are one name."""
    return "_".join(re.findall(r"[^\W_]+", text.casefold()))


@dataclass(frozen=True)
class Sheet:
    """The rows under a header, as text, with the line that each came from."""

    path: Path
    lines: list[int]
    cells: dict[str, list[str]]
    separator: str

    def error(self, row: int, problem: str) -> InputError:
        return InputError(f"{self.path}, line {self.lines[row]}: {problem}")

    def text(self, column: str) -> list[str]:
        return self.cells.get(column, [""] * len(self.lines))

    def seconds(self, *columns: str) -> list[list[float]]:
        """Each column as seconds, NaN where empty: `75.5`, `75,5`, `1:15.5` or `0:01:15.5`."""
        texts = [[_bare(cell) for cell in self.text(column)] for column in columns]
        clear = [cell for column in texts for cell in column if not _EITHER_WAY.fullmatch(cell)]
        marks = {found[1] for cell in clear if (found := re.search(r"([.,])\d*$", cell))}
        usual = {",": ".", ";": ",", "": "."}.get(self.separator)
        return [[self._second(row, cell, marks, usual) for row, cell in enumerate(column)] for column in texts]

    def _second(self, row: int, cell: str, marks: set[str], usual: str | None) -> float:
        """`marks` are the decimal marks that the table's other times show; `usual` goes with its separator."""
        if cell in _BLANKS:
            return float("nan")
        number, grouped = cell, _GROUPED.fullmatch(cell)
        if _EITHER_WAY.fullmatch(cell):
            mark = cell[-4]
            if mark not in marks and (marks or mark != (usual or ".")):
                raise self.error(
                    row,
                    f'"{cell}" could be {cell.replace(mark, "")} seconds or about {cell[:-4]}. '
                    "Write times without a thousands separator, and with one decimal mark throughout.",
                )
        elif grouped:
            number = cell.replace(grouped[1], "")
        if not re.fullmatch(r"\+?(\d+:){0,2}(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", number):
            raise self.error(
                row, f'"{cell}" is not a time. Give seconds from the start (75.5) or minutes and seconds (1:15.5).'
            )
        return sum(float(part) * 60**i for i, part in enumerate(reversed(number.replace(",", ".").split(":"))))


def read_sheet(path: Path, required: Sequence[str], aliases: Mapping[str, str]) -> Sheet:
    """Find the header by its `required` columns, under any title and with any separator."""
    best: list[str] = []
    try:
        readings = _readings(path)
    except OSError as error:
        raise InputError(f"{path} cannot be opened ({error.strerror}). Check the path and its permissions.") from None
    tables = []
    for separator, rows in readings:
        for index, (_, row) in enumerate(rows[:_HEADER_WITHIN_ROWS]):
            header = [aliases.get(key(cell), key(cell)) for cell in row]
            found = [name for name in required if name in header]
            if len(found) == len(required):
                tables.append(_sheet(path, header, rows[index + 1 :], separator, {*required, *aliases.values()}))
                break
            best = max(best, found, key=len)
    if len(tables) > 1:
        raise InputError(f"{path} has {len(tables)} sheets with these columns. Save the one for this lesson by itself.")
    if tables:
        return tables[0]
    missing = ", ".join(name for name in required if name not in best)
    raise MissingColumns(f"{path} has no column named {missing}. Its header row needs: {', '.join(required)}.")


def _sheet(path: Path, header: list[str], rows: list[tuple[int, list[str]]], separator: str, known: set[str]) -> Sheet:
    if twice := [name for name in known if header.count(name) > 1]:
        raise InputError(f"{path} has two columns that mean {twice[0]}. Remove or rename one.")
    body = [(line, row) for line, row in rows if key("".join(row)) not in ("", key("".join(header)))]
    for line, row in body:
        if any("\n" in cell and cell.count(separator or "\0") > 1 for cell in row):
            raise InputError(f"{path}, line {line}: several rows lie inside one value. Close the quote that opens it.")
        if any(row[len(header) :]):
            raise InputError(
                f"{path}, line {line}: there are more values than columns. "
                f'Put quotes around any value that contains "{separator}".'
            )
    cells = {name: [row[i] if i < len(row) else "" for _, row in body] for i, name in enumerate(header)}
    return Sheet(path, [line for line, _ in body], cells, separator)


def _readings(path: Path) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    """The numbered rows of each worksheet, or of the text under each separator."""
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise _too_large(path)
    if path.suffix.lower() in _OTHER_WORKBOOKS:
        raise InputError(f"{path} is a workbook that ClassLens does not read. Save it as XLSX or CSV.")
    if path.suffix.lower() == ".xlsx":
        return [("", rows) for rows in _worksheets(path)]
    matches = charset_normalizer.from_path(path, cp_isolation=_ENCODINGS, threshold=0.5)
    # Accented names in UTF-8 are also valid GB 2312, which may score better. The reverse hardly happens.
    text = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if text is None:
        raise InputError(f'{path} is not a text table. Save it as "CSV UTF-8" or as XLSX.')
    readings = []
    for separator in ",;\t|":
        reader = csv.reader(
            io.StringIO(str(text), newline=""), delimiter=separator, skipinitialspace=True, strict=False
        )
        try:
            readings.append((separator, [(reader.line_num, [_clean(cell) for cell in row]) for row in reader]))
        except csv.Error as error:
            raise InputError(
                f"{path}, line {reader.line_num}: {error}. Check for a quote that is not closed."
            ) from None
    return readings


def _worksheets(path: Path) -> list[list[tuple[int, list[str]]]]:
    import openpyxl  # A fifth of a second that most runs do not need.

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > 5 * MAX_TABLE_BYTES:
                raise _too_large(path)
        with path.open("rb") as file:
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            return [list(enumerate(([_cell_text(v) for v in row] for row in sheet.rows), 1)) for sheet in book]
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError):
        raise InputError(f"{path} is not an XLSX workbook. Save it again as XLSX or CSV, without a password.") from None


def _too_large(path: Path) -> InputError:
    return InputError(f"{path} is over the limit of {MAX_TABLE_BYTES // 10**6} MB for a table. Give one lesson's rows.")


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.time | datetime.timedelta) and "s" not in cell.number_format.lower():
        return f"{value} (Excel took it for hours and minutes)"
    if isinstance(value, datetime.timedelta):
        value = value.total_seconds()
    return "" if value is None else _clean(str(value))


def _clean(cell: str) -> str:
    """Also takes off the apostrophe that our own CSV export puts before a formula's first character."""
    return re.sub(
        r"^'(?=[=+\-@])", "", unicodedata.normalize("NFC", cell).replace("\xa0", " ").strip(" \t\r\n\ufeff\u200b\0")
    )


def _bare(cell: str) -> str:
    return re.sub(r"(?<=\d) ?(s|secs?|seconds?)$", "", unicodedata.normalize("NFKC", cell).casefold())
