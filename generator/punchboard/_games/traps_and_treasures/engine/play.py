"""What each deed does."""

from collections.abc import Iterator, Sequence

from punchboard._games.traps_and_treasures.cards import DIE_FACES, Foe, Outcome
from punchboard._games.traps_and_treasures.doors import Doors
from punchboard._games.traps_and_treasures.engine.legality import Choice, legal_choices, objection
from punchboard._games.traps_and_treasures.engine.state import State, around
from punchboard._solve.replay import require


class Play(State):
    """A game that can be played on. A deed that is not legal raises `IllegalPlayError`."""

    def choices(self) -> Iterator[Choice]:
        """Every legal deed. A player may also end the turn at any time."""
        return legal_choices(self)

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
        self.player.cell = around(self.player.cell)[side]
        if lay is not None:
            self.player.hand.remove(self.table.kind_of(lay))
            self.rooms[self.player.cell] = lay

    def fight(self, card: str, roll: int) -> Foe:
        self._pay_for(Choice("fight"))
        _check_roll(roll)
        self.monsters.draw(card)
        self.monsters.discard(card)
        foe = self.cards[card].levels[self.level_at(self.player.cell) - 1]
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
        if player.banked >= table.target and self.last_turn is None:
            self.last_turn = self.turns + len(self.players) - 1

    def _gain(self, outcome: Outcome) -> None:
        player, stakes = self.player, outcome.stakes
        self._take_gold(stakes.gold_won if self.pile is None else min(stakes.gold_won, self.pile))
        player.health = min(self.table.max_health, player.health + stakes.health_won)
        treasures = max(-player.treasures, min(outcome.treasures, self.treasures_left))
        player.treasures += treasures
        self.treasures_left -= treasures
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
        reason = objection(self, choice)
        require(not reason, reason)
        self.actions_left -= self.table.costs[choice.deed]
        self.actions_spent += self.table.costs[choice.deed]


def _check_roll(roll: int) -> None:
    require(1 <= roll <= DIE_FACES, f"a die cannot show {roll}")
