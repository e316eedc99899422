"""Tremors: how they are aimed, and what they do to tiles, walls, treasures and pawns."""

from punchboard._games.survival_of_the_tomb.engine.board import Board
from punchboard._games.survival_of_the_tomb.engine.kit import SIDES
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.treasures import discard_treasures
from punchboard._games.survival_of_the_tomb.rules import TREMOR_DIE
from punchboard._solve.replay import require


def targets_from(board: Board, place: int, side: str) -> list[int]:
    """The place that each roll hits, or none at all if no tile lies on that side."""
    run = board.line_from(place, board.strides[SIDES.index(side)], board.land)
    return (run * TREMOR_DIE)[:TREMOR_DIE]


def tremor_result(play: Play, place: int) -> str:
    result = play.board.result_for(place, play.kit.tremor, otherwise="nothing")
    # A tile holds one token at most, which matters only in an edited kit.
    if result != "destroy" and place in play.board.ruptures:
        return "nothing"
    return "nothing" if result == "add_concussion" and place in play.board.concussions else result


def place_opening_rupture(play: Play, seat: int) -> None:
    board, origin = play.board, play.pawns[seat].place
    allowed = board.floor - board.ruptures - board.corrupted.keys()
    sides = dict.fromkeys(play.kit.concussion_cards)
    if all(allowed.isdisjoint(targets_from(board, origin, side)) for side in sides):
        play.listener.opening_skipped(seat)
        return
    target = None
    while target is None or target not in allowed:
        side, roll, target = _aim(play, origin)
        play.listener.opening_aimed(seat, side, roll, target, target in allowed)
    board.ruptures.add(target)


def shake(play: Play) -> None:
    """The active pawn's tremor."""
    side, roll, target = _aim(play, play.pawn.place)
    result = "nothing" if target is None else tremor_result(play, target)
    play.listener.tremor_struck(side, roll, target, result)
    if target is None:
        return
    if result == "add_concussion":
        play.board.concussions.add(target)
    elif result == "add_rupture":
        play.board.concussions.discard(target)
        play.board.ruptures.add(target)
        _sweep(play, target)
    elif result == "destroy":
        destroy(play, target)


def destroy(play: Play, place: int) -> None:
    board = play.board
    board.ruptures.discard(place)
    board.concussions.discard(place)
    board.floor.remove(place)
    if place in board.bridges:
        board.bridges.remove(place)
        board.ravines.add(place)
        play.bridges_left += play.kit.table.bridges_return
    else:
        board.land.remove(place)
        board.destroyed.add(place)
    _sweep(play, place)

    for seat, pawn in enumerate(play.pawns):
        if pawn.place == place and play.ending is None:
            _fall(play, seat)
    color = board.corrupted.pop(place, None)
    if color in play.uncleansed and not board.tiles_of(color):
        play.lose("collapse", place)


def refuges_from(board: Board, place: int) -> list[int]:
    neighbours = board.open_neighbours(place)
    return [near for near in neighbours if near in board.floor and near not in board.ruptures]


def _aim(play: Play, origin: int) -> tuple[str, int, int | None]:
    side, roll = play.hidden.draw_side(), play.hidden.chance.roll(TREMOR_DIE)
    targets = targets_from(play.board, origin, side)
    return side, roll, targets[roll - 1] if targets else None


def _sweep(play: Play, place: int) -> None:
    """Walls and treasures do not outlast the ground under them."""
    board = play.board
    if walls := [(place, near) for near in board.neighbours[place] if (place, near) in board.walls]:
        for wall in walls:
            play.take_down(wall)
        play.listener.walls_fell(len(walls))
    discard_treasures(play, place)


def _fall(play: Play, seat: int) -> None:
    pawn = play.pawns[seat]
    place = pawn.place
    if not (refuges := refuges_from(play.board, place)):
        play.listener.pawn_fell(seat, None)
        play.lose("lost", place)
        return
    refuge = play.chooser.choose_refuge(refuges)
    require(refuge in refuges, "a falling pawn steps to a neighbour with no rupture or wall")
    pawn.place = refuge
    play.listener.pawn_fell(seat, refuge)
    play.hurt(seat, play.kit.fall_damage, place)
