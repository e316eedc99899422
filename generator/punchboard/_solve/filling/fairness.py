"""The clauses of `fair`."""

import math
from bisect import bisect_right
from collections.abc import Collection

from punchboard._model import values
from punchboard._model.rules import Rule
from punchboard._solve.filling.board import Table
from punchboard._solve.filling.encoding import Encoding
from punchboard._solve.filling.program import TooLargeError
from punchboard._solve.filling.walking import (
    costliest_walk,
    levels_up_to,
    state_walks,
    walker_count,
)
from punchboard._solve.rules.fairness import token_worth

_LARGEST_SUM = 10**9

# One walk, backwards from the goals, serves every start.
_NEAREST = """
to_go(R,C,0) :- nearest_rule(R,_,Goals,_), in(Goals,C).
to_go(R,C,L+1) :- to_go(R,C,L), top(R,Top), L < Top.
to_go(R,C,Sum) :- nearest_rule(R,_,_,W), to_go(R,D,L), way(W,C,D), costs(D,K), plus(R,L,K,Sum).
best(R,L) :- nearest_rule(R,X,_,_), in(X,C), to_go(R,C,L).
:- nearest_rule(R,X,_,_), in(X,C), top(R,Top), not to_go(R,C,Top).
:- nearest_rule(R,X,_,_), in(X,C), best(R,L), allows(R,L,Worst), not to_go(R,C,Worst).
"""
_SHARES = """
worth(R,C,one,1) :- share_rule(R,Goals,_), not sums(R), in(Goals,C).
worth(R,C,M,V) :- share_rule(R,Goals,_), in(Goals,C), mark(M,C), token_worth(R,M,V).
has_token(R,C) :- mark(M,C), token_worth(R,M,_).
worth(R,C,tile,V) :- share_rule(R,Goals,_), in(Goals,C), is(C,S), tile_worth(R,S,V),
                     not has_token(R,C).
worth(R,C,tile,V) :- other_goals(R,Y), in(Y,C), is(C,S), tile_worth(R,S,V).
gets(R,I,C,Thing,V) :- reaches(R,I,C), worth(R,C,Thing,V), V != 0.
:- share_rule(R,_,Gap), walker(R,I), walker(R,J), I != J,
   #sum { V,I,C,Thing : gets(R,I,C,Thing,V); -V,J,C,Thing : gets(R,J,C,Thing,V) } > Gap.
"""


def state_fair(rule: Rule, table: Table, encoding: Encoding) -> None:
    if rule.bounds.most is None:
        _state_nearest(rule, table, encoding)
    else:
        _state_shares(rule, table, encoding)


def _state_nearest(rule: Rule, table: Table, encoding: Encoding) -> None:
    program, number = encoding.program, encoding.new_number()
    levels = levels_up_to(round(costliest_walk(table, encoding), 9), encoding)
    program.expect(levels.instances(table, encoding))
    program.include(_NEAREST)
    levels.state(number, encoding)
    starts, goals = encoding.select(table, rule.subject), encoding.select(table, rule.other)
    program.fact(
        "nearest_rule", number, starts.number, goals.number, encoding.ways(table, rule.via)
    )
    for level, total in enumerate(levels.totals):
        worst = bisect_right(levels.totals, rule.gap, key=lambda each: round(each - total, 9)) - 1
        program.fact("allows", number, level, worst)


def _state_shares(rule: Rule, table: Table, encoding: Encoding) -> None:
    program, layout = encoding.program, encoding.board.layout
    starts, goals = encoding.select(table, rule.subject), encoding.select(table, rule.other)
    tokens, tiles = _worths(rule, table, encoding) if rule.summed else ({}, {})
    scale = _scale([*tokens.values(), *tiles.values()], len(table.cells))
    if any(name in layout.legend for name in tokens):
        raise TooLargeError  # One name for a marker and a symbol is too rare to state.
    program.expect(walker_count(starts) ** 2 * len(goals.cells) * (1 + len(tokens) + len(tiles)))

    number = state_walks(rule, starts, table, encoding)
    program.include(_SHARES)
    program.fact("share_rule", number, goals.number, math.floor(round(rule.gap * scale, 6)))
    if rule.summed:
        program.fact("sums", number)
        others = encoding.select(table, tuple(term for term in rule.other if term not in tokens))
        program.fact("other_goals", number, others.number)
    for name, worth in tokens.items():
        program.fact(
            "token_worth", number, encoding.board.marker_numbers[name], round(worth * scale)
        )
    for name, worth in tiles.items():
        program.fact(
            "tile_worth", number, encoding.board.symbol_numbers[name], round(worth * scale)
        )


def _worths(
    rule: Rule, table: Table, encoding: Encoding
) -> tuple[dict[str, float], dict[str, float]]:
    """Of the markers that are pieces, and of the symbols whose own worth can count."""
    layout = encoding.board.layout
    declared = [layout.setup.markers.get(name) for name in table.markers if name in rule.other]
    tokens = {
        each.name: token_worth(each, rule, layout) for each in declared if each and each.piece
    }
    kinds = encoding.select(table, rule.other).kinds
    has_plain_markers = len(tokens) < len(declared)
    tiles = {
        symbol.name: layout.field_of(symbol, rule.summed, values.number, 0.0)
        for symbol in encoding.board.symbols
        if has_plain_markers or symbol.name in kinds
    }
    return tokens, tiles


def _scale(worths: Collection[float], cells: int) -> int:
    """The power of ten that makes every worth a whole number."""
    scale = 1
    while sum(map(abs, worths)) * scale * cells < _LARGEST_SUM:
        if all(math.isclose(each * scale, round(each * scale), rel_tol=1e-12) for each in worths):
            return scale
        scale *= 10
    raise TooLargeError
