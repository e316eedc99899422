"""The numbers in the kit's `constants`, from which its boards and aids are also printed."""

from collections.abc import Mapping
from dataclasses import fields
from typing import TypeAlias

from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.frozen import frozen
from punchboard._games.reading import entry
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.values import Raw

# Lines of a target and its result. The first that fits applies.
Outcomes: TypeAlias = tuple[tuple[str, str], ...]

TREMOR_DIE = 6

_LARGEST_AMOUNT = 1000
_amount = values.whole_number(0, _LARGEST_AMOUNT)
_TARGETS = (
    "bare_ravine",
    "rupture",
    "concussion",
    "beside_rupture",
    "destroyed",
    "empty",
    "other",
)
_ROLL_RESULTS = ("reroll", "place", "clear_and_place", "build")
_TREMOR_RESULTS = ("nothing", "add_concussion", "add_rupture", "destroy")


@frozen
class Costs:
    """In action points."""

    step: int
    enter_rupture: int
    jump_per_ravine: int
    jump_landing: int
    carry: int
    bridge: int
    reinforce: int
    dig: int
    cleanse: int


@frozen(kw_only=True)
class Rules:
    board: tuple[int, int]  # Rows and columns.
    island: tuple[int, ...]  # The tiles dealt to each row.
    start_ravines: int
    opening_ruptures: int  # For each player.
    ap_gained: int
    ap_kept: int
    costs: Costs
    heavy_dirt: int
    dirt_surcharge: int
    walls_per_turn: int
    colors: tuple[str, ...]
    treasures_to_cleanse: int
    same_discards_to_lose: int
    different_discards_to_lose: int
    rolls_build: bool  # Whether a treasure roll onto an empty cell lays a tile.

    @property
    def most_ap(self) -> int:
        """The most that a pawn can spend in one turn."""
        return self.ap_gained + self.ap_kept if self.ap_gained else 0

    @property
    def longest_jump(self) -> int:
        """In ravines. A jump that is free for each ravine crosses the whole board."""
        spare = self.most_ap - self.costs.jump_landing
        if spare < 0:
            return 0
        per_ravine = self.costs.jump_per_ravine
        return spare // per_ravine if per_ravine else max(self.board)

    @property
    def least_ap_to_win(self) -> int:
        """For the digs and the cleanses, with no walking."""
        return len(self.colors) * (self.treasures_to_cleanse * self.costs.dig + self.costs.cleanse)


def read_rules(game: Game) -> Rules:
    rows, columns = read_numbers(game, "board", "rows", "columns")
    gained, kept = read_numbers(game, "ap", "gain", "keep")
    heavy, surcharge = read_numbers(game, "dirt", "heavy", "surcharge")
    same, different = read_numbers(game, "discards_to_lose", "same", "different")
    rules = Rules(
        board=(rows, columns),
        island=game.constant("island", lambda raw: tuple(map(_amount, values.texts(raw)))),
        start_ravines=game.constant("start_ravines", _amount),
        opening_ruptures=game.constant("opening_ruptures", _amount),
        ap_gained=gained,
        ap_kept=kept,
        costs=game.constant("costs", _costs),
        heavy_dirt=heavy,
        dirt_surcharge=surcharge,
        walls_per_turn=game.constant("walls_per_turn", _amount),
        colors=read_colors(game),
        treasures_to_cleanse=game.constant("treasures_to_cleanse", _amount),
        same_discards_to_lose=same,
        different_discards_to_lose=different,
        rolls_build=game.constant("treasure_roll", _builds_on_empty_cells),
    )
    if rules.costs.step > rules.most_ap:
        raise input_error(
            game.constants.location_of("costs"),
            f"costs: a step costs {rules.costs.step} AP, and a pawn holds {rules.most_ap} at most; "
            "lower step, or raise gain or keep under ap",
        )
    return rules


def read_colors(game: Game) -> tuple[str, ...]:
    def parse(raw: Raw) -> tuple[str, ...]:
        if not isinstance(raw, Mapping) or not raw:
            raise BadValueError("give each colour its symbol, as {red: scarab}")
        return tuple(raw)

    return game.constant("treasures", parse)


def _costs(raw: Raw) -> Costs:
    names = [cost.name for cost in fields(Costs) if cost.name != "carry"]
    costs = {name: entry(raw, name, _amount) for name in names}
    try:
        carry = entry(raw, "carry", _amount)
    except BadValueError:
        # No verdict needs it, so a kit may leave it out or give it in words.
        carry = costs["step"]
    return Costs(carry=carry, **costs)


def read_numbers(game: Game, name: str, *keys: str) -> list[int]:
    return game.constant(name, lambda raw: [entry(raw, key, _amount) for key in keys])


def _outcomes(raw: Raw, results: tuple[str, ...], example: str) -> Outcomes:
    """A target's later lines can never apply, so they are left out."""
    if not isinstance(raw, tuple):
        raise BadValueError(f"expected a list of lines, as {example}")
    outcomes: dict[str, str] = {}
    for line in raw:
        target = entry(line, "target", values.choice("target", _TARGETS))
        outcomes.setdefault(target, entry(line, "result", values.choice("result", results)))
    return tuple(outcomes.items())


def parse_tremor(raw: Raw) -> Outcomes:
    return _outcomes(raw, _TREMOR_RESULTS, "{target: rupture, result: destroy}")


def parse_treasure_roll(raw: Raw) -> Outcomes:
    return _outcomes(raw, _ROLL_RESULTS, "{target: empty, result: build}")


def _builds_on_empty_cells(raw: Raw) -> bool:
    results = dict(parse_treasure_roll(raw))
    # Building anywhere else would remove the barriers on which a proof rests.
    if any(result == "build" and target != "empty" for target, result in results.items()):
        raise BadValueError("check knows the result build for the target empty only")
    return results.get("empty") == "build"
