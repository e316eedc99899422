"""CSV and TSV files as rows of named fields, however a spreadsheet saved them."""

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from punchboard._core.diagnostics import Location, Log, input_error
from punchboard._core.files import display_path, read_text
from punchboard._core.words import counted, field_name, quoted
from punchboard._model.game import Fields

_DELIMITERS = (",", ";", "\t", "|")
_EXCEL_DELIMITER_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_ROWS_SAMPLED = 20


class _Row(NamedTuple):
    cells: list[str]
    location: Location

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_csv(path: Path, usual_columns: Collection[str], log: Log) -> list[Fields]:
    """The rows below the header. `usual_columns` help to tell the header from a title above it."""
    source, file = read_text(path, log), display_path(path)
    if declared := _EXCEL_DELIMITER_LINE.match(source):
        source, delimiter = "\n" + source[declared.end() :], declared[1]
    else:
        delimiter = "\t" if path.suffix.lower() == ".tsv" else _delimiter(source, usual_columns)

    rows = _without_title(_rows(source, delimiter, file), usual_columns)
    if not rows:
        raise input_error(Location(file, 1), "the table is empty; its first row names the columns")
    columns = _column_names(rows[0], log)
    return [_fields(row, columns, delimiter, log) for row in rows[1:]]


def _delimiter(source: str, usual_columns: Collection[str]) -> str:
    """The delimiter that splits the header into the most columns."""
    lines = [line for line in source.split("\n") if line.strip()][:_ROWS_SAMPLED]
    splits = [
        {each: re.sub(r'"[^"]*"', _without_delimiters, line).split(each) for each in _DELIMITERS}
        for line in lines
    ]
    headers = [
        split
        for split in splits
        if any(_usual_names_in(cells, usual_columns) for cells in split.values())
    ]
    for header in headers or splits:
        return max(header, key=lambda delimiter: len(header[delimiter]))
    return ","


def _without_delimiters(quoted_cell: re.Match[str]) -> str:
    return re.sub(r'[",;\t|]', "", quoted_cell.group())


def _usual_names_in(cells: list[str], usual_columns: Collection[str]) -> int:
    return sum(field_name(cell) in usual_columns for cell in cells)


def _rows(source: str, delimiter: str, file: str) -> list[_Row]:
    reader = csv.reader(
        io.StringIO(source), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    rows = []
    line = 1
    try:
        for cells in reader:
            rows.append(_Row([cell.strip() for cell in cells], Location(file, line)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise input_error(
            Location(file, line),
            f"cannot read this row ({error}); a cell that starts with a quote must end with one, "
            'and a quote inside it is doubled, as "Say ""hi"""',
        ) from None
    return [row for row in rows if row.filled]


def _without_title(rows: list[_Row], usual_columns: Collection[str]) -> list[_Row]:
    """The rows from the header on. Below a title of several cells it takes two usual names."""
    names_needed = 1
    for index, row in enumerate(rows[:_ROWS_SAMPLED]):
        if _usual_names_in(row.cells, usual_columns) >= names_needed:
            return rows[index:]
        if len(row.filled) > 1:
            names_needed = 2
    return rows


def _column_names(header: _Row, log: Log) -> list[str]:
    names = [field_name(cell) for cell in header.cells]
    for name in dict.fromkeys(names):
        if name and names.count(name) > 1:
            log.error(header.location, f"two columns are called {quoted(name)}; rename one")
    return names


def _fields(row: _Row, columns: list[str], delimiter: str, log: Log) -> Fields:
    width = max(index for index, name in enumerate(columns) if name) + 1
    if any(row.cells[width:]):
        log.error(
            row.location,
            f"this row has more cells than the header's {counted(width, 'column')}; "
            f"name every column in the first row, and put text with {quoted(delimiter)} in quotes",
        )
    cells = row.cells + [""] * len(columns)
    named = {name: cell for name, cell in zip(columns, cells, strict=False) if name}
    return Fields(named, row.location)
