"""The kit's tiles, and the layouts that deal them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from punchboard._core.diagnostics import BadValueError, Location, input_error
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._core.late_imports import imported_late
from punchboard._core.words import listed, quoted, unknown
from punchboard._games.treacherous_terrain.rules import (
    MOST_SUPPLIES,
    OPTIONS,
    PAWNS,
    Space,
    read_rules,
    read_spaces,
)
from punchboard._games.treacherous_terrain.table import (
    BACK,
    CORNERS,
    QUARTER,
    TILE_SIDE,
    Face,
    Table,
)
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout, LayoutKeys, Tile
from punchboard._model.setup import NO_PIECE, Symbol
from punchboard._model.values import Raw

Deal = tuple[tuple[str, int], ...]  # From base camp: each tile's id and clockwise quarter turns.

_DEGREES = ("0", "90", "180", "270")
_LONGEST_ROW = 50  # Tiles, which is as wide as a map can be.


@frozen
class KitTile:
    id: str
    count: int
    front: Face
    back: Face
    location: Location


def kit_tiles(game: Game) -> list[KitTile]:
    parse = partial(_parse_face, read_spaces(game))
    blank: Face = ()
    tiles = []
    for item in game.component("tiles").items:
        front, back = (item.fields.read(side, parse, blank) for side in ("side_1", "side_2"))
        if not front or not back:
            raise input_error(item.fields.location, f"{item.id} needs a side_1 and a side_2")
        tiles.append(KitTile(item.id, item.count, front, back, item.fields.location))
    return tiles


def layout_keys(game: Game) -> LayoutKeys:
    if (game.players.least, game.players.most) != (PAWNS, PAWNS):
        raise input_error(game.location, "these rules need players: {min: 2, max: 2, default: 2}")
    return LayoutKeys(
        settings={
            "supply": values.whole_number(0, MOST_SUPPLIES),
            "tiles": partial(_parse_deal, game),
        },
        options=OPTIONS,
        grids=("square",),
        other_maps=(BACK,),
        needs_map=False,
        arrange=_arrange,
        _spread=imported_late(f"{__package__}.spread", "spread"),
    )


def deal_of(layout: Layout) -> Deal:
    deal = layout.settings.get("tiles")
    return deal if isinstance(deal, tuple) else ()


def deal_in_words(deal: Deal) -> str:
    """As the key `tiles` takes it."""
    return " ".join(f"{name}@{turns * QUARTER}" if turns else name for name, turns in deal)


def table_of(layout: Layout, row: Sequence[KitTile]) -> Table:
    fronts, backs = tuple(tile.front for tile in row), tuple(tile.back for tile in row)
    return Table(read_rules(layout.game, layout.options), fronts, backs, Cell(0, 0))


def dealt(layout: Layout, deal: Deal) -> Layout:
    """The layout with both sides of these tiles as its maps."""
    by_id = {tile.id: tile for tile in kit_tiles(layout.game)}
    table = table_of(layout, [by_id[name] for name, _ in deal])
    orientation = tuple(turns for _, turns in deal)
    return replace(
        layout,
        tiles=as_map(layout, table.spaces(table.fronts, orientation)),
        other_maps={BACK: as_map(layout, table.spaces(table.backs, orientation))},
        settings={**layout.settings, "tiles": deal},
        extent=(TILE_SIDE, TILE_SIDE * len(deal)),
    )


def as_map(layout: Layout, spaces: Mapping[Cell, Space]) -> dict[Cell, Tile]:
    def symbol(name: str) -> Symbol:
        return layout.legend.get(name) or Symbol(name, NO_PIECE, label=name)

    location = layout.location_of("tiles")
    return {cell: Tile(symbol(spaces[cell].symbol), 0, location) for cell in sorted(spaces)}


def _arrange(layout: Layout) -> Layout:
    deal = deal_of(layout)
    if not deal:
        if not layout.tiles:
            message = "a layout needs a map with spaces on it, or tiles with the ids of the kit's"
            raise input_error(layout.location_of("map"), message)
        return layout
    if layout.tiles or layout.other_maps:
        message = "tiles gives both sides of the row, so leave out map and back"
        raise input_error(layout.location_of("tiles"), message)
    return dealt(layout, deal)


def _parse_deal(game: Game, raw: Raw) -> Deal:
    ids = [item.id for item in game.component("tiles").items]
    words = raw.replace(",", " ").split() if isinstance(raw, str) else values.texts(raw)
    if len(words) > _LONGEST_ROW:
        raise BadValueError(f"a row has at most {_LONGEST_ROW} tiles")
    deal = []
    for word in words:
        name, is_turned, degrees = word.strip().partition("@")
        if name not in ids:
            raise BadValueError(unknown("tile", name, ids))
        if is_turned and degrees not in _DEGREES:
            raise BadValueError(f"{quoted(word)}: a tile turns by {listed(_DEGREES, 'or')}")
        deal.append((name, _DEGREES.index(degrees or "0")))
    return tuple(deal)


def _parse_face(spaces: Mapping[str, Space], raw: Raw) -> Face:
    symbols = values.text(raw).replace("/", " ").split()
    if len(symbols) != len(CORNERS):
        raise BadValueError("a side needs two rows of two symbols, as h r / r d")
    for symbol in symbols:
        if symbol not in spaces:
            raise BadValueError(unknown("symbol", symbol, spaces))
    return tuple(spaces[symbols[row * TILE_SIDE + column]] for row, column in CORNERS)
