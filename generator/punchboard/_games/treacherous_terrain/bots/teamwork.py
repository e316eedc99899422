"""Phase I, played by the very chances that `check` adds up to its `odds`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from punchboard._games.treacherous_terrain.bots.places import STAY, all_trails, move_along, place_of
from punchboard._games.treacherous_terrain.bots.walks import Walks
from punchboard._games.treacherous_terrain.check import Survey, survey
from punchboard._games.treacherous_terrain.engine.actions import Action, Reroll, Step
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._games.treacherous_terrain.odds.playbook import Playbook
from punchboard._games.treacherous_terrain.odds.rolls import FACES
from punchboard._games.treacherous_terrain.odds.rows import Stand
from punchboard._games.treacherous_terrain.rules import DIE_FACES, REROLL, SUPPLY
from punchboard._games.treacherous_terrain.search.situations import raised
from punchboard._games.treacherous_terrain.search.trails import Trails, turned
from punchboard._games.treacherous_terrain.table import Orientation, Table
from punchboard._solve.budget import USUAL_STEPS, Budget, BudgetSpentError

_CHOICES_KEPT = 16_384
_MOVES_KEPT = 4096


class Position(NamedTuple):
    board: Orientation
    place: int
    partner: Stand
    supply: int
    dice: tuple[int, ...]  # Those that are left, in rising order.


# The chance of Phase I, and then, between equal chances, how near the treasure is.
Worth = tuple[int, float]


class Teamwork:
    def __init__(self, table: Table) -> None:
        self._trails = all_trails(table, is_homeward=False)
        self._walks = Walks(self._trails)
        self._best_step = lru_cache(_CHOICES_KEPT)(self._find_best_step)
        self._steps = lru_cache(_MOVES_KEPT)(self._find_steps)

    @cached_property
    def _playbook(self) -> Playbook | None:
        return _playbook_for(self._trails.table)

    def take_turn(self, phase: WayOut) -> Iterator[Action]:
        if held := phase.pawn.bonus:
            position = self._position(phase)
            if use := self._best_use(position, held, self._before_moving, self._before_moving)[1]:
                yield use
        yield self._best_step(self._position(phase))[1]
        if earned := phase.pawn.bonus:
            position = self._position(phase)
            if use := self._best_use(position, earned, self._after_turn, self._holding)[1]:
                yield use

    def _position(self, phase: WayOut) -> Position:
        board, partner = phase.orientation, phase.pawns[1 - phase.mover]
        return Position(
            board,
            place_of(self._trails, phase.pawn, board),
            (place_of(self._trails, partner, board), bool(partner.bonus)),
            phase.supply,
            tuple(sorted(phase.dice)),
        )

    def _find_best_step(self, position: Position) -> tuple[Worth, Step]:
        """Between equals, the lowest die and the shortest move."""
        board, place, partner, supply, dice = position
        choices = []
        for die in dict.fromkeys(dice):
            left = _without(dice, die)
            for end, bonus, step in self._steps(board, place, die):
                after = Position(board, end, partner, supply, left)
                choices.append((self._landing(after, bonus), step))
        return max(choices, key=itemgetter(0))

    def _find_steps(self, board: Orientation, place: int, die: int) -> list[tuple[int, str, Step]]:
        """One way to each place that the die reaches, and one more if it can earn a bonus there."""
        moves = {(place, ""): STAY}
        for route in sorted(self._trails.moves(place, board), key=lambda route: route.points):
            bonus = self._trails.effect(route.end) if route.points == die else ""
            if route.points <= die and (route.end, bonus) not in moves:
                moves[route.end, bonus] = move_along(self._trails, route, board)
        return [(end, bonus, Step(die, move)) for (end, bonus), move in moves.items()]

    def _landing(self, position: Position, bonus: str) -> Worth:
        if not bonus:
            return self._after_turn(position)
        if bonus == SUPPLY:
            amount = self._trails.spaces[position.place].amount
            supply = raised(self._trails.rules, position.supply, amount)
            return self._after_turn(position._replace(supply=supply))
        return self._best_use(position, bonus, self._after_turn, self._holding)[0]

    def _best_use(
        self,
        position: Position,
        bonus: str,
        if_used: Callable[[Position], Worth],
        if_unused: Callable[[Position], Worth],
    ) -> tuple[Worth, Rotation | Reroll | None]:
        choices: list[tuple[Worth, Rotation | Reroll | None]] = [(if_unused(position), None)]
        if bonus == REROLL:
            for die in dict.fromkeys(position.dice):
                others = _without(position.dice, die)
                rolls = (tuple(sorted((*others, face))) for face in FACES)
                worths = [if_used(position._replace(dice=dice)) for dice in rolls]
                choices.append((_mean(worths), Reroll(die)))
        else:
            for rotation in self._trails.rotations(position.place, position.partner[0]):
                board = turned(position.board, rotation)
                if self._playbook is None or board in self._playbook.boards:
                    choices.append((if_used(position._replace(board=board)), rotation))
        return max(choices, key=itemgetter(0))

    def _before_moving(self, position: Position) -> Worth:
        return self._best_step(position)[0]

    def _holding(self, position: Position) -> Worth:
        return self._after_turn(position, is_holding=True)

    def _after_turn(self, position: Position, is_holding: bool = False) -> Worth:
        board, place, partner, supply, dice = position
        nearness = self._walks.nearness(board, place, partner[0], supply)
        if self._playbook is None:
            return 0, nearness
        return self._playbook.chance(board, (place, is_holding), partner, supply, dice), nearness


def _without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def _mean(worths: list[Worth]) -> Worth:
    """Rounded down as the playbook is, which loses nothing where the odds are exact."""
    chances, nearnesses = zip(*worths, strict=True)
    return sum(chances) // DIE_FACES, sum(nearnesses) / DIE_FACES


def _playbook_for(table: Table) -> Playbook | None:
    """The work of `check`, step for step, since its odds depend on the steps that are left."""
    surveys: list[Survey] = []
    for sides in dict.fromkeys((table.backs, ())):
        budget = Budget(USUAL_STEPS)
        try:
            found = survey(Trails(replace(table, backs=sides), budget), budget, keeps_playbook=True)
        except BudgetSpentError:
            continue
        if found is None:
            return None
        surveys.append(found)
        # Otherwise the search for a way home has starved the odds, so go again without it.
        if found.steps_for_odds >= USUAL_STEPS // 2:
            break
    return max(surveys, key=lambda each: each.odds.least).odds.playbook if surveys else None
