"""A component's items, from a list in place or from a table beside it."""

from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Log
from punchboard._core.files import find_file
from punchboard._core.words import field_name, listed, quoted
from punchboard._load.csv_table import read_csv
from punchboard._load.lookup import YAML_SUFFIXES
from punchboard._load.section import Section
from punchboard._load.slips import warn_of_slips
from punchboard._load.yaml_tree import Node, Scalar, Sequence, raw_value, read_yaml
from punchboard._model import values
from punchboard._model.game import COUNT_FIELDS, Fields, Item

MOST_COPIES = 10_000

_USUAL_COLUMNS = ("id", "name", "title", "text", *COUNT_FIELDS)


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
    warn_of_slips(rows, has_default_face="front" not in component, log=log)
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
