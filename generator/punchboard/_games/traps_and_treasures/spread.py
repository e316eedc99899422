"""A dungeon as it lies on a table."""

from dataclasses import replace

from punchboard._games.traps_and_treasures.doors import parse_doors, turned
from punchboard._games.traps_and_treasures.table import HOME
from punchboard._model.layout import Layout
from punchboard._model.spread import Choice, Spot, Spread


def spread(layout: Layout, usual: Spread) -> Spread:
    return replace(usual, spots=tuple(_as_it_lies(layout, spot) for spot in usual.spots))


def _as_it_lies(layout: Layout, spot: Spot) -> Spot:
    assert spot.cell is not None
    if spot.name == HOME:
        rotation = layout.tiles[spot.cell].rotation
        choices = tuple(Choice(item, rotation) for item in layout.game.items_of(spot.piece))
        return replace(spot, choices=choices, is_face_down=True, is_unlike=False)
    if "no_rotation" in layout.options and spot.piece.item is None:
        upright = tuple(Choice(each.item) for each in spot.choices if _looks_upright(each))
        return replace(spot, choices=upright)
    return spot


def _looks_upright(choice: Choice) -> bool:
    doors = choice.item.fields.read("open", parse_doors, "")
    return turned(doors, choice.rotation) == doors
