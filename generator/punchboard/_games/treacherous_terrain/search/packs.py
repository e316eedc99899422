"""Who pays for what in Phase II, and so how each pawn should pack.

A supply costs at least the slot that it would take, so packing it is never worse than buying
it. A bridge can be laid on any earlier turn, so either pawn may pay for any but the first move's.
"""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard._games.treacherous_terrain.line import Rotation, WayHome
from punchboard._games.treacherous_terrain.rules import PAWNS, Rules
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Route, Trails, turned
from punchboard._games.treacherous_terrain.table import Orientation

KEPT = 1  # The treasure that each pawn must carry home.


class Step(NamedTuple):
    """A turn, before anyone has paid for its bridges."""

    before: Rotation | None
    route: Route
    after: Rotation | None = None


def mover_at(rules: Rules, turn: int) -> int:
    return sum(divmod(turn, rules.dice)) % PAWNS


def supplies_to_play(rules: Rules, turn: int) -> int:
    return turn // rules.dice * rules.drain + 1


def spare_slots(rules: Rules, last_turn: int, spent: int) -> int:
    return rules.pack_size - supplies_to_play(rules, last_turn) - spent - KEPT


def settle(trails: Trails, orientation: Orientation, steps: Sequence[Step]) -> WayHome | None:
    """The steps as a line of play, or None if the packs cannot pay for them."""
    rules = trails.rules
    movers = [mover_at(rules, number) for number in range(len(steps))]
    spent, last_turns = [0] * PAWNS, [0] * PAWNS
    for number, (before, route, after) in enumerate(steps):
        spent[movers[number]] += rules.rotate_price if before or after else 0
        if route.end == ARRIVED and route.points:
            last_turns[movers[number]] = number

    def spare(pawn: int) -> int:
        return spare_slots(rules, last_turns[pawn], spent[pawn])

    laid_on: dict[int, int] = {}
    for number, step in enumerate(steps):
        for place in sorted(step.route.lava - laid_on.keys()):
            chances = (turn for turn in range(number, -1, -1) if turn <= last_turns[movers[turn]])
            paid = next((t for t in chances if spare(movers[t]) >= rules.bridge_price), None)
            if paid is None:
                return None
            laid_on[place] = paid
            spent[movers[paid]] += rules.bridge_price

    pile = rules.treasure_stock - sum(spent) - PAWNS * KEPT
    if pile < 0 or min(map(spare, range(PAWNS))) < 0:
        return None
    supplies = []
    for pawn in range(PAWNS):
        extra = min(spare(pawn), pile)
        pile -= extra
        supplies.append(rules.pack_size - spent[pawn] - KEPT - extra)

    turns = []
    for number, (before, route, after) in enumerate(steps):
        during = turned(orientation, before)
        bridges = tuple(trails.cell(place, during) for place in laid_on if laid_on[place] == number)
        turns.append(trails.as_turn(orientation, before, route, after)._replace(bridges=bridges))
        orientation = turned(during, after)
    return WayHome(tuple(supplies), tuple(turns))
