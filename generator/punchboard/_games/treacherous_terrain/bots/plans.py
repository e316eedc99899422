"""The few good ways for a pawn to spend the dice that it will get in this round of the race."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from punchboard._games.treacherous_terrain.bots.forecasts import HOME, Forecast, Forecasts, Lay
from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Route, stay, turned

_KEPT = 32_768
_DECIMALS = 6  # Costs that agree this far are the same sum in another order.


class Plan(NamedTuple):
    cost: float  # All the way home, as in a forecast.
    price: int  # The treasure that it takes in this round.
    fees: int  # The part of that which goes to the pot.
    turns: int  # In this round.
    forecast: Forecast  # From where the round leaves the pawn.
    rotation: Rotation | None  # It begins with this, and then the route.
    route: Route


class Plans:
    def __init__(self, forecasts: Forecasts) -> None:
        self._forecasts = forecasts
        self._plans = lru_cache(_KEPT)(self._find)

    def of(
        self, lay: Lay, place: int, dice: tuple[int, ...], fixed_tile: int | None = None
    ) -> list[Plan]:
        """Those that no other beats in every way, so one of them is free."""
        if place == ARRIVED:
            return [Plan(0, 0, 0, 0, HOME, None, stay(place))]
        return self._plans(self._forecasts.ahead(lay, place), place, dice, fixed_tile)

    def _find(
        self, lay: Lay, place: int, dice: tuple[int, ...], fixed_tile: int | None
    ) -> list[Plan]:
        if not dice:
            forecast = self._forecasts.of(lay, place)
            return [Plan(forecast.cost, 0, 0, 0, forecast, None, stay(place))]

        plans: list[Plan] = []
        for _, plan in sorted(self._ranked(lay, place, dice, fixed_tile), key=itemgetter(0)):
            if not any(_is_as_good(other, plan) for other in plans):
                plans = [other for other in plans if not _is_as_good(plan, other)] + [plan]
        return plans

    def _ranked(
        self, lay: Lay, place: int, dice: tuple[int, ...], fixed_tile: int | None
    ) -> Iterator[tuple[tuple[float, int, float], Plan]]:
        """Between plans that cost alike, it is better to pay late and to move early."""
        forecasts = self._forecasts
        rotations = [each for each in forecasts.rotations(place) if each.tile != fixed_tile]
        for rotation in (None, *rotations):
            fee = forecasts.trails.rules.rotate_price if rotation else 0
            during = Lay(turned(lay.orientation, rotation), lay.bridges)
            for route in (stay(place), *forecasts.onward(during.orientation, place)):
                if route.points > dice[0]:
                    break
                paid_now = fee + forecasts.price_of(route, during)
                left_now = forecasts.of(during, route.end).cost
                for rest in self.of(during, route.end, dice[1:]):
                    plan = Plan(
                        cost=paid_now + forecasts.turn_price + rest.cost,
                        price=paid_now + rest.price,
                        fees=fee + rest.fees,
                        turns=1 + rest.turns,
                        forecast=rest.forecast,
                        rotation=rotation,
                        route=route,
                    )
                    yield (round(plan.cost, _DECIMALS), paid_now, left_now), plan


def _is_as_good(plan: Plan, other: Plan) -> bool:
    """Fees may come back with the pot, but bridges never do."""
    return (
        plan.price <= other.price
        and plan.price - plan.fees <= other.price - other.fees
        and round(plan.cost - plan.price, _DECIMALS) <= round(other.cost - other.price, _DECIMALS)
    )
