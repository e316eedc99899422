"""How near a team is to the treasure. It settles what the chances leave open."""

from functools import lru_cache

from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Trails
from punchboard._games.treacherous_terrain.table import Orientation

_BOARDS_KEPT = 512
_CUT_OFF = 100_000  # More points than any walk takes.
_POINTS_A_SUPPLY = 2  # Less than a jump, so that hearts never keep a pawn from going on.


class Walks:
    def __init__(self, trails: Trails) -> None:
        self._trails = trails
        self._points_left = lru_cache(_BOARDS_KEPT)(self._find_points_left)

    def nearness(self, board: Orientation, place: int, partner: int, supply: int) -> int:
        points_left = self._points_left(board)
        points = points_left[place] + points_left[partner]
        # Hearts would only drag out a game that has no way on.
        return -points if points >= _CUT_OFF else supply * _POINTS_A_SUPPLY - points

    def _find_points_left(self, board: Orientation) -> dict[int, int]:
        """As the tiles lie. A pawn that is cut off gets as many columns on as it can."""
        trails = self._trails
        places = sorted(trails.routes, key=lambda place: -trails.progress(place, board))
        goal = trails.progress(ARRIVED, board)
        points = {place: _CUT_OFF + goal - trails.progress(place, board) for place in places}
        points[ARRIVED] = 0
        moves = [(place, route) for place in places for route in trails.moves(place, board)]
        is_settled = False
        while not is_settled:
            is_settled = True
            for place, route in moves:
                if route.points + points[route.end] < min(points[place], _CUT_OFF):
                    points[place], is_settled = route.points + points[route.end], False
        return points
