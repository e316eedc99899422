"""Boards to try for a game that has neither a generator nor a template."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from punchboard._core.grid import Cell, Grid
from punchboard._model.layout import Layout
from punchboard._model.layout_template import LayoutTemplate
from punchboard._model.selectors import ALL, WALKABLE, names_in
from punchboard._model.setup import NO_PIECE

_MOST_CELLS = 100
_CELLS_IF_UNLIMITED = 37
_HEXAGONS = (1, 7, 19, 37, 61, 91)


def plain_boards(bare: Layout) -> Iterator[LayoutTemplate]:
    """From the largest that the pieces can fill, with regular shapes before ragged ones."""
    largest = max(1, min(_piece_count(bare), _MOST_CELLS))

    def is_preferred(size: int) -> bool:
        is_square = bare.grid.kind == "square"
        is_regular = size % _width(size) == 0 if is_square else size in _HEXAGONS
        return is_regular and 2 * size > largest

    loose = _markers_to_place(bare)
    for size in sorted(range(largest, 0, -1), key=lambda size: not is_preferred(size)):
        layout = replace(bare, markers=dict.fromkeys(loose, ()))
        holes = _compact(size, bare.grid)
        yield LayoutTemplate(layout, holes, loose, bare.players, {"name": bare.game.name})


def _piece_count(bare: Layout) -> int:
    pieces = [symbol.piece for symbol in bare.legend.values()]
    copies = {id(item): item.count for piece in pieces for item in bare.game.items_of(piece)}
    return max(sum(copies.values()), _CELLS_IF_UNLIMITED if NO_PIECE in pieces else 0)


def _markers_to_place(bare: Layout) -> dict[str, int]:
    """Each that a rule names: as many as a `count` rule asks for, or else enough to test."""
    counted: dict[str, int] = {}
    usual: dict[str, int] = {}
    for rule in bare.setup.rules:
        for name in (name for selector in rule.selectors for name in names_in(selector)):
            if name in (*bare.legend, ALL, WALKABLE):
                continue
            usual[name] = max(
                usual.get(name, 1), 1 + (rule.kind == "fair" and rule.subject == (name,))
            )
            if rule.kind == "count" and rule.subject == (name,):
                least = math.ceil(rule.bounds.least or 0) or int(1 in rule.bounds)
                counted[name] = max(counted.get(name, 0), least)
    return {**usual, **counted}


def _width(size: int) -> int:
    return math.isqrt(size - 1) + 1


def _compact(size: int, grid: Grid) -> tuple[Cell, ...]:
    if grid.kind == "square":
        return tuple(Cell(*divmod(number, _width(size))) for number in range(size))
    radius = next(rings for rings in range(size) if 3 * rings * (rings + 1) + 1 >= size)
    centre = Cell(radius, radius)
    cells = [Cell(*each) for each in product(range(2 * radius + 1), repeat=2)]
    return tuple(sorted(sorted(cells, key=lambda cell: grid.distance(centre, cell))[:size]))
