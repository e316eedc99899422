"""How far a lone pawn must walk in Phase I, in movement points, for every orientation at once."""

from collections.abc import Collection
from math import inf

from punchboard._games.treacherous_terrain.rules import DIE_FACES, ROTATE, SUPPLY
from punchboard._games.treacherous_terrain.search.situations import Situations
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, START, Trails
from punchboard._games.treacherous_terrain.table import Orientation
from punchboard._solve.budget import Budget

Points = dict[Orientation, float]  # Infinite where there is no way.


def walks(trails: Trails, budget: Budget) -> tuple[Points, Points]:
    """To a heart or else the treasure, and to the treasure."""
    hearts = [place for place in trails.routes if trails.effect(place) == SUPPLY]
    return points_to([*hearts, ARRIVED], trails, budget), points_to([ARRIVED], trails, budget)


def points_to(goals: Collection[int], trails: Trails, budget: Budget) -> Points:
    """The fewest that end a move on one of the goals, using any arrows on the way."""
    sets = Situations(trails.rules, trails.tiles, 0, budget)
    moves: dict[tuple[int, int, int], int] = {}
    for place, groups in trails.routes.items():
        for needs, routes in groups.items():
            for route in routes:
                move = (place, route.points, route.end)
                moves[move] = moves.get(move, 0) | sets.meeting(needs)

    # By points: for each place, the orientations in which a pawn that lands there needs no more.
    enough = [{place: sets.everything if place in goals else 0 for place in trails.routes}]
    while len(enough) <= DIE_FACES or enough[-1] != enough[-1 - DIE_FACES]:
        budget.spend(len(moves) * sets.weight)
        walking = dict(enough[0])
        for (place, points, end), allowed in moves.items():
            if points <= len(enough):
                walking[place] |= allowed & enough[-points][end]
        landing = dict(walking)
        for place in walking:
            for rotation in trails.rotations(place) if trails.effect(place) == ROTATE else ():
                landing[place] |= sets.before_rotation(walking[place], rotation)
        enough.append(landing)

    def fewest(bit: int) -> float:
        return next((points for points, each in enumerate(enough) if each[START] >> bit & 1), inf)

    return {each: fewest(sets.bit(0, each)) for each in trails.table.every_orientation()}
