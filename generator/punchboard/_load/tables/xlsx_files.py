"""Excel workbooks, with each cell as Excel shows it."""

import datetime
import io
import re
import warnings
from contextlib import closing
from typing import Any

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from punchboard._core.numbers import ShownNumber
from punchboard._load.tables.number_formats import shown_moment, shown_number
from punchboard._load.tables.sheets import Sheet, unpacked

# openpyxl's quick reader passes over merges, and does not tell a formula from its result.
_MERGE = re.compile(rb'mergeCell [^>]*?ref="([A-Z]+\d+):[A-Z]+(\d+)"')
_FORMULA = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+\d+)"[^>]*>\s*<(?:\w+:)?f[ >/]')


def read_xlsx(data: bytes) -> list[Sheet]:
    unpacked(data).close()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Of styles and extensions that it does not know.
        options = {"read_only": True, "data_only": True, "keep_links": False}
        with closing(openpyxl.load_workbook(io.BytesIO(data), **options)) as workbook:
            return [_sheet(worksheet) for worksheet in workbook.worksheets]


def _sheet(worksheet: Any) -> Sheet:
    sheet = Sheet(worksheet.title, is_hidden=worksheet.sheet_state != "visible")
    with worksheet._get_source() as source:
        markup = source.read()
    formulas = {coordinate_to_tuple(name.decode()) for name in _FORMULA.findall(markup)}
    worksheet.reset_dimensions()  # Some programs state them wrongly.
    for row, cells in enumerate(worksheet.iter_rows(), start=1):
        for column, cell in enumerate(cells, start=1):
            if cell.value is not None:
                sheet.put((row, column), _shown(cell))
            elif (row, column) in formulas and cell.data_type == "n":
                sheet.uncalculated.append((row, column))
            if isinstance(cell.value, datetime.date):
                sheet.dates[row, column] = "y" in cell.number_format.lower()
    for top, last_row in _MERGE.findall(markup):
        sheet.merge_down(coordinate_to_tuple(top.decode()), int(last_row))
    return sheet


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return ShownNumber.of(shown_number(value, cell.number_format), value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return shown_moment(value, cell.number_format)
    text: str = unescape(str(value))
    return re.sub(r"\r\n?", "\n", text).strip()
