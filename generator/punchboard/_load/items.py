"""A component's items, from a list in place or from a table beside it."""

from dataclasses import replace
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Log
from punchboard._core.files import find_file, folder_of
from punchboard._core.words import field_name, listed, quoted, unknown
from punchboard._load.lookup import CSV_SUFFIXES, WORKBOOK_SUFFIXES, YAML_SUFFIXES, unread_table
from punchboard._load.section import Section
from punchboard._load.slips import warn_of_slips
from punchboard._load.tables.csv_files import read_csv
from punchboard._load.tables.rows import refuse_vast_table
from punchboard._load.yaml_tree import Node, Scalar, Sequence, is_blank, raw_value, read_yaml
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import COUNT_FIELDS, Item
from punchboard._model.values import Raw

MOST_COPIES = 10_000
_parse_copies = values.whole_number(most=MOST_COPIES)

_USUAL_ENCODINGS = ("utf-8", "cp1250", "cp1251", "cp1252", "mac-roman", "shift-jis", "gbk", "big5")


def read_items(component: Section, name: str) -> tuple[Item, ...]:
    """The items, with the component's own `count` as a multiplier."""
    log = component.log
    folder = folder_of(component.location_of("items"))
    sets = read_sets(component)
    if "items" not in component:
        fields = Fields({"id": name, "name": name, "count": str(sets)}, component.location)
        return (Item(name, sets, fields, folder),)

    rows: list[Fields] = []
    with log.catching(component.location_of("items"), "items"):
        node, errors_before = component.nodes["items"], log.error_count
        path = find_file(node.text, folder) if isinstance(node, Scalar) else None
        folder = path.parent if path else folder
        rows = _read_rows(component, name, path)
        if not rows and log.error_count == errors_before:
            log.warn(component.location_of("items"), f"{name} has no items, so nothing is printed")

    warn_of_slips(rows, has_default_face="front" not in component, log=log)
    items = []
    for number, fields in enumerate(_with_blanks(rows), start=1):
        with log.catching(fields.location):
            item_id = fields.read("id", values.text, "") or fields.read("name", values.text, "")
            items.append(Item(str(item_id) or str(number), sets * _count(fields), fields, folder))
    return tuple(items)


def display_name(item: Item) -> str:
    """What players call it: its `name` if that is some text, and otherwise its id."""
    name = item.fields.values.get("name")
    return name if isinstance(name, str) and name.strip() else item.id


def read_sets(component: Section) -> int:
    return component.read("count", _parse_copies, 1)


def read_fields(section: Section) -> Fields:
    raw, locations = {}, {}
    for key, node in section.nodes.items():
        name = field_name(key)
        if name in raw:
            section.log.error(section.location_of(key), f"two fields are called {quoted(name)}")
        raw[name] = raw_value(node)
        locations[name] = section.location_of(key)
    return Fields(raw, section.location, locations)


def _with_blanks(rows: list[Fields]) -> list[Fields]:
    """A field that only some items have is blank in the others, as in a spreadsheet."""
    if len({tuple(row.values) for row in rows}) == 1:
        return rows
    blanks = {column: "" for row in rows for column in row.values}
    return [replace(row, values={**blanks, **row.values}) for row in rows]


def _read_rows(component: Section, name: str, path: Path | None) -> list[Fields]:
    log, suffix = component.log, path.suffix.lower() if path else ""
    for key, suffixes in (("sheet", WORKBOOK_SUFFIXES), ("encoding", CSV_SUFFIXES)):
        if key in component and suffix not in suffixes:
            message = f"{key}: this is only for items in a {listed(suffixes, 'or')} file"
            log.error(component.location_of(key), message)
    if path is None:
        return _listed_rows(component.nodes["items"], log)
    if suffix in CSV_SUFFIXES:
        return read_csv(path, component.read("encoding", _encoding, ""), log)
    if suffix in YAML_SUFFIXES:
        return _listed_rows(read_yaml(path, log), log)
    if suffix not in WORKBOOK_SUFFIXES:
        raise unread_table(path)

    from punchboard._load.tables.workbooks import Workbook

    workbook = Workbook(path, log)
    if "sheet" not in component:
        return workbook.fields(workbook.usual_sheet(name, component.location_of("items")))
    sheet = component.read("sheet", lambda raw: workbook.sheet(values.text(raw)), None)
    return workbook.fields(sheet) if sheet else []


def _listed_rows(node: Node, log: Log) -> list[Fields]:
    if not isinstance(node, Sequence):
        raise BadValueError("expected a list of items, each starting with '- ', or a table's name")
    rows = [
        read_fields(Section(entry, "an item", log)) for entry in node.entries if not is_blank(entry)
    ]
    refuse_vast_table(len(rows), len({name for row in rows for name in row.values}), node.location)
    return rows


def _encoding(raw: Raw) -> str:
    name = values.text(raw)
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise BadValueError(unknown("encoding", name, _USUAL_ENCODINGS)) from None
    return name


def _count(fields: Fields) -> int:
    given = [name for name in COUNT_FIELDS if fields.values.get(name)]
    if not given:
        return 1
    counts = {fields.read(name, _parse_copies, 1) for name in given}
    if len(counts) > 1:
        raise BadValueError(f"{listed(given)} give different numbers of copies; keep one of them")
    return counts.pop()
