"""Which deeds the player whose turn it is may choose."""

from collections.abc import Iterator
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.doors import SIDES, Doors, every_turn
from punchboard._games.traps_and_treasures.engine.state import State, around


class Choice(NamedTuple):
    """A deed that a player may choose, before any card is drawn or die is rolled."""

    deed: str
    side: str = ""
    lay: Doors | None = None
    rival: int | None = None


def legal_choices(state: State) -> Iterator[Choice]:
    return (choice for choice in _conceivable_choices(state) if not objection(state, choice))


def _conceivable_choices(state: State) -> Iterator[Choice]:
    patterns = sorted({doors for tile in state.player.hand for doors in every_turn(tile)})
    for side in SIDES:
        yield from (Choice("move", side, lay) for lay in (None, *patterns))
    yield Choice("fight")
    yield from (Choice("duel", rival=seat) for seat in range(len(state.players)))
    yield Choice("rest")


def objection(state: State, choice: Choice) -> str:
    """Why the deed is not legal, or nothing if it is."""
    player = state.player
    is_home = player.cell == state.table.home
    if not state.is_turn_open:
        return "the turn is over"
    if state.table.costs[choice.deed] > state.actions_left:
        return f"there are too few actions left to {choice.deed}"
    if choice.deed == "move":
        return _objection_to_move(state, choice.side, choice.lay)
    if choice.deed == "rest":
        return "" if is_home or player.health < state.table.max_health else "nothing needs rest"
    if is_home:
        return f"nobody may {choice.deed} at home"
    if choice.deed == "fight":
        return "" if state.monsters else "there are no monster cards"
    rivals = [
        seat
        for seat, other in enumerate(state.players)
        if other is not player and other.cell == player.cell
    ]
    return "" if choice.rival in rivals else "that rival is not in the room"


def _objection_to_move(state: State, side: str, lay: Doors | None) -> str:
    here = state.player.cell
    if side not in set(state.rooms[here]):
        return f"the room has no door to the {side!r}"
    there = around(here)[side]
    if (there in state.rooms) == (lay is not None):
        return "a tile is laid exactly when the move is into empty space"
    if not _has_door(there, state.rooms[there] if lay is None else lay, towards=here):
        return "the move ends at a wall"
    return "" if lay is None else _objection_to_laying(state, there, lay)


def _objection_to_laying(state: State, cell: Cell, lay: Doors) -> str:
    if lay not in every_turn(lay) or state.table.kind_of(lay) not in state.player.hand:
        return f"the hand has no tile with the doors {lay!r}"
    neighbours = [room for room in around(cell).values() if room in state.rooms]
    fits = all(
        _has_door(cell, lay, room) == _has_door(room, state.rooms[room], cell)
        for room in neighbours
    )
    return "" if fits or not state.table.edges_must_match else "a door would meet a wall"


def _has_door(cell: Cell, doors: Doors, towards: Cell) -> bool:
    return any(side in doors for side, other in around(cell).items() if other == towards)
