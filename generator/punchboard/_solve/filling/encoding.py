"""What every rule's clauses build on: the stock, selections of cells and ways.

C and D are cells, O is a piece as it lies, S a symbol, M a marker and T a table. X and Y are
selections, W is a set of ways, and R a rule on one table.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._model.rules import Rule
from punchboard._model.selectors import Bounds, Having, Selector, names_in
from punchboard._solve.filling.board import Board, Choice, Table
from punchboard._solve.filling.pieces import state_board
from punchboard._solve.filling.program import Program
from punchboard._solve.filling.tally import Kinds, Quota, Tally
from punchboard._solve.inventory import counted_as

_QUOTAS = """
:- quota(Q,Least,Most), not Least #count { C : hole(C), is(C,S), counts_for(Q,S) } Most.
"""
_SELECTIONS = """
in(X,C) :- takes(X,S), is(C,S), table_of(X,T), present(T,C).
in(X,C) :- takes_marker(X,M), mark(M,C), table_of(X,T), present(T,C).
in(X,C) :- takes_unless(X,S,Y), is(C,S), not in(Y,C), table_of(X,T), present(T,C).
"""
_WAYS = """
open(W,C,Side) :- at(C,O), lets_through(W,O,Side).
way(W,C,D) :- ways_on(W,T), present(T,C), present(T,D), facing(C,Side,D,Back),
              open(W,C,Side) : has_walls(W); open(W,D,Back) : has_walls(W).
