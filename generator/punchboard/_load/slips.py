"""Fields are free-form, so these slips would otherwise print the wrong pieces in silence."""

from punchboard._core.diagnostics import Log
from punchboard._core.words import listed, nearest, quoted
from punchboard._model.game import COUNT_FIELDS, Fields

_LIKE_A_COUNT = 0.85  # Above `counter` and `quality`, which are fields in their own right.
_TOTAL_ROW_NAMES = ("total", "totals", "sum", "grand total")
_DEFAULT_FACE_FIELDS = ("name", "text", "icon", "image", "color")
_OTHER_NAMES = {
    "colour": "color",
    "rules": "text",
    "rules_text": "text",
    "description": "text",
    "effect": "text",
    "art": "image",
    "picture": "image",
}


def warn_of_slips(rows: list[Fields], has_default_face: bool, log: Log) -> None:
    if not rows:
        return
    _warn_of_unread_counts(rows, log)
    if has_default_face:
        _warn_of_unshown_fields(rows, log)
    first_cell = next((cell for cell in rows[-1].values.values() if cell), "")
    if str(first_cell).lower().rstrip(":") in _TOTAL_ROW_NAMES and len(rows) > 1:
        log.warn(rows[-1].location, "this looks like a row of totals, but is printed as an item")


def _first_row_with(rows: list[Fields]) -> dict[str, Fields]:
    """For each field, the first row that fills it in."""
    return {name: row for row in reversed(rows) for name, value in row.values.items() if value}


def _warn_of_unread_counts(rows: list[Fields], log: Log) -> None:
    uncounted = [row for row in rows if row.values.keys().isdisjoint(COUNT_FIELDS)]
    for name, row in _first_row_with(uncounted).items():
        within = [word for word in name.split("_") if word in COUNT_FIELDS and word != "count"]
        meant = within[0] if within else nearest(name, COUNT_FIELDS, _LIKE_A_COUNT)
        if meant and str(row.values[name]).isdigit():
            message = f"{quoted(name)} does not set the copies; did you mean {quoted(meant)}?"
            log.warn(row.location_of(name), message)


def _warn_of_unshown_fields(rows: list[Fields], log: Log) -> None:
    filled = _first_row_with(rows)
    others = [name for name in filled if name not in COUNT_FIELDS]
    if others and filled.keys().isdisjoint((*_DEFAULT_FACE_FIELDS, "id", "title", "faces")):
        log.warn(
            rows[0].location,
            f"without a front, a face shows {listed(_DEFAULT_FACE_FIELDS)}, but the fields are "
            f"{listed(map(quoted, others))}; use those names in the first row, or add a front",
        )
        return
    for name, meant in _OTHER_NAMES.items():
        if name in filled and meant not in filled:
            message = f"without a front, {quoted(name)} is not shown; did you mean {quoted(meant)}?"
            log.warn(filled[name].location_of(name), message)
