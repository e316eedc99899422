"""Reading the kit's tiles, and those of a layout's map."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from punchboard._core.diagnostics import input_error
from punchboard._core.grid import Cell
from punchboard._games.biomes.engine.hexes import CAMP, Chart, Spot, distance
from punchboard._games.biomes.engine.rules import (
    ALLY,
    KILLER,
    PLAYER,
    STEALER,
    SUPPLY,
    TOOLS,
    MapTile,
    Terrain,
)
from punchboard._games.biomes.ground import (
    EXIT,
    MAIN_CAMP,
    QUEST_TILES,
    TERRAIN,
    amount,
    constant,
    grouped_constant,
    whole_constant,
)
from punchboard._games.biomes.stocks import OPENING_TERRAIN, rolled_kinds
from punchboard._model import element_values, values
from punchboard._model.edges import EDGE_NAMES, edges_in_order, is_blank_edge
from punchboard._model.fields import Fields
from punchboard._model.game import Item
from punchboard._model.layout import Layout, Tile
from punchboard._model.setup import PieceRef, Symbol
from punchboard._model.values import Raw

_RUGGED = ("mountain", "desert")  # As Ease of Passage is printed.
_COUNTS_AS = {PieceRef(QUEST_TILES, "gang"): "grassland"}
_MOST_SIDES = 100


class TileReader:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._game = layout.game
        self._read: dict[tuple[str, int], Terrain] = {}

    def stacks(self) -> dict[str, tuple[Terrain, ...]]:
        return {
            kind: tuple(
                tile
                for item in self._game.items_of(PieceRef(TERRAIN, kind))
                for tile in [self._stocked(TERRAIN, item)] * item.count
            )
            for kind in rolled_kinds(self._layout)
        }

    def stack_by_roll(self, quest_roll: int) -> dict[int, str]:
        by_roll: dict[int, str] = {}
        for kind, item in rolled_kinds(self._layout).items():
            roll = item.fields.read("roll", values.whole_number(1, _MOST_SIDES), 0)
            if roll in by_roll or roll == quest_roll:
                rival = by_roll.get(roll, "a quest")
                message = f"roll: {roll} already gives {rival}. Give {kind} a face of its own"
                raise input_error(item.fields.location_of("roll"), message)
            by_roll[roll] = kind
        return by_roll

    def quest_tile(self, piece: PieceRef) -> Terrain:
        return self._stocked(piece.component, self._game.items_of(piece)[0])

    def map_tiles(self, chart: Chart) -> Iterator[MapTile]:
        """A symbol for any terrain comes last, so that it cannot take another's tile."""
        layout = self._layout
        choices = {symbol.name: self._choices(symbol) for symbol in layout.symbols_used}
        opening = {
            self.nearest(kind, chart): whole_constant(self._game, "opening", f"{kind}_secrets", 0)
            for kind in OPENING_TERRAIN
            if layout.cells_of(TERRAIN, kind)
        }

        def is_any_terrain(cell: Cell) -> bool:
            return layout.tiles[cell].symbol.piece == PieceRef(TERRAIN)

        for cell in sorted(layout.tiles, key=is_any_terrain):
            tile, spot = layout.tiles[cell], chart.spot_of(cell)
            yield MapTile(spot, choices[tile.symbol.name], self._turns(tile), opening.get(spot))

    def nearest(self, kind: str, chart: Chart) -> Spot:
        spots = map(chart.spot_of, self._layout.cells_of(TERRAIN, kind))
        return min(spots, key=lambda spot: distance(CAMP, spot))

    def _turns(self, tile: Tile) -> int | None:
        """A quarry is turned at random, unless the map turns it or its legend gives its cliffs."""
        own = tile.symbol.fields
        if not tile.rotation and (own is None or "cliffs" not in own.values):
            return None
        grid = self._layout.grid
        # A pointy hex's first neighbour is at its upper left, one before its first edge.
        return tile.rotation // grid.turn_step + (grid.kind == "hex-pointy")

    def _choices(self, symbol: Symbol) -> tuple[tuple[Terrain, Terrain], ...]:
        piece, items = symbol.piece, self._game.items_of(symbol.piece)
        own = symbol.fields or Fields({}, self._layout.location)
        if not items:
            tile = self._terrain(PieceRef(piece.component, symbol.label), own)
            return ((tile, tile),)

        def altered(item: Item) -> Terrain:
            locations = {name: own.location_of(name) for name in own.values}
            fields = replace(
                item.fields,
                values={**item.fields.values, **own.values},
                locations={**item.fields.locations, **locations},
            )
            return self._terrain(PieceRef(piece.component, item.id), fields)

        return tuple((self._stocked(piece.component, item), altered(item)) for item in items)

    def _stocked(self, component: str, item: Item) -> Terrain:
        key = (component, id(item))
        if key not in self._read:
            self._read[key] = self._terrain(PieceRef(component, item.id), item.fields)
        return self._read[key]

    def _terrain(self, piece: PieceRef, fields: Fields) -> Terrain:
        game, name = self._game, piece.item or piece.component

        def cost(deed: str) -> float:
            return fields.read(f"{deed}_cost", amount, grouped_constant(game, "costs", deed, 1))

        is_blocked = fields.read("blocked", values.flag, False)
        extra_from = constant(game, "extra_secret_from", values.whole_number(1), 6)
        side = fields.read("side", values.choice("side", (ALLY, KILLER, STEALER)), "")
        return Terrain(
            id=name,
            name=fields.read("name", values.text, name),
            move_cost=cost("move"),
            explore_cost=cost("explore"),
            discover_cost=cost("discover"),
            handle_cost=cost("handle"),
            is_blocked=is_blocked,
            is_exit=piece == EXIT,
            is_rugged=name in _RUGGED,
            gets_secrets=piece.component == TERRAIN and not is_blocked,
            extra_secret_from=fields.read("extra_secret_from", values.whole_number(1), extra_from),
            cool_downs=self._cool_downs(piece, fields),
            cliffs=fields.read("cliffs", self._parse_cliffs, ()),
            side=PLAYER if piece.component == MAIN_CAMP else side,
        )

    def _cool_downs(self, piece: PieceRef, fields: Fields) -> Mapping[str, int]:
        if piece in _COUNTS_AS and (like := rolled_kinds(self._layout).get(_COUNTS_AS[piece])):
            fields = like.fields

        def start(building: str, default: int) -> int:
            usual = whole_constant(self._game, "cool_downs", building, default)
            return fields.read(f"{building}_cool_down", values.whole_number(), usual)

        return {SUPPLY: start("farm", 10), TOOLS: start("blacksmith", 16)}

    def _parse_cliffs(self, raw: Raw) -> tuple[int, ...]:
        shape = self._game.component(TERRAIN).cut.shape
        names = EDGE_NAMES[shape if shape.startswith("hex") else self._layout.grid.kind]
        edges = edges_in_order(element_values.edges(raw), names)
        return tuple(side for side, edge in enumerate(edges) if not is_blank_edge(edge))