"""


@frozen
class Selection:
    number: int
    kinds: Kinds  # The symbols that it may take by themselves.
    cells: tuple[Cell, ...]  # Those that it might hold.
    most: int  # The most that it holds at once.
    has_markers: bool


def whole_bounds(bounds: Bounds, largest: int) -> tuple[int, int]:
    least = 0 if bounds.least is None else math.ceil(bounds.least)
    return least, largest if bounds.most is None else math.floor(bounds.most)


class Encoding:
    """Without `has_stock`, the game has any number of each piece."""

    def __init__(self, board: Board, rules: Sequence[Rule], has_stock: bool) -> None:
        self.board = board
        self.program = Program()
        self.by_symbol = board.sampler([Choice(symbol, 0) for symbol in board.symbols])
        self.by_choice = board.sampler(board.choices)
        self._offered = frozenset(symbol.name for symbol in board.offered)
        self._numbers = count()
        self._selections: dict[tuple[Table, Selector], Selection] = {}
        self._ways: dict[tuple[Table, tuple[str, ...]], int] = {}
        self._stated_quotas: set[Kinds] = set()

        quotas = [*(self._stock_quotas() if has_stock else ()), *self._count_quotas(rules)]
        self.tally = Tally(len(board.holes), self._offered, quotas)
        state_board(board, self.program)
        self.program.include(_QUOTAS + _SELECTIONS)
        for quota in quotas:
            self._state_quota(quota)
        for kinds in (self._offered, *(frozenset({each.name}) for each in board.offered)):
            self._state_tally(kinds)

    def new_number(self) -> int:
        return next(self._numbers)

    def numbered(self, cells: Sequence[Cell]) -> list[int]:
        return [self.board.numbers[cell] for cell in cells]

    def table_number(self, table: Table) -> int:
        return self.board.tables.index(table)

    def select(self, table: Table, selector: Selector) -> Selection:
        if (table, selector) not in self._selections:
            self._selections[table, selector] = self._state_selection(table, selector)
        return self._selections[table, selector]

    def ways(self, table: Table, via: tuple[str, ...]) -> int:
        """The steps between neighbours that no edge forbids."""
        if (table, via) not in self._ways:
            self._ways[table, via] = number = self.new_number()
            self.program.include(_WAYS)
            self.program.fact("ways_on", number, self.table_number(table))
            self.program.size += 2 * self.board.sides * len(table.cells)
            self._state_walls(number, via)
        return self._ways[table, via]

    def edges_of_choices(self) -> Iterator[tuple[int, tuple[str, ...]]]:
        for cell in self.by_choice.layout.tiles:
            yield cell.column, self.by_choice.edges(cell)

    def _stock_quotas(self) -> Iterator[Quota]:
        for piece, left in self.board.left.items():
            kinds = (each.name for each in self.board.offered if piece in counted_as(each.piece))
            yield Quota(frozenset(kinds), 0, left)

    def _count_quotas(self, rules: Sequence[Rule]) -> Iterator[Quota]:
        for rule in rules:
            if rule.kind == "count" and not self._names_markers(rule.subject):
                kinds = self._kinds(rule.subject)
                least, most = whole_bounds(rule.bounds, len(self.board.cells))
                for table in self.board.tables:
                    given = len(self._given(table, kinds))
                    yield Quota(kinds & self._offered, least - given, most - given)

    def _state_quota(self, quota: Quota) -> None:
        if quota.least <= 0 and quota.most >= len(self.board.holes):
            return
        number = self.new_number()
        self.program.fact("quota", number, quota.least, quota.most)
        symbols = self._symbols(quota.kinds)
        self.program.facts("counts_for", ((number, symbol) for symbol in symbols))
        self.program.size += len(symbols) * len(self.board.holes)

    def _state_tally(self, kinds: Kinds) -> None:
        if kinds not in self._stated_quotas:
            self._stated_quotas.add(kinds)
            self._state_quota(Quota(kinds, self.tally.least(kinds), self.tally.most(kinds)))

    def _state_selection(self, table: Table, selector: Selector) -> Selection:
        board, program, number = self.board, self.program, self.new_number()
        program.fact("table_of", number, self.table_number(table))
        kinds: set[str] = set()
        for term in selector:
            if isinstance(term, Having) and self._names_markers(term.without):
                own = self._kinds((Having(term.tests),))
                without = self.select(table, term.without).number
                rows = [(number, symbol, without) for symbol in self._symbols(own)]
                program.facts("takes_unless", rows)
            else:
                own = self._kinds((term,))
                program.facts("takes", ((number, symbol) for symbol in self._symbols(own)))
            kinds |= own

        possible = frozenset(kinds)
        cells = set(self._given(table, possible))
        most = len(cells) + self.tally.most(possible & self._offered)
        cells.update(board.holes if possible & self._offered else ())
        for name in [name for name in table.markers if name in selector]:
            program.fact("takes_marker", number, self.board.marker_numbers[name])
            cells.update(board.layout.marked(name))
            cells.update(board.spots_for(name) if name in board.loose else ())
            most += len(board.layout.marked(name)) + board.loose.get(name, 0)
        has_markers = self._names_markers(selector)
        if not has_markers:
            self._state_tally(possible & self._offered)
        held = tuple(cell for cell in table.cells if cell in cells)
        program.size += len(held) * (len(possible) + 1)
        return Selection(number, possible, held, max(0, min(most, len(held))), has_markers)

    def _state_walls(self, ways: int, via: tuple[str, ...]) -> None:
        rules = self.board.layout.setup.edges
        if rules is None or not (via or rules.has_walls):
            return
        self.program.fact("has_walls", ways)
        self.program.size += self.board.sides * len(self.board.holes) * len(self.board.options)
        for choice, edges in self.edges_of_choices():
            for side, edge in enumerate(edges):
                if edge in via if via else rules.is_passable(edge):
                    self.program.fact("lets_through", ways, choice, side)

    def _names_markers(self, selector: Selector) -> bool:
        return any(name in self.board.marker_numbers for name in names_in(selector))

    def _kinds(self, selector: Selector) -> Kinds:
        tiles = self.by_symbol.layout.tiles
        return frozenset(tiles[cell].symbol.name for cell in self.by_symbol.select(selector))

    def _symbols(self, kinds: Kinds) -> list[int]:
        return sorted(self.board.symbol_numbers[name] for name in kinds)

    def _given(self, table: Table, kinds: Kinds) -> list[Cell]:
        fixed = self.board.fixed
        return [cell for cell in table.cells if cell in fixed and fixed[cell].symbol.name in kinds]
