"""The verdict on the kit itself: its faces, its pieces, and every deal of its tiles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf

from punchboard._core.diagnostics import Location
from punchboard._core.words import counted, listed
from punchboard._games.treacherous_terrain.deals import (
    Outcome,
    count_deals,
    judge_order,
    orders,
)
from punchboard._games.treacherous_terrain.rules import LAVA, PAWNS, read_rules
from punchboard._games.treacherous_terrain.setup_rules import (
    misplaced_bonuses,
    missing_bonus,
    missing_pieces,
)
from punchboard._games.treacherous_terrain.tiles import (
    KitTile,
    deal_in_words,
    dealt,
    kit_tiles,
)
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Note, Remark
from punchboard._solve.budget import Budget, BudgetSpentError

# Each search has a whole budget, and together they have this many, so that the check ends.
_BUDGETS_IN_ALL = 20
_STEPS_A_DEAL = 1000  # To follow its lines and replay them.
_MOST_TILES = 12  # A longer row has more deals than any budget.


def examine_parts(bare: Layout, budget: Budget) -> Examination:
    tiles = [tile for tile in kit_tiles(bare.game) if tile.count]
    location = bare.game.component("tiles").location
    problems = list(faults_in_parts(bare, tiles))
    warnings = list(_short_pile(bare))
    for tile in tiles:
        warnings += _at(tile.location, missing_bonus(tile.id, tile.front))
    if problems:
        return Examination(problems=tuple(problems), warnings=tuple(warnings))
    if sum(tile.count for tile in tiles) > _MOST_TILES:
        raise BudgetSpentError

    outcomes = _judge_deals(bare, tiles, budget)
    deals = count_deals(tiles)
    problems += _failures(outcomes, deals, tiles, location)
    if len(outcomes) < deals and not problems:
        raise BudgetSpentError
    if risky := [outcome for outcome in outcomes if outcome.may_strand]:
        message = (
            f"in {len(risky):,} of the deals Phase I can leave the tiles with no way home, "
            f"as in {deal_in_words(risky[0].deal)}. Ease side 2, or raise pack_size"
        )
        warnings.append(Remark("stranded", message, location=location))

    worst = max(outcomes, key=_hardness)
    figures = _figures(outcomes, deals, worst)
    exhibit = replace(dealt(bare, worst.deal), name=deal_in_words(worst.deal), players=PAWNS)
    return Examination(
        problems=tuple(problems),
        warnings=tuple(warnings),
        figures=figures,
        summary=f"{figures['playable_deals']:,} of the {deals:,} deals are proved playable.",
        checks=(
            ("bonus-on-lava", "no bonus lies on lava"),
            ("bonus-on-back", "no side 2 has a bonus"),
            ("deal-not-crossed", "in every deal, both pawns can reach the treasure"),
            ("deal-no-way-home", "in every deal, both can then come home with treasure"),
        ),
        notes=(Note("Deals", tuple(_in_words(outcomes, deals, worst))),),
        exhibits={"worst deal": exhibit},
    )


def faults_in_parts(bare: Layout, tiles: Sequence[KitTile]) -> Iterator[Remark]:
    """Those that spoil every deal."""
    yield from missing_pieces(bare.game, has_phase_two=True)
    for tile in tiles:
        yield from _at(tile.location, misplaced_bonuses(tile.id, tile.front, tile.back))
    if not tiles:
        location = bare.game.component("tiles").location
        yield Remark("inventory", "the game has no tiles. Add some", location=location)


def _judge_deals(bare: Layout, tiles: Sequence[KitTile], budget: Budget) -> list[Outcome]:
    """As many as the budget allows."""
    total = Budget(budget.steps * _BUDGETS_IN_ALL)
    if count_deals(tiles) * _STEPS_A_DEAL > total.steps:
        # The deals cannot all be judged, so look briefly for a lost one, where lava does most harm.
        total = Budget(budget.steps * 2)
        worst, *others = sorted(tiles, key=_lava_on_the_back, reverse=True)
        tiles = [*others[:1], worst, *others[1:]]
    rotations = 4 ** sum(tile.count for tile in tiles)
    outcomes: list[Outcome] = []
    with suppress(BudgetSpentError):
        for row in orders(tiles):
            total.spend(rotations * _STEPS_A_DEAL)
            outcomes += judge_order(bare, row, budget.steps, total)
    return outcomes


def _lava_on_the_back(tile: KitTile) -> int:
    return sum(space.ground == LAVA for space in tile.back)


def _hardness(outcome: Outcome) -> tuple[bool, bool, float, float]:
    """The opening supply seldom lasts a crossing, so the odds mostly hang on an early heart."""
    is_lost = not outcome.gets_home
    return (is_lost, outcome.may_strand, outcome.points_to_safety, outcome.points_across)


def _failures(
    outcomes: Sequence[Outcome], deals: int, tiles: Sequence[KitTile], location: Location
) -> Iterator[Remark]:
    at_least = "at least " if len(outcomes) < deals else ""

    def among(failed: list[Outcome]) -> str:
        example = deal_in_words(failed[0].deal)
        return f"in {at_least}{len(failed):,} of the {deals:,} deals, such as {example},"

    if failed := [outcome for outcome in outcomes if outcome.rounds is None]:
        message = (
            f"{among(failed)} no line gets both pawns to the treasure. "
            "Ease side 1, or give each tile with lava an arrow"
        )
        yield Remark("deal-not-crossed", message, location=location)
    if failed := [outcome for outcome in outcomes if outcome.rounds and not outcome.gets_home]:
        molten = [tile for tile in tiles if _lava_on_the_back(tile) == len(tile.back)]
        mend = "Ease side 2, or raise pack_size"
        if molten:
            location = molten[0].location
            mend = f"Give side 2 of {listed(tile.id for tile in molten)} a space to stop on"
        message = f"{among(failed)} no line brings both pawns home with treasure. {mend}"
        yield Remark("deal-no-way-home", message, location=location)


def _figures(outcomes: Sequence[Outcome], deals: int, worst: Outcome) -> dict[str, object]:
    playable = sum(outcome.gets_home for outcome in outcomes)
    by_rounds = Counter(outcome.rounds for outcome in outcomes if outcome.rounds)
    return {
        "deals": deals,
        "playable_deals": playable,
        "unplayable_deals": len(outcomes) - playable,
        "undecided_deals": deals - len(outcomes),
        "deals_by_rounds": {str(rounds): by_rounds[rounds] for rounds in sorted(by_rounds)},
        "worst_deal": deal_in_words(worst.deal),
    }


def _in_words(outcomes: Sequence[Outcome], deals: int, worst: Outcome) -> Iterator[str]:
    if len(outcomes) < deals:
        yield f"The budget ran out after {len(outcomes):,} deals"
    by_rounds = Counter(outcome.rounds for outcome in outcomes if outcome.rounds)
    for rounds, count in sorted(by_rounds.items()):
        yield f"In {count:,} deals, Phase I can be won in {counted(rounds, 'round')} at best"
    walks = [each.points_to_safety for each in outcomes if each.points_to_safety < inf]
    if walks:
        yield (
            f"A lone pawn needs from {min(walks)} to {max(walks)} movement points to land on a "
            "heart or reach the treasure, using arrows on the way"
        )
    alike = sum(_hardness(outcome) == _hardness(worst) for outcome in outcomes)
    yield (
        "The worst deal is one with a fault, or else the one with the longest such walk, "
        f"and then the longest crossing. It is {deal_in_words(worst.deal)}"
        + (f", and {alike - 1:,} more are as bad" if alike > 1 else "")
    )


def _short_pile(bare: Layout) -> Iterator[Remark]:
    rules = read_rules(bare.game, bare.options)
    needed = PAWNS * (rules.pack_size - 1)
    if PAWNS <= rules.treasure_stock < needed:
        message = (
            f"two packs can hold {needed} treasure, and the game has {rules.treasure_stock}. "
            "Raise its count"
        )
        yield Remark("few-pieces", message, location=bare.game.component("treasure").location)


def _at(location: Location, remarks: Iterator[Remark]) -> list[Remark]:
    return [replace(remark, location=location) for remark in remarks]
