"""Whether each two neighbours could still win with the others left out.

Leaving meeples out frees cards and spares tokens, so a pair that is lost dooms the group. Pairs
have few positions, and they meet most of what stops a group: a neck, or a token in the way.
"""

from punchboard._games.fuji.choices import Choices
from punchboard._games.fuji.course import NEVER
from punchboard._games.fuji.group import Group, Key, Neighbours, Position
from punchboard._solve.budget import Budget

# A pair that lasts so long is given the benefit of the doubt, which bounds the recursion.
_ROUNDS_AHEAD = 20


class Pairs:
    def __init__(self, choices: Choices, neighbours: Neighbours, budget: Budget) -> None:
        self._course = choices.course
        self._budget = budget
        self._pair = Group(choices, (frozenset({1}), frozenset({0})), budget)
        self._seats = [
            (seat, other)
            for seat, beside in enumerate(neighbours)
            for other in beside
            if seat < other and len(neighbours) > 2
        ]
        # Less lava is never worse, so each answer holds for a range of levels.
        self._hopeful_up_to: dict[tuple[Key, int], int] = {}
        self._lost_from: dict[tuple[Key, int], int] = {}

    def may_win(self, position: Position, rounds: int = NEVER) -> bool:
        """False only if some pair cannot win in so many rounds, counting the one under way."""
        seats, spent_tokens, level = position[:3]
        rounds = rounds if rounds < _ROUNDS_AHEAD else NEVER
        self._budget.spend(len(self._seats) * self._course.step_cost)
        return all(
            self._may_win(Position((seats[first], seats[second]), spent_tokens, level), rounds)
            for first, second in self._seats
        )

    def _may_win(self, position: Position, rounds: int) -> bool:
        pair, level = self._pair, position.level
        rounds_left = rounds if rounds == NEVER else rounds - position.rounds_done
        question = (pair.key(position), rounds_left)
        if level <= self._hopeful_up_to.get(question, -NEVER) or pair.has_won(position):
            return True
        if level >= self._lost_from.get(question, NEVER):
            return False
        self._budget.spend(3 * self._course.step_cost)
        if not pair.has_hope(position) or pair.rounds_needed(position) > rounds_left:
            is_hopeful = False
        elif rounds == NEVER and level >= self._course.last_level:
            is_hopeful = True
        else:
            is_hopeful = position.rounds_done == _ROUNDS_AHEAD or any(
                self._may_win(each, rounds) for each in pair.successors(position)
            )
        (self._hopeful_up_to if is_hopeful else self._lost_from)[question] = level
        return is_hopeful
