"""Which deeds the player whose turn it is may choose."""

from collections.abc import Iterator
from typing import NamedTuple

from punchboard._games.traps_and_treasures.cards import DIE_FACES
from punchboard._games.traps_and_treasures.doors import OPPOSITE, SIDES, Doors, every_turn
from punchboard._games.traps_and_treasures.engine.state import Find, State, around
from punchboard._games.traps_and_treasures.treasures import AUTOMATIC_EFFECTS


class Choice(NamedTuple):
    """A deed that a player may choose, before any card is drawn or die is rolled.

    Beside the four that cost actions, `use` plays a treasure, and `run` is a dash's free move.
    """

    deed: str
    side: str = ""
    lay: Doors | None = None
    rival: int | None = None
    treasure: Find | None = None
    boost: int = 0  # What the treasure adds to the roll.


def legal_choices(state: State) -> Iterator[Choice]:
    return (choice for choice in _conceivable_choices(state) if not objection(state, choice))


def ways_to_lay(state: State) -> list[Doors]:
    """Each tile in the hand, in each way that it may lie."""
    hand = state.player.hand
    turns = {doors for tile in hand for doors in every_turn(tile)} if state.table.may_turn else hand
    return sorted(set(turns))


def _conceivable_choices(state: State) -> Iterator[Choice]:
    for find in state.player.treasures:
        boosts = range(1, DIE_FACES) if find.card.effect == "boost" else (0,)
        yield from (Choice("use", treasure=find, boost=boost) for boost in boosts)
    if state.encounter is not None:
        return
    if state.free_moves:
        yield from (Choice("run", side) for side in SIDES)
    if state.table.costs["move"] <= state.actions_left:
        yield from _conceivable_moves(state)
    yield Choice("fight")
    yield from (Choice("duel", rival=seat) for seat in range(len(state.players)))
    yield Choice("rest")


def _conceivable_moves(state: State) -> Iterator[Choice]:
    here = state.player.cell
    for side in SIDES if state.tunnel_moves else state.rooms[here]:
        if around(here)[side] in state.rooms:
            yield Choice("move", side)
        else:
            yield from (Choice("move", side, lay) for lay in ways_to_lay(state))


def objection(state: State, choice: Choice) -> str:
    """Why the deed is not legal, or nothing if it is."""
    if not state.is_turn_open:
        return "the turn is over"
    if choice.deed == "use":
        return _objection_to_treasure(state, choice.treasure, choice.boost)
    if state.encounter is not None:
        return "the fight is not over"
    if choice.deed == "run":
        if not state.free_moves:
            return "there is no free move left"
        return objection_to_step(state, choice.side, None, through_walls=False)
    if choice.deed not in state.table.costs:
        return f"there is no such deed as {choice.deed!r}"
    if state.table.costs[choice.deed] > state.actions_left:
        return f"there are too few actions left to {choice.deed}"
    return _objection_to_action(state, choice)


def _objection_to_action(state: State, choice: Choice) -> str:
    player = state.player
    is_home = player.cell == state.table.home
    if choice.deed == "move":
        return objection_to_step(state, choice.side, choice.lay, state.tunnel_moves > 0)
    if choice.deed == "rest":
        return "" if is_home or player.health < state.table.max_health else "nothing needs rest"
    if is_home:
        return f"nobody may {choice.deed} at home"
    if choice.deed == "fight":
        return "" if state.cards else "there are no monster cards"
    rivals = [
        seat
        for seat, other in enumerate(state.players)
        if other is not player and other.cell == player.cell
    ]
    return "" if choice.rival in rivals else "that rival is not in the room"


def objection_to_step(state: State, side: str, lay: Doors | None, through_walls: bool) -> str:
    """Why the rooms and the hand rule a step out, whatever it costs."""
    here = state.player.cell
    there = around(here).get(side)
    if there is None or not (through_walls or side in state.rooms[here]):
        return f"the room has no door to the {side!r}"
    if (there in state.rooms) == (lay is not None):
        return "a tile is laid exactly when the move is into empty space"
    if not through_walls and meets_wall(state, side, lay):
        return "the move ends at a wall"
    return "" if lay is None else _objection_to_laying(state, side, lay)


def meets_wall(state: State, side: str, lay: Doors | None) -> bool:
    here = state.player.cell
    beyond = state.rooms[around(here)[side]] if lay is None else lay
    return side not in state.rooms[here] or OPPOSITE[side] not in beyond


def _objection_to_laying(state: State, side: str, lay: Doors) -> str:
    if lay not in every_turn(lay) or state.table.kind_of(lay) not in state.player.hand:
        return f"the hand has no tile with the doors {lay!r}"
    if not state.table.edges_must_match:
        return ""
    cell = around(state.player.cell)[side]
    fits = all(
        (edge in lay) == (OPPOSITE[edge] in state.rooms[room])
        for edge, room in around(cell).items()
        if room in state.rooms
    )
    return "" if fits else "a door would meet a wall"


def _objection_to_treasure(state: State, find: Find | None, boost: int) -> str:
    if find is None or find not in state.player.treasures:
        return "the player does not hold that treasure"
    if find.used_in_turn == state.turns:
        return "a treasure that is kept is used once in a turn at most"
    effect = find.card.effect
    if effect in AUTOMATIC_EFFECTS:
        return "that treasure works by itself"
    if effect == "boost":
        return _objection_to_boost(state, find, boost)
    if effect == "shield":
        is_hurt = state.encounter is not None and state.encounter.has_gained and state.harm_due
        return "" if is_hurt else "no health is being lost"
    if effect == "sell":
        return "" if state.may_sell else "treasures are sold only while resting at home"
    return "" if state.encounter is None else "the fight is not over"


def _objection_to_boost(state: State, find: Find, boost: int) -> str:
    if state.encounter is None or state.encounter.has_gained:
        return "a boost comes straight after a fight's roll"
    most = min(find.amount, DIE_FACES - state.encounter.roll)
    return "" if 1 <= boost <= most else f"the roll cannot be raised by {boost}"
