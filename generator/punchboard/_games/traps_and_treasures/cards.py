"""The monster and treasure cards, read from the fields that they are printed from."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from punchboard._core.diagnostics import BadValueError, Location
from punchboard._core.frozen import frozen
from punchboard._core.words import quoted
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.values import Raw

DIE_FACES = 6

_TERM = re.compile(r"([+-]?[0-9]{1,7})\s+(gold|health|treasure|action)")


@frozen
class Stakes:
    """What a roll does to gold and health. Gains come first, so they are kept apart from losses."""

    gold_won: int = 0
    gold_lost: int = 0
    health_won: int = 0
    health_lost: int = 0
    kills: bool = False

    @property
    def net_gold(self) -> int:
        return self.gold_won - self.gold_lost


@frozen
class Outcome:
    text: str
    stakes: Stakes
    treasures: int = 0
    actions: int = 0


@frozen
class Foe:
    """One level of a monster card."""

    name: str
    rolls: tuple[Outcome, ...]


@frozen
class MonsterCard:
    name: str  # No two cards share one.
    copies: int
    levels: tuple[Foe, ...]
    location: Location


@frozen
class Treasure:
    name: str
    effect: str


def read_monsters(game: Game) -> tuple[MonsterCard, ...]:
    cards = []
    seen: Counter[str] = Counter()
    for item in game.component("monsters").items:
        seen[item.id] += 1
        name = item.id if seen[item.id] == 1 else f"{item.id} #{seen[item.id]}"
        if item.count:
            levels: tuple[Foe, ...] = item.fields.read("levels", _parse_levels, ())
            cards.append(MonsterCard(name, item.count, levels, item.fields.location_of("levels")))
    return tuple(cards)


def read_treasures(game: Game) -> tuple[Treasure, ...]:
    return tuple(
        Treasure(item.id, item.fields.read("effect", values.text, ""))
        for item in game.printed_items("treasures")
    )


@lru_cache(maxsize=1024)
def parse_outcome(typed: str) -> Outcome:
    """A deck repeats a few outcomes hundreds of times."""
    text = typed.strip()
    if text in ("nothing", "death"):
        return Outcome(text, Stakes(kills=text == "death"))
    won: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for term in text.split(" and "):
        match = _TERM.fullmatch(term.strip())
        if match is None:
            raise BadValueError(
                f"{quoted(text)} is not an outcome; write nothing, death, or terms of gold, "
                "health, treasure or action, such as +4 gold and -1 health"
            )
        amount = int(match[1])
        (won if amount > 0 else lost)[match[2]] += abs(amount)
    stakes = Stakes(won["gold"], lost["gold"], won["health"], lost["health"])
    return Outcome(text, stakes, won["treasure"] - lost["treasure"], won["action"] - lost["action"])


def _parse_levels(raw: Raw) -> tuple[Foe, ...]:
    if not isinstance(raw, tuple):
        raise BadValueError("expected a list with an entry for each level")
    return tuple(_parse_foe(entry) for entry in raw)


def _parse_foe(raw: Raw) -> Foe:
    if not isinstance(raw, Mapping):
        raise BadValueError("a level has a name and its rolls, as {name: Rat, rolls: [...]}")
    rolls = values.texts(raw.get("rolls") or ())
    return Foe(values.text(raw.get("name", "")), tuple(map(parse_outcome, rolls)))
