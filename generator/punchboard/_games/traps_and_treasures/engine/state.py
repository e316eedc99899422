"""What is on the table during a game: the rooms, the stacks, the pile and the players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.cards import Foe, Outcome
from punchboard._games.traps_and_treasures.doors import GRID, SIDES, Doors
from punchboard._games.traps_and_treasures.engine.deck import Deck
from punchboard._games.traps_and_treasures.table import Table
from punchboard._games.traps_and_treasures.treasures import TreasureCard
from punchboard._solve.replay import require


@dataclass(eq=False, slots=True)
class Find:
    """A treasure that a player holds, with the amount for the level on which it was found."""

    card: TreasureCard
    amount: int
    used_in_turn: int = 0


@dataclass(eq=False, slots=True)
class Player:
    cell: Cell
    health: int
    carried: int = 0
    banked: int = 0
    treasures: list[Find] = field(default_factory=list)
    hand: list[Doors] = field(default_factory=list)


@dataclass(slots=True)
class Encounter:
    """A fight between its roll and its losses."""

    foe: Foe
    roll: int
    has_gained: bool = False
    shielded: int = 0

    @property
    def outcome(self) -> Outcome:
        return self.foe.rolls[self.roll - 1]


class State:
    """A game in progress. `face_down` is the tile that is home, if that comes from the stack.

    A proof may use no treasure, so its replay is given none to draw.
    """

    def __init__(
        self,
        table: Table,
        seats: int,
        face_down: Doors | None,
        treasures: Sequence[TreasureCard] = (),
    ) -> None:
        self.table = table
        self.cards = {card.name: card for card in table.monsters}
        self.rooms = dict(table.rooms)
        self.players = [Player(table.home, table.max_health) for _ in range(seats)]
        self.tiles = Deck("tile", table.stack)
        self.monsters = Deck("monster card", {card.name: card.copies for card in table.monsters})
        self.treasures = Deck("treasure", {card: card.copies for card in treasures})
        self.pile = table.pile
        self.deaths: list[Cell] = []
        self.turns = 0
        self.last_turn: int | None = None
        self.actions_spent = 0

        # The turn that is being played.
        self.seat = seats - 1
        self.player = self.players[self.seat]
        self.is_turn_open = False
        self.actions_left = 0
        self.free_moves = 0
        self.tunnel_moves = 0
        self.may_sell = False
        self.encounter: Encounter | None = None

        is_named = face_down is not None
        require(is_named == table.home_is_in_stack, "home is exactly one face-down tile")
        if face_down is not None:
            self.tiles.draw(face_down)

    @property
    def is_last_turn(self) -> bool:
        return self.turns == self.last_turn

    @property
    def is_deadlocked(self) -> bool:
        """Banked gold never moves again, while any other gold might still come to anyone."""
        if self.pile is None:
            return False
        unbanked = self.pile + sum(each.carried for each in self.players)
        return max(each.banked for each in self.players) + unbanked < self.table.target

    @property
    def leaders(self) -> list[int]:
        """The seats that win if the game ends now."""
        scores = [(each.banked, len(each.treasures), each.health) for each in self.players]
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    @property
    def harm_due(self) -> int:
        """The health that the fight would cost now. Gold that cannot be paid is paid in health."""
        assert self.encounter is not None
        stakes = self.encounter.outcome.stakes
        unpaid = max(0, stakes.gold_lost - self.player.carried)
        return max(0, stakes.health_lost + unpaid - self.encounter.shielded)

    def level_at(self, cell: Cell) -> int:
        table = self.table
        down, across = abs(cell.row - table.home.row), abs(cell.column - table.home.column)
        ring = down + across if table.diamond_rings else max(down, across)
        whole_levels, rings_over = divmod(ring, table.rings_per_level)
        return min(table.levels, whole_levels + (rings_over > 0))

    def ready(self, effect: str) -> list[Find]:
        """The player's treasures with this effect, but for any that this turn has used."""
        return [
            find
            for find in self.player.treasures
            if find.card.effect == effect and find.used_in_turn != self.turns
        ]


@lru_cache(maxsize=4096)
def around(cell: Cell) -> Mapping[str, Cell]:
    return dict(zip(SIDES, GRID.neighbours(cell), strict=True))
