"""A component's items made from layouts, one each, as for scenario cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Log
from punchboard._core.files import folder_of
from punchboard._core.numbers import read_number
from punchboard._core.words import counted, quoted
from punchboard._load.items import read_fields, read_sets
from punchboard._load.lookup import find_layouts
from punchboard._load.section import Section
from punchboard._load.yaml_tree import Node, Table, read_yaml
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import Item, PlayerRange
from punchboard._model.values import Raw

_USUAL_BLANKS: Mapping[str, Raw] = {
    **dict.fromkeys(("description", "players", "seed", "difficulty"), ""),
    **{key: {} for key in ("markers", "options", "measured")},
}


def read_layout_items(component: Section, players: PlayerRange) -> tuple[Item, ...]:
    log, location = component.log, component.location_of("layouts")
    for key in ("items", "sheet", "encoding"):
        if key in component:
            log.error(component.location_of(key), f"{key}: layouts gives the items; keep one")

    rows: list[tuple[Path, Fields]] = []
    names: tuple[str, ...] = component.read("layouts", values.texts, ())
    for name in names:
        with log.catching(location, "layouts"):
            for path in find_layouts(name, folder_of(location)):
                rows.append((path, layout_fields(read_yaml(path, log), path, players, log)))
    if not names:
        log.warn(location, "layouts lists none, so nothing is printed")
    return layout_items(rows, read_sets(component))


def layout_items(
    rows: Sequence[tuple[Path, Fields]], copies: int, beside: Sequence[Item] = ()
) -> tuple[Item, ...]:
    """A key that one of them lacks is blank, if another has it or one of those `beside` them."""
    known = [*(item.fields for item in beside), *(row for _, row in rows)]
    blanks = {**{key: "" for row in known for key in row.values}, **_USUAL_BLANKS}
    return tuple(
        Item(path.stem, copies, replace(row, values={**blanks, **row.values}), path.parent)
        for path, row in rows
    )


def layout_fields(root: Node, path: Path, players: PlayerRange, log: Log) -> Fields:
    """Its keys as they are written. The map is read when it is drawn."""
    if not isinstance(root, Table) or root.entries.keys().isdisjoint(("map", "game")):
        raise BadValueError(f"{quoted(path.name)} has no map, so it is not a layout")
    fields = read_fields(Section(root, "a layout", log))
    given = {**_player_counts(fields, players), **fields.values}
    name = fields.values.get("name") or path.stem
    return replace(fields, values={**given, "id": path.stem, "name": name, "layout": path.name})


def _player_counts(fields: Fields, allowed: PlayerRange) -> dict[str, str]:
    """In words. A number that cannot be read is reported when the map is."""
    typed = fields.values.get("players")
    own = read_number(typed) if isinstance(typed, str) else None
    judged = own or allowed.default
    measured_for = counted(int(judged), "player") if judged else ""
    any_number = "" if allowed == PlayerRange() else str(allowed)
    return {"for_players": measured_for if own else any_number, "measured_for": measured_for}
