"""The rules of the map: markers, routes, eruption tokens and lava. Dice play no part here."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.ground import Ground
from punchboard._solve.replay import IllegalPlayError, require

Route = tuple[Cell, ...]  # It starts on the card that the meeple leaves.


class Board:
    def __init__(self, ground: Ground, starts: Sequence[Cell]) -> None:
        table = ground.table
        shares = table.starts * (table.meeples // len(table.starts))
        require(sorted(starts) == sorted(shares), "the meeples do not begin on the start cards")
        self.ground = ground
        self.table = table
        self.meeples = list(starts)
        self.reach = [table.move_range] * table.meeples  # A skill may lengthen it.
        self.lava = set(table.volcanoes)
        self.tokens = dict(table.tokens)
        self.eruptions = 0

    @property
    def is_won(self) -> bool:
        return self.table.villages.issuperset(self.meeples)

    @property
    def swallowed(self) -> list[Cell]:
        """Where lava has reached a meeple, which loses the game."""
        return [cell for cell in self.meeples if cell in self.lava]

    def cards_in_range(self, seat: int) -> Mapping[Cell, int]:
        """The fewest steps to each."""
        return self.ground.steps_within(self.meeples[seat], self.reach[seat], self.eruptions)

    def check_markers(self, markers: Sequence[Cell | None]) -> None:
        """Only a player with no card left to mark may have None."""
        require(len(markers) == len(self.meeples), "every meeple needs a marker")
        for seat, marker in enumerate(markers):
            taken = [markers[other] for other in self.ground.neighbours[seat]]
            if marker is None:
                is_legal = self.cards_in_range(seat).keys() <= set(taken)
            else:
                is_legal = marker not in taken and marker in self.cards_in_range(seat)
            if not is_legal:
                raise IllegalPlayError(
                    f"player {seat + 1} must mark a card in range that no neighbour has marked"
                )

    def move(self, seat: int, route: Route, marker: Cell | None) -> None:
        require(route, "a move has no route")
        if route[0] == self.meeples[seat] and route[-1] != marker:
            raise IllegalPlayError(f"{route[-1]} is not the marked card")
        self.walk(seat, route, self.reach[seat])

    def walk(self, seat: int, route: Route, most_steps: int) -> None:
        if route[0] != self.meeples[seat]:
            raise IllegalPlayError(f"the meeple is not on {route[0]}")
        require(len(route) - 1 <= most_steps, "the route is too long")
        for here, there in pairwise(route):
            if there not in self.ground.touching[here]:
                raise IllegalPlayError(f"{there} does not touch {here}")
            if there in self.lava or there not in self.table.walkable:
                raise IllegalPlayError(f"{there} cannot be entered")
        self.meeples[seat] = route[-1]

    def set_off_tokens(self, route: Route) -> tuple[list[Cell], list[Cell]]:
        """The tokens that a finished move entered, and the cards that they turn to lava."""
        entered: list[Cell] = []
        flipped: list[Cell] = []
        for cell in route[1:]:
            # Victory is checked first, so the winning move sets nothing off.
            if cell in self.tokens and not self.is_won:
                entered.append(cell)
                for _ in range(self.tokens.pop(cell)):
                    flipped += self.erupt()
        return entered, flipped

    def erupt(self) -> list[Cell]:
        self.eruptions += 1
        flipped = self.ground.flipped_by(self.eruptions)
        self.lava.update(flipped)
        return flipped
