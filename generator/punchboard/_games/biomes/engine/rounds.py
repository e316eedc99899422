"""Rounds of turns, until the exit appears or it is plain that it will not."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from punchboard._games.biomes.engine.cool_downs import cool_building, cool_camp, heal
from punchboard._games.biomes.engine.deeds import Deed, perform
from punchboard._games.biomes.engine.hexes import CAMP, Spot
from punchboard._games.biomes.engine.pieces import Pawn
from punchboard._games.biomes.engine.rules import EXTRA_SIGHT, TELEPORT
from punchboard._games.biomes.engine.table import Table

EXIT_FOUND = "exit-found"
SEALED = "sealed"
NOBODY_ACTIVE = "nobody-active"
STALLED = "stalled"

# A player's next deed, or None to end the turn.
Decide: TypeAlias = Callable[[Table, Pawn], Deed | None]

# Some deeds are free, so actions alone do not end a turn.
_MOST_DEEDS_A_TURN = 200


def play(table: Table, decide: Decide) -> str:
    """It gives the ending."""
    ending = _sudden_ending(table)
    idle_rounds = 0
    while not ending:
        tiles_before = len(table.land.tiles)
        ending = play_round(table, decide)
        idle_rounds = idle_rounds + 1 if len(table.land.tiles) == tiles_before else 0
        if not ending and idle_rounds >= table.rules.most_idle_rounds:
            ending = STALLED
    table.tell(ending, round=table.round, count=len(table.land.tiles) + len(table.face_down))
    return ending


def play_round(table: Table, decide: Decide) -> str:
    """It gives the ending, or a blank if the game goes on."""
    table.round += 1
    table.tell("round", round=table.round)
    for pawn in table.pawns:
        if not pawn.is_active:
            table.tell("missed_injured" if pawn.injury else "missed_captive", pawn=pawn)
        elif ending := _take_turn(table, pawn, decide):
            return ending
    if is_sealed(table):
        return SEALED
    take_boards_turn(table)
    return ""


def take_boards_turn(table: Table) -> None:
    table.tell("boards_turn")
    for spot in table.buildings:
        cool_building(table, spot)
    for pawn in table.pawns:
        if pawn.injury:
            heal(table, pawn)
        elif pawn.captive_rounds:
            pawn.captive_rounds -= 1
            if pawn.captive_rounds:
                table.tell("captive", pawn=pawn, count=pawn.captive_rounds)
            else:
                table.tell("let_go", pawn=pawn)
                table.injure(pawn)
    for spot, camp in table.camps.items():
        if camp.cool_down:
            cool_camp(table, spot)


def is_sealed(table: Table) -> bool:
    """Whether nobody can get within reach of a cell to explore, with what they have at hand.

    Cliffs seal nothing, since the first farm makes the supplies to cross them.
    """
    land = table.land
    for pawn in table.pawns:
        places: Iterable[Spot] = _walkable(table, pawn.spot if pawn.is_active else CAMP)
        at_hand = [secret.kind for secret in table.at_hand(pawn)] if pawn.is_active else []
        reach = max([pawn.gear.reach, *(kind.amount for kind in at_hand if kind.id == EXTRA_SIGHT)])
        if any(kind.id == TELEPORT for kind in at_hand):
            places = (spot for spot, tile in land.tiles.items() if not tile.is_blocked)
        if any(land.explorable(spot, reach) for spot in places):
            return False
    return True


def _walkable(table: Table, start: Spot) -> Iterator[Spot]:
    queue, reached = [start], {start}
    for spot in queue:
        yield spot
        onward = [near for near in table.land.passable_beside(spot) if near not in reached]
        reached.update(onward)
        queue += onward


def _take_turn(table: Table, pawn: Pawn, decide: Decide) -> str:
    pawn.actions_left = pawn.actions_a_turn
    table.tell("turn", pawn=pawn, spot=pawn.spot, left=pawn.actions_left)
    for _ in range(_MOST_DEEDS_A_TURN):
        deed = decide(table, pawn)
        if deed is None:
            break
        perform(table, pawn, deed)
        if table.land.exit is not None or not pawn.is_active:
            break
    pawn.actions_left = 0
    return _sudden_ending(table)


def _sudden_ending(table: Table) -> str:
    if table.land.exit is not None:
        return EXIT_FOUND
    return "" if any(pawn.is_active for pawn in table.pawns) else NOBODY_ACTIVE
