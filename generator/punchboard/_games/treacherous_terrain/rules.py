"""The rules' numbers, read from the constants that the kit prints."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from punchboard._core.diagnostics import BadValueError
from punchboard._core.frozen import frozen
from punchboard._games.reading import entry
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.values import Raw

T = TypeVar("T")

DIE_FACES = 6
PAWNS = 2
LAVA = "lava"
GROUNDS = ("dirt", "rock", LAVA)
SUPPLY, ROTATE, REROLL = "supply", "rotate", "reroll"
BRIDGE = "bridge"
MOST_SUPPLIES = 100

NO_RIDING, SIX_SUPPLIES = "no_riding", "six_supplies"
OPTIONS = (NO_RIDING, SIX_SUPPLIES)

_MOST_DICE = 12


@frozen
class Space:
    symbol: str
    ground: str
    effect: str = ""  # Of its bonus.
    amount: int = 0  # The supplies that its bonus gives.


@frozen(kw_only=True)
class Rules:
    dice: int
    entry_costs: Mapping[str, int]  # By ground. Lava's is that of a bridge.
    jump: int
    leave: int
    start_supply: int
    drain: int
    most_supply: int  # That hearts can raise it to.
    pack_size: int
    bridge_price: int
    rotate_price: int
    reroll_price: int
    supply_price: int
    treasure_stock: int
    may_ride: bool


def read_rules(game: Game, options: frozenset[str]) -> Rules:
    def number(section: str, key: str, least: int = 0) -> int:
        parse = values.whole_number(least, MOST_SUPPLIES)
        return game.constant(section, lambda raw: entry(raw, key, parse))

    most_supply = DIE_FACES if SIX_SUPPLIES in options else number("supply", "most")
    return Rules(
        dice=game.constant("movement_dice", values.whole_number(PAWNS, _MOST_DICE)),
        entry_costs={
            ground: number("move_costs", BRIDGE if ground == LAVA else ground, least=1)
            for ground in GROUNDS
        },
        jump=number("move_costs", "jump"),
        leave=number("move_costs", "leave"),
        start_supply=number("supply", "start"),
        drain=number("supply", "drain", least=1),
        most_supply=most_supply,
        pack_size=game.constant("pack_size", values.whole_number(0, MOST_SUPPLIES)),
        bridge_price=number("prices", "bridge"),
        rotate_price=number("prices", "rotate"),
        reroll_price=number("prices", "reroll"),
        supply_price=number("prices", "supply", least=1),
        treasure_stock=game.component("treasure").copies,
        may_ride=NO_RIDING not in options,
    )


def read_spaces(game: Game) -> dict[str, Space]:
    """What each symbol stands for."""
    bonuses = game.constant("bonuses", partial(_each, _bonus))

    def space(raw: Raw) -> tuple[str, str, int]:
        ground = entry(raw, "ground", values.choice("ground", GROUNDS))
        if not _mapping(raw).get("bonus"):
            return ground, "", 0
        by_folded = {name.lower(): bonus for name, bonus in bonuses.items()}
        return ground, *by_folded[entry(raw, "bonus", values.choice("bonus", by_folded))]

    meanings = game.constant("spaces", partial(_each, space))
    return {symbol: Space(symbol, *meaning) for symbol, meaning in meanings.items()}


def _bonus(raw: Raw) -> tuple[str, int]:
    effect = entry(raw, "effect", values.choice("effect", (SUPPLY, ROTATE, REROLL)))
    if effect != SUPPLY:
        return effect, 0
    return effect, entry(raw, "amount", values.whole_number(0, MOST_SUPPLIES))


def _mapping(raw: Raw) -> Mapping[str, Raw]:
    if not isinstance(raw, Mapping):
        raise BadValueError("expected a mapping, as {name: value}")
    return raw


def _each(parse: Callable[[Raw], T], raw: Raw) -> dict[str, T]:
    return {key: entry(raw, key, parse) for key in _mapping(raw)}
