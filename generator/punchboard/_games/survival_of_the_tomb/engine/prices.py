"""Which actions are legal now, and what they cost."""

from collections.abc import Callable, Mapping

from punchboard._games.survival_of_the_tomb.engine.events import Action
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._solve.replay import IllegalPlayError, require

MOVES = ("step", "jump", "carry")


def price(play: Play, action: Action) -> int:
    """The cost of an action that is legal now, and that the active pawn can pay for."""
    cost = cost_of(play, action)
    if cost > play.pawn.ap:
        raise IllegalPlayError(f"{action.name} costs {cost} AP, and the pawn has {play.pawn.ap}")
    return cost


def cost_of(play: Play, action: Action) -> int:
    """The cost of an action that is legal but for the AP."""
    if action.name not in _PRICERS:
        raise IllegalPlayError(f"{action.name!r} is not an action")
    try:
        require(play.ending is None, "the game is over")
        cost = _PRICERS[action.name](play, action)
    except IllegalPlayError as fault:
        cell = play.board.cell_of(action.place)
        raise IllegalPlayError(f"{action.name} {cell}: {fault}") from None
    return cost + surcharge(play) if action.name in MOVES else cost


def is_legal(play: Play, action: Action) -> bool:
    try:
        price(play, action)
    except IllegalPlayError:
        return False
    return True


def surcharge(play: Play) -> int:
    """What the active pawn's dirt adds to each move."""
    rules, dirt = play.rules, play.pawn.dirt
    return rules.dirt_surcharge if dirt and dirt >= rules.heavy_dirt else 0


def has_room_for_dirt(play: Play) -> bool:
    return play.kit.dirt_limit is None or play.pawn.dirt < play.kit.dirt_limit


def candidates(play: Play) -> list[Action]:
    """Every legal action, once, among others that are not legal."""
    board, here = play.board, play.pawn.place
    colors = dict.fromkeys(board.treasures.get(here, ()))
    actions = [Action(name, here) for name in ("dig", "dump", "cleanse", "reinforce")]
    for stride in board.strides:
        near = here + stride
        if near in board.floor:
            actions += [Action("step", near), Action("reinforce", near)]
            actions += [Action("carry", near, color) for color in colors]
        elif near in board.ravines:
            landing = board.line_from(here, stride, board.ravines)[-1] + stride
            actions += [Action("bridge", near), Action("jump", landing)]
    walls = [edge for edge in board.edges_of(board.within_reach(here)) if edge in board.walls]
    return actions + [Action("remove_wall", place, beyond=beyond) for place, beyond in walls]


def _step(play: Play, action: Action) -> int:
    _require_beside(play, action.place)
    require(action.place in play.board.floor, "nobody can stand there")
    costs = play.rules.costs
    return costs.enter_rupture if action.place in play.board.ruptures else costs.step


def _carry(play: Play, action: Action) -> int:
    _step(play, action)
    board = play.board
    require(action.color in board.treasures.get(play.pawn.place, ()), "no such treasure is here")
    require(action.place not in board.ruptures, "a treasure cannot be carried onto a rupture")
    return play.rules.costs.carry


def _jump(play: Play, action: Action) -> int:
    board = play.board
    first, last = sorted((play.pawn.place, action.place))
    is_in_a_row = first // board.width == last // board.width
    require(is_in_a_row or (last - first) % board.width == 0, "a jump must be straight")
    stride = 1 if is_in_a_row else board.width
    crossed = range(first + stride, last, stride)
    require(crossed and board.ravines.issuperset(crossed), "a jump crosses bare ravines")
    require(action.place in board.floor, "nobody can stand there")
    require(action.place not in board.ruptures, "a jump cannot end on the rupture there")
    edges = ((place, place + stride) for place in (first, *crossed))
    require(board.walls.isdisjoint(edges), "a wall is in the way")
    costs = play.rules.costs
    return len(crossed) * costs.jump_per_ravine + costs.jump_landing


def _bridge(play: Play, action: Action) -> int:
    _require_beside(play, action.place)
    require(action.place in play.board.ravines, "it is not a bare ravine")
    require(play.bridges_left > 0, "no bridge is left")
    return play.rules.costs.bridge


def _reinforce(play: Play, action: Action) -> int:
    board, place = play.board, action.place
    if place != play.pawn.place:
        require(place in board.neighbours[play.pawn.place], "it is out of the pawn's reach")
        _require_beside(play, place)
    has_token = place in board.ruptures or place in board.concussions
    require(has_token, "it has no rupture or concussion")
    return play.rules.costs.reinforce


def _dig(play: Play, action: Action) -> int:
    _require_here(play, action.place)
    require(action.place not in play.board.bridges, "nobody can dig on a bridge")
    require(action.place not in play.dug, "it was dug in this turn")
    require(has_room_for_dirt(play), "the pawn holds too much dirt")
    require(any(play.loot_left.values()), "the loot deck is empty")
    return play.rules.costs.dig


def _dump(play: Play, action: Action) -> int:
    _require_here(play, action.place)
    require(play.pawn.dirt, "the pawn holds no dirt")
    require(play.board.is_by_a_drop(action.place), "it is not beside a drop")
    return play.kit.dump_cost


def _cleanse(play: Play, action: Action) -> int:
    _require_here(play, action.place)
    color = play.board.corrupted.get(action.place, "")
    require(color in play.uncleansed, "it is no corrupted tile that waits to be cleansed")
    held = play.board.treasures.get(action.place, []).count(color)
    require(held >= play.rules.treasures_to_cleanse, "it holds too few treasures of its colour")
    return play.rules.costs.cleanse


def _remove_wall(play: Play, action: Action) -> int:
    board = play.board
    require((action.place, action.beyond) in board.walls, "no wall stands there")
    reach = board.within_reach(play.pawn.place)
    require(action.place in reach or action.beyond in reach, "it is out of the pawn's reach")
    return play.kit.remove_wall_cost


def _require_here(play: Play, place: int) -> None:
    require(place == play.pawn.place, "the pawn is not there")


def _require_beside(play: Play, place: int) -> None:
    board, here = play.board, play.pawn.place
    require(place in board.neighbours[here], "it does not touch the pawn's tile")
    require((here, place) not in board.walls, "a wall is in the way")


_PRICERS: Mapping[str, Callable[[Play, Action], int]] = {
    "step": _step,
    "carry": _carry,
    "jump": _jump,
    "bridge": _bridge,
    "reinforce": _reinforce,
    "dig": _dig,
    "dump": _dump,
    "cleanse": _cleanse,
    "remove_wall": _remove_wall,
}
