"""When to fight, rest or go home, so as to bank some gold in the fewest actions on average.

Health follows the cards' true odds. Gold is counted in fights, as if each paid the level's mean.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from punchboard._games.traps_and_treasures.bots.odds import DEAD, Odds, odds_on
from punchboard._games.traps_and_treasures.table import Table
from punchboard._games.traps_and_treasures.treasures import TreasureCard

GO_HOME = "home"

_MOST_FIGHTS = 40  # A goal that is further off makes no difference to the trip in hand.
_LONGEST_TRIP = 30
_FURTHEST = 30  # Moves from home.
_MOST_PASSES = 50
_CLOSE_ENOUGH = 0.05  # Actions.

Advice = list[dict[int, str]]  # By the fights done on this trip, and then by health.


class Trips:
    """To one hunting ground: a level, at some distance from home."""

    def __init__(self, table: Table, odds: Odds, distance: int) -> None:
        self._table = table
        self._odds = odds
        self._walk = distance * table.costs["move"]
        # Both by the fights that are still needed on leaving home.
        self._actions = [0.0]
        self._advice: list[Advice] = [[]]

    def actions_to_bank(self, gold: int) -> float:
        """Starting from home."""
        fights = self._fights_for(gold)
        planned = min(fights, _MOST_FIGHTS)
        self._plan_up_to(planned)
        return self._actions[planned] * fights / planned

    def advice(self, health: int, at_risk: int, lacking: int) -> str:
        """`at_risk` is the gold that a death would cost, and `lacking` what is still to be won."""
        done = max(round(at_risk / self._odds.gold), health < self._table.max_health)
        if done >= _LONGEST_TRIP:
            return GO_HOME
        fights = min(done + self._fights_for(lacking), _MOST_FIGHTS)
        self._plan_up_to(fights)
        return self._advice[fights][done][health]

    def _fights_for(self, gold: int) -> int:
        return max(1, math.ceil(gold / self._odds.gold))

    def _plan_up_to(self, fights: int) -> None:
        """A death starts the same task again, so each answer is refined until it gives itself."""
        while len(self._actions) <= fights:
            last_two = self._actions[-2:]
            guess = 2 * last_two[-1] - last_two[0]
            for _ in range(_MOST_PASSES):
                actions, advice = self._best_trip(len(self._actions), after_death=guess)
                if abs(actions - guess) < _CLOSE_ENOUGH:
                    break
                guess = actions
            self._actions.append(actions)
            self._advice.append(advice)

    def _best_trip(self, fights: int, after_death: float) -> tuple[float, Advice]:
        """Worked backwards from the trip's last fight."""
        table, odds = self._table, self._odds
        healths = range(table.max_health, DEAD, -1)
        longest = min(fights, _LONGEST_TRIP)
        actions_lost_by_dying = (table.actions - 1) / 2
        later = dict.fromkeys(healths, self._by_going_home(fights - longest))
        advice: Advice = [{} for _ in range(longest)]
        for done in reversed(range(longest)):
            later[DEAD] = actions_lost_by_dying + after_death
            now: dict[int, float] = {}
            for health in healths:
                results = odds.health_after[health].items()
                ways = {"fight": odds.actions + sum(share * later[left] for left, share in results)}
                rested = min(table.max_health, health + table.rest_heals)
                if done:
                    ways[GO_HOME] = self._by_going_home(fights - done)
                if rested > health:
                    ways["rest"] = table.costs["rest"] + now[rested]
                best = min(ways, key=ways.__getitem__)
                advice[done][health], now[health] = best, ways[best]
            later = now
        return self._walk + later[table.max_health], advice

    def _by_going_home(self, fights_left: int) -> float:
        return self._walk + self._table.costs["rest"] + self._actions[fights_left]


class Almanac:
    """The odds and trips for one table. Each is worked out when a bot first asks for it."""

    def __init__(self, table: Table, treasures: Sequence[TreasureCard]) -> None:
        self.odds = lru_cache(table.levels)(lambda level: odds_on(table, treasures, level))
        self._trips = lru_cache(256)(lambda level, moves: Trips(table, self.odds(level), moves))

    def trips(self, level: int, distance: int) -> Trips:
        """The level must be one that pays."""
        return self._trips(level, min(distance, _FURTHEST))
