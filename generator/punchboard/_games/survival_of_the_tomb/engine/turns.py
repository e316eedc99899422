"""The order of a turn."""

from collections.abc import Iterable
from typing import Protocol

from punchboard._games.survival_of_the_tomb.engine.actions import take
from punchboard._games.survival_of_the_tomb.engine.board import Edge
from punchboard._games.survival_of_the_tomb.engine.events import Action
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.tremors import shake
from punchboard._solve.replay import require


class Players(Protocol):
    def actions(self) -> Iterable[Action]:
        """Those of the active pawn. Each is taken before the next is asked for."""

    def choose_wall(self) -> Edge:
        """Asked only if some edge can take one."""


def play_turn(play: Play, players: Players) -> None:
    require(play.ending is None, "the game is over")
    play.begin_turn()
    for action in players.actions():
        take(play, action)
        if play.ending:
            return
    for _ in range(play.rules.walls_per_turn):
        _place_wall(play, players)
        if play.ending:
            return
    shake(play)
    if play.ending is None and play.pawn.place in play.board.ruptures:
        play.hurt(play.seat, play.kit.rupture_damage, play.pawn.place)
    play.return_ap()


def _place_wall(play: Play, players: Players) -> None:
    board = play.board
    if not play.walls_left:
        play.lose("blocked", play.pawn.place)
        return
    edges = ((place, near) for place in board.land for near in board.neighbours[place])
    if not any(map(board.takes_a_wall, edges)):
        play.listener.wall_placed(None)
        return
    edge = players.choose_wall()
    require(board.takes_a_wall(edge), "a wall needs a free edge of a tile, by no rupture")
    board.walls |= {edge, (edge[1], edge[0])}
    play.walls_left -= 1
    play.listener.wall_placed(edge)
