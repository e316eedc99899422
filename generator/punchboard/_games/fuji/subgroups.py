"""Whether every two or three of a group could still win with the others left out.

Leaving meeples out frees cards and spares tokens, so a subgroup that is lost dooms the group.
Subgroups have few positions, and meet most of what stops a group: a neck, or a token in the way.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from operator import itemgetter

from punchboard._games.fuji.choices import Choices
from punchboard._games.fuji.course import NEVER
from punchboard._games.fuji.group import Group, Key, Neighbours, Position, neighbours_among
from punchboard._solve.budget import Budget

# A subgroup that lasts so long is given the benefit of the doubt, which bounds the recursion.
_ROUNDS_AHEAD = 20


class Subgroups:
    def __init__(
        self, neighbours: Neighbours, choices: Choices, outlooks: "Outlooks", budget: Budget
    ) -> None:
        """`outlooks` is filled as needed, and may be shared by groups with the same choices."""
        self._budget = budget
        self._cost = choices.course.step_cost
        self._parts = []
        for seats in _smaller_groups(neighbours):
            shape = neighbours_among(seats, neighbours)
            if shape not in outlooks:
                outlooks[shape] = Outlook(shape, choices, outlooks, budget)
            self._parts.append((itemgetter(*seats), outlooks[shape]))

    def may_win(self, position: Position, rounds: int = NEVER) -> bool:
        """False only if one of them cannot win in so many rounds, counting the one under way."""
        seats, spent_tokens, level = position[:3]
        last_round = rounds if rounds < _ROUNDS_AHEAD else NEVER
        for members, outlook in self._parts:
            self._budget.spend(self._cost)
            if not outlook.may_win(Position(members(seats), spent_tokens, level), last_round):
                return False
        return True


class Outlook:
    """What has been found out about subgroups that sit in one way."""

    def __init__(
        self, neighbours: Neighbours, choices: Choices, outlooks: "Outlooks", budget: Budget
    ) -> None:
        self._course = choices.course
        self._budget = budget
        self._group = Group(choices, neighbours, budget)
        self._subgroups = Subgroups(neighbours, choices, outlooks, budget)
        # Less lava is never worse, so each answer holds for a range of levels.
        self._hopeful_up_to: dict[tuple[Key, int], int] = {}
        self._lost_from: dict[tuple[Key, int], int] = {}

    def may_win(self, position: Position, last_round: int) -> bool:
        rounds = NEVER if last_round == NEVER else last_round - position.rounds_done
        question, level = (self._group.key(position), rounds), position.level
        if level <= self._hopeful_up_to.get(question, -NEVER) or self._group.has_won(position):
            return True
        if level >= self._lost_from.get(question, NEVER):
            return False
        self._budget.spend(3 * self._course.step_cost)
        is_hopeful = self._look_ahead(position, last_round, rounds)
        (self._hopeful_up_to if is_hopeful else self._lost_from)[question] = level
        return is_hopeful

    def _look_ahead(self, position: Position, last_round: int, rounds: int) -> bool:
        group = self._group
        if not group.has_hope(position) or group.rounds_needed(position) > rounds:
            return False
        has_outlived_lava = rounds == NEVER and position.level >= self._course.last_level
        if has_outlived_lava or position.rounds_done == _ROUNDS_AHEAD:
            return True
        if not self._subgroups.may_win(position, rounds):
            return False
        return any(self.may_win(each, last_round) for each in group.successors(position))


Outlooks = dict[Neighbours, Outlook]


def _smaller_groups(neighbours: Neighbours) -> Iterator[Sequence[int]]:
    """Pairs first. Each is put in the one order of seats that makes like groups look alike."""
    for size in range(2, len(neighbours)):
        for seats in combinations(range(len(neighbours)), size):
            yield min(
                permutations(seats),
                key=lambda order: list(map(sorted, neighbours_among(order, neighbours))),
            )
