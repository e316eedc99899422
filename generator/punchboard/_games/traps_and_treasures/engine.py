"""The rules of Traps and Treasures, one deed at a time. It shares no logic with the search.

Whoever drives it supplies the luck: the tiles and cards that are drawn, and the rolls.
Treasures are counted, for breaking ties, and never used.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard._core.grid import Cell, Grid
from punchboard._games.traps_and_treasures.cards import DIE_FACES, Foe, Outcome
from punchboard._games.traps_and_treasures.doors import SIDES, Doors, every_turn
from punchboard._games.traps_and_treasures.table import Table
from punchboard._solve.replay import require

_GRID = Grid("square")


class Choice(NamedTuple):
    """A deed that a player may choose, before any card is drawn or die is rolled."""

    deed: str
    side: str = ""
    lay: Doors | None = None
    rival: int | None = None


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


class Play:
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
        self._last_turn: int | None = None
        self._cards = {card.name: card for card in table.monsters}
        self._treasures_left = sum(card.copies for card in table.treasures)
        is_named = face_down is not None
        require(is_named == table.home_is_in_stack, "home is exactly one face-down tile")
        if face_down is not None:
            self.tiles.draw(face_down)

    @property
    def player(self) -> Player:
        return self.players[(self.turns - 1) % len(self.players)]

    @property
    def is_last_turn(self) -> bool:
        return self.turns == self._last_turn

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

    def choices(self) -> Iterator[Choice]:
        """Every legal deed. A player may also end the turn at any time."""
        for choice in self._conceivable_choices():
            if not self._objection(choice):
                yield choice

    def start_turn(self, hand: Sequence[Doors]) -> None:
        require(not self.is_last_turn, "the game is over")
        self.turns += 1
        for tile in self.player.hand:
            self.tiles.discard(tile)
        size = min(self.table.hand_size, len(self.tiles))
        require(len(hand) == size, f"the hand must be {size} tiles, not {len(hand)}")
        for tile in hand:
            self.tiles.draw(tile)
        self.player.hand = list(hand)
        self.actions_left = self.table.actions
        self.is_turn_open = True

    def move(self, side: str, lay: Doors | None = None) -> None:
        self._pay_for(Choice("move", side, lay))
        self.player.cell = self._around(self.player.cell)[side]
        if lay is not None:
            self.player.hand.remove(self.table.kind_of(lay))
            self.rooms[self.player.cell] = lay

    def fight(self, card: str, roll: int) -> Foe:
        self._pay_for(Choice("fight"))
        _check_roll(roll)
        self.monsters.draw(card)
        self.monsters.discard(card)
        foe = self._cards[card].levels[self.level_at(self.player.cell) - 1]
        self._gain(foe.rolls[roll - 1])
        self._suffer(foe.rolls[roll - 1])
        return foe

    def duel(self, rival: int, roll: int, rivals_roll: int) -> None:
        self._pay_for(Choice("duel", rival=rival))
        _check_roll(roll)
        _check_roll(rivals_roll)
        if roll < rivals_roll:
            self.is_turn_open = False
        else:
            stolen = min(roll - rivals_roll, self.players[rival].carried)
            self.players[rival].carried -= stolen
            self.player.carried += stolen

    def rest(self) -> None:
        self._pay_for(Choice("rest"))
        player, table = self.player, self.table
        if player.cell != table.home:
            player.health = min(table.max_health, player.health + table.rest_heals)
            return
        player.health = table.max_health
        player.banked += player.carried
        player.carried = 0
        if player.banked >= table.target and self._last_turn is None:
            self._last_turn = self.turns + len(self.players) - 1

    def _gain(self, outcome: Outcome) -> None:
        player, stakes = self.player, outcome.stakes
        self._take_gold(stakes.gold_won if self.pile is None else min(stakes.gold_won, self.pile))
        player.health = min(self.table.max_health, player.health + stakes.health_won)
        treasures = max(-player.treasures, min(outcome.treasures, self._treasures_left))
        player.treasures += treasures
        self._treasures_left -= treasures
        self.actions_left = max(0, self.actions_left + outcome.actions)

    def _suffer(self, outcome: Outcome) -> None:
        player, stakes = self.player, outcome.stakes
        paid = min(player.carried, stakes.gold_lost)
        self._take_gold(-paid)
        player.health -= stakes.health_lost + stakes.gold_lost - paid
        if stakes.kills or player.health < 1:
            self._take_gold(-player.carried)
            player.cell, player.health = self.table.home, self.table.max_health
            self.is_turn_open = False

    def _take_gold(self, amount: int) -> None:
        self.player.carried += amount
        if self.pile is not None:
            self.pile -= amount

    def _pay_for(self, choice: Choice) -> None:
        objection = self._objection(choice)
        require(not objection, objection)
        self.actions_left -= self.table.costs[choice.deed]
        self.actions_spent += self.table.costs[choice.deed]

    def _conceivable_choices(self) -> Iterator[Choice]:
        patterns = sorted({doors for tile in self.player.hand for doors in every_turn(tile)})
        for side in SIDES:
            yield from (Choice("move", side, lay) for lay in (None, *patterns))
        yield Choice("fight")
        yield from (Choice("duel", rival=seat) for seat in range(len(self.players)))
        yield Choice("rest")

    def _objection(self, choice: Choice) -> str:
        """Why the deed is not legal, or nothing if it is."""
        player = self.player
        is_home = player.cell == self.table.home
        if not self.is_turn_open:
            return "the turn is over"
        if self.table.costs[choice.deed] > self.actions_left:
            return f"there are too few actions left to {choice.deed}"
        if choice.deed == "move":
            return self._objection_to_move(choice.side, choice.lay)
        if choice.deed == "rest":
            return "" if is_home or player.health < self.table.max_health else "nothing needs rest"
        if is_home:
            return f"nobody may {choice.deed} at home"
        if choice.deed == "fight":
            return "" if self.monsters else "there are no monster cards"
        rivals = [
            seat
            for seat, other in enumerate(self.players)
            if other is not player and other.cell == player.cell
        ]
        return "" if choice.rival in rivals else "that rival is not in the room"

    def _objection_to_move(self, side: str, lay: Doors | None) -> str:
        here = self.player.cell
        if side not in set(self.rooms[here]):
            return f"the room has no door to the {side!r}"
        there = self._around(here)[side]
        if (there in self.rooms) == (lay is not None):
            return "a tile is laid exactly when the move is into empty space"
        if not self._has_door(there, self.rooms[there] if lay is None else lay, towards=here):
            return "the move ends at a wall"
        return "" if lay is None else self._objection_to_laying(there, lay)

    def _objection_to_laying(self, cell: Cell, lay: Doors) -> str:
        if lay not in every_turn(lay) or self.table.kind_of(lay) not in self.player.hand:
            return f"the hand has no tile with the doors {lay!r}"
        neighbours = [room for room in _GRID.neighbours(cell) if room in self.rooms]
        fits = all(
            self._has_door(cell, lay, room) == self._has_door(room, self.rooms[room], cell)
            for room in neighbours
        )
        return "" if fits or not self.table.edges_must_match else "a door would meet a wall"

    def _has_door(self, cell: Cell, doors: Doors, towards: Cell) -> bool:
        return any(side in doors for side, other in self._around(cell).items() if other == towards)

    @staticmethod
    def _around(cell: Cell) -> dict[str, Cell]:
        return dict(zip(SIDES, _GRID.neighbours(cell), strict=True))


def _check_roll(roll: int) -> None:
    require(1 <= roll <= DIE_FACES, f"a die cannot show {roll}")
