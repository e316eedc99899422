"""The markers for a sketch: eruption tokens that matter, a second start, and equipment."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._games.fuji.course import Course, timetable
from punchboard._games.fuji.generator.recipes import RECIPES
from punchboard._games.fuji.generator.sketch import Sketch
from punchboard._games.fuji.generator.supply import Supply
from punchboard._games.fuji.generator.terrain import touching
from punchboard._games.fuji.generator.walks import Walks
from punchboard._games.fuji.rating import difficulty_of
from punchboard._games.fuji.setup_rules import MOST_PLAYERS
from punchboard._games.fuji.table import GRID, Table
from punchboard._games.fuji.trials import Trials
from punchboard._model.scenario import Difficulty
from punchboard._solve.budget import Budget

_TOKEN_TRIES = 6  # For each sketch.
_EARLY_STEPS = 2  # From the trail's first card.
_LEAST_EQUIPMENT = 2


@frozen
class Markers:
    second_start: Cell | None
    eruption: tuple[Cell, ...]
    equipment: tuple[Cell, ...]


@frozen(kw_only=True)
class Placer:
    """Unless it is strict, a map need offer no choice, nor be as hard for one group as another."""

    sketch: Sketch
    walks: Walks
    supply: Supply
    is_strict: bool
    chance: Chance
    budget: Budget

    def markers(self, aim: Difficulty) -> Markers | None:
        for tokens in islice(self._token_places(aim), _TOKEN_TRIES):
            second_start = self._second_start(tokens)
            if self.supply.has_second_start and second_start is None:
                continue
            tables = [self._table(each, tokens, second_start) for each in self.supply.player_counts]
            equipment = self._equipment_places(tables[0], {*tokens, second_start})
            if equipment is not None and self._suits(tables, aim):
                return Markers(second_start, tokens, equipment)
        return None

    def _token_places(self, aim: Difficulty) -> Iterator[tuple[Cell, ...]]:
        walks = self.walks
        # A token at the village's gate would go off when it could hardly hurt.
        cells = [
            cell
            for cell in self.sketch.terrain.landscape
            if cell != self.sketch.start and walks.to_village[cell] > 1
        ]
        for tokens in self.chance.shuffled(combinations(cells, self.supply.eruptions)):
            if (not self.is_strict or self._lie_well(tokens, aim)) and walks.each_matters(tokens):
                yield tokens

    def _lie_well(self, tokens: tuple[Cell, ...], aim: Difficulty) -> bool:
        """Apart from each other, and with a way round at least one."""
        if not tokens:
            return True
        nearest = min(GRID.distance(self.sketch.terrain.trail[0], token) for token in tokens)
        if RECIPES[aim].needs_early_token and nearest > _EARLY_STEPS:
            return False
        are_apart = all(GRID.distance(*pair) > 1 for pair in combinations(tokens, 2))
        return are_apart and any(self.walks.detour_round([token]) is not None for token in tokens)

    def _second_start(self, tokens: tuple[Cell, ...]) -> Cell | None:
        free = set(self.sketch.terrain.landscape).difference(tokens)
        beside = touching(self.sketch.start, free)
        return self.chance.pick(beside) if beside and self.supply.has_second_start else None

    def _table(self, players: int, tokens: tuple[Cell, ...], second_start: Cell | None) -> Table:
        terrain, is_full = self.sketch.terrain, players == MOST_PLAYERS
        villages = frozenset(terrain.village + (terrain.extra_village if is_full else []))
        return Table(
            volcanoes=frozenset(terrain.crater[:1]),
            walkable=villages.union(terrain.landscape),
            burnable=frozenset(terrain.crater[1:] + terrain.landscape),
            villages=villages,
            tokens=dict.fromkeys(tokens, 1),
            requirements={},
            starts=(self.sketch.start, *([second_start] if second_start and is_full else [])),
            meeples=players,
            move_range=self.supply.move_range,
        )

    def _suits(self, tables: list[Table], aim: Difficulty) -> bool:
        if self.is_strict:
            return all(self._meets(table, aim) for table in tables)
        return all(
            (slack := self._slack(table))
            and (table.meeples != self.supply.rated_players or difficulty_of(slack) == aim)
            for table in tables
        )

    def _meets(self, table: Table, aim: Difficulty) -> bool:
        """Tokens that force no detour must at least cost slack."""
        slack = self._slack(table)
        if not slack or difficulty_of(slack) != aim:
            return False
        if not table.tokens or any(self.walks.detour_round([each]) for each in table.tokens):
            return True
        return self._slack(replace(table, tokens={})) > slack

    def _slack(self, table: Table) -> int:
        """A map that cannot be won has 0 too. Neither is worth an evening."""
        trials, flips_at = Trials(self.budget), timetable(table)
        most = min(flips_at[start] for start in table.starts) - 1
        levels = range(most, 0, -1)
        return next((level for level in levels if trials.win(table, table.villages, level)), 0)

    def _equipment_places(self, table: Table, taken: set[Cell | None]) -> tuple[Cell, ...] | None:
        """Every dead end and longer fork needs some, or there would be no reason to go there."""
        sketch, terrain = self.sketch, self.sketch.terrain
        tempting = [cell for cell in self._safe_detours(table) if cell not in taken]
        lonely = [spur[-1:] for spur in terrain.spurs if sketch.start not in spur]
        lonely += [fork[1:-1] for fork in terrain.forks if self.walks.detour_to(fork[1])]
        places: list[Cell] = []
        for cells in lonely[: sketch.equipment]:
            if suitable := [cell for cell in cells if cell in tempting]:
                apart = [cell for cell in suitable if not touching(cell, places)]
                places.append(self.chance.pick(apart or suitable))
            elif self.is_strict:
                return None
        for cell in self.chance.shuffled(tempting):
            if len(places) < sketch.equipment and not (cell in places or touching(cell, places)):
                places.append(cell)
        if self.is_strict and len(places) < min(sketch.equipment, _LEAST_EQUIPMENT):
            return None
        return tuple(places)

    def _safe_detours(self, table: Table) -> Iterator[Cell]:
        """Side cards off every shortest way, where a meeple can stop and still outrun lava."""
        course = Course(table, table.villages, self.budget)
        deadlines = course.deadlines(course.all_tokens)
        for cell in self.sketch.terrain.sides:
            moves = -(-self.walks.from_start[cell] // table.move_range)
            is_in_time = moves + len(table.tokens) <= deadlines[course.number[cell]]
            if is_in_time and self.walks.detour_to(cell):
                yield cell
