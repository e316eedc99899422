"""The clauses of `connected` and `reach`, and the costs and walks that other rules build on.

A cost can be any number, so the totals that can arise are listed, and a level L stands for "at
most the Lth of them". K is one of the costs to enter a cell.
"""

import heapq
from itertools import pairwise

from punchboard._core.frozen import frozen
from punchboard._model.rules import Rule
from punchboard._solve.filling.board import Table
from punchboard._solve.filling.encoding import Encoding, Selection
from punchboard._solve.filling.program import TooLargeError

_MOST_LEVELS = 2000

_CONNECTED = """
any_before(R,D) :- connected_rule(R,X,_), follows(R,C,D), in(X,C).
any_before(R,D) :- connected_rule(R,_,_), follows(R,C,D), any_before(R,C).
joined(R,C) :- connected_rule(R,X,_), in(X,C), not any_before(R,C).
joined(R,D) :- connected_rule(R,X,W), joined(R,C), way(W,C,D), in(X,D).
:- connected_rule(R,X,_), in(X,C), not joined(R,C).
"""
_COSTS = """
costs(C,K) :- is(C,S), cost_of(S,K).
"""
# Each start I has a walk of its own: by its cell, or if there are few, by its place in line.
_WALKS = """
start(R,C,C) :- starts_by_cell(R,X), in(X,C).
start(R,1,C) :- starts_in_line(R,X,1), in(X,C).
before(R,C,0) :- starts_in_line(R,_,Most), Most > 1, in_line(R,C).
before(R,D,N) :- before(R,C,N), follows(R,C,D).
before(R,D,N+1) :- starts_in_line(R,X,Most), before(R,C,N), N < Most, in(X,C), follows(R,C,D).
start(R,N+1,C) :- starts_in_line(R,X,Most), before(R,C,N), N < Most, in(X,C), not before(R,C,N+1).
walker(R,I) :- start(R,I,_).

near(R,I,C,0) :- start(R,I,C).
near(R,I,C,L+1) :- near(R,I,C,L), top(R,Top), L < Top.
near(R,I,D,Sum) :- near(R,I,C,L), walks_on(R,W), way(W,C,D), costs(D,K), plus(R,L,K,Sum).
reaches(R,I,C) :- near(R,I,C,Top), top(R,Top).
"""
_REACH = """
:- reach_rule(R,X), walker(R,I), in(X,C), not reaches(R,I,C).
"""


@frozen
class Levels:
    totals: list[float]
    sums: list[tuple[int, int, int]]  # A level, a cost's number, and the level that they make.

    def state(self, rule: int, encoding: Encoding) -> None:
        encoding.program.include(_COSTS)
        costs = entry_costs(encoding)
        prices = sorted(set(costs.values()))
        rows = (
            (encoding.board.symbol_numbers[name], prices.index(cost))
            for name, cost in costs.items()
        )
        encoding.program.facts("cost_of", rows)
        encoding.program.fact("top", rule, len(self.totals) - 1)
        encoding.program.facts("plus", ((rule, *each) for each in self.sums))

    def instances(self, table: Table, encoding: Encoding) -> int:
        """For one walk."""
        return len(table.cells) * (len(self.totals) + encoding.board.sides * len(self.sums))


def entry_costs(encoding: Encoding) -> dict[str, float]:
    terrain = encoding.by_symbol
    return {terrain.layout.tiles[at].symbol.name: cost for at, cost in terrain.entry_costs.items()}


def costliest_walk(table: Table, encoding: Encoding) -> float:
    """No best way costs more, as it enters no cell twice."""
    board, costs = encoding.board, entry_costs(encoding)
    given = (board.fixed[cell].symbol.name for cell in table.cells if cell in board.fixed)
    total, holes = sum(costs.get(name, 0) for name in given), len(board.holes)
    for name in sorted(costs, key=costs.__getitem__, reverse=True):
        number = max(0, min(holes, encoding.tally.most(frozenset({name}))))
        total, holes = total + number * costs[name], holes - number
    return total


def levels_up_to(limit: float, encoding: Encoding) -> Levels:
    """Only totals are rounded, as in the rules' own search."""
    prices = sorted(set(entry_costs(encoding).values()))
    exact: dict[float, float] = {}
    queue = [0.0]
    while queue:
        total = heapq.heappop(queue)
        if round(total, 9) in exact or round(total, 9) > limit:
            continue
        if len(exact) == _MOST_LEVELS:
            raise TooLargeError
        exact[round(total, 9)] = total
        for price in prices:
            heapq.heappush(queue, total + price)
    levels = {total: level for level, total in enumerate(exact)}
    sums = [
        (level, number, levels[round(total + price, 9)])
        for level, total in enumerate(exact.values())
        for number, price in enumerate(prices)
        if round(total + price, 9) in levels
    ]
    return Levels(list(exact), sums)


def state_walks(rule: Rule, starts: Selection, table: Table, encoding: Encoding) -> int:
    """What each start `reaches` within the rule's cost. It gives the rule's number."""
    limit = rule.bounds.most
    if limit is None or limit > costliest_walk(table, encoding):
        prices = set(entry_costs(encoding).values())
        levels = Levels([0], [(0, number, 0) for number in range(len(prices))])
    else:
        levels = levels_up_to(limit, encoding)
    program, number = encoding.program, encoding.new_number()
    walkers = walker_count(starts)
    program.expect(walkers * levels.instances(table, encoding))

    program.include(_WALKS)
    levels.state(number, encoding)
    program.fact("walks_on", number, encoding.ways(table, rule.via))
    if walkers == len(starts.cells):
        program.fact("starts_by_cell", number, starts.number)
    else:
        program.fact("starts_in_line", number, starts.number, walkers)
        _state_order(number, starts, encoding)
    return number


def walker_count(starts: Selection) -> int:
    return starts.most if 2 * starts.most <= len(starts.cells) else len(starts.cells)


def state_reach(rule: Rule, table: Table, encoding: Encoding) -> None:
    number = state_walks(rule, encoding.select(table, rule.sources), table, encoding)
    encoding.program.include(_REACH)
    encoding.program.fact("reach_rule", number, encoding.select(table, rule.subject).number)


def state_connected(rule: Rule, table: Table, encoding: Encoding) -> None:
    program, number = encoding.program, encoding.new_number()
    cells = encoding.select(table, rule.subject)
    program.expect((encoding.board.sides + 4) * len(cells.cells))
    program.include(_CONNECTED)
    program.fact("connected_rule", number, cells.number, encoding.ways(table, rule.via))
    _state_order(number, cells, encoding)


def _state_order(rule: int, selection: Selection, encoding: Encoding) -> None:
    cells = encoding.numbered(selection.cells)
    encoding.program.facts("in_line", ((rule, cell) for cell in cells))
    encoding.program.facts("follows", ((rule, *pair) for pair in pairwise(cells)))
