"""From rows of cells to named fields: the header found, and blank rows and titles dropped."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from punchboard._core.diagnostics import Location, Log, input_error
from punchboard._core.words import counted, field_name, quoted
from punchboard._model.game import Fields
from punchboard._model.roles import USUAL_COLUMNS

MOST_ROWS = 50_000
MOST_CELLS = 2_000_000
ROWS_SAMPLED = 20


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
    rows = _without_title([row for row in rows if row.filled])
    if not rows:
        raise input_error(table, "the table is empty; its first row names the columns")
    header, *body = rows
    columns = _column_names(header, log)
    refuse_vast_table(len(body), len(columns), table)
    for row in body:
        if any(row.cells[len(columns) :]):
            log.error(
                row.location,
                f"this row has more cells than the header's {counted(len(columns), 'column')}; "
                f"name every column in the first row{hint}",
            )
    return [_fields(row, columns) for row in body]


def _without_title(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows from the header on. Below a title of several cells it takes two usual names."""
    sample = rows[:ROWS_SAMPLED]
    names_needed = 1
    for index, row in enumerate(sample):
        below = sample[index + 1 : index + 2]
        is_title = row.filled == 1 and any(usual_names_in(each.cells) > 1 for each in below)
        if usual_names_in(row.cells) >= names_needed and not is_title:
            return rows[index:]
        if row.filled > 1:
            names_needed = 2
    # With no usual name to go by, lone cells above a wider table are its title.
    wide = [index for index, row in enumerate(sample) if row.filled > 1]
    return rows[wide[0] :] if len(wide) >= max(2, len(sample) / 2) else rows


def _column_names(header: Row, log: Log) -> list[str]:
    names = [field_name(cell) for cell in header.cells]
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            log.error(header.location, f"two columns are called {quoted(name)}; rename one")
    while names and not names[-1]:
        names.pop()
    return names


def _fields(row: Row, columns: Sequence[str]) -> Fields:
    cells = [*row.cells, *[""] * len(columns)]
    named = {name: cell for name, cell in zip(columns, cells, strict=False) if name}
    return Fields(named, row.location)
