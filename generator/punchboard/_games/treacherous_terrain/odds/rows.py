"""Rows of chances, and the arithmetic on them.

A row belongs to one pawn on one stand. It lists, for each set of dice that may be left, an
integer whose lanes are the other pawn's stands and, within each, the supply levels.
"""

from collections.abc import Mapping, Sequence

from punchboard._games.treacherous_terrain.odds.lanes import Lanes
from punchboard._games.treacherous_terrain.odds.rolls import (
    FACES,
    picks,
    ways_to_roll,
    with_one_more,
)
from punchboard._games.treacherous_terrain.rules import DIE_FACES, Rules
from punchboard._games.treacherous_terrain.search.situations import raised
from punchboard._solve.budget import Budget

Stand = tuple[int, bool]  # A place, and whether the pawn there holds its bonus.
Row = list[int]

# An operation on a row's entry is one step for every so many bytes, counting a fixed overhead.
_BYTES_A_STEP = 400
_OVERHEAD_BYTES = 250


class Rows:
    """Only `partners`, which are the first of `stands`, have lanes.

    All work is charged to `budget`, which the caller sets. Since the steps decide how far the
    bounds are refined, they count the plain method, with no regard to the work that is saved.
    """

    def __init__(
        self,
        rules: Rules,
        stands: Sequence[Stand],
        partners: Sequence[Stand],
        top_supply: int,
        certain: int,
        rounds_up: bool,
    ) -> None:
        self._rules = rules
        self._top_supply = top_supply
        self._levels = max(1, top_supply)
        self._stands = stands
        self.partners = partners
        self.index = {stand: index for index, stand in enumerate(stands)}
        self.lanes = Lanes(len(partners) * self._levels, certain, DIE_FACES**rules.dice, rounds_up)
        self.budget = Budget()
        self._charged_lanes = len(stands) * self._levels
        self._fed = self.mask(partners, range(rules.drain, top_supply))
        self._hearts: dict[int, dict[int, int]] = {}

    def chance(self, packed: int, other: Stand, supply: int) -> int:
        level = supply - 1 if self._top_supply else 0
        return self.lanes.lane(packed, self.index[other] * self._levels + level)

    def best(self, row: Row, other: Row) -> Row:
        if row is other:
            self.budget.spend(1 + len(row) // 32)
            return row
        self.charge_for_comparing(other)
        return self.lanes.best(row, other) if any(other) else row

    def charge_for_comparing(self, row: Row) -> None:
        self.budget.spend(self.steps(len(row) + 2) if any(row) else 1 + len(row) // 32)

    def mean(self, row: Row) -> int:
        """Over the rolls of all the dice."""
        self.spend(len(row) + self._charged_lanes // 2)
        return self.lanes.mean(row, ways_to_roll(self._rules.dice))

    def best_pick(self, by_face: Mapping[int, Row], dice: int) -> Row:
        """For each roll, the best of taking each of its faces and leaving the rest."""
        first, *others = picks(dice)
        row = [by_face[face][rest] for face, rest in first]
        for choices in others:
            picked = [by_face[face][rest] for face, rest in choices]
            row[: len(picked)] = self.best(row[: len(picked)], picked)
        return row

    def with_reroll(self, row: Row, dice: int) -> Row:
        if not dice or not any(row):
            return row
        outcomes = with_one_more(dice - 1)
        self.spend(len(outcomes) * (DIE_FACES + self._charged_lanes // 2))
        means = [self.lanes.mean([row[i] for i in each], [1] * DIE_FACES) for each in outcomes]
        return self.best(row, self.best_pick(dict.fromkeys(FACES, means), dice))

    def with_heart(self, row: Row, amount: int) -> Row:
        if amount not in self._hearts:
            self._hearts[amount] = self._masks_by_gain(amount)
        masks = self._hearts[amount]
        self.spend(len(row) * len(masks) + self._charged_lanes)
        bits = self.lanes.bits
        return [sum(each >> gain * bits & mask for gain, mask in masks.items()) for each in row]

    def _masks_by_gain(self, amount: int) -> dict[int, int]:
        levels_by_gain: dict[int, list[int]] = {}
        for supply in range(1, self._top_supply + 1):
            gain = raised(self._rules, supply, amount) - supply
            levels_by_gain.setdefault(gain, []).append(supply - 1)
        return {gain: self.mask(self.partners, each) for gain, each in levels_by_gain.items()}

    def drained(self, packed: int) -> int:
        if not self._top_supply:
            return packed
        return packed << self._rules.drain * self.lanes.bits & self._fed

    def swapped(self, rows: Sequence[Row], movers: int) -> list[Row]:
        """Takes a row for each partner, and gives one for each of the `movers` in their lanes."""
        self.spend(len(self._stands) * len(rows[0]) * 4)
        columns = [self.lanes.transposed(column, movers) for column in zip(*rows, strict=True)]
        return [list(row) for row in zip(*columns, strict=True)]

    def mask(self, stands: Sequence[Stand], levels: Sequence[int] | None = None) -> int:
        block = self.lanes.mask(range(self._levels) if levels is None else levels)
        return sum(block << self.index[each] * self._levels * self.lanes.bits for each in stands)

    def steps(self, operations: int) -> int:
        size = self._charged_lanes * self.lanes.size + _OVERHEAD_BYTES
        return 1 + operations * size // _BYTES_A_STEP

    def spend(self, operations: int) -> None:
        self.budget.spend(self.steps(operations))
