"""Where walls do least harm, and which can be taken back."""

from collections.abc import Iterable, Iterator

from punchboard._games.survival_of_the_tomb.engine.board import Board, Edge
from punchboard._games.survival_of_the_tomb.engine.play import Play


def best_edge(play: Play) -> Edge:
    return next(filter(play.board.takes_a_wall, _edges_by_merit(play)))


def wall_in_reach(board: Board, place: int) -> Edge | None:
    """One that stands between two tiles, if there is any."""
    walls = [edge for edge in _edges(board, board.within_reach(place)) if edge in board.walls]
    return max(walls, key=lambda wall: wall[1] in board.land, default=None)


def _edges_by_merit(play: Play) -> Iterator[Edge]:
    board = play.board
    if play.kit.walls_return and play.walls_left <= play.rules.walls_per_turn:
        # The next player will have to take it back.
        follower = play.pawns[(play.seat + 1) % len(play.pawns)]
        reach = board.within_reach(follower.place)
        yield from _outer_edges(board, reach)
        yield from _edges(board, reach)
    # A rupture here would return the wall for nothing.
    yield from _outer_edges(board, sorted(board.concussions))
    land = sorted(board.land)
    yield from (edge for edge in _outer_edges(board, land) if _spares_a_drop(board, edge))
    yield from _outer_edges(board, land)
    yield from _edges(board, land)


def _spares_a_drop(board: Board, edge: Edge) -> bool:
    """Whether the tile would still be as good for dumping dirt."""
    place, beyond = edge
    if not board.is_a_drop(beyond) or place in board.ravines:
        return True
    return any(board.is_a_drop(near) for near in board.open_neighbours(place) if near != beyond)


def _outer_edges(board: Board, places: Iterable[int]) -> Iterator[Edge]:
    return (
        (place, near)
        for place in places
        for near in board.neighbours[place]
        if near not in board.land and (place, near) not in board.walls
    )


def _edges(board: Board, places: Iterable[int]) -> Iterator[Edge]:
    return ((place, near) for place in places for near in board.neighbours[place])
