"""What each action does."""

from collections.abc import Callable, Mapping

from punchboard._games.survival_of_the_tomb.engine.events import Action, Ending
from punchboard._games.survival_of_the_tomb.engine.kit import DIRT
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.prices import price, surcharge
from punchboard._games.survival_of_the_tomb.engine.treasures import unearth


def take(play: Play, action: Action) -> int:
    """Pay for the action, carry it out, and return its cost."""
    cost = price(play, action)
    play.pawn.ap -= cost
    play.listener.acted(action, cost)
    _EFFECTS[action.name](play, action)
    return cost


def _move(play: Play, action: Action) -> None:
    play.dirt_ap += surcharge(play)
    play.pawn.place = action.place


def _carry(play: Play, action: Action) -> None:
    play.board.remove_treasure(play.pawn.place, action.color)
    play.board.add_treasure(action.place, action.color)
    play.carry_steps += 1
    _move(play, action)


def _bridge(play: Play, action: Action) -> None:
    board = play.board
    board.ravines.remove(action.place)
    board.bridges.add(action.place)
    board.floor.add(action.place)
    play.bridges_left -= 1


def _reinforce(play: Play, action: Action) -> None:
    board = play.board
    if action.place in board.ruptures:
        board.ruptures.remove(action.place)
        board.concussions.add(action.place)
    else:
        board.concussions.remove(action.place)


def _dig(play: Play, action: Action) -> None:
    play.dug.add(action.place)
    card = play.hidden.loot.pop()
    play.loot_left[card] -= 1
    play.listener.loot_drawn(card)
    if card == DIRT:
        play.pawn.dirt += 1
    else:
        unearth(play, card)


def _dump(play: Play, _action: Action) -> None:
    play.pawn.dirt -= 1
    play.hidden.put_under_loot(DIRT)
    play.loot_left[DIRT] += 1
    play.dirt_ap += play.kit.dump_cost


def _cleanse(play: Play, action: Action) -> None:
    color = play.board.corrupted[action.place]
    for _ in range(play.rules.treasures_to_cleanse):
        play.board.remove_treasure(action.place, color)
    play.uncleansed.remove(color)
    if not play.uncleansed:
        play.ending = Ending("", action.place)


def _remove_wall(play: Play, action: Action) -> None:
    play.take_down((action.place, action.beyond))


_EFFECTS: Mapping[str, Callable[[Play, Action], None]] = {
    "step": _move,
    "jump": _move,
    "carry": _carry,
    "bridge": _bridge,
    "reinforce": _reinforce,
    "dig": _dig,
    "dump": _dump,
    "cleanse": _cleanse,
    "remove_wall": _remove_wall,
}
