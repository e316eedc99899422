"""A Fuji layout as plain facts, which the search and the rules engine each work from."""

from collections.abc import Mapping

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell, Grid
from punchboard._games.fuji.cards import read_draws
from punchboard._games.fuji.requirements import Requirement
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._solve.graph import steps_from

GRID = Grid("square")

_LONGEST_MOVE = 6


@frozen
class Table:
    volcanoes: frozenset[Cell]
    walkable: frozenset[Cell]
    burnable: frozenset[Cell]
    villages: frozenset[Cell]
    tokens: Mapping[Cell, int]  # The eruptions that each one sets off.
    requirements: Mapping[Cell, Requirement]  # Where they are known, as on pinned cards.
    starts: tuple[Cell, ...]
    meeples: int
    move_range: int
    barred: frozenset[Cell] = frozenset()  # No roll meets these, so they can only be crossed.

    @property
    def neighbours(self) -> list[frozenset[int]]:
        """For each seat, the seats beside it. With four, opposite seats are not neighbours."""
        count = self.meeples
        return [
            frozenset({(seat - 1) % count, (seat + 1) % count} - {seat}) for seat in range(count)
        ]

    @property
    def seatings(self) -> list[tuple[Cell, ...]]:
        """Where each seat may start. Four players split in pairs, side by side or opposite."""
        if len(self.starts) == 1:
            return [self.starts * self.meeples]
        first, second = self.starts
        return [(first, first, second, second), (first, second, first, second)]


def read_table(layout: Layout) -> Table:
    rubble, landscape, villages = (
        frozenset(layout.cells_of(name)) for name in ("rubble", "landscape", "village")
    )
    walkable = landscape | villages
    has_third_meeple = layout.players == 2 and "third_meeple" in layout.options
    meeples = 3 if has_third_meeple else layout.players or 3
    second_start = layout.marked("start2")[:1] if meeples == 4 else ()
    known: dict[Cell, Requirement | None] = {}
    for draw in read_draws(layout):
        known.update(dict.fromkeys(draw.cells, draw.requirement))
    return Table(
        volcanoes=frozenset(layout.cells_of("volcano")),
        walkable=walkable,
        burnable=rubble | (walkable if "villages_burn" in layout.options else landscape),
        villages=villages,
        tokens=_tokens(layout, walkable, villages),
        requirements={cell: each for cell, each in known.items() if each},
        barred=frozenset(cell for cell, each in known.items() if each == frozenset()),
        starts=(*layout.marked("start")[:1], *second_start),
        meeples=meeples,
        move_range=read_move_range(layout.game),
    )


def read_move_range(game: Game) -> int:
    return game.constants.read("move_range", values.whole_number(1, _LONGEST_MOVE), 3)


def _tokens(
    layout: Layout, walkable: frozenset[Cell], villages: frozenset[Cell]
) -> dict[Cell, int]:
    tokens = {cell: 1 for cell in layout.marked("eruption") if cell in walkable}
    if tokens and "double_eruption" in layout.options:
        steps = steps_from(villages, walkable, GRID)
        tokens[min(tokens, key=lambda cell: steps.get(cell, len(walkable)))] = 2
    return tokens
