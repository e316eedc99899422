"""A line of play: what the search proposes and the rules engine accepts or refuses."""

from dataclasses import dataclass

from punchboard._core.grid import Cell


@dataclass(frozen=True)
class Move:
    """A successful move. The route starts on the card that the meeple leaves."""

    seat: int
    route: tuple[Cell, ...]


@dataclass(frozen=True)
class Round:
    """A seat with no move fails its roll. A marker of None means that no card was left to mark."""

    markers: tuple[Cell | None, ...]
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Line:
    starts: tuple[Cell, ...]
    rounds: tuple[Round, ...]
