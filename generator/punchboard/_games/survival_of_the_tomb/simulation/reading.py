"""All that whole games need from the kit and the layout, beyond what `check` reads."""

from collections import Counter
from typing import NamedTuple, cast

from punchboard._core.diagnostics import input_error
from punchboard._core.words import listed, unknown
from punchboard._games.reading import required
from punchboard._games.survival_of_the_tomb.engine.kit import DIRT, SIDES, Kit
from punchboard._games.survival_of_the_tomb.keys import WALLS_STAY_OUT
from punchboard._games.survival_of_the_tomb.rules import (
    Outcomes,
    parse_treasure_roll,
    parse_tremor,
    read_numbers,
)
from punchboard._games.survival_of_the_tomb.stock import Stock, copies
from punchboard._games.survival_of_the_tomb.table import Ground, Table, read_table
from punchboard._model import values
from punchboard._model.game import Game, Item
from punchboard._model.layout import Layout

_WITHOUT_FLOOR = ("bare_ravine", "destroyed", "empty")


class Setup(NamedTuple):
    kit: Kit
    players: int
    health_given: tuple[int, ...]  # By the layout, for the first players.
    characters: tuple[int, ...]  # The health of each, for dealing to the other players.
    draws_ruptures: bool


def read_setup(layout: Layout) -> Setup:
    kit = _read_kit(layout)
    table = kit.table
    if not table.starts:
        raise input_error(layout.location_of("map"), "the map has no start tile. Add one")
    if missing := [color for color in table.rules.colors if not table.tiles_of(color)]:
        message = f"the map has no {listed(missing, 'or')} corrupted tile. Add one"
        raise input_error(layout.location_of("map"), message)

    players = layout.usual_players or min(layout.player_counts)
    health = cast(tuple[int, ...], layout.settings.get("health") or ())
    is_in_progress = health or kit.discards or table.cells_of(Ground.DESTROYED)
    return Setup(
        kit=kit,
        players=players,
        health_given=health[:players],
        characters=_characters(layout.game) if len(health) < players else (),
        draws_ruptures=not table.ruptures and not is_in_progress,
    )


def _read_kit(layout: Layout) -> Kit:
    game, table, stock = layout.game, read_table(layout), Stock(layout)
    # Unlike a verdict, a game cannot do without the cost to carry.
    _, dump, remove_wall = read_numbers(game, "costs", "carry", "dump", "remove_wall")
    rupture_damage, fall_damage = read_numbers(game, "damage", "rupture", "fall")
    return Kit(
        table=table,
        loot=_loot(game, table, stock),
        treasures={color: stock.in_play("treasures", color) for color in table.rules.colors},
        spare_tiles=table.spare_tiles,
        spare_ravines=max(0, copies(game, "ravine-tiles") - len(table.cells_of(Ground.RAVINE))),
        discards=tuple(stock.discards.elements()),
        walls=stock.in_play("walls"),
        walls_return=WALLS_STAY_OUT not in layout.options,
        concussion_cards=_concussion_cards(game),
        tremor=_playable(game, "tremor", game.constant("tremor", parse_tremor), "nothing"),
        treasure_roll=_playable(
            game, "treasure_roll", game.constant("treasure_roll", parse_treasure_roll), "reroll"
        ),
        dump_cost=dump,
        remove_wall_cost=remove_wall,
        dirt_limit=read_numbers(game, "dirt", "limit")[0],
        rupture_damage=rupture_damage,
        fall_damage=fall_damage,
    )


def _playable(game: Game, name: str, outcomes: Outcomes, harmless: str) -> Outcomes:
    location = game.constants.location_of(name)
    for target, result in outcomes:
        if target in _WITHOUT_FLOOR and result not in (harmless, "build"):
            message = (
                f"{name}: the target {target} holds no token or treasure, so {result} cannot "
                f"be played there; use {harmless}"
            )
            raise input_error(location, message)
    if "other" not in dict(outcomes):
        message = f"{name}: no line fits a clear tile; add one, as {{target: other, result: ...}}"
        raise input_error(location, message)
    return outcomes


def _loot(game: Game, table: Table, stock: Stock) -> tuple[str, ...]:
    colors = table.rules.colors
    for item in game.component("loot").printed_items:
        if _one_of(item, "type", ("treasure", "dirt")) == "treasure":
            # Capitals matter here, as they do when a colour's cards are counted.
            color = item.fields.read("color", values.text, "").strip()
            if color not in colors:
                message = unknown("treasure colour", color, colors)
                raise input_error(item.fields.location_of("color"), message)
    cards = Counter({color: stock.in_play("cards", color) for color in colors})
    cards[DIRT] = copies(game, "loot", "dirt")
    return tuple(cards.elements())


def _concussion_cards(game: Game) -> tuple[str, ...]:
    cards: list[str] = []
    for item in game.component("concussion-cards").printed_items:
        cards += [_one_of(item, "direction", SIDES)] * item.count
    return tuple(cards)


def _characters(game: Game) -> tuple[int, ...]:
    """Nobody would pick one that has no health."""
    characters: list[int] = []
    for item in game.component("characters").printed_items:
        if_blank = f"{item.id} has no health; give it a number"
        health = required(item.fields, "health", values.whole_number(), if_blank)
        characters += [health] * item.count
    return tuple(filter(None, characters))


def _one_of(item: Item, field: str, choices: tuple[str, ...]) -> str:
    if_blank = f"{item.id} has no {field}; give it {listed(choices, 'or')}"
    return required(item.fields, field, values.choice(field, choices), if_blank)
