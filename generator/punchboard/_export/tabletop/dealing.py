"""A copy of an item for each spot. If the box holds enough for all, each gets one."""

from collections import deque
from collections.abc import Iterable, Sequence

from punchboard._core.chance import Chance
from punchboard._model.game import Item
from punchboard._model.spread import Choice, Spot


def deal(spots: Sequence[Spot], items: Iterable[Item], chance: Chance) -> list[Choice | None]:
    """What each spot gets, shuffled as far as the spots allow. Earlier ones are served first."""
    dealer = _Dealer(spots, items, chance)
    for number in range(len(spots)):
        dealer.serve(number)
    return dealer.dealt


class _Dealer:
    """Items are known by identity, since two can have the same id."""

    def __init__(self, spots: Sequence[Spot], items: Iterable[Item], chance: Chance) -> None:
        self.dealt: list[Choice | None] = [None] * len(spots)
        self._spots = spots
        self._chance = chance
        self._left = {id(item): item.count for item in items}
        self._holders: dict[int, list[int]] = {key: [] for key in self._left}
        self._hopeless: set[int] = set()  # Items of which no swapping can free a copy.

    def serve(self, number: int) -> None:
        """If all that would do are in use, spots that can take another item give theirs up."""
        asked_by: dict[int, tuple[int, Choice]] = {}
        waiting = deque([number])
        while waiting:
            spot = waiting.popleft()
            if choice := self._free_choice(spot):
                self._left[id(choice.item)] -= 1
                while (given_up := self._give(spot, choice)) is not None:
                    spot, choice = asked_by[id(given_up.item)]
                return
            for choice in self._spots[spot].choices:
                key = id(choice.item)
                if key in self._left and key not in asked_by and key not in self._hopeless:
                    asked_by[key] = (spot, choice)
                    waiting += self._holders[key]
        self._hopeless.update(asked_by)

    def _free_choice(self, spot: int) -> Choice | None:
        free = [each for each in self._spots[spot].choices if self._left.get(id(each.item))]
        best = [each for each in free if not each.is_last_resort] or free
        copies = {index: self._left[id(each.item)] for index, each in enumerate(best)}
        return best[self._chance.weighted(copies)] if best else None

    def _give(self, spot: int, choice: Choice) -> Choice | None:
        """Returns what it had."""
        had, self.dealt[spot] = self.dealt[spot], choice
        if had is not None:
            self._holders[id(had.item)].remove(spot)
        self._holders[id(choice.item)].append(spot)
        return had
