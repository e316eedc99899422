"""Bots that make random legal choices."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from punchboard._core.chance import Chance
from punchboard._games.biomes.engine import deeds, uses
from punchboard._games.biomes.engine import rules as ids
from punchboard._games.biomes.engine.deeds import Deed
from punchboard._games.biomes.engine.pieces import Pawn, Secret
from punchboard._games.biomes.engine.rules import SecretKind
from punchboard._games.biomes.engine.table import Table

T = TypeVar("T")


class Wanderers:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def pick_secret(self, on_offer: Sequence[SecretKind]) -> SecretKind:
        return self._chance.pick(on_offer)

    def pick_site(self, sites: Sequence[T]) -> T:
        return self._chance.pick(sites)

    def order_rolls(self, rolls: Sequence[int]) -> list[int]:
        return self._chance.shuffled(rolls)

    def order_draws(self, draws: Sequence[SecretKind]) -> list[SecretKind]:
        return self._chance.shuffled(draws)

    def decide(self, table: Table, pawn: Pawn) -> Deed | None:
        """The kind comes first, or else a Teleport's many targets would crowd out the rest."""
        if pawn.actions_left:
            for ideas in self._chance.shuffled(_KINDS_OF_DEED):
                for deed in self._chance.shuffled(ideas(table, pawn)):
                    if deeds.is_legal(table, pawn, deed):
                        return deed
        return None


def _moves(table: Table, pawn: Pawn) -> list[Deed]:
    rides = [deeds.Ride(end) for start, end in table.routes if start == pawn.spot]
    return [*map(deeds.Move, table.land.passable_beside(pawn.spot)), *rides]


def _explorations(table: Table, pawn: Pawn) -> list[Deed]:
    return [*map(deeds.Explore, table.land.explorable(pawn.spot, pawn.gear.reach))]


def _dealings(table: Table, pawn: Pawn) -> list[Deed]:
    return [
        deeds.Discover(),
        *map(deeds.PickUp, table.seen_here(pawn)),
        *map(deeds.Place, pawn.pack),
        *(deeds.Ransom(other) for other in table.pawns if other.captive_rounds),
    ]


def _uses(table: Table, pawn: Pawn) -> list[Deed]:
    return [use for secret in table.at_hand(pawn) for use in _uses_of(table, secret)]


def _uses_of(table: Table, secret: Secret) -> list[Deed]:
    camps, tiles = table.camps, table.land.tiles
    match secret.kind.id:
        case ids.SUPPLY:
            return [uses.Consume(secret)]
        case ids.FARM_KIT | ids.BLACKSMITH_KIT:
            return [uses.Build(secret, camp) for camp in camps]
        case ids.CAMP_KIT:
            return [uses.PitchCamp(secret)]
        case ids.CARAVAN_KIT:
            return [uses.OpenRoute(secret, one, two) for one in camps for two in camps if one < two]
        case ids.TOOLS:
            return [uses.Repair(secret, patient) for patient in (None, *table.pawns)]
        case ids.CLAIRVOYANCE:
            return [uses.Look(secret, spot) for spot in (None, *tiles)]
        case ids.FORESIGHT:
            return [uses.ForeseeRolls(secret), uses.ForeseeDraws(secret)]
        case ids.TELEPORT:
            return [uses.Teleport(secret, spot) for spot in tiles]
    return [uses.Wear(secret), uses.Wear(secret, is_shared=True)]


_KINDS_OF_DEED: tuple[Callable[[Table, Pawn], list[Deed]], ...] = (
    _moves,
    _explorations,
    _dealings,
    _uses,
)
