"""The tiles that a dungeon may take from the kit, and the symbols that stand for them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from punchboard._core.grid import Cell
from punchboard._core.words import counted
from punchboard._games.traps_and_treasures.doors import Doors, parse_doors, turned
from punchboard._games.traps_and_treasures.table import HOME, TILES, Table
from punchboard._model.layout import Layout
from punchboard._model.scenario import rows_of
from punchboard._model.setup import PieceRef
from punchboard._solve.ruleset import ImpossibleError

FEWEST_ROOMS = 6


class Box:
    """Half of the tiles always stay in the stack, for the players' hands."""

    def __init__(self, bare: Layout, empty: Table) -> None:
        self.empty = empty
        self._symbols = _symbols_by_doors(bare)
        self._kinds = {doors: empty.kind_of(doors) for doors in self._symbols}
        self._stock = {kind: empty.stack.get(kind, 0) for kind in self._kinds.values()}
        self.most_rooms = min(sum(empty.stack.values()) // 2, sum(self._stock.values()))
        if self.most_rooms < FEWEST_ROOMS:
            raise ImpossibleError(
                f"a dungeon takes at least {FEWEST_ROOMS} rooms and leaves half of the tiles for "
                f"hands, and the {TILES} can spare {counted(self.most_rooms, 'room')}. "
                "Raise their counts, and give each shape a symbol in the legend"
            )

    def lacking(self, rooms: Mapping[Cell, Doors]) -> list[Doors]:
        """The patterns among the rooms of which there are too few tiles."""
        patterns = self._patterns(rooms)
        taken = self._taken(patterns)
        return [
            doors
            for doors in patterns
            if doors not in self._kinds
            or taken[self._kinds[doors]] > self._stock[self._kinds[doors]]
        ]

    def table_with(self, rooms: Mapping[Cell, Doors]) -> Table:
        stack = Counter(self.empty.stack) - self._taken(self._patterns(rooms))
        return replace(self.empty, rooms=rooms, stack=dict(stack))

    def map_of(self, laid: Table) -> list[list[str]]:
        top, left = (min(places) for places in zip(*laid.rooms, strict=True))
        return rows_of(
            {
                Cell(cell.row - top, cell.column - left): (
                    HOME if cell == laid.home else self._symbols[doors]
                )
                for cell, doors in laid.rooms.items()
            }
        )

    def _patterns(self, rooms: Mapping[Cell, Doors]) -> Counter[Doors]:
        return Counter(doors for cell, doors in rooms.items() if cell != self.empty.home)

    def _taken(self, patterns: Counter[Doors]) -> Counter[Doors]:
        return Counter(self._kinds.get(doors, doors) for doors in patterns.elements())


def _symbols_by_doors(bare: Layout) -> dict[Doors, str]:
    """How a map writes each pattern, turned no further than it need be."""
    fewest = min(bare.player_counts)
    shapes = {
        name: bare.field_of(symbol, "open", parse_doors, "")
        for name, symbol in bare.legend.items()
        if name != HOME and symbol.piece == PieceRef(TILES) and symbol.min_players <= fewest
    }
    symbols: dict[Doors, str] = {}
    for degrees in (0, 90, 180, 270):
        for name, doors in shapes.items():
            symbols.setdefault(turned(doors, degrees), f"{name}@{degrees}" if degrees else name)
    return symbols
