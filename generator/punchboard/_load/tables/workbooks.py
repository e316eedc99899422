"""XLSX and ODS files: the choice of a sheet, and its rows."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Location, Log, input_error
from punchboard._core.files import display_path, read_bytes
from punchboard._core.grid import Cell
from punchboard._core.words import field_name, listed, quoted, unknown
from punchboard._load.tables.rows import Row, has_usual_header, named_fields
from punchboard._load.tables.sheets import Place, Sheet
from punchboard._model.fields import Fields

# How old workbooks, and those with a password, start.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


class Workbook:
    def __init__(self, path: Path, log: Log) -> None:
        self._file = display_path(path)
        self._log = log
        try:
            self._sheets = _sheets_in(read_bytes(path))
        except BadValueError as error:
            raise input_error(Location(self._file), str(error)) from None
        filled = [sheet for sheet in self._sheets if sheet.cells]
        self._in_use = [sheet for sheet in filled if not sheet.is_hidden] or filled
        if not self._in_use:
            raise input_error(Location(self._file, 1), "every sheet of this workbook is empty")

    def sheet(self, wanted: str) -> Sheet:
        """By its name, or else by its number."""
        by_name = {sheet.name: sheet for sheet in self._sheets}
        by_number = {str(number): sheet for number, sheet in enumerate(self._sheets, start=1)}
        found = by_name.get(wanted) or self._called(wanted, self._sheets) or by_number.get(wanted)
        if found is None:
            raise BadValueError(unknown("sheet", wanted, by_name, f"in {self._file}"))
        return found

    def usual_sheet(self, component: str, named_at: Location) -> Sheet:
        """The one that is called like the component, or else the first that lists items."""
        if sheet := self._called(component, self._in_use):
            return sheet
        first, *others = self._sheets_of_items()
        if others:
            self._log.warn(
                named_at,
                f"{self._file} has the sheets {_names([first, *others])}, and only the first is "
                f"read; choose one, as sheet: {first.name}",
            )
        return first

    def sheets_to_print(self) -> list[Sheet]:
        """For a workbook that is built by itself."""
        chosen = self._sheets_of_items()
        if skipped := [sheet for sheet in self._in_use if all(sheet is not c for c in chosen)]:
            self._log.warn(
                Location(self._file),
                f"a sheet is printed only if it has a column such as name or text, "
                f"which leaves out {_names(skipped)}",
            )
        return chosen

    def fields(self, sheet: Sheet) -> list[Fields]:
        if sheet.fault:
            raise input_error(self._location(sheet, 1), sheet.fault)
        for number_format, place in sheet.odd_formats.items():
            self._log.warn(
                self._location(sheet, place[0]),
                f"the number format {quoted(number_format)} is not understood, so "
                f"{_cell_name(place)} prints as {quoted(sheet.cells[place])}; "
                "use a simpler format, or save the file as ODS or CSV",
            )
        for place in sheet.uncalculated:
            self._log.error(
                self._location(sheet, place[0]),
                f"the formula in {_cell_name(place)} has no saved result; "
                "open the file in a spreadsheet program, and save it",
            )
        self._warn_of_dates(sheet)
        return named_fields(self._rows(sheet), self._location(sheet, 1), self._log)

    def _sheets_of_items(self) -> list[Sheet]:
        return [each for each in self._in_use if has_usual_header(self._rows(each))] or self._in_use

    def _called(self, name: str, sheets: Sequence[Sheet]) -> Sheet | None:
        return next((each for each in sheets if field_name(each.name) == field_name(name)), None)

    def _rows(self, sheet: Sheet) -> list[Row]:
        by_row: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for (row, column), text in sheet.cells.items():
            by_row[row][column] = text
        for (row, column), text in sheet.merged.items():
            if row in by_row:
                by_row[row][column] = text
        return [
            Row([cells.get(each + 1, "") for each in range(max(cells))], self._location(sheet, row))
            for row, cells in sorted(by_row.items())
        ]

    def _warn_of_dates(self, sheet: Sheet) -> None:
        """A spreadsheet turns a typed `1/2` or `3-4` into a date, most often without its year."""
        others: defaultdict[int, int] = defaultdict(int)
        for place in sheet.cells.keys() - sheet.dates.keys():
            others[place[1]] += 1
        for place, has_year in sheet.dates.items():
            is_out_of_place = others[place[1]] > 2  # A title and a heading.
            if place in sheet.cells and (is_out_of_place or not has_year):
                self._log.warn(
                    self._location(sheet, place[0]),
                    f"{_cell_name(place)} holds a date, and prints as {quoted(sheet.cells[place])}"
                    "; if it was typed as something else, format it as text and type it again",
                )

    def _location(self, sheet: Sheet, row: int) -> Location:
        return Location(self._file, row, sheet.name if len(self._in_use) > 1 else "")


@lru_cache(maxsize=1)  # Several components often share one workbook.
def _sheets_in(data: bytes) -> list[Sheet]:
    if data.startswith(_COMPOUND_FILE):
        raise BadValueError("this workbook is an old XLS or has a password; save it as plain XLSX")
    try:
        if b"opendocument.spreadsheet" in data[:200] or b"content.xml" in data[-20_000:]:
            from punchboard._load.tables.ods_files import read_ods

            return read_ods(data)
        from punchboard._load.tables.xlsx_files import read_xlsx

        return read_xlsx(data)
    except BadValueError:
        raise
    except Exception:  # A damaged archive raises many kinds.
        message = "this is not a readable workbook; save it again as XLSX, ODS or CSV"
        raise BadValueError(message) from None


def _names(sheets: Sequence[Sheet]) -> str:
    return listed(quoted(sheet.name) for sheet in sheets)


def _cell_name(place: Place) -> str:
    return str(Cell(place[0] - 1, place[1] - 1))
