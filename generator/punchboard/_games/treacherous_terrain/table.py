"""A row of tiles as plain data, for the search and for the rules engine."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from punchboard._core.diagnostics import input_error
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.rules import Rules, Space, read_rules, read_spaces
from punchboard._model.layout import Layout, Tile

# A tile's spaces, clockwise from the top left.
CORNERS = (Cell(0, 0), Cell(0, 1), Cell(1, 1), Cell(1, 0))
TILE_SIDE = 2
QUARTER = 90
BACK = "back"  # The layout's key for side 2.

Face = tuple[Space, ...]  # In the order of `CORNERS`.
Orientation = tuple[int, ...]  # Each tile's clockwise quarter turns, from 0 to 3.


@frozen
class Table:
    rules: Rules
    fronts: tuple[Face, ...]  # From base camp to the treasure.
    backs: tuple[Face, ...]  # In the same order, or none.
    origin: Cell

    @property
    def unturned(self) -> Orientation:
        return (0,) * len(self.fronts)

    def cell(self, tile: int, corner: int) -> Cell:
        row, column = CORNERS[corner % len(CORNERS)]
        return Cell(self.origin.row + row, self.origin.column + TILE_SIDE * tile + column)

    def cells_of(self, tile: int) -> tuple[Cell, ...]:
        return tuple(sorted(self.cell(tile, corner) for corner in range(len(CORNERS))))

    def as_laid_out(self, cell: Cell, orientation: Orientation) -> Cell:
        """Where the space that is now on this cell lay before any tile was turned."""
        tile, column = divmod(cell.column - self.origin.column, TILE_SIDE)
        corner = CORNERS.index(Cell(cell.row - self.origin.row, column))
        return self.cell(tile, corner - orientation[tile])

    def spaces(self, faces: tuple[Face, ...], orientation: Orientation) -> dict[Cell, Space]:
        """One side of the row, as it lies."""
        return {
            self.cell(tile, corner + orientation[tile]): space
            for tile, face in enumerate(faces)
            for corner, space in enumerate(face)
        }

    def every_orientation(self) -> Iterator[Orientation]:
        return product(range(len(CORNERS)), repeat=len(self.fronts))


def read_table(layout: Layout) -> Table:
    """The layout's maps must be whole rows of tiles."""
    rules = read_rules(layout.game, layout.options)
    if isinstance(supply := layout.settings.get("supply"), int):
        rules = replace(rules, start_supply=supply)
    meanings = read_spaces(layout.game)
    empty = Table(rules, (), (), min(layout.tiles))

    def space_of(tile: Tile) -> Space:
        if tile.symbol.name not in meanings:
            message = f"the symbol {tile.symbol.name} needs a line in the game's constants.spaces"
            raise input_error(tile.location, message)
        return meanings[tile.symbol.name]

    def faces(spaces: Mapping[Cell, Tile]) -> tuple[Face, ...]:
        return tuple(
            tuple(space_of(spaces[empty.cell(tile, corner)]) for corner in range(len(CORNERS)))
            for tile in range(len(spaces) // len(CORNERS))
        )

    backs = faces(layout.other_maps.get(BACK, {}))
    return replace(empty, fronts=faces(layout.tiles), backs=backs)
