"""Why a legal setup cannot be won, and what would mend it. Each claim rests on a search."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed, ordinal
from punchboard._games.fuji.course import CARD_COST, NEVER, timetable
from punchboard._games.fuji.table import GRID, Table
from punchboard._games.fuji.trials import Trials
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.graph import steps_from

_STARTS_TRIED = 8
_GENERAL_MEND = "Shorten the trail, or lengthen the lava's way to it"


def explain_loss(table: Table, trials: Trials, budget: Budget) -> Remark:
    """The verdict is already proved, so a spent budget only makes the reason less exact."""
    try:
        return _Inquest(table, trials, budget).remark()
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
    def __init__(self, table: Table, trials: Trials, budget: Budget) -> None:
        self._trials = trials
        self._table = table
        self._budget = budget
        self._flips_at = timetable(table)
        self._refuge = cache(self._find_refuge)

    def remark(self) -> Remark:
        calm = replace(self._table, tokens={})
        if self._table.tokens and self._is_winnable(calm):
            return self._blame_tokens()
        unbarred = replace(calm, barred=frozenset())
        if calm.barred and self._is_winnable(unbarred):
            return self._blame_barred_cards(calm)
        stop = self._bottleneck(unbarred)
        them = "it" if len(stop.cards) == 1 else "them"
        failure = f"cannot pass {them} before round {stop.level + 1}"
        if stop.is_last_village:
            failure = "cannot reach the village by then"
        reason = f"lava reaches {listed(stop.cards)} in round {stop.level}; {stop.player} {failure}"
        return Remark("lava", f"{reason}. {self._mend()}", stop.cards)

    def _blame_barred_cards(self, calm: Table) -> Remark:
        culprits = calm.barred
        for cell in sorted(calm.barred):
            if not self._is_winnable(replace(calm, barred=culprits - {cell})):
                culprits -= {cell}
        cells = tuple(sorted(culprits))
        return Remark(
            "impossible-requirement",
            f"no roll meets the requirement on {listed(cells)}, and the group cannot win without "
            "ending a move there. Give it a requirement that a die can show",
            cells,
        )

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
        # Refuges shrink as the lava rises, so once one is out of reach, all later ones are.
        levels = range(1, max(self._flips_at.values()))
        level = 1 + bisect_left(
            levels, True, key=lambda level: not self._trials.win(table, self._refuge(level))
        )
        refuge = self._refuge(level)
        escapers = self._most_to_reach(table, refuge or table.villages)
        player = f"the {ordinal(escapers + 1)} player" if escapers else "even the first player"
        return _Bottleneck(level, self._gate(level, refuge), player, is_last_village=not refuge)

    def _most_to_reach(self, table: Table, goals: frozenset[Cell]) -> int:
        """How many can reach goals that the whole group cannot, with the others left out."""
        for size in range(1, table.meeples):
            if not self._trials.can_some_win(table, goals, size):
                return size - 1
        return table.meeples - 1

    def _find_refuge(self, level: int) -> frozenset[Cell]:
        """The cards that still lead to a village after `level` eruptions."""
        self._budget.spend(CARD_COST * len(self._table.walkable))
        standing = {c for c in self._table.walkable if self._flips_at.get(c, NEVER) > level}
        return frozenset(steps_from(standing & self._table.villages, standing, GRID))

    def _gate(self, level: int, refuge: frozenset[Cell]) -> tuple[Cell, ...]:
        """The last ways from the start into the refuge, which eruption `level` closes."""
        outside = self._table.walkable - refuge
        behind = steps_from(outside.intersection(self._table.starts), outside, GRID)
        closing = sorted(
            c for c in self._refuge(level - 1) - refuge if self._flips_at.get(c) == level
        )
        on_the_way = [cell for cell in closing if cell in behind]
        doors = [cell for cell in on_the_way if not refuge.isdisjoint(GRID.neighbours(cell))]
        villages = [cell for cell in on_the_way if cell in self._table.villages]
        flipped = sorted(cell for cell, flips_at in self._flips_at.items() if flips_at == level)
        return tuple(doors or villages or on_the_way or closing or flipped)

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
        for delay in range(1, len(table.walkable) + 1):
            if self._trials.win(table, table.villages, level=-delay):
                yield f"if the lava has {counted(delay, 'more card')} to cross before the trail"
                return

    def _is_winnable(self, table: Table) -> bool:
        return self._trials.win(table, table.villages) is not None
