"""How gold, health and treasures change hands, whichever deed is the cause."""

from punchboard._games.traps_and_treasures.engine.state import Find, State


class Purse(State):
    """It acts for the player whose turn it is."""

    def _take_gold(self, wanted: int) -> int:
        """A short pile pays what it has."""
        taken = wanted if self.pile is None else min(wanted, self.pile)
        self.player.carried += taken
        if self.pile is not None:
            self.pile -= taken
        return taken

    def _return_gold(self, owed: int) -> None:
        self._take_gold(-min(owed, self.player.carried))

    def _bank(self, most: int) -> None:
        player = self.player
        banked = min(most, player.carried)
        player.carried -= banked
        player.banked += banked
        if player.banked >= self.table.target and self.last_turn is None:
            self.last_turn = self.turns + len(self.players) - 1

    def _heal(self, health: int) -> None:
        self.player.health = min(self.table.max_health, self.player.health + health)

    def _discard(self, find: Find) -> None:
        self.player.treasures.remove(find)
        self.treasures.discard(find.card)

    def _bonus(self, effect: str) -> int:
        """Set off each treasure with this automatic effect, and add up their amounts."""
        finds = self.ready(effect)
        for find in finds:
            if find.card.is_spent:
                self._discard(find)
        return sum(find.amount for find in finds)
