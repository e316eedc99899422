"""The cheapest ways from the start tiles.

An empty cell counts as a tile that a treasure roll has yet to lay. A roll can also lay ravines,
but a tile in a ravine's place never bars a pawn, so a search that fails has ruled those out too.
A jump onto a rupture is left out: only a pawn beside it can reinforce it, and that pawn can step
in. The free step of a pawn that falls goes nowhere that a paid step does not.
"""

import heapq
import math
from collections.abc import Iterator
from typing import NamedTuple

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.table import DIRECTIONS, Ground, Table
from punchboard._solve.budget import Budget

_STEPS_PER_STOP = 40  # Weighs a stop against the other games' steps, by time and by memory.


class Move(NamedTuple):
    """A step or a jump. Before it, the cell may `need` a bridge, a reinforce or a dig."""

    name: str
    cell: Cell
    ap: int
    need: str = ""
    need_ap: int = 0


@frozen
class Way:
    start: Cell
    moves: tuple[Move, ...]

    @property
    def tile(self) -> Cell:
        return self.moves[-1].cell

    @property
    def ap(self) -> int:
        return sum(move.ap + move.need_ap for move in self.moves)

    def cells_needing(self, need: str) -> list[Cell]:
        return [move.cell for move in self.moves if move.need == need]


class _Stop(NamedTuple):
    """The end of a way so far. Stops sort from best to worst."""

    rolls: int
    ap: int
    bridges_laid: int
    length: int
    cell: Cell
    bridges_out: int  # Those that cannot be back in the stock.
    previous: int  # Its place among the settled stops, or -1 on a start tile.
    move: Move


def best_ways(table: Table, budget: Budget) -> dict[str, Way]:
    """For each colour that a pawn could ever reach, a way that needs little luck.

    Bridges are laid twice only where the stock gives no way within the rolls that can be made.
    """
    ways = _Search(table, budget, reuses_bridges=False).run()

    def rolls_short(way: Way | None) -> float:
        return math.inf if way is None else max(0, len(way.cells_needing("dig")) - table.rolls)

    can_reuse = table.bridges > 0 and table.bridges_return
    if can_reuse and any(rolls_short(ways.get(color)) for color in table.rules.colors):
        for color, way in _Search(table, budget, reuses_bridges=True).run().items():
            if rolls_short(way) < rolls_short(ways.get(color)):
                ways[color] = way
    return {color: ways[color] for color in table.rules.colors if color in ways}


class _Search:
    """By fewest rolls, then least AP, then fewest bridges."""

    def __init__(self, table: Table, budget: Budget, reuses_bridges: bool) -> None:
        self._table = table
        self._budget = budget
        self._reuses_bridges = reuses_bridges
        self._costs = table.rules.costs
        self._most_ap = table.rules.most_ap
        self._longest_jump = table.rules.longest_jump
        # A stock that covers every ravine cannot run out, so it needs no counting.
        self._may_run_out = table.bridges < len(table.cells_of(Ground.RAVINE))

    def run(self) -> dict[str, Way]:
        table = self._table
        self._budget.spend(len(table.ground))
        wanted = set(table.rules.colors)
        queue = sorted(_Stop(0, 0, 0, 0, cell, 0, -1, Move("", cell, 0)) for cell in table.starts)
        settled: list[_Stop] = []
        fewest_out: dict[Cell, int] = {}
        ways: dict[str, Way] = {}

        def is_beaten(stop: _Stop) -> bool:
            """A later way to a cell is of use only if it has more bridges left."""
            return stop.cell in fewest_out and fewest_out[stop.cell] <= stop.bridges_out

        while queue and wanted:
            stop = heapq.heappop(queue)
            if is_beaten(stop):
                continue
            fewest_out[stop.cell] = stop.bridges_out
            settled.append(stop)
            if (color := table.corrupted.get(stop.cell)) in wanted:
                wanted.remove(color)
                ways[color] = _way_to(stop, settled)
            self._budget.spend(_STEPS_PER_STOP)
            for onward in self._stops_after(stop, len(settled) - 1):
                if not is_beaten(onward):
                    heapq.heappush(queue, onward)
        return ways

    def _stops_after(self, stop: _Stop, place: int) -> Iterator[_Stop]:
        for move in self._moves_from(stop.cell):
            lays_bridge = move.need == "bridge"
            if lays_bridge and stop.bridges_out >= self._table.bridges:
                continue
            # Tremors can bring down every bridge but the one under the pawn.
            still_out = 0 if self._reuses_bridges else stop.bridges_out
            yield _Stop(
                rolls=stop.rolls + (move.need == "dig"),
                ap=stop.ap + move.ap + move.need_ap,
                bridges_laid=stop.bridges_laid + lays_bridge,
                length=stop.length + 1,
                cell=move.cell,
                bridges_out=still_out + lays_bridge if self._may_run_out else 0,
                previous=place,
                move=move,
            )

    def _moves_from(self, cell: Cell) -> Iterator[Move]:
        for down, across in DIRECTIONS:
            for move in (*self._steps_to(cell, down, across), *self._jump(cell, down, across)):
                if max(move.ap, move.need_ap) <= self._most_ap:
                    yield move

    def _steps_to(self, origin: Cell, down: int, across: int) -> Iterator[Move]:
        costs = self._costs
        cell = Cell(origin.row + down, origin.column + across)
        ground = self._table.ground.get(cell)
        if ground is Ground.RAVINE:
            yield Move("step", cell, costs.step, "bridge", costs.bridge)
        elif ground is Ground.TILE and cell in self._table.ruptures:
            # At the same price, reinforcing is better: no turn can then end on the rupture.
            yield Move("step", cell, costs.step, "reinforce", costs.reinforce)
            is_cheaper = costs.enter_rupture < costs.step + costs.reinforce
            if is_cheaper or costs.reinforce > self._most_ap:
                yield Move("step", cell, costs.enter_rupture)
        else:
            yield from self._arrival("step", cell, costs.step)

    def _jump(self, origin: Cell, down: int, across: int) -> Iterator[Move]:
        ravines = 0
        cell = Cell(origin.row + down, origin.column + across)
        while self._table.ground.get(cell) is Ground.RAVINE and ravines < self._longest_jump:
            self._budget.spend()
            ravines += 1
            cell = Cell(cell.row + down, cell.column + across)
        if ravines and cell not in self._table.ruptures:
            cost = ravines * self._costs.jump_per_ravine + self._costs.jump_landing
            yield from self._arrival("jump", cell, cost)

    def _arrival(self, name: str, cell: Cell, cost: int) -> Iterator[Move]:
        ground = self._table.ground.get(cell)
        if ground is Ground.TILE:
            yield Move(name, cell, cost)
        elif ground is Ground.EMPTY and self._table.rules.rolls_build:
            yield Move(name, cell, cost, "dig", self._costs.dig)


def _way_to(stop: _Stop, settled: list[_Stop]) -> Way:
    moves = []
    while stop.previous >= 0:
        moves.append(stop.move)
        stop = settled[stop.previous]
    return Way(stop.cell, tuple(reversed(moves)))
