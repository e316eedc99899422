"""The real pieces that a layout's map stands for, and where on a table they go."""

from dataclasses import replace
from typing import NamedTuple

from punchboard._core.diagnostics import Location
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Point
from punchboard._core.grid import Cell
from punchboard._model.game import Game, Item
from punchboard._model.setup import PieceRef


class Choice(NamedTuple):
    """An item that will do, when it is turned by so many degrees clockwise."""

    item: Item
    rotation: int = 0
    is_last_resort: bool = False


@frozen
class Spot:
    """A place on the table that takes one piece out of the box."""

    piece: PieceRef
    choices: tuple[Choice, ...]
    centre: Point  # As `Grid.centre` measures.
    name: str  # What the layout calls the piece.
    location: Location
    cell: Cell | None = None
    is_face_down: bool = False
    is_unlike: bool = False  # No item has the fields that the legend gives it.


@frozen
class Spread:
    spots: tuple[Spot, ...]
    boards: tuple[Spot, ...] = ()  # Under or beside the map, if they are to hand.
    pitch: float | None = None  # Millimetres from cell to cell. With None, the pieces touch.
    bare_symbols: tuple[str, ...] = ()  # Those that no piece shows.

    def with_board(self, game: Game, name: str, centre: Point) -> "Spread":
        """A kit may leave the board out."""
        choices = tuple(Choice(item) for item in game.printed_items(name))
        board = Spot(PieceRef(name), choices, centre, name, game.location)
        return replace(self, boards=(*self.boards, board))
