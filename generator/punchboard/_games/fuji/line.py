"""A line of play: what the search proposes and the rules engine accepts or refuses."""

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell


@frozen
class Move:
    """A successful move. The route starts on the card that the meeple leaves."""

    seat: int
    route: tuple[Cell, ...]


@frozen
class Round:
    """A seat with no move fails its roll. A marker of None means that no card was left to mark."""

    markers: tuple[Cell | None, ...]
    moves: tuple[Move, ...]


@frozen
class Line:
    starts: tuple[Cell, ...]
    rounds: tuple[Round, ...]
