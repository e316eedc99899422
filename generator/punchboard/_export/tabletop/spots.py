"""The items that each symbol and marker of a layout could be."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from punchboard._core.diagnostics import BadValueError
from punchboard._model import element_values, values
from punchboard._model.edges import EDGE_NAMES, edges_in_order
from punchboard._model.fields import Fields
from punchboard._model.game import Item
from punchboard._model.layout import Layout
from punchboard._model.setup import NO_EDGE, NO_PIECE, EdgeRules, Symbol, edge_value
from punchboard._model.spread import Choice, Spot, Spread
from punchboard._model.values import Raw
from punchboard._solve.ruleset import layout_keys_of

# A hex that points the other way than its grid is turned to fit, as the rules read its edges.
_TURNS_TO_FIT = {("hex-flat", "hex-pointy"): 30, ("hex-pointy", "hex-flat"): -30}


def spread_of(layout: Layout) -> Spread:
    """A piece for each cell, unless the game's own rules know better."""
    keys = layout_keys_of(layout.game)
    edge_fields = ((layout.setup.edges or EdgeRules()).field, *keys._edge_fields)

    @cache
    def choices(name: str, rotation: int) -> tuple[tuple[Choice, ...], bool]:
        return _choices(layout, layout.legend[name], rotation, edge_fields)

    spots = []
    for cell, tile in layout.tiles.items():
        symbol = tile.symbol
        if symbol.piece != NO_PIECE:
            found, is_unlike = choices(symbol.name, tile.rotation)
            centre = layout.grid.centre(cell)
            spot = Spot(symbol.piece, found, centre, symbol.name, tile.location, cell)
            spots.append(replace(spot, is_unlike=is_unlike))
    bare = tuple(symbol.name for symbol in layout.symbols_used if symbol.piece == NO_PIECE)
    return keys._spread(layout, Spread(tuple(spots), bare_symbols=bare))


def marker_spots(layout: Layout) -> Iterator[Spot]:
    """Of the markers that are pieces."""
    for name, marker in layout.setup.markers.items():
        if marker.piece is not None:
            choices = tuple(Choice(item) for item in layout.game.items_of(marker.piece))
            for cell in layout.marked(name):
                centre = layout.grid.centre(cell)
                yield Spot(marker.piece, choices, centre, name, layout.location_of(name), cell)


def _choices(
    layout: Layout, symbol: Symbol, rotation: int, edge_fields: Collection[str]
) -> tuple[tuple[Choice, ...], bool]:
    """The items that have the legend's fields. Failing that, any, but first those that fit."""
    component = layout.game.component(symbol.piece.component)
    shape = component.cut.shape if component.cut.is_hex else layout.grid.cell_shape
    rotation += _TURNS_TO_FIT.get((shape, layout.grid.kind), 0)
    edges = EDGE_NAMES[shape]
    given = symbol.fields or Fields({}, layout.location)
    # A field that no item has is only for the rules.
    printed = {key for item in component.items for key in item.fields.values}
    wanted = [key for key in given.values if key in printed]

    def value(fields: Fields, key: str, steps: int = 0) -> object:
        if key not in edge_fields:
            return _as_compared(fields.values.get(key, ""))
        sides = fields.read(key, partial(_parse_edges, edges), [NO_EDGE] * len(edges))
        return [sides[side - steps] for side in range(len(edges))]

    def turn_to_match(item: Item, keys: Sequence[str]) -> int | None:
        for steps in range(len(edges)):
            if all(value(item.fields, key, steps) == value(given, key) for key in keys):
                return steps * 360 // len(edges)
        return None

    items = [item for item in layout.game.items_of(symbol.piece) if item.count]
    alike = [
        Choice(item, (rotation + more) % 360)
        for item in items
        if (more := turn_to_match(item, wanted)) is not None
    ]
    if alike:
        return tuple(alike), False
    wanted_edges = [key for key in wanted if key in edge_fields]
    turns = [(item, turn_to_match(item, wanted_edges)) for item in items]
    others = tuple(
        Choice(item, (rotation + (more or 0)) % 360, is_last_resort=more is None)
        for item, more in turns
    )
    return others, True


def _as_compared(raw: Raw) -> object:
    """Blank is the same as no, and a spreadsheet's 2.0 as 2."""
    if not isinstance(raw, str):
        return raw
    with suppress(BadValueError):
        return values.number(raw) or NO_EDGE
    return edge_value(raw)


def _parse_edges(names: Sequence[str], raw: Raw) -> list[str]:
    return [edge_value(edge) for edge in edges_in_order(element_values.edges(raw), names)]
