"""Destination markers for players who do not move, who must still mark a card."""

from collections.abc import Mapping, Sequence
from itertools import product

from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.board import Board
from punchboard._games.fuji.engine.ground import Ground
from punchboard._games.fuji.table import Table


def roomy_seatings(table: Table) -> list[tuple[Cell, ...]]:
    """The seatings in which every player has a card to mark in the first round."""
    ground = Ground(table)
    return [each for each in table.seatings if None not in place_markers(Board(ground, each), {})]


def place_markers(board: Board, destinations: Mapping[int, Cell]) -> tuple[Cell | None, ...]:
    """Movers mark their destinations, and as many others as can mark a card close by."""
    choices: list[Sequence[Cell | None]] = []
    for seat, position in enumerate(board.meeples):
        in_range = sorted(board.cards_in_range(seat), key=lambda cell: (cell != position, cell))
        # Two neighbours take two cards at most, so three choices are enough.
        choices.append([destinations[seat]] if seat in destinations else [*in_range[:3], None])

    neighbours = board.table.neighbours
    legal = (
        markers
        for markers in product(*choices)
        if not any(
            marker is not None and marker == markers[other]
            for seat, marker in enumerate(markers)
            for other in neighbours[seat]
        )
    )
    best = next(legal)
    for markers in legal:
        if None not in best:
            break
        best = min(best, markers, key=lambda each: each.count(None))
    return best
