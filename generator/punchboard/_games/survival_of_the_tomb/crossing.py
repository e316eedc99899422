"""One pawn on the rules engine, with the luck that a proof's way is granted.

It places no walls. Every dig finds a treasure whose roll lands where the proof says, and of the
tremors only their one gift is played: a bridge that falls returns to the stock.
"""

from typing import NamedTuple

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.engine.actions import take
from punchboard._games.survival_of_the_tomb.engine.events import Action
from punchboard._games.survival_of_the_tomb.engine.kit import Kit
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.prices import price
from punchboard._games.survival_of_the_tomb.engine.tremors import destroy
from punchboard._games.survival_of_the_tomb.table import Table
from punchboard._solve.replay import require

_DEEDS = ("step", "jump", "bridge", "reinforce", "dig", "fall")


class Deed(NamedTuple):
    """A `dig` finds a treasure whose roll lands on the cell, and a `fall` is a bridge's."""

    name: str
    cell: Cell


class _LoadedDice(Chance):
    def __init__(self) -> None:
        super().__init__(0)
        self.coming: list[int] = []

    def roll(self, sides: int = 6) -> int:
        return self.coming.pop(0)


class Crossing:
    """It starts in the pawn's first turn."""

    def __init__(self, table: Table, start: Cell) -> None:
        # A way may borrow rolls, so `rolls_left` limits them, and not the engine's stocks.
        color, plenty = table.rules.colors[0], len(table.ground)
        kit = Kit(
            table=table,
            loot=(color,) * plenty,
            treasures={color: plenty},
            spare_tiles=plenty,
            treasure_roll=(("empty", "build"),),
        )
        self.rolls_left = table.rolls
        self._dice = _LoadedDice()
        self.play = Play(kit, [start], health=[1], chance=self._dice)
        self.play.begin_turn()

    @property
    def ap(self) -> int:
        return self.play.pawn.ap

    @property
    def cell(self) -> Cell:
        return self.play.board.cell_of(self.play.pawn.place)

    def price(self, deed: Deed) -> int:
        """The cost of a deed that is legal now."""
        play = self.play
        require(deed.name in _DEEDS, f"{deed.name!r} is not an action")
        require(deed.cell in play.kit.table.ground, f"{deed.cell} is off the board")
        if deed.name == "fall":
            require(self._place_of(deed) in play.board.bridges, f"{deed.cell} has no bridge")
            require(deed.cell != self.cell, "a tremor never hits the pawn that it is counted from")
            return 0
        cost = price(play, self._action_for(deed))
        if deed.name == "dig":
            self._require_a_landing(deed)
        return cost

    def take(self, deed: Deed) -> int:
        """Pay for the deed, carry it out, and return its cost."""
        cost = self.price(deed)
        if deed.name == "dig":
            self._dice.coming = [deed.cell.row + 1, deed.cell.column + 1]
            self.rolls_left -= 1
        if deed.name == "fall":
            destroy(self.play, self._place_of(deed))
        else:
            take(self.play, self._action_for(deed))
        return cost

    def next_turn(self) -> None:
        self.play.return_ap()
        self.play.begin_turn()

    def _require_a_landing(self, deed: Deed) -> None:
        board, place = self.play.board, self._place_of(deed)
        require(self.play.rules.rolls_build, "treasure rolls lay no tiles in this game")
        require(self.rolls_left > 0, "no treasure or tile is left for a roll")
        require(place in board.empty, f"{deed.cell} is not empty")
        touches_land = not board.land.isdisjoint(board.neighbours[place])
        require(touches_land, f"a tile on {deed.cell} would need a link")

    def _action_for(self, deed: Deed) -> Action:
        place = self.play.pawn.place if deed.name == "dig" else self._place_of(deed)
        return Action(deed.name, place)

    def _place_of(self, deed: Deed) -> int:
        return self.play.board.place_of(deed.cell)
