"""Traps and Treasures by trying everything: every tile, every way round, every card and roll.

Turns and hands are left out, as waiting for a tile costs no actions.
"""

import heapq
from itertools import count

STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
BACK = {"n": "s", "e": "w", "s": "n", "w": "e"}
CLOCKWISE = {"n": "e", "e": "s", "s": "w", "w": "n"}
HOME = (0, 0)


def level_at(setup, cell):
    offsets = (abs(cell[0]), abs(cell[1]))
    ring = sum(offsets) if "diamond_rings" in setup.options else max(offsets)
    rings = [level for level in range(1, setup.levels + 1) for _ in range(setup.width)]
    return [0, *rings][min(ring, len(rings))]


def ways_round(setup, tile):
    ways = [frozenset(tile)]
    while len(ways) < 4 and "no_rotation" not in setup.options:
        ways.append(frozenset(CLOCKWISE[side] for side in ways[-1]))
    return set(ways)


def next_to(cell, side):
    return (cell[0] + STEPS[side][0], cell[1] + STEPS[side][1])


def moves(setup, cell, laid, stack):
    rooms = dict(laid)
    for side in rooms[cell]:
        there = next_to(cell, side)
        if there in rooms:
            if BACK[side] in rooms[there]:
                yield there, laid, stack
            continue
        for index, tile in enumerate(stack):
            for doors in ways_round(setup, tile):
                matches = all(
                    (edge in doors) == (BACK[edge] in rooms[next_to(there, edge)])
                    for edge in STEPS
                    if next_to(there, edge) in rooms
                )
                if BACK[side] in doors and (matches or "matching_edges" not in setup.options):
                    yield there, laid | {(there, doors)}, stack[:index] + stack[index + 1 :]


def openings(setup):
    """Any tile may be the one that lies face down."""
    laid = frozenset((cell, frozenset(doors)) for cell, doors in setup.rooms.items())
    stack = tuple(sorted(setup.tiles))
    return {(HOME, laid, stack[:index] + stack[index + 1 :]) for index in range(len(stack))}


def moves_to_levels(setup):
    layer = openings(setup)
    seen = set(layer)
    fewest = {}
    steps = 0
    while layer and setup.levels not in fewest:
        layer = {after for place in layer for after in moves(setup, *place)} - seen
        seen |= layer
        steps += 1
        for cell, _, _ in layer:
            fewest.setdefault(level_at(setup, cell), steps)
    return [fewest[level] for level in sorted(fewest) if level]


def after_fight(setup, outcome, health, carried, banked):
    """Health and carried gold, or None for a death."""
    if outcome == "death":
        return None
    terms = [] if outcome == "nothing" else [term.split() for term in outcome.split(" and ")]
    for amount, stat in sorted(((int(amount), stat) for amount, stat in terms), reverse=True):
        for _ in range(abs(amount)):
            if stat == "health":
                health = min(setup.max_health, health + 1) if amount > 0 else health - 1
            elif stat == "gold" and amount > 0:
                carried += setup.gold is None or carried + banked < setup.gold
            elif stat == "gold" and carried:
                carried -= 1
            elif stat == "gold":
                health -= 1
    return (health, carried) if health > 0 else None


def deeds(setup, place, health, carried, banked, drawn):
    for after in moves(setup, *place):
        yield "move", (after, health, carried, banked, drawn)
    if place[0] == HOME:
        yield "rest", (place, setup.max_health, 0, banked + carried, drawn)
        return
    yield "rest", (place, min(setup.max_health, health + setup.rest_heals), carried, banked, drawn)
    for index, card in enumerate(setup.cards):
        if index in drawn:
            continue
        now_drawn = drawn | {index} if len(drawn) + 1 < len(setup.cards) else frozenset()
        for outcome in set(card[level_at(setup, place[0]) - 1]):
            if result := after_fight(setup, outcome, health, carried, banked):
                yield "fight", (place, *result, banked, now_drawn)
            else:
                yield "fight", ((HOME, *place[1:]), setup.max_health, 0, banked, now_drawn)


def fewest_actions(setup):
    """None if the target can never be banked."""
    order = count()
    queue = [
        (0, next(order), (place, setup.max_health, 0, 0, frozenset())) for place in openings(setup)
    ]
    seen = set()
    while queue:
        actions, _, state = heapq.heappop(queue)
        if state[3] >= setup.target:
            return actions
        if state not in seen:
            seen.add(state)
            for deed, after in deeds(setup, *state):
                if after not in seen:
                    heapq.heappush(queue, (actions + setup.costs[deed], next(order), after))
    return None
