"""Fields are free-form, so these slips would otherwise print the wrong pieces in silence."""

import re
from collections import Counter

from punchboard._core.diagnostics import Log
from punchboard._core.numbers import read_number
from punchboard._core.words import listed, nearest, quoted
from punchboard._model.fields import Fields
from punchboard._model.game import COUNT_FIELDS
from punchboard._model.roles import MOST_FIGURES, ROLES, USUAL_COLUMNS, figure_fields

_LIKE_A_TYPO = 0.85  # Above `counter` and `quality`, which are fields in their own right.
_COUNTS_OF_CARDS = ("card_count", "#_of_cards", "number_of_cards", "no._of_cards", "num_cards")
_TOTAL_ROW_NAMES = ("total", "totals", "sum", "grand total")
_SPREADSHEET_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|ERROR!)|Err:\d{3}")
_FEWEST_WORDS_OF_RULES = 4


def warn_of_slips(rows: list[Fields], has_default_face: bool, log: Log) -> None:
    if not rows:
        return
    _warn_of_unread_counts(rows, has_default_face, log)
    _warn_of_failed_formulas(rows, log)
    if has_default_face:
        _warn_of_unshown_fields(rows, log)
    _warn_of_misspelled_fields(rows, log)
    if len(rows) > 1 and _ends_in_totals(rows):
        log.warn(rows[-1].location, "this looks like a row of totals, but is printed as an item")


def _ends_in_totals(rows: list[Fields]) -> bool:
    def copies(row: Fields) -> float:
        numbers = (read_number(str(row.values.get(name, ""))) for name in COUNT_FIELDS)
        return next((number for number in numbers if number is not None), 1)

    cells = [str(cell).lower().rstrip(":") for cell in rows[-1].values.values() if cell]
    words = [cell for cell in cells if read_number(cell) is None]
    if cells and cells[0] in _TOTAL_ROW_NAMES:
        return True
    is_named = any(read_number(str(cell or 0)) is None for cell in rows[0].values.values())
    could_be_totals = words[0].partition(" ")[0] in _TOTAL_ROW_NAMES if words else is_named
    return could_be_totals and len(rows) > 2 and copies(rows[-1]) == sum(map(copies, rows[:-1]))


def _warn_of_misspelled_fields(rows: list[Fields], log: Log) -> None:
    """In a YAML list, where one item may have `txet` and the rest `text`."""
    uses = Counter(name for row in rows for name in row.values)
    lone = {name for name, count in uses.items() if count == 1 and name.isalpha()}
    for row in rows:
        for name in (name for name in row.values if name in lone):
            lacking = [each for each in uses if uses[each] > 1 and each not in row.values]
            meant = nearest(name, lacking, _LIKE_A_TYPO)
            if meant and meant not in COUNT_FIELDS:
                message = f"no other item has {quoted(name)}; did you mean {quoted(meant)}?"
                log.warn(row.location_of(name), message)


def _first_row_with(rows: list[Fields]) -> dict[str, Fields]:
    """For each field, the first row that fills it in."""
    return {name: row for row in reversed(rows) for name, value in row.values.items() if value}


def _warn_of_unread_counts(rows: list[Fields], has_default_face: bool, log: Log) -> None:
    uncounted = [row for row in rows if row.values.keys().isdisjoint(COUNT_FIELDS)]
    for name, row in _first_row_with(uncounted).items():
        within = [word for word in name.split("_") if word in COUNT_FIELDS and word != "count"]
        meant = within[0] if within else nearest(name, COUNT_FIELDS, _LIKE_A_TYPO)
        if name in _COUNTS_OF_CARDS or (has_default_face and name == "amount"):
            meant = "count"
        if meant and str(row.values[name]).isdigit():
            message = f"{quoted(name)} does not set the copies; did you mean {quoted(meant)}?"
            log.warn(row.location_of(name), message)


def _warn_of_failed_formulas(rows: list[Fields], log: Log) -> None:
    for row in rows:
        for name, value in row.values.items():
            if isinstance(value, str) and _SPREADSHEET_ERROR.fullmatch(value):
                message = f"{name}: {quoted(value)} is a spreadsheet's error; mend its formula"
                log.warn(row.location_of(name), message)


def warn_of_unshown_figures(rows: list[Fields], log: Log) -> None:
    if unshown := figure_fields([row.values for row in rows])[MOST_FIGURES:]:
        log.warn(
            rows[0].location,
            f"without a front, a card shows {MOST_FIGURES} figures, which leaves out "
            f"{listed(map(quoted, unshown))}; add a front",
        )


def _warn_of_unshown_fields(rows: list[Fields], log: Log) -> None:
    filled = _first_row_with(rows)
    others = [name for name in filled if name not in COUNT_FIELDS]
    if others and set(others).isdisjoint((*USUAL_COLUMNS, "faces")):
        log.warn(
            rows[0].location,
            f"without a front, a face shows {listed(ROLES)}, but the fields are "
            f"{listed(map(quoted, others))}; use those names in the first row, or add a front",
        )
    elif filled.keys().isdisjoint(ROLES["text"]):
        for name in (name for name in others if name not in (*USUAL_COLUMNS, "faces", "edges")):
            value = filled[name].values[name]
            if isinstance(value, str) and len(value.split()) >= _FEWEST_WORDS_OF_RULES:
                message = f"without a front, {quoted(name)} is not shown; did you mean 'text'?"
                log.warn(filled[name].location_of(name), message)
