"""Random legal choices."""

from collections.abc import Iterator

from punchboard._core.chance import Chance
from punchboard._games.treacherous_terrain.engine.actions import (
    Action,
    Bridge,
    BuySupply,
    Reroll,
    Step,
)
from punchboard._games.treacherous_terrain.engine.phase import Phase
from punchboard._games.treacherous_terrain.engine.race import Race
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.rules import REROLL, ROTATE
from punchboard._games.treacherous_terrain.table import Orientation

_USES_A_BONUS = 0.5  # The chance, each time that it could.
_BUYS = 0.1  # The chance of each kind of purchase, on each turn.


class Wanderers:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def cross(self, phase: WayOut) -> Iterator[Action]:
        yield from self._use_a_bonus(phase)
        yield self._step(phase)
        yield from self._use_a_bonus(phase)

    def pack(self, orientation: Orientation, choices: range) -> int:
        return self._chance.pick(choices)

    def race(self, race: Race) -> Iterator[Action]:
        shops_first = self._chance.happens(0.5)
        if shops_first:
            yield from self._shop(race)
        yield self._step(race)
        if not shops_first:
            yield from self._shop(race)

    def _step(self, phase: Phase) -> Step:
        die = self._chance.pick(sorted(phase.dice))
        return Step(die, self._chance.pick(list(phase.legal_moves(die))))

    def _use_a_bonus(self, phase: WayOut) -> Iterator[Action]:
        if phase.pawn.bonus and self._chance.happens(_USES_A_BONUS):
            yield from self._one_of(self._uses(phase, phase.pawn.bonus))

    def _shop(self, race: Race) -> Iterator[Action]:
        def buys(price: int) -> bool:
            can_pay = race.pawn.is_travelling and race.pawn.treasure >= price
            return can_pay and self._chance.happens(_BUYS)

        if buys(race.rules.reroll_price):
            yield from self._one_of(self._uses(race, REROLL))
        if buys(race.rules.rotate_price):
            yield from self._one_of(self._uses(race, ROTATE))
        if buys(race.rules.bridge_price):
            yield from self._one_of([Bridge(cell) for cell in race.open_lava()])
        if buys(race.rules.supply_price):
            yield BuySupply()

    def _uses(self, phase: Phase, effect: str) -> list[Action]:
        if effect == REROLL:
            return [Reroll(die) for die in sorted(phase.dice)]
        return list(phase.legal_rotations())

    def _one_of(self, actions: list[Action]) -> Iterator[Action]:
        if actions:
            yield self._chance.pick(actions)
