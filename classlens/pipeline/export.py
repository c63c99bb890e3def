"""A lesson's results as files for other programs."""

from pathlib import Path

import pandas as pd

from classlens.analytics.exports import FORMATS, to_bytes
from classlens.analytics.pseudonyms import pseudonymous, pseudonyms
from classlens.core.errors import InputError
from classlens.core.paths import PathLike, atomic
from classlens.core.store import OWN
from classlens.pipeline.lesson import Lesson
from classlens.sensors.home import pseudonym_key

EXCHANGE = ("eaf", "boris")


def format_of(out: PathLike | None, format: str | None, others: tuple[str, ...] = ()) -> str:
    suffix = Path(out or "").suffix.lower().lstrip(".")
    format = (format or ("csv" if suffix in ("", "txt") else suffix)).lower()
    if format not in (*FORMATS, *others):
        raise InputError(f'There is no format "{format}". Choose one of: {", ".join((*FORMATS, *others))}.')
    return format


def shown_as(lesson: Lesson) -> pd.DataFrame:
    return pseudonyms(lesson.seats, lesson.manifest.sources[0].fingerprint, pseudonym_key())


def table_bytes(lesson: Lesson, name: str, table: pd.DataFrame, format: str, hide_names: bool) -> bytes:
    def shown(table: pd.DataFrame) -> pd.DataFrame:
        return pseudonymous(table, shown_as(lesson)) if hide_names else table

    if format not in EXCHANGE:
        return to_bytes(shown(table), format, name)
    if name != "episodes":
        raise InputError(f"ELAN and BORIS take episodes. Export {name} as CSV, XLSX or Parquet.")
    from classlens.analytics.exchange import to_boris, to_eaf

    if format == "boris":
        return to_bytes(to_boris(shown(table)), "xlsx", "events")
    films = [source.paths for source in lesson.manifest.sources if source.kind == "video" and not hide_names]
    media = [Path(paths[0]) for paths in films if len(paths) == 1 and Path(paths[0]).is_absolute()]
    students = shown(lesson.seats.query("role == 'student'"))["seat"].tolist()
    return to_eaf(shown(table), students, shown(lesson.questions), media)


def save(content: bytes, out: PathLike, format: str) -> None:
    # Excel reads a CSV file as UTF-8 only if it starts with this mark; pandas and readr skip it.
    mark = b"\xef\xbb\xbf" if format == "csv" and not content.isascii() else b""
    with atomic(Path(out)) as file:
        file.write(mark + content)


def refuse_to_overwrite(lesson: Lesson, out: PathLike) -> None:
    target, own = Path(out).resolve(), [lesson.folder / name for name in OWN]
    own += [Path(path) for source in lesson.manifest.sources for path in source.paths]
    own += map(Path, lesson.manifest.table_paths.values())
    if target.exists() and any(target.is_relative_to(path.resolve()) for path in own):
        raise InputError(f"{out} is part of this lesson or its source. Choose another --out.")
