"""A filling as a shuffle of the pieces would deal it, with no regard for the rules."""

from collections import Counter

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._model.setup import NO_PIECE
from punchboard._solve.filling.board import Board
from punchboard._solve.inventory import counted_as


@frozen
class Filling:
    """By the board's numbers."""

    pieces: tuple[tuple[int, int], ...]  # Each hole and its choice.
    markers: tuple[tuple[int, int], ...]  # Each loose marker and its cell.


def wished_filling(board: Board, chance: Chance) -> Filling:
    bag = _bag(board)
    turns: dict[str, list[int]] = {}
    for number, choice in enumerate(board.options):
        turns.setdefault(choice.symbol.name, []).append(number)
    pieces = []
    for hole in chance.shuffled(board.holes):
        if any(number > 0 for number in bag.values()):
            name = chance.weighted(bag)
            bag[name] -= 1
            pieces.append((board.numbers[hole], chance.pick(turns[name])))
    markers = [
        (number, board.numbers[cell])
        for name, number in board.marker_numbers.items()
        if name in board.loose
        for cell in chance.shuffled(board.spots_for(name))[: board.loose[name]]
    ]
    return Filling(tuple(pieces), tuple(markers))


def _bag(board: Board) -> dict[str, float]:
    """Symbols for the same pieces share them. Those that are no piece share the holes."""
    sharers = Counter(symbol.piece for symbol in board.offered)
    bag = {}
    for symbol in board.offered:
        piece = symbol.piece
        left = [board.left[each] for each in counted_as(piece)]
        bag[symbol.name] = (len(board.holes) if piece == NO_PIECE else min(left)) / sharers[piece]
    return bag
