"""A player who makes any legal choice."""

from punchboard._core.chance import Chance
from punchboard._games.traps_and_treasures.engine import Choice, Play


class RandomPlayer:
    def __init__(self, play: Play, chance: Chance) -> None:
        self._play = play
        self._chance = chance

    def choose(self) -> Choice | None:
        """The kind of deed comes first, or the many ways to lay a tile would swamp the rest."""
        by_deed: dict[str, list[Choice]] = {}
        for choice in self._play.choices():
            by_deed.setdefault(choice.deed, []).append(choice)
        return self._chance.pick(self._chance.pick(list(by_deed.values()))) if by_deed else None

    def choose_in_fight(self) -> Choice | None:
        return self._chance.pick([None, *self._play.choices()])
