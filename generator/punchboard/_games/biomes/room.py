"""Whether a quest's tiles would fit the V, if it were turned up on the board as it stands."""

from collections.abc import Callable, Iterator
from functools import partial

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.biomes.board import Board
from punchboard._games.biomes.keys import SHORT_TUG, TOMB_BESIDE_FAR_TILE
from punchboard._games.biomes.quests import Quest
from punchboard._model import values
from punchboard._solve.budget import Budget

TUG_OF_WAR = "tug-of-war"

_STEPS_PER_CELL = 10


@frozen
class Fit:
    shape: str  # What the quest lays out, in words.
    cells: tuple[Cell, ...]  # Those of the frontier on which it could be turned up.


def fit_of(quest: Quest, board: Board, budget: Budget) -> Fit | None:
    """None for a quest that has no shape to fit."""
    shape = _Room(board, budget).shape_of(quest)
    if shape is None:
        return None
    words, fits = shape
    return Fit(words, tuple(filter(fits, board.frontier)))


class _Room:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._grid = board.grid
        self._budget = budget
        self._is_free = board.may_explore
        self._neighbours = board.grid.neighbours

    def shape_of(self, quest: Quest) -> tuple[str, Callable[[Cell], bool]] | None:
        def length(name: str) -> int:
            return quest.fields.read(name, values.whole_number(1), 0)

        options = self._board.layout.options
        if quest.id == TUG_OF_WAR and length("steps_to_win") and length("steps_to_lose"):
            # The other reading takes the numbers of tiles in between as the distances.
            left, right = (
                max(1, length(name) - (SHORT_TUG in options))
                for name in ("steps_to_win", "steps_to_lose")
            )
            return f"a line of {left + right + 1} cells", partial(self._has_line, left, right)
        if quest.id == "fountain" and (far := length("distance")):
            return f"a flower of 7 empty cells at distance {far}", partial(self._has_flower, far)
        if quest.id == "tomb" and (far := length("distance")):
            if TOMB_BESIDE_FAR_TILE in options:
                words = f"an empty cell beside a tile that is at distance {far}"
                return words, partial(self._has_far_tile, far)
            return f"an empty cell at distance {far}, beside a tile", partial(self._has_site, far)
        return None

    def _has_line(self, left: int, right: int, here: Cell) -> bool:
        """Only the two camps need empty cells. An upright line has no left or right."""
        return any(
            self._is_free(self._along(here, near, left))
            and self._is_free(self._along(here, near, -right))
            for near in self._neighbours(here)
            if self._grid.centre(near)[0] < self._grid.centre(here)[0]
        )

    def _has_flower(self, far: int, here: Cell) -> bool:
        return any(
            all(cell != here and self._is_free(cell) for cell in self._neighbours(middle))
            for middle in self._ring(here, far)
            if self._is_free(middle)
        )

    def _has_site(self, far: int, here: Cell) -> bool:
        return any(
            near == here or near in self._board.ground
            for site in self._ring(here, far)
            if self._is_free(site)
            for near in self._neighbours(site)
        )

    def _has_far_tile(self, far: int, here: Cell) -> bool:
        return any(
            site != here and self._is_free(site)
            for tile in self._ring(here, far)
            if tile in self._board.ground
            for site in self._neighbours(tile)
        )

    def _ring(self, middle: Cell, radius: int) -> Iterator[Cell]:
        for side, near in enumerate(self._neighbours(middle)):
            corner = self._along(middle, near, radius)
            onward = self._neighbours(corner)[(side + 2) % 6]
            for steps in range(radius):
                self._budget.spend(_STEPS_PER_CELL)
                yield self._along(corner, onward, steps)

    def _along(self, start: Cell, near: Cell, steps: int) -> Cell:
        """So many steps from `start`, in the direction of its neighbour."""
        (across, down), (next_across, next_down) = map(self._grid.to_axial, (start, near))
        return self._grid.from_axial(
            across + (next_across - across) * steps, down + (next_down - down) * steps
        )
