"""A component's items, from a list in place or from a table beside it."""

from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Log
from punchboard._core.files import find_file
from punchboard._core.words import field_name, listed, nearest, quoted
from punchboard._load.csv_table import read_csv
from punchboard._load.lookup import YAML_SUFFIXES
from punchboard._load.section import Section
from punchboard._load.yaml_tree import Node, Scalar, Sequence, raw_value, read_yaml
from punchboard._model import values
from punchboard._model.game import COUNT_FIELDS, Fields, Item

MOST_COPIES = 10_000

_USUAL_COLUMNS = ("id", "name", "title", "text", *COUNT_FIELDS)
_LIKE_A_COUNT = 0.85  # Above `counter` and `quality`, which are fields in their own right.
_TOTAL_ROW_NAMES = ("total", "totals", "sum", "grand total")


def read_items(component: Section, name: str, folder: Path) -> tuple[Item, ...]:
    """The items, with the component's own `count` as a multiplier."""
    log = component.log
    sets = component.read("count", values.whole_number(most=MOST_COPIES), 1)
    if "items" not in component:
        fields = Fields({"id": name, "name": name, "count": str(sets)}, component.location)
        return (Item(name, sets, fields, folder),)

    rows: list[Fields] = []
    with log.catching(component.location_of("items"), "items"):
        rows, folder = _read_rows(component.nodes["items"], folder, log)
        if not rows:
            log.warn(component.location_of("items"), f"{name} has no items, so nothing is printed")

    # A field that only some items have is blank in the others, as in a spreadsheet.
    blanks = {column: "" for row in rows for column in row.values}
    _warn_of_misread_rows(rows, log)
    items = []
    for number, row in enumerate(rows, start=1):
        fields = Fields(blanks | dict(row.values), row.location, row.locations)
        with log.catching(row.location):
            item_id = fields.read("id", values.text, "") or fields.read("name", values.text, "")
            items.append(Item(item_id or str(number), sets * _count(fields), fields, folder))
    return tuple(items)


def read_fields(section: Section) -> Fields:
    raw, locations = {}, {}
    for key, node in section.nodes.items():
        name = field_name(key)
        if name in raw:
            section.log.error(section.location_of(key), f"two fields are called {quoted(name)}")
        raw[name] = raw_value(node)
        locations[name] = section.location_of(key)
    return Fields(raw, section.location, locations)


def _read_rows(node: Node, folder: Path, log: Log) -> tuple[list[Fields], Path]:
    if isinstance(node, Scalar):
        path = find_file(node.text, folder)
        folder = path.parent
        if path.suffix.lower() in (".csv", ".tsv"):
            return read_csv(path, _USUAL_COLUMNS, log), folder
        if path.suffix.lower() not in YAML_SUFFIXES:
            raise BadValueError(f"cannot read {quoted(path.name)}; save it as CSV, TSV or YAML")
        node = read_yaml(path, log)
    if not isinstance(node, Sequence):
        raise BadValueError("expected a list of items, each starting with '- ', or a table's name")
    return [read_fields(Section(entry, "an item", log)) for entry in node.entries], folder


def _count(fields: Fields) -> int:
    parse = values.whole_number(most=MOST_COPIES)
    given = [name for name in COUNT_FIELDS if fields.values.get(name)]
    counts = {fields.read(name, parse, 1) for name in given}
    if len(counts) > 1:
        raise BadValueError(f"{listed(given)} give different numbers of copies; keep one of them")
    return counts.pop() if counts else 1


def _warn_of_misread_rows(rows: list[Fields], log: Log) -> None:
    """Fields are free-form, so these slips would otherwise print the wrong pieces in silence."""
    seen = set(COUNT_FIELDS)
    for row in rows:
        if any(name in row.values for name in COUNT_FIELDS):
            continue
        for column in [name for name in row.values if name not in seen]:
            meant = nearest(column, COUNT_FIELDS, _LIKE_A_COUNT)
            if meant and str(row.values[column]).isdigit():
                message = f"{quoted(column)} does not set the copies; did you mean {quoted(meant)}?"
                log.warn(row.location_of(column), message)
            seen.add(column)

    first_cell = next((cell for cell in rows[-1].values.values() if cell), "") if rows else ""
    if str(first_cell).lower().rstrip(":") in _TOTAL_ROW_NAMES and len(rows) > 1:
        log.warn(rows[-1].location, "this looks like a row of totals, but is printed as an item")
