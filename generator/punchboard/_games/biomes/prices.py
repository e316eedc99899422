"""The mean actions that a quest's key takes, worked out from the numbers on its board.

Deadlines are left out. A supply costs the actions that it would have given, and an injury the
actions of the turns that it misses. Fractions keep the sums the same on every machine.
"""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction

from punchboard._core.diagnostics import BadValueError
from punchboard._games.biomes.ground import grouped_constant
from punchboard._games.biomes.quests import ANY_TERRAIN, Quest
from punchboard._model import values
from punchboard._model.layout import Layout
from punchboard._model.values import Raw

_MEAN_ROLL = Fraction(7, 2)
# Far more than a board has room for. It keeps the sums short.
_LONGEST_TRACK = 50


def prices_of(quests: Iterable[Quest], layout: Layout) -> dict[str, Fraction | None]:
    """By id, for the layout's players. None is for a quest that cannot be won."""
    prices = _Prices(layout)
    return {quest.id: prices.of(quest) for quest in quests}


class _Prices:
    def __init__(self, layout: Layout) -> None:
        self._game = layout.game
        self._players = layout.players or layout.game.players.least
        turn = layout.game.constants.read("actions", values.whole_number(), 3)
        self._supply = max(Fraction(0), turn - self._cost("use"))
        cool_down = Fraction(grouped_constant(layout.game, "cool_downs", "injury", 0))
        self._injury = turn * cool_down / _MEAN_ROLL

    def of(self, quest: Quest) -> Fraction | None:
        """Its fields tell its kind, so that new quests get a price."""
        rolls = _texts(quest, "rolls")
        if "allies" in rolls or "killers" in rolls:
            return self._war(quest, rolls)
        if "win" in rolls or "injured" in rolls:
            return self._fight(quest, rolls)
        if _number(quest, "full_health"):
            return self._repairs(quest)
        if _texts(quest, "rewards"):
            return self._rescue(quest, rolls)
        if rolls:
            return self._plunder(quest, rolls)
        return self._hunt(quest)

    def _cost(self, action: str) -> Fraction:
        return Fraction(grouped_constant(self._game, "costs", action, 1))

    def _war(self, quest: Quest, rolls: tuple[str, ...]) -> Fraction | None:
        """Every battle is boosted, and the price is for each war that is won."""
        boost: Mapping[str, Raw] = quest.fields.read("boost", _mapping, {})
        bonus, supplies = (_entry(quest, "boost", boost, name) for name in ("bonus", "supplies"))
        chance = _share(_raised(rolls, bonus), "allies")
        if not chance:
            return None
        if health := _track(quest, "health"):
            battles, won = _first_to(health, chance)
        else:
            to_win, to_lose = (_track(quest, f"steps_to_{end}") or 1 for end in ("win", "lose"))
            battles, won = _tug(to_win, to_lose, chance)
        return battles * (self._cost("interact") + supplies * self._supply) / won

    def _fight(self, quest: Quest, rolls: tuple[str, ...]) -> Fraction | None:
        """With the party that makes it cheapest."""
        prices = []
        for party in range(1, min(self._players, _track(quest, "most_fighters") or 1) + 1):
            results = _raised(rolls, (party - 1) * _number(quest, "fighter_bonus"))
            attack = self._cost("interact") + party * self._injury * _share(results, "injured")
            if chance := _share(results, "win"):
                prices.append(attack / chance)
        return min(prices, default=None)

    def _repairs(self, quest: Quest) -> Fraction | None:
        """With supplies if they will do, as the first farm makes no tools."""
        ways: list[Mapping[str, Raw]] = quest.fields.read("repairs", _mappings, [])
        missing = max(0, _number(quest, "full_health") - _number(quest, "health"))
        prices = [
            math.ceil(Fraction(missing, gain))
            * (self._cost("interact") + _entry(quest, "repairs", way, "pay") * self._supply)
            for way in [way for way in ways if way.get("with") == "supply"] or ways
            if (gain := _entry(quest, "repairs", way, "gain"))
        ]
        return min(prices, default=None)

    def _rescue(self, quest: Quest, rolls: tuple[str, ...]) -> Fraction | None:
        """Each priest is lifted, carried one step and set down, until one gives the key."""
        rewards, chance = _texts(quest, "rewards"), _share(rolls, "found")
        if "key" not in rewards or not chance:
            return None
        round_trip = 2 * (self._cost("handle") + self._cost("move"))
        carrying = (rewards.index("key") + 1) * round_trip - self._cost("move")
        return self._cost("interact") / chance + carrying

    def _plunder(self, quest: Quest, rolls: tuple[str, ...]) -> Fraction | None:
        if not (chance := _share(rolls, "key")):
            return None
        one_try = _number(quest, "cost") or self._cost("interact")
        return _number(quest, "distance") * self._cost("move") + one_try / chance

    def _hunt(self, quest: Quest) -> Fraction:
        """The cells short of the ring are explored and entered, and then half of the hidden."""
        on_the_way = max(0, _number(quest, "distance") - 2)
        tried = Fraction(quest.pieces[ANY_TERRAIN] + 2, 2)
        return (on_the_way + tried) * (self._cost("explore") + self._cost("move"))


def _first_to(wins: int, chance: Fraction) -> tuple[Fraction, Fraction]:
    """The mean battles until a side has won so many, and the chance that the allies do."""
    battles = won = Fraction(0)
    for losses in range(wins):
        orders = math.comb(wins - 1 + losses, losses)
        allies = orders * chance**wins * (1 - chance) ** losses
        killers = orders * (1 - chance) ** wins * chance**losses
        battles += (wins + losses) * (allies + killers)
        won += allies
    return battles, won


def _tug(to_win: int, to_lose: int, chance: Fraction) -> tuple[Fraction, Fraction]:
    """The same for a front that moves either way, which is the gambler's ruin."""
    length, odds = to_win + to_lose, (1 - chance) / chance
    if odds == 1:
        return Fraction(to_win * to_lose), Fraction(to_lose, length)
    won = (1 - odds**to_lose) / (1 - odds**length)
    return (length * won - to_lose) / (2 * chance - 1), won


def _raised(rolls: tuple[str, ...], bonus: int) -> tuple[str, ...]:
    """Each face takes the result of a higher one, except that a 1 stays as it is."""
    last = len(rolls) - 1
    return (rolls[0], *(rolls[min(last, face + bonus)] for face in range(1, len(rolls))))


def _share(rolls: tuple[str, ...], result: str) -> Fraction:
    return Fraction(rolls.count(result), len(rolls) or 1)


def _texts(quest: Quest, name: str) -> tuple[str, ...]:
    return quest.fields.read(name, values.texts, ())


def _number(quest: Quest, name: str) -> int:
    return quest.fields.read(name, values.whole_number(), 0)


def _track(quest: Quest, name: str) -> int:
    return min(_LONGEST_TRACK, _number(quest, name))


def _entry(quest: Quest, field: str, mapping: Mapping[str, Raw], name: str) -> int:
    """It is read through its field, so that a fault is reported on that line."""
    return quest.fields.read(field, lambda _: values.whole_number()(mapping.get(name, "0")), 0)


def _mapping(raw: Raw) -> Mapping[str, Raw]:
    if not isinstance(raw, Mapping):
        raise BadValueError("give names with their values, in braces")
    return raw


def _mappings(raw: Raw) -> list[Mapping[str, Raw]]:
    return [_mapping(each) for each in (raw if isinstance(raw, tuple) else (raw,))]
