"""A layout as the general rules see it: selections, costs to enter, and edges."""

from bisect import bisect_left
from functools import cached_property

from punchboard._core.grid import Cell
from punchboard._model import values
from punchboard._model.edges import tile_edges
from punchboard._model.layout import Layout
from punchboard._model.selectors import ALL, WALKABLE, FieldTest, Having, Selector
from punchboard._model.setup import NO_PIECE, Symbol

# What a blank field stands for.
USUAL_VALUES = {"move_cost": "1", "blocked": "no"}


class Terrain:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.grid = layout.grid
        self._selections: dict[Selector, list[Cell]] = {}
        self._edges: dict[tuple[str, int], tuple[str, ...]] = {}

    @cached_property
    def entry_costs(self) -> dict[Cell, float]:
        """The cost to enter each cell that is not blocked."""
        costs = {symbol.name: self.entry_cost(symbol) for symbol in self.layout.symbols_used}
        on_cells = ((cell, costs[tile.symbol.name]) for cell, tile in self.layout.tiles.items())
        return {cell: cost for cell, cost in on_cells if cost is not None}

    def entry_cost(self, symbol: Symbol) -> float | None:
        if self.layout.field_of(symbol, "blocked", values.flag, False):
            return None
        return self.layout.field_of(symbol, "move_cost", values.number_from_zero, 1.0)

    def edges(self, cell: Cell) -> tuple[str, ...]:
        """In the order of the grid's neighbours."""
        tile = self.layout.tiles[cell]
        key = (tile.symbol.name, tile.rotation)
        if key not in self._edges:
            self._edges[key] = tile_edges(self.layout, tile)
        return self._edges[key]

    def facing(self, cell: Cell, side: int, neighbour: Cell) -> tuple[str, str]:
        """The two edges that meet on that side of a cell."""
        theirs = self.edges(neighbour)
        return self.edges(cell)[side], theirs[(side + len(theirs) // 2) % len(theirs)]

    def may_cross(self, cell: Cell, side: int, neighbour: Cell, via: tuple[str, ...]) -> bool:
        rules = self.layout.setup.edges
        if neighbour not in self.layout.tiles:
            return False
        if rules is None or not (via or rules.has_walls):
            return True
        edges = self.facing(cell, side, neighbour)
        return all(edge in via if via else rules.is_passable(edge) for edge in edges)

    def select(self, selector: Selector) -> list[Cell]:
        if selector not in self._selections:
            cells: set[Cell] = set()
            for term in selector:
                cells.update(self._named(term) if isinstance(term, str) else self._having(term))
            self._selections[selector] = sorted(cells)
        return self._selections[selector]

    def selects(self, selector: Selector, cell: Cell) -> bool:
        cells = self.select(selector)
        index = bisect_left(cells, cell)
        return cells[index : index + 1] == [cell]

    def _named(self, name: str) -> list[Cell]:
        """A symbol also selects the cells where a layout pins one of its items."""
        layout = self.layout
        cells = [cell for cell, tile in layout.tiles.items() if tile.symbol.name == name]
        cells += layout.marked(name)
        if name == WALKABLE:
            cells += self.entry_costs
        if name == ALL and name not in (*layout.legend, *layout.setup.markers, *layout.markers):
            cells += layout.tiles
        symbol = layout.setup.legend.get(name)
        if symbol and symbol.piece != NO_PIECE:
            covered = layout.cells_of(symbol.piece.component, symbol.piece.item)
            own = layout.setup.legend
            cells += [cell for cell in covered if layout.tiles[cell].symbol.name not in own]
        return cells

    def _having(self, having: Having) -> set[Cell]:
        chosen = {
            symbol.name
            for symbol in self.layout.symbols_used
            if all(self._passes(symbol, test) for test in having.tests)
        }
        cells = {cell for cell, tile in self.layout.tiles.items() if tile.symbol.name in chosen}
        return cells.difference(self.select(having.without))

    def _passes(self, symbol: Symbol, test: FieldTest) -> bool:
        if_blank = test.accepts(USUAL_VALUES.get(test.name, ""))
        return self.layout.field_of(symbol, test.name, test.accepts, if_blank)


class Paths:
    """The grid without the steps that an edge forbids. Searches use it as they use a grid."""

    def __init__(self, terrain: Terrain, via: tuple[str, ...] = ()) -> None:
        self._terrain = terrain
        self._via = via
        self._neighbours: dict[Cell, list[Cell]] = {}

    def neighbours(self, cell: Cell) -> list[Cell]:
        if cell not in self._neighbours:
            self._neighbours[cell] = [
                neighbour
                for side, neighbour in enumerate(self._terrain.grid.neighbours(cell))
                if self._terrain.may_cross(cell, side, neighbour, self._via)
            ]
        return self._neighbours[cell]
