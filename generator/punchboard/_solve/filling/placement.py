"""The clauses of `count`, `apart`, `adjacent` and `match`."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from punchboard._core.grid import Cell, Grid
from punchboard._model.rules import Rule
from punchboard._model.setup import EdgeRules
from punchboard._solve.filling.board import Table
from punchboard._solve.filling.encoding import Encoding, Selection, whole_bounds

_COUNT = """
:- count_rule(X,Least,Most), not Least #count { C : in(X,C) } Most.
"""
_ADJACENT = """
:- adjacent_rule(X,Y,Least,Most), in(X,C), not Least #count { D : touch(C,D), in(Y,D) } Most.
"""
_APART = """
:- apart_rule(R,X,Y), misplaced(R,C,D), in(X,C), in(Y,D).
% Nothing is measured against itself, but two things on one cell are 0 apart.
:- apart_rule(R,X,Y), no_sharing(R,Pieces), in(X,C), in(Y,C),
   2 #count { piece : in(Pieces,C); M : names_marker(R,M), mark(M,C) }.
"""
_CLUSTERS = """
holds_one(R,K) :- clusters(R,X,_), cluster(R,K,C), in(X,C).
:- clusters(R,_,Least), #count { K : holds_one(R,K) } < Least.
"""
_MATCH = """
edge(C,Side,E) :- at(C,O), edge_of(O,Side,E).
:- match_rule(R,X), in(X,C), in(X,D), facing(C,Side,D,Back), edge(C,Side,E),
   not edge(D,Back,F) : fits(E,F).
:- match_rule(R,X), in(X,C), on_rim(R,C,Side), edge(C,Side,E), not suits_rim(R,E).
"""
_LONGEST_DISTANCE = 300


def state_count(rule: Rule, table: Table, encoding: Encoding) -> None:
    cells = encoding.select(table, rule.subject)
    encoding.program.include(_COUNT)
    encoding.program.fact("count_rule", cells.number, *whole_bounds(rule.bounds, len(table.cells)))
    encoding.program.size += len(cells.cells)


def state_adjacent(rule: Rule, table: Table, encoding: Encoding) -> None:
    cells, wanted = encoding.select(table, rule.subject), encoding.select(table, rule.other)
    bounds = whole_bounds(rule.bounds, encoding.board.sides)
    encoding.program.include(_ADJACENT)
    encoding.program.fact("adjacent_rule", cells.number, wanted.number, *bounds)
    encoding.program.size += 2 * encoding.board.sides * len(cells.cells)


def state_apart(rule: Rule, table: Table, encoding: Encoding) -> None:
    program, board, number = encoding.program, encoding.board, encoding.new_number()
    firsts, seconds = encoding.select(table, rule.subject), encoding.select(table, rule.other)
    least, most = whole_bounds(rule.bounds, _LONGEST_DISTANCE)
    radius = _LONGEST_DISTANCE if most < _LONGEST_DISTANCE else least - 1
    program.expect(len(firsts.cells) * min(len(seconds.cells), (2 * radius + 1) ** 2))

    program.include(_APART)
    program.fact("apart_rule", number, firsts.number, seconds.number)
    grid, others = board.layout.grid, dict.fromkeys(seconds.cells)
    for first in firsts.cells:
        for second in _near(first, radius, others, grid):
            if second != first and grid.distance(first, second) not in rule.bounds:
                program.fact("misplaced", number, board.numbers[first], board.numbers[second])
    if 0 not in rule.bounds:
        terms = (*rule.subject, *rule.other)
        markers = [name for name in table.markers if name in terms]
        pieces = encoding.select(table, tuple(term for term in terms if term not in markers))
        program.fact("no_sharing", number, pieces.number)
        program.facts("names_marker", ((number, board.marker_numbers[each]) for each in markers))
    if firsts == seconds and least > 1 and not firsts.has_markers:
        _state_clusters(number, firsts, least, encoding)


def _near(cell: Cell, radius: int, among: dict[Cell, None], grid: Grid) -> Iterator[Cell]:
    """At least those within the radius, by the shorter of two lists."""
    if len(among) <= (2 * radius + 1) ** 2:
        yield from among
        return
    across, down = grid.to_axial(cell)
    for right, lower in product(range(-radius, radius + 1), repeat=2):
        if (other := grid.from_axial(across + right, down + lower)) in among:
            yield other


def _state_clusters(rule: int, spread: Selection, distance: int, encoding: Encoding) -> None:
    """A cluster of close cells holds one at most, so there must be as many clusters as pieces.

    The solver could not work that out in reasonable time for a board that is nearly full.
    """
    board = encoding.board
    given = sum(cell in board.fixed for cell in spread.cells)
    least = given + encoding.tally.least(spread.kinds)
    encoding.program.include(_CLUSTERS)
    encoding.program.fact("clusters", rule, spread.number, least)
    for number, cluster in enumerate(_clusters(spread.cells, distance, board.layout.grid)):
        encoding.program.facts("cluster", ((rule, number, at) for at in encoding.numbered(cluster)))


def _clusters(cells: Sequence[Cell], distance: int, grid: Grid) -> Iterator[list[Cell]]:
    unused = dict.fromkeys(cells)
    while unused:
        cluster = [next(iter(unused))]
        del unused[cluster[0]]
        near = _near(cluster[0], distance - 1, unused, grid)
        for cell in sorted(near, key=lambda each: (_span(cluster[0], each, grid), each)):
            if all(grid.distance(cell, other) < distance for other in cluster):
                cluster.append(cell)
                del unused[cell]
        yield cluster


def _span(first: Cell, second: Cell, grid: Grid) -> float:
    return round(math.dist(grid.centre(first), grid.centre(second)), 6)


def state_match(rule: Rule, table: Table, encoding: Encoding) -> None:
    program, board, number = encoding.program, encoding.board, encoding.new_number()
    cells = encoding.select(table, rule.subject)
    program.expect(2 * encoding.board.sides * len(cells.cells) * max(1, len(board.options)))
    program.include(_MATCH)
    program.fact("match_rule", number, cells.number)

    values: dict[str, int] = {}
    for choice, edges in encoding.edges_of_choices():
        for side, edge in enumerate(edges):
            program.fact("edge_of", choice, side, values.setdefault(edge, len(values)))
    edge_rules = board.layout.setup.edges or EdgeRules()
    fitting = (pair for pair in product(values, repeat=2) if edge_rules.fit(*pair))
    program.facts("fits", ((values[ours], values[theirs]) for ours, theirs in fitting))

    if rule.rim:
        program.facts("suits_rim", ((number, values[edge]) for edge in rule.rim if edge in values))
        present = set(table.cells)
        for cell in cells.cells:
            for side, neighbour in enumerate(board.layout.grid.neighbours(cell)):
                if neighbour not in present:
                    program.fact("on_rim", number, board.numbers[cell], side)
