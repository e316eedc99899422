"""From rows of cells to named fields: the header found, and blank rows and titles dropped."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from punchboard._core.diagnostics import Location, Log, input_error
from punchboard._core.numbers import read_flag
from punchboard._core.words import counted, field_name, quoted
from punchboard._model.fields import Fields
from punchboard._model.game import COUNT_FIELDS
from punchboard._model.roles import USUAL_COLUMNS

MOST_ROWS = 50_000
MOST_CELLS = 2_000_000
ROWS_SAMPLED = 20

_SURE_NAMES = ("id", "name", *COUNT_FIELDS)


class Row(NamedTuple):
    cells: Sequence[str]
    location: Location

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def usual_names_in(cells: Sequence[str]) -> int:
    return sum(field_name(cell) in USUAL_COLUMNS for cell in cells)


def has_usual_header(rows: Sequence[Row]) -> bool:
    return any(usual_names_in(row.cells) for row in _without_title(rows)[:1])


def refuse_vast_table(rows: int, columns: int, location: Location) -> None:
    if rows > MOST_ROWS or rows * columns > MOST_CELLS:
        message = f"a table is limited to {MOST_ROWS:,} rows and {MOST_CELLS:,} cells"
        raise input_error(location, message)


def named_fields(rows: Sequence[Row], table: Location, log: Log, hint: str = "") -> list[Fields]:
    """The rows below the header. `hint` is one more fix for a row with too many cells."""
    rows = _without_title([row for row in rows if any(row.cells)])
    if not rows:
        raise input_error(table, "the table is empty; its first row names the columns")
    header, *body = rows
    columns = _column_names(header, log)
    refuse_vast_table(len(body), len(columns), table)
    body = _without_unticked_boxes(_without_repeats_of(header, body), columns)
    _warn_of_unnamed_columns(body, columns, log)
    for row in body:
        if any(row.cells[len(columns) :]):
            log.error(
                row.location,
                f"this row has more cells than the header's {counted(len(columns), 'column')}; "
                f"name every column in the first row{hint}",
            )
    return [_fields(row, columns) for row in body]


def _without_title(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows from the header on."""
    sample = rows[:ROWS_SAMPLED]
    possible = [index for index, row in enumerate(sample) if _can_be_header(row, sample[:index])]
    if possible:
        return rows[max(possible, key=lambda index: _likelihood(sample[index])) :]
    # With no usual name to go by, lone cells above a wider table are its title.
    wide = [index for index, row in enumerate(sample) if row.filled > 1]
    return rows[wide[0] :] if len(wide) >= max(2, len(sample) / 2) else rows


def _can_be_header(row: Row, above: Sequence[Row]) -> bool:
    """Words such as `art` and `card` are found in items too, so a title must look like one."""
    sure, usual, _ = _likelihood(row)
    if not usual or (above and not sure and any(cell.isdigit() for cell in row.cells)):
        return False
    if all(each.filled < row.filled for each in above):
        return True
    is_lone_column = row.filled == 1 and len(above) == 1 and above[0].filled == 1
    return (
        sure > 0
        and (usual > 1 or is_lone_column)
        and not any(_likelihood(each)[0] for each in above)
    )


def _likelihood(row: Row) -> tuple[int, int, int]:
    """Its names that only a header would have, its usual names, and its width."""
    sure = sum(field_name(cell) in _SURE_NAMES for cell in row.cells)
    return (sure, usual_names_in(row.cells), row.filled if sure else 0)


def _without_repeats_of(header: Row, body: list[Row]) -> list[Row]:
    headings = list(filter(None, header.cells))
    if len(headings) == 1:
        return body
    return [row for row in body if list(filter(None, row.cells)) != headings]


def _without_unticked_boxes(body: list[Row], columns: Sequence[str]) -> list[Row]:
    """Rows of them run on below the last item. A card may well be called FALSE, though."""
    first = next(filter(None, columns), "")
    box_columns = {
        index for index, name in enumerate(columns) if name != first and name not in USUAL_COLUMNS
    }

    def has_content(row: Row) -> bool:
        for index, cell in enumerate(row.cells):
            if cell and not (index in box_columns and _is_unticked(cell)):
                return True
        return False

    return list(filter(has_content, body))


def _is_unticked(cell: str) -> bool:
    return cell.isupper() and cell != "NO" and read_flag(cell) is False


def _warn_of_unnamed_columns(body: Sequence[Row], columns: Sequence[str], log: Log) -> None:
    """A first column of numbers is the index that some programs add."""
    for index in (index for index, name in enumerate(columns) if not name):
        cells = ((row, row.cells[index]) for row in body if index < len(row.cells))
        for row, cell in cells:
            if cell and not (index == 0 and cell.isdigit()):
                message = f"{quoted(cell)} is in a column with no heading, so it is not read"
                log.warn(row.location, f"{message}; name the column")
                break


def _column_names(header: Row, log: Log) -> list[str]:
    names = [field_name(cell) for cell in header.cells]
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            log.error(header.location, f"two columns are called {quoted(name)}; rename one")
    while names and not names[-1]:
        names.pop()
    return names


def _fields(row: Row, columns: Sequence[str]) -> Fields:
    named = dict(zip_longest(columns, row.cells[: len(columns)], fillvalue=""))
    named.pop("", None)  # Columns with no heading.
    return Fields(named, row.location)
