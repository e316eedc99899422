"""What is on the table during a game: the rooms, the stacks, the pile and the players."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from punchboard._core.grid import Cell, Grid
from punchboard._games.traps_and_treasures.doors import SIDES, Doors
from punchboard._games.traps_and_treasures.table import Table
from punchboard._solve.replay import require

_GRID = Grid("square")


class Deck:
    """A face-down stack and its discards, which are shuffled in only once it is empty."""

    def __init__(self, what: str, copies: Mapping[str, int]) -> None:
        self._what = what
        self._stack = +Counter(copies)
        self._discards: Counter[str] = Counter()

    def __len__(self) -> int:
        return self._stack.total() + self._discards.total()

    @property
    def next_draws(self) -> Mapping[str, int]:
        return self._stack or self._discards

    def draw(self, name: str) -> None:
        require(name in self.next_draws, f"the {self._what} {name!r} is not in the stack")
        if not self._stack:
            self._stack, self._discards = self._discards, Counter()
        self._stack[name] -= 1
        if not self._stack[name]:
            del self._stack[name]

    def discard(self, name: str) -> None:
        self._discards[name] += 1


@dataclass
class Player:
    cell: Cell
    health: int
    carried: int = 0
    banked: int = 0
    treasures: int = 0
    hand: list[Doors] = field(default_factory=list)


class State:
    """A game in progress. `face_down` is the tile that is home, if that comes from the stack."""

    def __init__(self, table: Table, seats: int, face_down: Doors | None) -> None:
        self.table = table
        self.rooms = dict(table.rooms)
        self.players = [Player(table.home, table.max_health) for _ in range(seats)]
        self.tiles = Deck("tile", table.stack)
        self.monsters = Deck("monster card", {card.name: card.copies for card in table.monsters})
        self.pile = table.pile
        self.turns = 0
        self.actions_left = 0
        self.actions_spent = 0
        self.is_turn_open = False
        self.last_turn: int | None = None
        self.cards = {card.name: card for card in table.monsters}
        self.treasures_left = sum(card.copies for card in table.treasures)
        is_named = face_down is not None
        require(is_named == table.home_is_in_stack, "home is exactly one face-down tile")
        if face_down is not None:
            self.tiles.draw(face_down)

    @property
    def player(self) -> Player:
        return self.players[(self.turns - 1) % len(self.players)]

    @property
    def is_last_turn(self) -> bool:
        return self.turns == self.last_turn

    @property
    def leaders(self) -> list[int]:
        """The seats that win if the game ends now."""
        scores = [(each.banked, each.treasures, each.health) for each in self.players]
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def level_at(self, cell: Cell) -> int:
        table = self.table
        offsets = [abs(here - home) for here, home in zip(cell, table.home, strict=True)]
        ring = sum(offsets) if table.diamond_rings else max(offsets)
        return sum(ring > level * table.rings_per_level for level in range(table.levels))


def around(cell: Cell) -> dict[str, Cell]:
    return dict(zip(SIDES, _GRID.neighbours(cell), strict=True))
