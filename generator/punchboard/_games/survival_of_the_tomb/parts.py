"""The kit's own parts: can they deal an island that could be won?"""

from collections.abc import Iterator

from punchboard._core.words import counted, listed
from punchboard._games.survival_of_the_tomb.rules import Rules, read_rules
from punchboard._games.survival_of_the_tomb.stock import copies
from punchboard._games.survival_of_the_tomb.supplies import (
    in_component,
    in_constant,
    supply_checks,
    supply_problems,
    turns_of_walls,
)
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Remark
from punchboard._solve.budget import Budget

_DEAL_CHECKS = (
    ("off-board", "the island fits the board"),
    ("no-start", "the game has a start tile"),
    ("vacant-start", "the players can put a pawn on every start tile"),
    ("no-corrupted-tile", "the game has a corrupted tile of each colour"),
    ("few-targets", "the island has a start or plain tile for each opening rupture"),
    ("inventory", "the game has the tiles for the island, and the pieces for every player"),
)


def examine_parts(bare: Layout, _budget: Budget) -> Examination:
    rules = read_rules(bare.game)
    problems = (
        *_board_problems(bare, rules),
        *_special_tile_problems(bare, rules),
        *_deal_problems(bare, rules),
        *supply_problems(bare, rules),
    )
    turns = turns_of_walls(bare, rules)
    summary = (
        f"The parts deal an island of {counted(sum(rules.island), 'tile')}. A win takes "
        f"{rules.least_ap_to_win} AP and the walking, and a jump crosses "
        f"{counted(rules.longest_jump, 'ravine')} at most."
    )
    return Examination(
        problems=problems,
        warnings=tuple(_few_ap_tokens(bare, rules)),
        figures={
            "island": sum(rules.island),
            "least_ap": rules.least_ap_to_win,
            "longest_jump": rules.longest_jump,
            "clock_turns": turns,
            "clock_ap": None if turns is None else turns * rules.ap_gained,
        },
        checks=(*_DEAL_CHECKS, *supply_checks(rules)),
        summary="" if problems else summary,
    )


def _board_problems(bare: Layout, rules: Rules) -> Iterator[Remark]:
    rows, columns = rules.board
    if len(rules.island) != rows or max(rules.island, default=0) > columns:
        message = (
            f"the island does not fit the board. Give it {counted(rows, 'number')}, one for each "
            f"row, of at most {columns}"
        )
        yield in_constant(bare, "off-board", message, "island")


def _special_tile_problems(bare: Layout, rules: Rules) -> Iterator[Remark]:
    game = bare.game
    starts, players = copies(game, "normal-tiles", "start"), min(bare.player_counts)
    if not starts:
        message = "the game has no start tile for the pawns. Add one"
        yield in_component(bare, "no-start", message, "normal-tiles")
    if starts > players:
        message = (
            f"every start tile needs a pawn, and {counted(players, 'player')} cannot fill "
            f"{starts}. Lower their count to {players}"
        )
        yield in_component(bare, "vacant-start", message, "normal-tiles")
    missing = [each for each in rules.colors if not copies(game, "normal-tiles", "corrupted", each)]
    if missing:
        message = f"the game has no {listed(missing, 'or')} corrupted tile to cleanse. Add one"
        yield in_component(bare, "no-corrupted-tile", message, "normal-tiles")


def _deal_problems(bare: Layout, rules: Rules) -> Iterator[Remark]:
    game, island = bare.game, sum(rules.island)
    starts = copies(game, "normal-tiles", "start")
    special = starts + copies(game, "normal-tiles", "corrupted") + rules.start_ravines
    plain = island - special
    ruptures = max(bare.player_counts) * rules.opening_ruptures
    if plain < 0:
        message = (
            f"the island has {counted(island, 'cell')} for {special} start, corrupted and ravine "
            "tiles. Enlarge it, or lower start_ravines"
        )
        yield in_constant(bare, "off-board", message, "island")
    elif starts + plain < ruptures:
        message = (
            f"setup places {counted(ruptures, 'rupture')}, and only {starts + plain} of the "
            "island's tiles can take one. Lower start_ravines or opening_ruptures"
        )
        yield in_constant(bare, "few-targets", message, "opening_ruptures")

    needs = (
        (plain, "plain tile", "normal-tiles", "plain"),
        (rules.start_ravines, "ravine", "ravine-tiles", ""),
        (ruptures, "rupture token", "rupture-tokens", ""),
    )
    for needed, noun, component, item_type in needs:
        if needed > (printed := copies(game, component, item_type)):
            message = (
                f"setup takes {counted(needed, noun)}, and the game has {printed}. Raise the count"
            )
            yield in_component(bare, "inventory", message, component)


def _few_ap_tokens(bare: Layout, rules: Rules) -> Iterator[Remark]:
    """Only the player whose turn it is holds more than can be kept."""
    players = max(bare.player_counts)
    needed = players * rules.ap_kept + rules.ap_gained
    if (printed := copies(bare.game, "ap-tokens")) < needed:
        message = (
            f"{counted(players, 'player')} can hold {needed} AP at once, and the game has "
            f"{counted(printed, 'token')}. Raise the count"
        )
        yield in_component(bare, "few-pieces", message, "ap-tokens")
