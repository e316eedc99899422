"""A layout and its game as a `Kit`. What cannot be played is an error, and all are reported."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from punchboard._core.diagnostics import BadValueError, Log, input_error
from punchboard._core.words import listed
from punchboard._games.fuji.engine.kit import Kit, Level, ScoreBand, Scoring
from punchboard._games.fuji.simulation.reading_cards import (
    read_equipment,
    read_injuries,
    read_skills,
)
from punchboard._games.fuji.simulation.reading_terrain import (
    read_deals,
    read_dice,
    read_reroll_signs,
)
from punchboard._games.fuji.table import Table
from punchboard._games.reading import name_of, required
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.values import Raw

T = TypeVar("T")

FIRST_LEVEL = 1  # The rules suggest it for a first game.

_MOST_REROLLS = 20
_SCORE_PARTS = ("per_player", "per_injury", "per_equipment")


def read_kit(layout: Layout, table: Table) -> Kit:
    game = layout.game
    if table.meeples < 2:
        raise input_error(layout.location_of("players"), "Fuji is played by 2 to 4 players")

    # A fault in one part must not hide those in the others.
    log = Log()
    part = partial(log.catching, game.location)
    dice_in_a_set = 0
    with part():
        dice = read_dice(game, table.meeples)
        dice_in_a_set = max(map(len, dice.sets))
        deals = read_deals(layout, dice)
    with part():
        names = _read_names(game, table.meeples)
    with part():
        reroll_signs = read_reroll_signs(layout)
    with part():
        skills = read_skills(game, table.meeples, dice_in_a_set)
    with part():
        equipment = read_equipment(game)
    with part():
        injuries = read_injuries(game)
    with part():
        level = _read_level(layout)
    with part():
        last_space, injury_spaces = _read_track(game)
    with part():
        rerolls_by_steps = _read_rerolls(game, table.move_range)
    with part():
        bonus_rerolls = game.constant("bonus_rerolls", values.whole_number(0, _MOST_REROLLS))
    with part():
        scoring = _read_scoring(game)
    log.raise_if_failed()

    bars = game.components.get("power-bars")
    return Kit(
        names=names,
        has_third_meeple=table.meeples > (layout.players or table.meeples),
        dice=dice,
        deals=deals,
        reroll_signs=reroll_signs,
        equipment_tokens=table.walkable.intersection(layout.marked("equipment")),
        skills=skills,
        equipment=equipment,
        injuries=injuries,
        power_bars=bars.copies if bars else sum(skill.limit for skill in skills),
        level=level,
        last_space=last_space,
        injury_spaces=injury_spaces,
        rerolls_by_steps=rerolls_by_steps,
        bonus_rerolls=bonus_rerolls,
        scoring=scoring,
    )


def _read_names(game: Game, meeples: int) -> tuple[str, ...]:
    names = list(dict.fromkeys(name_of(item) for item in game.printed_items("characters")))
    if len(names) < meeples:
        names = [f"Player {seat + 1}" for seat in range(meeples)]
    return tuple(names[:meeples])


def _read_level(layout: Layout) -> Level:
    wanted = layout.settings.get("level") or FIRST_LEVEL
    component = layout.game.component("levels")
    cards: dict[int, Fields] = {}
    for item in layout.game.printed_items("levels"):
        number = required(item.fields, "level", values.whole_number())
        if number == wanted and number in cards:
            message = f"two cards are for level {number}. Give this one another level"
            raise input_error(item.fields.location_of("level"), message)
        cards[number] = item.fields
    if isinstance(wanted, int) and wanted in cards:
        failure = required(cards[wanted], "failure", values.whole_number())
        return Level(wanted, failure, required(cards[wanted], "bands", _parse_cost_bands))
    mend = f"Add one, or choose level {listed(sorted(cards), 'or')}" if cards else "Add one"
    raise input_error(component.location, f"the game has no card for level {wanted}. {mend}")


def _read_track(game: Game) -> tuple[int, tuple[int, ...]]:
    location = game.component("stamina-board").location
    boards = game.printed_items("stamina-board")
    if not boards:
        raise input_error(location, "the game needs a stamina board. Raise its count")
    fields = boards[0].fields
    last_space = required(fields, "spaces", values.whole_number(2)) - 1
    parse = partial(_parse_numbers, values.whole_number(1, last_space - 1))
    injury_spaces: tuple[int, ...] = fields.read("injury_spaces", parse, ())
    return last_space, tuple(sorted(set(injury_spaces)))


def _read_rerolls(game: Game, move_range: int) -> tuple[int, ...]:
    """As the rules print them: steps past the end of the list get none."""
    parse = partial(_parse_numbers, values.whole_number(0, _MOST_REROLLS))
    return (game.constant("rerolls_by_steps", parse) + (0,) * (move_range + 1))[: move_range + 1]


def _read_scoring(game: Game) -> Scoring:
    per_player, per_injury, per_equipment = game.constant("score", _parse_score)
    bands = game.constant("score_bands", _parse_score_bands)
    return Scoring(per_player, per_injury, per_equipment, bands)


def _parse_numbers(parse: Callable[[Raw], int], raw: Raw) -> tuple[int, ...]:
    return tuple(map(parse, values.texts(raw)))


def _parse_score(raw: Raw) -> list[int]:
    score = _with_keys(raw, *_SCORE_PARTS)
    return [values.whole_number()(score[part]) for part in _SCORE_PARTS]


def _parse_cost_bands(raw: Raw) -> tuple[tuple[int, int], ...]:
    bands = _parse_bands(raw, "margin", "cost", values.whole_number())
    if bands[0][0] != 1:
        raise BadValueError("the first band must have margin 1, so that every success has a cost")
    return bands


def _parse_score_bands(raw: Raw) -> tuple[ScoreBand, ...]:
    return tuple(ScoreBand(*band) for band in _parse_bands(raw, "from", "title", values.text))


def _parse_bands(
    raw: Raw, start: str, value: str, parse: Callable[[Raw], T]
) -> tuple[tuple[int, T], ...]:
    if not isinstance(raw, tuple) or not raw:
        raise BadValueError(f"list one band or more, each with {start} and {value}")
    entries = [_with_keys(entry, start, value) for entry in raw]
    starts = [values.whole_number()(entry[start]) for entry in entries]
    if starts != sorted(set(starts)):
        raise BadValueError(f"each band's {start} must be higher than the one before")
    return tuple(zip(starts, (parse(entry[value]) for entry in entries), strict=True))


def _with_keys(raw: Raw, *keys: str) -> Mapping[str, Raw]:
    if isinstance(raw, str | tuple) or not all(key in raw for key in keys):
        raise BadValueError(f"write a mapping with {listed(keys)}")
    return raw
