"""Phase I, searched backwards from the treasure for every orientation at once.

A chart says, for the pawn to move and the pawn that waits, in which situations the team can
still win. Each pass adds a round. Once a pass adds nothing, no longer line wins either.
Rerolls add nothing when the dice are freely chosen.
"""

from collections.abc import Collection, Iterator

from punchboard._games.treacherous_terrain.line import Rotation, Turn
from punchboard._games.treacherous_terrain.rules import ROTATE, SUPPLY
from punchboard._games.treacherous_terrain.search.situations import Situations, raised
from punchboard._games.treacherous_terrain.search.trails import (
    ARRIVED,
    START,
    Route,
    Trails,
    stay,
    turned,
)
from punchboard._games.treacherous_terrain.table import Orientation
from punchboard._solve.budget import Budget

Stand = tuple[int, bool]  # A place, and whether the pawn there holds an arrow.
Chart = dict[Stand, dict[Stand, int]]

_AT_CAMP, _AT_TREASURE = (START, False), (ARRIVED, False)
_OPERATIONS_A_STEP = 4


class Crossing:
    """Wins that leave the tiles in one of `endings`, or else anyhow.

    Without `may_turn`, arrows do nothing and the tiles lie unturned.
    """

    def __init__(
        self,
        trails: Trails,
        budget: Budget,
        may_turn: bool,
        endings: Collection[Orientation] | None = None,
    ) -> None:
        self._trails = trails
        self._rules = rules = trails.rules
        self._budget = budget
        places = list(trails.routes)
        has_hearts = any(trails.effect(place) == SUPPLY for place in places)
        top_supply = max(rules.start_supply, rules.most_supply if has_hearts else 0)
        self._sets = Situations(rules, trails.tiles if may_turn else 0, top_supply, budget)
        self._won = self._sets.everything if endings is None else self._sets.of(endings)
        self._arrows = [place for place in places if may_turn and trails.effect(place) == ROTATE]
        self._stands = [(place, False) for place in places]
        self._stands += [(place, True) for place in self._arrows]
        budget.spend(len(self._stands) ** 2)
        self._ends = {place: self._ends_from(place) for place in places}
        self._opening: Chart = {stand: dict.fromkeys(self._stands, 0) for stand in self._stands}
        self._openings: list[int] = []  # By rounds less one: the situations that win from camp.
        self._after_turns: list[list[Chart]] = []  # By the rounds that follow, then by turn.
        self._is_finished = False

    def rounds(self, orientation: Orientation, supply: int | None = None) -> int | None:
        """The fewest, or None if there is no win."""
        bit = self._sets.bit(self._rules.start_supply if supply is None else supply, orientation)
        rounds = 0
        while rounds < len(self._openings) or self._add_round():
            rounds += 1
            if self._openings[rounds - 1] >> bit & 1:
                return rounds
        return None

    def line(self, orientation: Orientation) -> tuple[tuple[Turn, ...], Orientation] | None:
        """A quickest win, and how it leaves the tiles."""
        rounds = self.rounds(orientation)
        if rounds is None:
            return None
        turns = []
        supply = self._rules.start_supply
        leader, other = _AT_CAMP, _AT_CAMP
        for charts in reversed(self._after_turns[:rounds]):
            pawns = [leader, other]
            for number, chart in enumerate(charts):
                mover, waiter = pawns[number % 2], pawns[1 - number % 2]
                if mover == waiter == _AT_TREASURE:
                    break
                turn, pawns[number % 2], orientation, supply = next(
                    self._winning_turns(chart, mover, waiter, orientation, supply)
                )
                turns.append(turn)
            other, leader = ((place, False) for place, _ in pawns)
            supply -= self._rules.drain
        return tuple(turns), orientation

    def _ends_from(self, place: int) -> dict[int, int]:
        """Where a move can end, and in which situations."""
        ends: dict[int, int] = {}
        for needs, routes in self._trails.routes[place].items():
            self._budget.spend(self._sets.weight * len(routes))
            if situations := self._sets.meeting(needs):
                for route in routes:
                    ends[route.end] = ends.get(route.end, 0) | situations
        return ends

    def _add_round(self) -> bool:
        if self._is_finished:
            return False
        charts = [self._after_last_turn()]
        for _ in range(self._rules.dice - 1):
            charts.insert(0, _swapped(self._before_turn(charts[0])))
        opening = self._before_turn(charts[0])
        self._is_finished = opening == self._opening
        self._opening = opening
        self._after_turns.append(charts)
        self._openings.append(self._sets.fed(opening[_AT_CAMP][_AT_CAMP]))
        return True

    def _after_last_turn(self) -> Chart:
        """Held arrows lapse, supplies drop, and the pawn that went second takes the lead."""
        chart = {
            leader: {
                other: self._sets.before_drain(self._opening[leader[0], False][other[0], False])
                for other in self._stands
            }
            for leader in self._stands
        }
        chart[_AT_TREASURE][_AT_TREASURE] = self._won
        return _swapped(chart) if self._rules.dice % 2 else chart

    def _before_turn(self, after: Chart) -> Chart:
        landings = {place: self._before_landing(after, place) for place in self._ends}
        chart = {}
        for place, ends in self._ends.items():
            row = dict(after[place, False])
            work = len(row) * (len(ends) + _OPERATIONS_A_STEP) * self._sets.weight
            self._budget.spend(work // _OPERATIONS_A_STEP)
            for end, allowed in ends.items():
                for waiter, wins in landings[end].items():
                    row[waiter] |= wins & allowed
            chart[place, False] = row
        for place in self._arrows:
            chart[place, True] = self._before_arrow(chart[place, False], place)
        return chart

    def _before_landing(self, after: Chart, place: int) -> dict[Stand, int]:
        row = after[place, False]
        if place in self._arrows:
            used, held = self._before_arrow(row, place), after[place, True]
            row = {waiter: used[waiter] | held[waiter] for waiter in row}
        elif self._trails.effect(place) == SUPPLY:
            amount = self._trails.spaces[place].amount
            self._budget.spend(len(row) * self._sets.weight * self._rules.most_supply // 4)
            row = {waiter: self._sets.before_heart(wins, amount) for waiter, wins in row.items()}
        return {waiter: wins for waiter, wins in row.items() if wins}

    def _before_arrow(self, row: dict[Stand, int], place: int) -> dict[Stand, int]:
        self._budget.spend(len(row) * self._sets.weight * self._trails.tiles * 2)
        before = dict(row)
        for waiter, wins in row.items():
            for rotation in self._trails.rotations(place, waiter[0]) if wins else ():
                before[waiter] |= self._sets.before_rotation(wins, rotation)
        return before

    def _winning_turns(
        self, after: Chart, mover: Stand, waiter: Stand, orientation: Orientation, supply: int
    ) -> Iterator[tuple[Turn, Stand, Orientation, int]]:
        """Plain and long moves come first, so that the line is one that people would play."""
        trails = self._trails
        place, holds_arrow = mover
        for before in (None, *(trails.rotations(place, waiter[0]) if holds_arrow else ())):
            during = turned(orientation, before)
            routes = [stay(place), *trails.moves(place, during)]
            routes.sort(key=lambda route: (-trails.progress(route.end, during), route.points))
            for route in routes:
                is_heart = route.places and trails.effect(route.end) == SUPPLY
                amount = trails.spaces[route.end].amount if is_heart else 0
                stocked = raised(self._rules, supply, amount)
                for stand, rotation in self._uses_of_an_arrow(route, waiter):
                    left = turned(during, rotation)
                    if after[stand][waiter] >> self._sets.bit(stocked, left) & 1:
                        turn = trails.as_turn(orientation, before, route, rotation)
                        yield turn, stand, left, stocked

    def _uses_of_an_arrow(
        self, route: Route, waiter: Stand
    ) -> Iterator[tuple[Stand, Rotation | None]]:
        yield (route.end, False), None
        if route.places and route.end in self._arrows:
            for rotation in self._trails.rotations(route.end, waiter[0]):
                yield (route.end, False), rotation
            yield (route.end, True), None


def _swapped(chart: Chart) -> Chart:
    return {waiter: {mover: chart[mover][waiter] for mover in chart} for waiter in chart}
