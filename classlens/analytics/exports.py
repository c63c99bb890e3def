"""Write a table for other programs. Users' text stays text in each."""

import io
from typing import IO

import pandas as pd

from classlens.core.errors import InputError

XLSX_ROWS = 2**20
FORMATS = ("csv", "xlsx", "parquet")


def to_bytes(table: pd.DataFrame, format: str, name: str) -> bytes:
    file = io.BytesIO()
    if format == "parquet":
        table.to_parquet(file, index=False)
    elif format == "xlsx":
        _write_xlsx(table, file, name)
    else:
        guarded = {c: table[c].str.replace(r"^([=+\-@\t\r])", r"'\1", regex=True) for c in table.select_dtypes("str")}
        table.assign(**guarded).to_csv(file, index=False, lineterminator="\n")
    return file.getvalue()


def _write_xlsx(table: pd.DataFrame, file: IO[bytes], name: str) -> None:
    if len(table) >= XLSX_ROWS:
        raise InputError(f"This table has {len(table)} rows, more than a worksheet holds. Export it as CSV or Parquet.")
    options = {"strings_to_formulas": False, "strings_to_urls": False}
    with pd.ExcelWriter(file, "xlsxwriter", engine_kwargs={"options": options}) as writer:
        table.to_excel(writer, sheet_name=name, index=False, freeze_panes=(1, 0))
        writer.sheets[name].autofit()
