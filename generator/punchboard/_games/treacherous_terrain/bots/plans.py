"""The few good ways for a pawn to spend the dice that it will get in this round of the race."""

from functools import lru_cache
from typing import NamedTuple

from punchboard._games.treacherous_terrain.bots.forecasts import HOME, Forecast, Forecasts, Lay
from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Route, stay, turned

_KEPT = 16_384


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
        """The best plan that is free, and then each dearer one that leaves less to do."""
        if place == ARRIVED:
            return [Plan(0, 0, 0, 0, HOME, None, stay(place))]
        return self._plans(self._forecasts.ahead(lay, place), place, dice, fixed_tile)

    def _find(
        self, lay: Lay, place: int, dice: tuple[int, ...], fixed_tile: int | None
    ) -> list[Plan]:
        forecasts = self._forecasts
        if not dice:
            forecast = forecasts.of(lay, place)
            return [Plan(forecast.cost, 0, 0, 0, forecast, None, stay(place))]

        by_price: dict[int, Plan] = {}
        rotations = [each for each in forecasts.rotations(place) if each.tile != fixed_tile]
        for rotation in (None, *rotations):
            fee = forecasts.trails.rules.rotate_price if rotation else 0
            during = Lay(turned(lay.orientation, rotation), lay.bridges)
            for route in (stay(place), *forecasts.onward(during.orientation, place)):
                if route.points > dice[0]:
                    break
                now = fee + forecasts.price_of(route, during)
                for rest in self.of(during, route.end, dice[1:]):
                    cost, price = now + forecasts.turn_price + rest.cost, now + rest.price
                    if price not in by_price or cost < by_price[price].cost:
                        fees, turns = fee + rest.fees, 1 + rest.turns
                        by_price[price] = Plan(
                            cost, price, fees, turns, rest.forecast, rotation, route
                        )

        plans = [by_price.pop(0)]
        for price, plan in sorted(by_price.items()):
            if plan.cost - price < plans[-1].cost - plans[-1].price:
                plans.append(plan)
        return plans
