"""The map as the search sees it: numbered cards, a lava timetable, moves, and one meeple's limits.

Lava is measured by its level: the number of eruptions so far. A card that is d steps from the
volcano is lava from level d on.
"""

from collections.abc import Collection
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.fuji.table import GRID, Table
from punchboard._solve.budget import Budget
from punchboard._solve.graph import steps_from

NEVER = 10**9
HOPELESS = -NEVER

# What the budget is charged for each card that is walked over or numbered.
CARD_COST = 10

# Deadlines are worked out for every set of tokens, so only this many are taken into account.
# Leaving the others out makes a deadline later than it is, which prunes less but stays sound.
_TOKENS_IN_DEADLINES = 0b111

# A set of tokens has a bit for each, so work and memory grow with their number.
_TOKENS_PER_COST = 200


class Step(NamedTuple):
    """One meeple's move."""

    target: int
    tokens: int  # One bit for each token on the way.
    closes_at: int  # The level at which lava cuts the route.
    route: tuple[int, ...]


def timetable(table: Table) -> dict[Cell, int]:
    """The eruption that flips each card. Cards that lava never reaches are left out."""
    return steps_from(sorted(table.volcanoes), table.burnable, GRID)


class Course:
    """A race to the `goals`, which are the villages except when a failure is being explained."""

    def __init__(self, table: Table, goals: Collection[Cell], budget: Budget) -> None:
        budget.spend(3 * CARD_COST * len(table.walkable | table.burnable))
        self.cells = sorted(table.walkable)
        self.cards = range(len(self.cells))
        self.number = {cell: number for number, cell in enumerate(self.cells)}
        flips_at = timetable(table)
        self.burns_at = [flips_at.get(cell, NEVER) for cell in self.cells]
        self.last_level = max(flips_at.values(), default=0)
        self.is_goal = [cell in goals for cell in self.cells]

        distances = steps_from(goals, table.walkable, GRID)
        self.distance = [distances.get(cell, NEVER) for cell in self.cells]
        self.moves_needed = [-(-distance // table.move_range) for distance in self.distance]
        self.nearest_first = sorted(self.cards, key=self.distance.__getitem__)

        # Neighbours may not both move to cards with the same rivalry: one card, or one requirement.
        first_with: dict[object, int] = {}
        self.rivalry = [
            first_with.setdefault(table.requirements.get(cell, cell), number)
            for number, cell in enumerate(self.cells)
        ]

        bits = {cell: 1 << index for index, cell in enumerate(table.tokens)}
        self.all_tokens = sum(bits.values())
        self.step_cost = 2 + len(bits) // _TOKENS_PER_COST
        self._double_tokens = sum(bit for cell, bit in bits.items() if table.tokens[cell] == 2)
        self._token_on = [bits.get(cell, 0) for cell in self.cells]
        self._beside = [
            [self.number[near] for near in GRID.neighbours(cell) if near in self.number]
            for cell in self.cells
        ]
        self._table = table
        self._budget = budget
        self._deadlines: dict[int, list[int]] = {}
        self.steps = [self._steps_from(card) for card in self.cards]

    def eruptions(self, tokens: int) -> int:
        return tokens.bit_count() + (tokens & self._double_tokens).bit_count()

    def deadlines(self, spent_tokens: int) -> list[int]:
        """For each card, the highest level at which a meeple alone could set out and arrive.

        Company only ever adds lava, so a meeple past its deadline dooms the group.
        """
        spent_tokens &= _TOKENS_IN_DEADLINES
        if spent_tokens not in self._deadlines:
            self._work_out_deadlines(spent_tokens)
        return self._deadlines[spent_tokens]

    def latest_start(self, step: Step, spent_tokens: int) -> int:
        """The highest level at which the step can be part of a win."""
        while_open = _before(step.closes_at, 1)
        if self.is_goal[step.target]:
            return while_open
        fresh = step.tokens & _TOKENS_IN_DEADLINES & ~spent_tokens
        onward = self.deadlines(spent_tokens | fresh)[step.target]
        return min(while_open, _before(onward, 1 + (fresh and self.eruptions(fresh))))

    def _work_out_deadlines(self, spent_tokens: int) -> None:
        deadlines = [
            _before(level, 1) if is_goal else HOPELESS
            for level, is_goal in zip(self.burns_at, self.is_goal, strict=True)
        ]
        self._deadlines[spent_tokens] = deadlines
        has_changed = True
        while has_changed:
            has_changed = False
            self._budget.spend(len(deadlines))
            for card in self.nearest_first:
                while_standing = _before(self.burns_at[card], 1)
                if deadlines[card] == while_standing:
                    continue
                self._budget.spend(len(self.steps[card]))
                options = (self.latest_start(step, spent_tokens) for step in self.steps[card])
                deadline = min(max(options, default=HOPELESS), while_standing)
                if deadline > deadlines[card]:
                    deadlines[card] = deadline
                    has_changed = True

    def _steps_from(self, card: int) -> list[Step]:
        """The moves that no other route beats on both tokens and time."""
        # Meeples never block each other, so one on a safe goal has no reason to leave.
        if self.is_goal[card] and self.burns_at[card] == NEVER:
            return []
        routes = [Step(card, 0, NEVER, (card,))]
        best = {card: routes.copy()}
        # Shorter routes come first, so one that is beaten has no steps in hand to make up for it.
        for step in routes:
            if len(step.route) > self._table.move_range:
                break
            for target in self._beside[step.target]:
                tokens = step.tokens | self._token_on[target]
                closes_at = min(step.closes_at, self.burns_at[target])
                longer = Step(target, tokens, closes_at, (*step.route, target))
                others = best.get(target, [])
                self._budget.spend(self.step_cost + len(others))
                if not any(_is_as_good(other, longer) for other in others):
                    routes.append(longer)
                    best[target] = [other for other in others if not _is_as_good(longer, other)]
                    best[target].append(longer)
        return [
            step
            for target, steps in best.items()
            if target != card and self.cells[target] not in self._table.barred
            for step in steps
        ]


def _before(level: int, eruptions: int) -> int:
    return level if level in (NEVER, HOPELESS) else level - eruptions


def _is_as_good(step: Step, other: Step) -> bool:
    return step.tokens & ~other.tokens == 0 and step.closes_at >= other.closes_at
