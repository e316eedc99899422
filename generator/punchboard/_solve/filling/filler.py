"""A template's fillings, as drafts."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from punchboard._core.chance import Chance
from punchboard._model.layout_template import LayoutTemplate
from punchboard._model.rules import Rule
from punchboard._model.scenario import Draft, rows_of
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.filling.advice import advice_for
from punchboard._solve.filling.board import Board
from punchboard._solve.filling.conflict import explained, smallest_conflict
from punchboard._solve.filling.puzzle import Puzzle
from punchboard._solve.filling.solver import fillings, is_solvable
from punchboard._solve.filling.wishes import Filling

_STEPS_TO_TRY_ADVICE = 4_000_000


class Filler:
    """Its fillings keep the rules for each of `player_counts`."""

    def __init__(self, template: LayoutTemplate, player_counts: Sequence[int | None]) -> None:
        self.board = Board(template, player_counts)
        self._rules = [rule for rule in template.layout.setup.rules if not rule.is_warning]
        self._puzzle = Puzzle(self.board, self._rules)

    def drafts(self, chance: Chance, budget: Budget) -> Iterator[Draft]:
        """Those that follow the advice come first, and may come again."""
        for puzzle in dict.fromkeys((self._advised, self._puzzle)):
            yield from map(self._draft, fillings(puzzle, chance, budget))

    def has_filling(self, budget: Budget) -> bool:
        return is_solvable(self._puzzle, budget)

    def why_impossible(self, budget: Budget) -> list[Remark]:
        """For a template that has no filling."""
        stated = [rule for rule in self._rules if rule not in self._puzzle.left_out]
        conflict = smallest_conflict(self.board, stated, budget)
        if self._puzzle.left_out:  # One of those may be in a smaller conflict.
            conflict = replace(conflict, is_smallest=False)
        return list(explained(conflict, self.board))

    @cached_property
    def _advised(self) -> Puzzle:
        """With all of the advice, or else each piece that can be kept with those before it."""
        advice = list(advice_for(self.board))
        if advice and (puzzle := self._if_solvable([*self._rules, *advice])):
            return puzzle
        rules, puzzle = self._rules, self._puzzle
        if len(advice) > 1 and self._if_solvable(rules):
            for rule in advice:
                if stricter := self._if_solvable([*rules, rule]):
                    rules, puzzle = [*rules, rule], stricter
        return puzzle

    def _if_solvable(self, rules: Sequence[Rule]) -> Puzzle | None:
        puzzle = Puzzle(self.board, rules)
        with suppress(BudgetSpentError):
            if is_solvable(puzzle, Budget(_STEPS_TO_TRY_ADVICE)):
                return puzzle
        return None

    def _draft(self, filling: Filling) -> Draft:
        board, layout = self.board, self.board.layout
        chosen = {board.cells[cell]: board.choices[choice] for cell, choice in filling.pieces}
        symbols = {cell: str(choice) for cell, choice in {**board.fixed, **chosen}.items()}
        markers = {}
        for name, number in board.marker_numbers.items():
            placed = [board.cells[at] for each, at in filling.markers if each == number]
            cells = [*layout.marked(name), *placed]
            markers[name] = cells[0] if len(cells) == 1 else cells
        draft = {"map": rows_of(symbols, layout.extent), "markers": markers or None}
        return {**board.template.other_keys, **draft}
