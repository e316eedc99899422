"""The rules by which a pawn crosses the island. They share no logic with the search.

Walls, dirt cards, carrying, cleansing and health are not played. Of the tremors, only their one
gift is: a bridge that falls returns to the stock.
"""

from collections.abc import Iterator
from typing import NamedTuple

from punchboard._core.grid import Cell, Grid
from punchboard._games.survival_of_the_tomb.table import Ground, Table
from punchboard._solve.replay import IllegalPlayError, require

_GRID = Grid("square")


class Action(NamedTuple):
    """A `dig` finds a treasure whose roll lands on the cell, and a `fall` is a bridge's."""

    name: str
    cell: Cell


class Play:
    """One pawn on the table, at the start of its first turn."""

    def __init__(self, table: Table, start: Cell, dirt: int = 0) -> None:
        require(start in table.starts, f"{start} is not a start tile")
        self.table = table
        self.pawn = start
        self.dirt = dirt
        self.ap = table.rules.ap_gained
        self.ground = dict(table.ground)
        self.ruptures = set(table.ruptures)
        self.bridged: set[Cell] = set()
        self.bridges_left = table.bridges
        self.rolls_left = table.rolls
        self._dug_this_turn: set[Cell] = set()
        self._pricers = {
            "step": self._price_step,
            "jump": self._price_jump,
            "bridge": self._price_bridge,
            "reinforce": self._price_reinforce,
            "dig": self._price_dig,
            "fall": self._price_fall,
        }

    def legal_actions(self) -> Iterator[Action]:
        for action in (Action(name, cell) for name in self._pricers for cell in self.ground):
            try:
                self.price(action)
            except IllegalPlayError:
                continue
            yield action

    def price(self, action: Action) -> int:
        """The cost of an action that is legal now."""
        require(action.name in self._pricers, f"{action.name!r} is not an action")
        require(action.cell in self.ground, f"{action.cell} is off the board")
        cost = self._pricers[action.name](action.cell)
        require(cost <= self.ap, f"{action.name} costs {cost} AP, and the pawn has {self.ap}")
        return cost

    def take(self, action: Action) -> int:
        """Pay for the action, carry it out, and return its cost."""
        cost = self.price(action)
        self.ap -= cost
        name, cell = action
        if name in ("step", "jump"):
            self.pawn = cell
        elif name == "reinforce":
            self.ruptures.remove(cell)  # The concussion that is left hinders nobody.
        elif name == "bridge":
            self.bridged.add(cell)
            self.bridges_left -= 1
        elif name == "fall":
            self.bridged.remove(cell)
            self.bridges_left += self.table.bridges_return
        else:
            self.ground[cell] = Ground.TILE
            self.rolls_left -= 1
            self._dug_this_turn.add(self.pawn)
        return cost

    def next_turn(self) -> None:
        rules = self.table.rules
        self.ap = min(self.ap, rules.ap_kept) + rules.ap_gained
        self._dug_this_turn.clear()

    def _price_step(self, cell: Cell) -> int:
        self._require_beside(cell)
        require(self._bears_a_pawn(cell), f"nobody can stand on {cell}")
        costs = self.table.rules.costs
        return (costs.enter_rupture if cell in self.ruptures else costs.step) + self._surcharge()

    def _price_jump(self, cell: Cell) -> int:
        first, last = sorted((self.pawn, cell))
        require(first.row == last.row or first.column == last.column, "a jump must be straight")
        crossed = [
            Cell(row, column)
            for row in range(first.row, last.row + 1)
            for column in range(first.column, last.column + 1)
        ][1:-1]
        require(crossed and all(map(self._is_bare_ravine, crossed)), "a jump crosses bare ravines")
        require(self._bears_a_pawn(cell), f"nobody can stand on {cell}")
        require(cell not in self.ruptures, f"a jump cannot end on the rupture on {cell}")
        costs = self.table.rules.costs
        return len(crossed) * costs.jump_per_ravine + costs.jump_landing + self._surcharge()

    def _price_bridge(self, cell: Cell) -> int:
        self._require_beside(cell)
        require(self._is_bare_ravine(cell), f"{cell} is not a bare ravine")
        require(self.bridges_left > 0, "no bridge is left")
        return self.table.rules.costs.bridge

    def _price_reinforce(self, cell: Cell) -> int:
        require(_GRID.distance(self.pawn, cell) <= 1, f"{cell} is out of the pawn's reach")
        require(cell in self.ruptures, f"{cell} has no rupture")
        return self.table.rules.costs.reinforce

    def _price_dig(self, cell: Cell) -> int:
        require(self.pawn not in self.bridged, "nobody can dig on a bridge")
        require(self.pawn not in self._dug_this_turn, f"{self.pawn} was dug in this turn")
        require(self.table.rules.rolls_build, "treasure rolls lay no tiles in this game")
        require(self.rolls_left > 0, "no treasure or tile is left for a roll")
        require(self.ground[cell] is Ground.EMPTY, f"{cell} is not empty")
        beside = {self.ground.get(near) for near in _GRID.neighbours(cell)}
        require(beside & {Ground.TILE, Ground.RAVINE}, f"a tile on {cell} would need a link")
        return self.table.rules.costs.dig

    def _price_fall(self, cell: Cell) -> int:
        require(cell in self.bridged, f"{cell} has no bridge")
        require(cell != self.pawn, "a tremor never hits the pawn that it is counted from")
        return 0

    def _require_beside(self, cell: Cell) -> None:
        require(cell in _GRID.neighbours(self.pawn), f"{cell} does not touch {self.pawn}")

    def _bears_a_pawn(self, cell: Cell) -> bool:
        return self.ground[cell] is Ground.TILE or cell in self.bridged

    def _is_bare_ravine(self, cell: Cell) -> bool:
        return self.ground[cell] is Ground.RAVINE and cell not in self.bridged

    def _surcharge(self) -> int:
        rules = self.table.rules
        return rules.dirt_surcharge if self.dirt >= max(1, rules.heavy_dirt) else 0
