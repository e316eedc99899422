"""A template as the solver sees it: numbered cells, what may go on them, and the tables to suit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._model.edges import tile_edges
from punchboard._model.layout import Tile
from punchboard._model.layout_template import LayoutTemplate
from punchboard._model.setup import Marker, PieceRef, Symbol
from punchboard._model.verdict import Remark
from punchboard._solve.inventory import counted_as, stock
from punchboard._solve.rules.slips import refuse_unknown_words
from punchboard._solve.rules.stock import faults_in_symbol
from punchboard._solve.rules.terrain import Terrain


@frozen
class Choice:
    """A piece as it lies."""

    symbol: Symbol
    rotation: int

    def __str__(self) -> str:
        return f"{self.symbol.name}@{self.rotation}" if self.rotation else self.symbol.name


@frozen
class Table:
    """What is in play for some number of players."""

    cells: tuple[Cell, ...]
    markers: tuple[str, ...]


class Board:
    def __init__(self, template: LayoutTemplate, player_counts: Sequence[int | None]) -> None:
        self.template = template
        self.layout = layout = template.layout
        self.holes = template.holes
        refuse_unknown_words(layout)
        self.fixed = {
            cell: Choice(each.symbol, each.rotation) for cell, each in layout.tiles.items()
        }
        self.cells = sorted([*self.fixed, *self.holes])
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.tables = list(dict.fromkeys(map(self._table_for, player_counts)))
        self._fullest = max(self.tables, key=lambda table: len(table.cells) + len(table.markers))
        self.loose = {
            name: number for name, number in template.loose.items() if name in self._fullest.markers
        }

        self.warnings: list[Remark] = []
        self.offered = [
            each for each in layout.legend.values() if self._may_fill(each, player_counts)
        ]
        self.options = [choice for symbol in self.offered for choice in self._turns_of(symbol)]
        self.choices = list(dict.fromkeys([*self.options, *self.fixed.values()]))
        self.symbols = list(dict.fromkeys(choice.symbol for choice in self.choices))
        self.symbol_numbers = {symbol.name: number for number, symbol in enumerate(self.symbols)}
        self.marker_numbers = {name: number for number, name in enumerate(layout.markers)}
        self.sides = 360 // layout.grid.turn_step
        self.left = self._pieces_left()

    def sampler(self, choices: Sequence[Choice]) -> Terrain:
        """The choices in a row, so that the rules' own code can say what each one is."""
        tiles = {
            Cell(0, number): Tile(choice.symbol, choice.rotation, self.layout.location)
            for number, choice in enumerate(choices)
        }
        unplaced = dict.fromkeys(self.layout.markers, ())
        return Terrain(replace(self.layout, tiles=tiles, markers=unplaced))

    def spots_for(self, marker: str) -> list[Cell]:
        """Where one more of it may go: on any piece that is there whenever the marker is."""
        tables = [table for table in self.tables if marker in table.markers]
        taken = set(self.layout.marked(marker))
        return [cell for cell in min((each.cells for each in tables), key=len) if cell not in taken]

    def _table_for(self, players: int | None) -> Table:
        def is_in_play(thing: Symbol | Marker | None) -> bool:
            return thing is None or players is None or players >= thing.min_players

        absent = {cell for cell, choice in self.fixed.items() if not is_in_play(choice.symbol)}
        declared = self.layout.setup.markers
        return Table(
            tuple(cell for cell in self.cells if cell not in absent),
            tuple(name for name in self.layout.markers if is_in_play(declared.get(name))),
        )

    def _may_fill(self, symbol: Symbol, player_counts: Sequence[int | None]) -> bool:
        if any(players is not None and players < symbol.min_players for players in player_counts):
            return False
        faults = faults_in_symbol(symbol, self.layout)
        self.warnings += [
            replace(fault, message=f"no ? can be {symbol.name}: {fault.message}")
            for fault in faults
        ]
        return not faults

    def _turns_of(self, symbol: Symbol) -> Iterator[Choice]:
        """Only those turns that its edges tell apart."""
        layout = self.layout
        if layout.setup.edges is None:
            yield Choice(symbol, 0)
            return
        turns: dict[tuple[str, ...], int] = {}
        for rotation in range(0, 360, layout.grid.turn_step):
            turns.setdefault(tile_edges(layout, Tile(symbol, rotation, layout.location)), rotation)
        yield from (Choice(symbol, rotation) for rotation in turns.values())

    def _pieces_left(self) -> dict[PieceRef, int]:
        """For the holes, once the given pieces and all markers are out. It may be negative."""
        layout, cells = self.layout, set(self._fullest.cells)
        out = Counter(each.symbol.piece for cell, each in self.fixed.items() if cell in cells)
        for name in self._fullest.markers:
            if piece := layout.setup.markers.get(name, Marker(name)).piece:
                out[piece] += len(cells.intersection(layout.marked(name))) + self.loose.get(name, 0)
        pieces = [*(symbol.piece for symbol in self.offered), *out]
        left = {each: stock(layout.game, each) for piece in pieces for each in counted_as(piece)}
        for piece, number in out.items():
            for each in counted_as(piece):
                left[each] -= number
        return left
