"""Rules that a filling keeps if it can, since a designer would expect it to."""

from collections.abc import Iterator
from functools import partial

from punchboard._model.rules import Rule
from punchboard._model.selectors import WALKABLE, Bounds, Having
from punchboard._solve.filling.board import Board
from punchboard._solve.rules.slips import WALKING_RULES, needed_by


def advice_for(board: Board) -> Iterator[Rule]:
    """The weightiest comes first."""
    rules = board.layout.setup.rules
    advised = partial(Rule, code="advice", location=board.layout.location)
    yield from (rule for rule in rules if rule.is_warning)

    # Leaving a piece off the table is the easiest way to keep a rule about it.
    walking = [rule for rule in rules if rule.kind in WALKING_RULES]
    for rule in walking:
        for selector in needed_by(rule):
            least = 2 if rule.kind == "fair" and selector == rule.subject else 1
            yield advised(kind="count", subject=selector, bounds=Bounds(least))

    if board.loose:
        off = partial(advised, kind="apart", subject=tuple(board.loose), bounds=Bounds(1))
        if walking:
            yield off(other=(Having((), without=(WALKABLE,)),))
        yield off(other=tuple(board.layout.markers))
