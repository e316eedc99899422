"""A board and some rules, as one logic program."""

from collections.abc import Callable, Mapping, Sequence

from punchboard._model.rules import Rule
from punchboard._solve.filling.board import Board, Table
from punchboard._solve.filling.encoding import Encoding
from punchboard._solve.filling.fairness import state_fair
from punchboard._solve.filling.outrunning import state_outrun
from punchboard._solve.filling.placement import (
    state_adjacent,
    state_apart,
    state_count,
    state_match,
)
from punchboard._solve.filling.program import TooLargeError
from punchboard._solve.filling.walking import state_connected, state_reach

_STATEMENTS: Mapping[str, Callable[[Rule, Table, Encoding], None]] = {
    "count": state_count,
    "connected": state_connected,
    "reach": state_reach,
    "apart": state_apart,
    "adjacent": state_adjacent,
    "match": state_match,
    "fair": state_fair,
    "outrun": state_outrun,
}
_LARGEST_PROGRAM = 1_200_000


class Puzzle:
    """Every filling that keeps the rules is a solution, so having none proves that none does.

    The reverse holds too, unless a rule was too large to state and is `left_out`.
    """

    def __init__(self, board: Board, rules: Sequence[Rule], has_stock: bool = True) -> None:
        self.board = board
        self.left_out: list[Rule] = []
        encoding = Encoding(board, rules, has_stock)
        for rule in rules:
            try:
                for table in board.tables:
                    if encoding.program.size > _LARGEST_PROGRAM:
                        raise TooLargeError
                    _STATEMENTS[rule.kind](rule, table, encoding)
            except TooLargeError:
                self.left_out.append(rule)
        self.text = str(encoding.program)
        self.size = encoding.program.size
