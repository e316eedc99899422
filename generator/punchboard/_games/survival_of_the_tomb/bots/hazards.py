"""What one more tremor could cost. A stake is the AP that the team would pay to prevent it."""

from collections.abc import Mapping

from punchboard._games.survival_of_the_tomb.engine.board import Board
from punchboard._games.survival_of_the_tomb.engine.kit import SIDES
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.treasures import are_too_many
from punchboard._games.survival_of_the_tomb.engine.tremors import (
    refuges_from,
    targets_from,
    tremor_result,
)
from punchboard._games.survival_of_the_tomb.rules import TREMOR_DIE

_GAME = 80
_TREASURE = 35
_CORRUPTED_TILE = 25
_PASSAGE = 30
_FALL = 10
_TILE = 6
_BRIDGE = 2


def stakes(play: Play) -> dict[int, int]:
    """For each place where a single tremor would destroy something."""
    places = (*play.board.ruptures, *play.board.treasures)
    return {place: stake for place in places if (stake := _stake_on(play, place))}


def exposure(board: Board, origin: int, at_stake: Mapping[int, int]) -> float:
    """The loss to expect from a tremor that is counted from `origin`."""
    total = 0
    for place, stake in at_stake.items():
        if side := _side_towards(board, origin, place):
            total += stake * targets_from(board, origin, side).count(place)
    return total / (len(SIDES) * TREMOR_DIE)


def stake_of_treasures(play: Play, place: int, colors: list[str]) -> int:
    if tremor_result(play, place) not in ("add_rupture", "destroy"):
        return 0
    return _GAME if are_too_many(play, colors) else _TREASURE


def _stake_on(play: Play, place: int) -> int:
    board = play.board
    if place in board.treasures:
        return stake_of_treasures(play, place, board.treasures[place])
    if tremor_result(play, place) != "destroy":
        return 0
    stake = _BRIDGE if place in board.bridges else _TILE
    if (color := board.corrupted.get(place, "")) in play.uncleansed:
        stake = _CORRUPTED_TILE if len(board.tiles_of(color)) > 1 else _GAME
    elif place not in board.bridges and board.is_a_passage(place):
        stake = _PASSAGE
    for pawn in play.pawns:
        if pawn.place == place:
            survives = pawn.health > play.kit.fall_damage and refuges_from(board, place)
            stake += _FALL if survives else _GAME
    return stake


def _side_towards(board: Board, origin: int, place: int) -> str:
    """Blank unless the two share a row or a column."""
    if origin % board.width == place % board.width:
        return "" if place == origin else "north" if place < origin else "south"
    if origin // board.width == place // board.width:
        return "west" if place < origin else "east"
    return ""
