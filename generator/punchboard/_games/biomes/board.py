"""Where players can walk and explore on a Biomes board."""

from functools import cached_property

from punchboard._core.grid import Cell
from punchboard._games.biomes.wedge import Wedge
from punchboard._model import values
from punchboard._model.layout import Layout
from punchboard._solve.graph import Routes, steps_from

# Two rings past the last tile clear the exit's surroundings, so no walk needs to go farther.
_RINGS_BEYOND = 2


class Board:
    def __init__(self, layout: Layout, camp: Cell) -> None:
        self.layout = layout
        self.grid = layout.grid
        self.wedge = Wedge(camp, layout.grid)
        self.exits = layout.cells_of("quest-tiles", "exit")
        self._beside_exit = {near for cell in self.exits for near in self.grid.neighbours(cell)}
        self.blocked = {cell for cell in layout.tiles if self._is_blocked(cell)}

    @cached_property
    def walkable(self) -> set[Cell]:
        """The tiles that players can walk to from the camp now."""
        return set(
            steps_from([self.wedge.camp], self.layout.tiles.keys() - self.blocked, self.grid)
        )

    @cached_property
    def frontier(self) -> list[Cell]:
        return [cell for cell in self._within_a_step if self.may_explore(cell)]

    @property
    def shore(self) -> tuple[Cell, ...]:
        """The blocked tiles that players can walk up to."""
        return tuple(cell for cell in self._within_a_step if cell in self.blocked)

    @cached_property
    def _within_a_step(self) -> list[Cell]:
        return sorted({near for cell in self.walkable for near in self.grid.neighbours(cell)})

    def may_explore(self, cell: Cell) -> bool:
        return (
            cell not in self.layout.tiles and cell in self.wedge and cell not in self._beside_exit
        )

    def obstacles_to_exit(self) -> list[Cell]:
        """The fewest cells that bar every walk to an exit, if all exploring goes well."""
        routes = self._routes()
        nearest = min(self.exits, key=routes.costs.__getitem__)
        return [cell for cell in routes.to(nearest) if not self._could_be_walked(cell)]

    def _could_be_walked(self, cell: Cell) -> bool:
        return self.may_explore(cell) or (cell in self.layout.tiles and cell not in self.blocked)

    def _routes(self) -> Routes:
        lefts, rights = zip(*map(self.wedge.offsets, self.layout.tiles), strict=True)
        left_range = range(min(lefts), max(lefts) + _RINGS_BEYOND + 1)
        right_range = range(min(rights), max(rights) + _RINGS_BEYOND + 1)

        def obstacles_in(cell: Cell) -> float | None:
            left, right = self.wedge.offsets(cell)
            if left not in left_range or right not in right_range:
                return None
            return 0 if self._could_be_walked(cell) else 1

        return Routes([self.wedge.camp], obstacles_in, self.grid)

    def _is_blocked(self, cell: Cell) -> bool:
        piece = self.layout.tiles[cell].symbol.piece
        items = self.layout.game.items_of(piece)
        return all(item.fields.read("blocked", values.flag, False) for item in items)
