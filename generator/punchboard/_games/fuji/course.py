"""The map as the search sees it: numbered cards, a lava timetable, moves, and one meeple's limits.

Lava is measured by its level: the number of eruptions so far. A card that is d steps from the
volcano is lava from level d on.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.fuji.table import GRID, Table
from punchboard._solve.budget import Budget
from punchboard._solve.graph import steps_from

NEVER = 10**9
HOPELESS = -NEVER

# Deadlines are worked out for every set of tokens, so only this many are taken into account.
# Leaving the others out makes a deadline later than it is, which prunes less but stays sound.
_TOKENS_IN_DEADLINES = 0b1111


class Step(NamedTuple):
    """One meeple's move."""

    target: int
    tokens: int  # One bit for each token on the way.
    closes_at: int  # The level at which lava cuts the route.
    route: tuple[Cell, ...]


def timetable(table: Table) -> dict[Cell, int]:
    """The eruption that flips each card. Cards that lava never reaches are left out."""
    return steps_from(sorted(table.volcanoes), table.burnable, GRID)


class Course:
    """A race to the `goals`, which are the villages except when a failure is being explained."""

    def __init__(self, table: Table, goals: Collection[Cell], budget: Budget) -> None:
        self.cells = sorted(table.walkable)
        self.number = {cell: number for number, cell in enumerate(self.cells)}
        flips_at = timetable(table)
        self.burns_at = [flips_at.get(cell, NEVER) for cell in self.cells]
        self.last_level = max(flips_at.values(), default=0)
        self.is_goal = [cell in goals for cell in self.cells]

        distances = steps_from(goals, table.walkable, GRID)
        self.distance = [distances.get(cell, NEVER) for cell in self.cells]
        self.moves_needed = [-(-distance // table.move_range) for distance in self.distance]

        # Neighbours may not both move to cards with the same rivalry: one card, or one requirement.
        first_with: dict[object, int] = {}
        self.rivalry = [
            first_with.setdefault(table.requirements.get(cell, cell), number)
            for number, cell in enumerate(self.cells)
        ]

        self._table = table
        self._budget = budget
        self._token_bits = {cell: 1 << index for index, cell in enumerate(table.tokens)}
        self._deadlines: dict[int, list[int]] = {}
        self.steps = [self._steps_from(number) for number in range(len(self.cells))]

    def eruptions(self, tokens: int) -> int:
        bits = self._token_bits.items()
        return sum(self._table.tokens[cell] for cell, bit in bits if tokens & bit)

    def deadlines(self, spent_tokens: int) -> list[int]:
        """For each card, the highest level at which a meeple alone could set out and arrive.

        Company only ever adds lava, so a meeple past its deadline dooms the group.
        """
        spent_tokens &= _TOKENS_IN_DEADLINES
        if spent_tokens not in self._deadlines:
            self._work_out_deadlines(spent_tokens)
        return self._deadlines[spent_tokens]

    def _work_out_deadlines(self, spent_tokens: int) -> None:
        deadlines = self._deadlines[spent_tokens] = [HOPELESS] * len(self.cells)
        nearest_first = sorted(range(len(self.cells)), key=self.distance.__getitem__)
        has_changed = True
        while has_changed:
            has_changed = False
            for card in nearest_first:
                self._budget.spend(len(self.steps[card]))
                options = (self._latest_start(step, spent_tokens) for step in self.steps[card])
                latest = NEVER if self.is_goal[card] else max(options, default=HOPELESS)
                deadline = min(latest, _before(self.burns_at[card], 1))
                if deadline > deadlines[card]:
                    deadlines[card] = deadline
                    has_changed = True

    def _latest_start(self, step: Step, spent_tokens: int) -> int:
        while_open = _before(step.closes_at, 1)
        if self.is_goal[step.target]:
            return while_open
        fresh = step.tokens & ~spent_tokens & _TOKENS_IN_DEADLINES
        onward = self.deadlines(spent_tokens | fresh)[step.target]
        return min(while_open, _before(onward, 1 + (fresh and self.eruptions(fresh))))

    def _steps_from(self, card: int) -> list[Step]:
        """The moves that no other route beats on both tokens and time."""
        # Meeples never block each other, so one on a safe goal has no reason to leave.
        if self.is_goal[card] and self.burns_at[card] == NEVER:
            return []
        by_target: dict[int, list[Step]] = {}
        for step in sorted(self._routes(card), key=_fewest_drawbacks):
            kept = by_target.setdefault(step.target, [])
            if not any(_is_as_good(other, step) for other in kept):
                kept.append(step)
        return [step for steps in by_target.values() for step in steps]

    def _routes(self, card: int) -> Iterator[Step]:
        routes = [Step(card, 0, NEVER, (self.cells[card],))]
        for step in routes:
            if len(step.route) > self._table.move_range:
                return
            self._budget.spend(4)
            for cell in GRID.neighbours(step.route[-1]):
                if cell in self.number and cell not in step.route:
                    target = self.number[cell]
                    tokens = step.tokens | self._token_bits.get(cell, 0)
                    closes_at = min(step.closes_at, self.burns_at[target])
                    routes.append(Step(target, tokens, closes_at, (*step.route, cell)))
                    yield routes[-1]


def _before(level: int, eruptions: int) -> int:
    return level if level in (NEVER, HOPELESS) else level - eruptions


def _fewest_drawbacks(step: Step) -> tuple[int, int, int]:
    return (step.tokens.bit_count(), -step.closes_at, len(step.route))


def _is_as_good(step: Step, other: Step) -> bool:
    return step.tokens & ~other.tokens == 0 and step.closes_at >= other.closes_at
