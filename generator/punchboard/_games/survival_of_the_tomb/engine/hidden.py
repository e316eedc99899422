"""All that no player may look at: the order of both decks, and the coming rolls."""

from punchboard._core.chance import Chance
from punchboard._games.survival_of_the_tomb.engine.kit import Kit


class Hidden:
    """The top of a deck is the end of its list."""

    def __init__(self, kit: Kit, chance: Chance) -> None:
        self.chance = chance
        self.loot = chance.shuffled(kit.loot)
        self.concussion_cards = chance.shuffled(kit.concussion_cards)
        self._all_concussion_cards = kit.concussion_cards

    def put_under_loot(self, card: str) -> None:
        self.loot.insert(0, card)

    def shuffle_into_loot(self, cards: list[str]) -> None:
        self.loot = self.chance.shuffled([*self.loot, *cards])

    def draw_side(self) -> str:
        if not self.concussion_cards:
            self.concussion_cards = self.chance.shuffled(self._all_concussion_cards)
        return self.concussion_cards.pop()
