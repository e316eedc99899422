"""Sets of situations, each a supply level and an orientation, as the bits of one integer."""

from collections.abc import Iterable

from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._games.treacherous_terrain.rules import Rules
from punchboard._games.treacherous_terrain.search.trails import TURNS, Needs
from punchboard._games.treacherous_terrain.table import Orientation
from punchboard._solve.budget import Budget

_BITS_A_STEP = 1024  # Few enough that the budget also limits memory.


def raised(rules: Rules, supply: int, amount: int) -> int:
    """A heart never lowers a supply that started above the limit."""
    return max(supply, min(supply + amount, rules.most_supply))


class Situations:
    """With no turning tiles, the only orientation is the unturned one."""

    def __init__(self, rules: Rules, turning_tiles: int, top_supply: int, budget: Budget) -> None:
        self._rules = rules
        self._tiles = turning_tiles
        self._levels = range(top_supply + 1)
        self._width: int = TURNS**turning_tiles
        self.weight = 1 + self._width * len(self._levels) // _BITS_A_STEP
        budget.spend(self._width + self.weight * len(self._levels))
        self._one_level: int = (1 << self._width) - 1
        self._each_level: int = sum(1 << supply * self._width for supply in self._levels)
        self.everything: int = self._one_level * self._each_level
        self._lying = [self._ways_to_lie(tile) for tile in range(turning_tiles)]

    def bit(self, supply: int, orientation: Orientation) -> int:
        return supply * self._width + self._index(orientation)

    def of(self, orientations: Iterable[Orientation]) -> int:
        """At every supply level."""
        indices = set(map(self._index, orientations))
        return sum(1 << index for index in indices) * self._each_level

    def meeting(self, needs: Needs) -> int:
        if not self._tiles:
            return 0 if any(quarters for _, quarters in needs) else self.everything
        found = self.everything
        for tile, quarters in needs:
            found &= self._lying[tile][quarters]
        return found

    def before_rotation(self, after: int, rotation: Rotation) -> int:
        stride: int = TURNS**rotation.tile
        lying = self._lying[rotation.tile]
        if rotation.quarters == 1:
            wrapped = after & lying[0]
            return (after ^ wrapped) >> stride | wrapped << 3 * stride
        wrapped = after & lying[3]
        return (after ^ wrapped) << stride | wrapped >> 3 * stride

    def before_heart(self, after: int, amount: int) -> int:
        before = 0
        for supply in self._levels[1:]:
            level = after >> raised(self._rules, supply, amount) * self._width & self._one_level
            before |= level << supply * self._width
        return before

    def fed(self, situations: int) -> int:
        """Those with some supply."""
        return situations >> self._width << self._width

    def before_drain(self, after: int) -> int:
        return self.fed(after) << self._rules.drain * self._width & self.everything

    def _index(self, orientation: Orientation) -> int:
        index = 0
        for quarters in reversed(orientation):
            index = index * TURNS + quarters
        return index

    def _ways_to_lie(self, tile: int) -> list[int]:
        stride: int = TURNS**tile
        unturned, period = (1 << stride) - 1, stride * TURNS
        while period < self._width:
            unturned |= unturned << period
            period *= 2
        return [unturned * self._each_level << quarters * stride for quarters in range(TURNS)]
