"""What each deed does."""

from collections.abc import Callable, Iterator, Sequence

from punchboard._games.traps_and_treasures.cards import DIE_FACES, Foe
from punchboard._games.traps_and_treasures.doors import Doors
from punchboard._games.traps_and_treasures.engine.legality import (
    Choice,
    legal_choices,
    meets_wall,
    objection,
)
from punchboard._games.traps_and_treasures.engine.purse import Purse
from punchboard._games.traps_and_treasures.engine.state import Encounter, Find, around
from punchboard._games.traps_and_treasures.treasures import TreasureCard
from punchboard._solve.replay import IllegalPlayError, require

PickTreasure = Callable[[Sequence[TreasureCard]], TreasureCard]

FIGHT, REST = Choice("fight"), Choice("rest")


class Play(Purse):
    """A game that can be played on. A deed that is not legal raises `IllegalPlayError`."""

    def choices(self) -> Iterator[Choice]:
        """Every legal deed. A player may also end the turn at any time between deeds."""
        return legal_choices(self)

    def start_turn(self, hand: Sequence[Doors]) -> None:
        size = self._pass_the_turn()
        require(len(hand) == size, f"the hand must be {size} tiles, not {len(hand)}")
        self.player.hand = [self.tiles.draw(tile) for tile in hand]

    def deal_turn(self, pick: Callable[[Sequence[Doors]], Doors]) -> None:
        """Start a turn with whichever tiles `pick` takes from the stack."""
        size = self._pass_the_turn()
        self.player.hand = [self.tiles.draw_by(pick) for _ in range(size)]

    def move(self, side: str, lay: Doors | None = None) -> None:
        self._pay_for(Choice("move", side, lay))
        if self.tunnel_moves and meets_wall(self, side, lay):
            self.tunnel_moves -= 1
        self.player.cell = around(self.player.cell)[side]
        if lay is not None:
            self.player.hand.remove(self.table.kind_of(lay))
            self.rooms[self.player.cell] = lay

    def run(self, side: str) -> None:
        self._allow(Choice("run", side))
        self.free_moves -= 1
        self.may_sell = False
        self.player.cell = around(self.player.cell)[side]

    def fight(self, card: str, roll: int, pick: PickTreasure = lambda stack: stack[0]) -> Foe:
        """A whole fight, in which the player chooses to use nothing."""
        foe = self.start_fight(card, roll).foe
        self.take_gains(pick)
        self.take_losses()
        return foe

    def start_fight(self, card: str, roll: int) -> Encounter:
        """Boosts come next, then the gains, then shields, and then the losses."""
        self._pay_for(FIGHT)
        _check_roll(roll)
        self.monsters.discard(self.monsters.draw(card))
        foe = self.cards[card].levels[self.level_at(self.player.cell) - 1]
        self.encounter = Encounter(foe, roll)
        return self.encounter

    def take_gains(self, pick: PickTreasure) -> None:
        encounter = self.encounter
        if encounter is None or encounter.has_gained:
            raise IllegalPlayError("no gains are due")
        encounter.has_gained = True
        outcome = encounter.outcome
        bounty = self._bonus("bounty") if encounter.roll == DIE_FACES else 0
        self._take_gold(outcome.stakes.gold_won + bounty)
        self._heal(outcome.stakes.health_won)
        self.actions_left = max(0, self.actions_left + outcome.actions)
        for _ in range(min(outcome.treasures, len(self.treasures))):
            card = self.treasures.draw_by(pick)
            amount = card.amounts[self.level_at(self.player.cell) - 1]
            self.player.treasures.append(Find(card, amount))

    def take_losses(self) -> None:
        if self.encounter is None or not self.encounter.has_gained:
            raise IllegalPlayError("gains come before losses")
        player, outcome = self.player, self.encounter.outcome
        player.health -= self.harm_due
        self._return_gold(outcome.stakes.gold_lost)
        for _ in range(min(-outcome.treasures, len(player.treasures))):
            self._discard(player.treasures[-1])
        self.encounter = None
        if outcome.stakes.kills or player.health < 1:
            self._die()

    def duel(self, rival: int, roll: int, rivals_roll: int) -> None:
        self._pay_for(Choice("duel", rival=rival))
        _check_roll(roll)
        _check_roll(rivals_roll)
        if roll < rivals_roll:
            self.is_turn_open = False
        else:
            stolen = min(roll - rivals_roll + self._bonus("mug"), self.players[rival].carried)
            self.players[rival].carried -= stolen
            self.player.carried += stolen

    def rest(self) -> None:
        self._pay_for(REST)
        if self.player.cell == self.table.home:
            self._heal(self.table.max_health)
            self._bank(self.player.carried)
            self.may_sell = True
        else:
            self._heal(self.table.rest_heals + self._bonus("nap"))

    def use(self, find: Find, boost: int = 0) -> None:
        self._allow(Choice("use", treasure=find, boost=boost))
        find.used_in_turn = self.turns
        if find.card.is_spent:
            self._discard(find)
        if self.encounter is None:
            self._take_effect(find.card.effect, find.amount)
        elif find.card.effect == "boost":
            self.encounter.roll += boost
        else:
            self.encounter.shielded += find.amount

    def _take_effect(self, effect: str, amount: int) -> None:
        match effect:
            case "sell":
                self._bank(self._take_gold(amount))
            case "send":
                self._bank(amount)
            case "heal":
                self._heal(amount)
            case "hurry":
                self.actions_left += amount
            case "dash":
                self.free_moves += amount
            case "tunnel":
                self.tunnel_moves += amount

    def _die(self) -> None:
        player = self.player
        self.deaths.append(player.cell)
        self._bank(self._bonus("rescue"))
        self._return_gold(player.carried)
        player.cell, player.health = self.table.home, self.table.max_health
        self.is_turn_open = False

    def _pass_the_turn(self) -> int:
        """It gives the number of tiles that the next player must draw."""
        require(not self.is_last_turn, "the game is over")
        require(self.encounter is None, "the fight is not over")
        self.seat = self.turns % len(self.players)
        self.player = self.players[self.seat]
        self.turns += 1
        self.is_turn_open, self.may_sell = True, False
        self.actions_left = self.table.actions
        self.free_moves = self.tunnel_moves = 0
        self.tiles.discard(*self.player.hand)
        return min(self.table.hand_size, len(self.tiles))

    def _allow(self, choice: Choice) -> None:
        if reason := objection(self, choice):
            raise IllegalPlayError(reason)

    def _pay_for(self, choice: Choice) -> None:
        """An action also ends a dash, and the rest during which treasures may be sold."""
        self._allow(choice)
        cost = self.table.costs[choice.deed]
        self.actions_left -= cost
        self.actions_spent += cost
        self.free_moves, self.may_sell = 0, False


def _check_roll(roll: int) -> None:
    if not 1 <= roll <= DIE_FACES:
        raise IllegalPlayError(f"a die cannot show {roll}")
