"""A smallest set of rules that no filling can keep."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from punchboard._core.frozen import frozen
from punchboard._core.words import counted, some
from punchboard._model.rules import Rule
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.filling.board import Board
from punchboard._solve.filling.puzzle import Puzzle
from punchboard._solve.filling.solver import is_solvable
from punchboard._solve.rules.statements import statement

_Rules = frozenset[int]  # By their places in the list.

_SHARES_OF_THE_BUDGET = 4  # So that one hard question does not end the search.


@frozen
class Conflict:
    rules: tuple[Rule, ...]
    is_smallest: bool  # Whether that is proved. It is a conflict all the same.
    needs_stock: bool  # Whether more pieces might mend it.


def smallest_conflict(board: Board, rules: Sequence[Rule], budget: Budget) -> Conflict:
    """`rules` together have no solution."""
    search = _Search(board, rules, budget)
    try:
        is_smallest = search.narrow()
    except BudgetSpentError:
        is_smallest = False
    conflict = tuple(rules[number] for number in sorted(search.conflict))
    needs_stock = True
    with suppress(BudgetSpentError):
        share = Budget(budget.steps // _SHARES_OF_THE_BUDGET)
        needs_stock = is_solvable(Puzzle(board, conflict, has_stock=False), share)
    return Conflict(conflict, is_smallest, needs_stock)


class _Search:
    """A conflict holds a rule from outside every set that can be kept.

    So the smallest set that does so, for all such sets found, is tried next.
    """

    def __init__(self, board: Board, rules: Sequence[Rule], budget: Budget) -> None:
        self._board = board
        self._rules = rules
        self._budget = budget
        self._all = self.conflict = frozenset(range(len(rules)))
        self._keepable: list[_Rules] = []
        self._answers: dict[_Rules, bool | None] = {self._all: False}

    def narrow(self) -> bool:
        """Whether `conflict` is then proved to be a smallest one."""
        for number in reversed(range(len(self._rules))):
            if self._can_keep(self.conflict - {number}) is False:
                self.conflict -= {number}
        is_proved = True
        for candidate in self._smaller_sets():
            answer = self._can_keep(candidate)
            if answer is False:
                self.conflict = candidate
                break
            is_proved = is_proved and bool(answer)
            if answer:
                self._widen(candidate)
        return is_proved

    def _smaller_sets(self) -> Iterator[_Rules]:
        for size in range(len(self.conflict)):
            for candidate in map(frozenset, combinations(sorted(self._all), size)):
                self._budget.spend(1 + len(self._keepable))
                if not any(candidate <= each for each in self._keepable):
                    yield candidate

    def _widen(self, kept: _Rules) -> None:
        for number in sorted(self._all - kept):
            if self._can_keep(kept | {number}):
                kept |= {number}

    def _can_keep(self, numbers: _Rules) -> bool | None:
        """None if that could not be settled."""
        if any(numbers <= each for each in self._keepable):
            return True
        if any(each <= numbers for each, answer in self._answers.items() if answer is False):
            return False
        if numbers not in self._answers:
            self._answers[numbers] = None
            puzzle = Puzzle(self._board, [self._rules[number] for number in sorted(numbers)])
            with self._budget.share(self._budget.steps // _SHARES_OF_THE_BUDGET) as share:
                if not is_solvable(puzzle, share):
                    self._answers[numbers] = False
                elif not puzzle.left_out:
                    self._answers[numbers] = True
                    self._keepable.append(numbers)
        return self._answers[numbers]


def explained(conflict: Conflict, board: Board) -> Iterator[Remark]:
    location = board.layout.location_of("map")
    if not conflict.rules:
        yield Remark("inventory", _shortage(board), location=location)
        return
    these = "this rule" if len(conflict.rules) == 1 else f"these {len(conflict.rules)} rules"
    message = f"no filling keeps {these}"
    if len(conflict.rules) > 1:
        message += " together"
        if conflict.is_smallest:
            message += ", and no smaller set is in conflict"
    mend = "Ease one of them" if len(conflict.rules) > 1 else "Ease it"
    yield Remark("impossible", f"{message}. {mend}, or change the map", location=location)
    for rule in conflict.rules:
        yield Remark(rule.code, f"[{rule.code}] {statement(rule)}", location=rule.location)
    if conflict.needs_stock:
        message = f"more pieces might mend it too; those left are {_pieces_left(board)}"
        yield Remark("inventory", message, location=location)


def _shortage(board: Board) -> str:
    if short := [f"{-left} × {piece}" for piece, left in board.left.items() if left < 0]:
        return f"[inventory] the map uses more than the game has, by {some(short)}. Take some off"
    for name, number in board.loose.items():
        if number > len(board.spots_for(name)):
            return f"{number} × {name} do not fit, as a cell takes one. Write fewer"
    return (
        f"[inventory] {counted(len(board.holes), 'cell')} cannot be filled from the pieces left, "
        f"which are {_pieces_left(board)}. Write fewer ?, or add pieces to the game"
    )


def _pieces_left(board: Board) -> str:
    pieces = dict.fromkeys(symbol.piece for symbol in board.offered if symbol.piece in board.left)
    return some([f"{board.left[each]} × {each}" for each in pieces if board.left[each]]) or "none"
