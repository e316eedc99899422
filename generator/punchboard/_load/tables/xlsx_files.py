"""Excel workbooks, with each cell as Excel shows it."""

import datetime
import io
import re
import warnings
from contextlib import closing, suppress
from typing import Any

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from punchboard._core.numbers import ShownNumber
from punchboard._load.tables.number_formats import (
    OddFormatError,
    shown_moment,
    shown_number,
    shown_text,
)
from punchboard._load.tables.sheets import Place, Sheet, SheetFullError, unpacked

# openpyxl's quick reader passes over merges, and does not tell a formula from its result.
_MERGE = re.compile(rb'mergeCell [^>]*?ref="([A-Z]+\d+):[A-Z]+(\d+)"')
_RECALCULATE = re.compile(rb'fullCalcOnLoad="(1|true)"')
_FORMULA = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+\d+)"[^>]*>\s*<(?:\w+:)?f[ >/]')


def read_xlsx(data: bytes) -> list[Sheet]:
    with unpacked(data) as archive:
        parts = (archive.read(name) for name in archive.namelist() if name.endswith("workbook.xml"))
        # Programs that cannot calculate ask Excel to, and save each result as 0.
        is_stale = any(_RECALCULATE.search(part) for part in parts)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Of styles and extensions that it does not know.
        options = {"read_only": True, "data_only": True, "keep_links": False}
        with closing(openpyxl.load_workbook(io.BytesIO(data), **options)) as workbook:
            return [_sheet(worksheet, is_stale) for worksheet in workbook.worksheets]


def _sheet(worksheet: Any, is_stale: bool) -> Sheet:
    sheet = Sheet(worksheet.title, is_hidden=worksheet.sheet_state != "visible")
    with worksheet._get_source() as source:
        markup = source.read()
    formulas = {coordinate_to_tuple(name.decode()) for name in _FORMULA.findall(markup)}
    no_results = (None, 0) if is_stale else (None,)
    worksheet.reset_dimensions()  # Some programs state them wrongly.
    with suppress(SheetFullError):
        for row, cells in enumerate(worksheet.iter_rows(), start=1):
            for column, cell in enumerate(cells, start=1):
                if (row, column) in formulas and cell.data_type == "n" and cell.value in no_results:
                    sheet.uncalculated.append((row, column))
                elif cell.value is not None:
                    _put(sheet, (row, column), cell)
        for top, last_row in _MERGE.findall(markup):
            sheet.merge_down(coordinate_to_tuple(top.decode()), int(last_row))
    return sheet


def _put(sheet: Sheet, place: Place, cell: Any) -> None:
    try:
        sheet.put(place, _shown(cell.value, cell.number_format))
    except OddFormatError:
        sheet.odd_formats.setdefault(cell.number_format, place)
        sheet.put(place, _shown(cell.value, "General"))
    if isinstance(cell.value, datetime.date):
        sheet.dates[place] = "y" in cell.number_format.lower()


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # A zero that its format hides is still a count of none, where a blank would mean one.
        text = shown_number(value, number_format) or shown_number(value, "General")
        return ShownNumber.of(text, value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return shown_moment(value, number_format)
    return shown_text(re.sub(r"\r\n?", "\n", unescape(str(value))), number_format).strip()
