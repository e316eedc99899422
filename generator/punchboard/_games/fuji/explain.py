"""Why a legal setup cannot be won, and what would mend it. Each claim rests on a search."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed, ordinal
from punchboard._games.fuji.course import NEVER, Course, timetable
from punchboard._games.fuji.search import Search
from punchboard._games.fuji.setup_rules import roomy_seatings
from punchboard._games.fuji.table import GRID, Table
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.graph import steps_from

_STARTS_TRIED = 8
_GENERAL_MEND = "Shorten the trail, or lengthen the lava's way to it"


def explain_loss(table: Table, budget: Budget) -> Remark:
    """The verdict is already proved, so a spent budget only makes the reason less exact."""
    try:
        return _Inquest(table, budget).remark()
    except BudgetSpentError:
        message = f"in every line of play, lava catches or cuts off a player. {_GENERAL_MEND}"
        return Remark("lava", message, table.starts)


class _Bottleneck(NamedTuple):
    """The first eruption that the group cannot outrun, the cards it takes, and who is left."""

    level: int
    cards: tuple[Cell, ...]
    player: str
    is_last_village: bool


def _without(table: Table, token: Cell) -> Table:
    return replace(table, tokens={cell: n for cell, n in table.tokens.items() if cell != token})


class _Inquest:
    def __init__(self, table: Table, budget: Budget) -> None:
        self._table = table
        self._budget = budget
        self._flips_at = timetable(table)

    def remark(self) -> Remark:
        calm = replace(self._table, tokens={})
        if self._table.tokens and self._is_winnable(calm):
            return self._blame_tokens()
        stop = self._bottleneck(calm)
        them = "it" if len(stop.cards) == 1 else "them"
        failure = f"cannot pass {them} before round {stop.level + 1}"
        if stop.is_last_village:
            failure = "cannot reach the village by then"
        reason = f"lava reaches {listed(stop.cards)} in round {stop.level}; {stop.player} {failure}"
        return Remark("lava", f"{reason}. {self._mend()}", stop.cards)

    def _blame_tokens(self) -> Remark:
        table = culprits = self._table
        decisive = [cell for cell in table.tokens if self._is_winnable(_without(table, cell))]
        for cell in [cell for cell in table.tokens if cell not in decisive]:
            fewer = _without(culprits, cell)
            # Dropping the first is already known to leave the map lost.
            if culprits is table or not self._is_winnable(fewer):
                culprits = fewer

        stop = self._bottleneck(culprits)
        tokens = tuple(culprits.tokens)
        cause = f"the eruption tokens on {listed(tokens)} hurry"
        if len(tokens) == 1:
            cause = f"the eruption token on {tokens[0]} hurries"
        failure = "cannot reach the village" if stop.is_last_village else "cannot get past"
        mend = f"the token on {listed(decisive, 'or')}" if decisive else "any tokens"
        return Remark(
            "eruption",
            f"{cause} the lava, which reaches {listed(stop.cards)} with the {ordinal(stop.level)} "
            f"eruption; {stop.player} {failure} in time. Without {mend} the map can be won",
            tuple(dict.fromkeys((*stop.cards, *tokens))),
        )

    def _bottleneck(self, table: Table) -> _Bottleneck:
        everyone = range(table.meeples)
        for level in range(1, max(self._flips_at.values()) + 1):
            refuge = self._refuge(level)
            if not self._can_reach(table, refuge, everyone):
                break
        goals = refuge or table.villages
        groups = (group for group in self._smaller_groups() if self._can_reach(table, goals, group))
        escapers = max(map(len, groups), default=0)
        player = f"the {ordinal(escapers + 1)} player" if escapers else "even the first player"
        return _Bottleneck(level, self._gate(level, refuge), player, is_last_village=not refuge)

    def _smaller_groups(self) -> Iterator[tuple[int, ...]]:
        for size in range(1, self._table.meeples):
            yield from combinations(range(self._table.meeples), size)

    def _refuge(self, level: int) -> set[Cell]:
        """The cards that still lead to a village after `level` eruptions."""
        standing = {c for c in self._table.walkable if self._flips_at.get(c, NEVER) > level}
        return set(steps_from(standing & self._table.villages, standing, GRID))

    def _gate(self, level: int, refuge: set[Cell]) -> tuple[Cell, ...]:
        """The last ways from the start into the refuge, which eruption `level` closes."""
        outside = self._table.walkable - refuge
        behind = steps_from(outside.intersection(self._table.starts), outside, GRID)
        closing = sorted(
            c for c in self._refuge(level - 1) - refuge if self._flips_at.get(c) == level
        )
        on_the_way = [cell for cell in closing if cell in behind]
        doors = [cell for cell in on_the_way if not refuge.isdisjoint(GRID.neighbours(cell))]
        villages = [cell for cell in on_the_way if cell in self._table.villages]
        return tuple(doors or villages or on_the_way or closing)

    def _mend(self) -> str:
        try:
            changes = [*self._better_start(), *self._later_lava()]
        except BudgetSpentError:
            changes = []
        return f"The map can be won {', or '.join(changes)}" if changes else _GENERAL_MEND

    def _better_start(self) -> Iterator[str]:
        table = self._table
        landscape = table.walkable - table.villages
        to_village = steps_from(table.villages, table.walkable, GRID)
        for index, start in enumerate(table.starts):
            nearby = steps_from([start], landscape, GRID)
            onward = [cell for cell in nearby if to_village.get(cell, NEVER) < to_village[start]]
            for cell in onward[:_STARTS_TRIED]:
                starts = (*table.starts[:index], cell, *table.starts[index + 1 :])
                if self._is_winnable(replace(table, starts=starts)):
                    yield f"with {('start', 'start2')[index]} on {cell}"
                    return

    def _later_lava(self) -> Iterator[str]:
        table = self._table
        search = Search(Course(table, table.villages, self._budget), table.neighbours, self._budget)
        for delay in range(1, len(table.walkable) + 1):
            if search.run(roomy_seatings(table), level=-delay):
                yield f"if the lava has {counted(delay, 'more card')} to cross before the trail"
                return

    def _is_winnable(self, table: Table) -> bool:
        return self._can_reach(table, table.villages, range(table.meeples))

    def _can_reach(self, table: Table, goals: Collection[Cell], seats: Sequence[int]) -> bool:
        """Whether the players in `seats` can all stand on goal cards, with the others left out."""
        neighbours = [
            frozenset(seats.index(other) for other in table.neighbours[seat] if other in seats)
            for seat in seats
        ]
        seatings = [tuple(starts[seat] for seat in seats) for starts in roomy_seatings(table)]
        search = Search(Course(table, goals, self._budget), neighbours, self._budget)
        return search.run(seatings) is not None
