"""A component's items made from layouts, one each, as for scenario cards."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Log
from punchboard._core.files import folder_of
from punchboard._core.words import quoted
from punchboard._load.items import read_fields, read_sets
from punchboard._load.lookup import find_layouts
from punchboard._load.section import Section
from punchboard._load.yaml_tree import Table, read_yaml
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import Item
from punchboard._model.values import Raw

_USUAL_BLANKS: Mapping[str, Raw] = {"description": "", "players": "", "markers": {}, "options": {}}


def read_layout_items(component: Section) -> tuple[Item, ...]:
    log, location = component.log, component.location_of("layouts")
    for key in ("items", "sheet", "encoding"):
        if key in component:
            log.error(component.location_of(key), f"{key}: layouts gives the items; keep one")
    component.require("front", '[{map: "{{ layout }}"}]')

    rows: list[tuple[Path, Fields]] = []
    names: tuple[str, ...] = component.read("layouts", values.texts, ())
    for name in names:
        with log.catching(location, "layouts"):
            paths = find_layouts(name, folder_of(location))
            rows += [(path, _fields_of(path, log)) for path in paths]
    if not names:
        log.warn(location, "layouts lists none, so nothing is printed")

    sets = read_sets(component)
    blanks = {**{key: "" for _, row in rows for key in row.values}, **_USUAL_BLANKS}
    return tuple(
        Item(path.stem, sets, replace(row, values={**blanks, **row.values}), path.parent)
        for path, row in rows
    )


def _fields_of(path: Path, log: Log) -> Fields:
    """Its keys as they are written. The map is read when it is drawn."""
    root = read_yaml(path, log)
    if not isinstance(root, Table) or root.entries.keys().isdisjoint(("map", "game")):
        raise BadValueError(f"{quoted(path.name)} has no map, so it is not a layout")
    fields = read_fields(Section(root, "a layout", log))
    name = fields.values.get("name") or path.stem
    return replace(
        fields, values={**fields.values, "id": path.stem, "name": name, "layout": path.name}
    )
