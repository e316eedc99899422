"""Where each die can take a pawn on one board, and a short way to find the best of those ends.

Neighbouring places and faces have most of their ends in common, so the best of one set of ends
is worked out from that of a smaller set. That takes about half as many comparisons.
"""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard._games.treacherous_terrain.odds.rolls import FACES
from punchboard._games.treacherous_terrain.search.trails import Route, Trails
from punchboard._games.treacherous_terrain.table import Orientation
from punchboard._solve.budget import Budget

End = tuple[int, bool]  # A place, and whether the move earns its bonus.
Ends = int  # A set of them, with a bit for each.


class Reach(NamedTuple):
    """What one face allows from one place."""

    further: list[int]  # The places that no lower face reaches.
    bonuses: list[int]  # The places whose bonus it fits.
    ends: Ends  # All that it allows, staying put included.


class Choices:
    def __init__(self, trails: Trails, places: Sequence[int], board: Orientation | None) -> None:
        self._trails = trails
        ends = [(place, False) for place in places]
        ends += [(place, True) for place in places if trails.effect(place)]
        self._bits = {end: 1 << number for number, end in enumerate(ends)}
        self.singles: dict[Ends, End] = {bit: end for end, bit in self._bits.items()}
        self.halves: dict[Ends, tuple[Ends, Ends]] = {}  # Two sets that make up a larger one.
        routes = {place: trails.moves(place, board) for place in places}
        self._unpaid_steps = {place: 2 * len(routes[place]) for place in places}
        self._by_face = {place: self._reaches(place, routes[place]) for place in places}
        wanted = {reach.ends for reaches in self._by_face.values() for reach in reaches}
        for each in sorted(wanted):  # A set comes after all that it holds.
            self._split(each)

    def by_face(self, place: int, budget: Budget) -> list[Reach]:
        budget.spend(self._unpaid_steps.pop(place, 0))
        return self._by_face[place]

    def _reaches(self, place: int, routes: list[Route]) -> list[Reach]:
        exactly: dict[int, set[int]] = {face: set() for face in FACES}
        for route in routes:
            exactly[route.points].add(route.end)
        reaches = []
        within = self._bits[place, False]
        for ends in map(sorted, exactly.values()):
            further = [end for end in ends if not within & self._bits[end, False]]
            bonuses = [end for end in ends if self._trails.effect(end)]
            within |= sum(self._bits[end, False] for end in further)
            earned = sum(self._bits[end, True] for end in bonuses)
            reaches.append(Reach(further, bonuses, within | earned))
        return reaches

    def _split(self, ends: Ends) -> None:
        """Starts from the largest known part, and keeps adding the one that brings the most."""
        parts = [part for part in (*self.halves, *self.singles) if part & ends == part]
        found = max(parts, key=int.bit_count)
        while found != ends:
            gains = [(part & ~found).bit_count() for part in parts]
            part = parts[gains.index(max(gains))]
            self.halves.setdefault(found | part, (found, part))
            found |= part
