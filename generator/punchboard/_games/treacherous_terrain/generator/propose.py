"""Every deal that can be won, starting with those that are likely to be as hard as was asked."""

from collections.abc import Iterator
from math import inf

from punchboard._core.chance import Chance
from punchboard._games.treacherous_terrain.generator.orders import Order, shuffled_deals
from punchboard._games.treacherous_terrain.generator.wording import description_of, name_of
from punchboard._games.treacherous_terrain.parts import faults_in_parts
from punchboard._games.treacherous_terrain.rating import band_of
from punchboard._games.treacherous_terrain.rules import read_rules
from punchboard._games.treacherous_terrain.table import Orientation
from punchboard._games.treacherous_terrain.tiles import deal_in_words, kit_tiles
from punchboard._model.layout import Layout
from punchboard._model.scenario import DIFFICULTIES, Difficulty, Draft
from punchboard._solve.budget import Budget
from punchboard._solve.ruleset import ImpossibleError

# The odds mostly hang on reaching a heart before the opening supply is gone. These are the
# paces, on the usual supply, of most deals in each band. Hard ones are played on less.
_PACES: dict[Difficulty, tuple[float, float]] = {
    "easy": (0, 2),
    "normal": (2.75, inf),
    "hard": (2.25, 2.75),
}
# A larger kit may have no deal of that pace, and too many deals to go through.
_STEPS_TO_WAIT = 3_000_000

_Candidate = tuple[Order, Orientation]


def propose(
    bare: Layout, chance: Chance, aim: Difficulty | None, budget: Budget
) -> Iterator[Draft]:
    tiles = [tile for tile in kit_tiles(bare.game) if tile.count]
    for fault in faults_in_parts(bare, tiles):
        raise ImpossibleError(fault.message)

    band = aim or chance.pick(DIFFICULTIES)
    rules = read_rules(bare.game, bare.options)
    less = rules.start_supply - rules.drain
    # No deal of the kit is hard on the usual supply. The rough odds know only that one.
    supplies = (less, None) if band == "hard" and less > 0 else (None,)
    has_offered = False
    for supply in supplies:
        deals = _nearest_first(shuffled_deals(bare, tiles, chance, budget), band, budget)
        for order, orientation in _likely_first(_crossable(deals, supply), None if supply else aim):
            has_offered = True
            yield {**_draft(order, orientation, chance), "supply": supply}
    if not has_offered:
        raise ImpossibleError(
            "no deal lets both pawns come home with treasure. Ease side 2, or raise pack_size"
        )


def _likely_first(deals: Iterator[_Candidate], aim: Difficulty | None) -> Iterator[_Candidate]:
    """Those that pass the quick screens, and then the rest that may have a way home."""
    put_off = []
    for deal in deals:
        order, orientation = deal
        # Any band will do for a mixed batch, so it is spared the rough odds.
        if order.gets_home_plainly(orientation) and (aim is None or _looks(aim, *deal)):
            yield deal
        else:
            put_off.append(deal)
    yield from ((order, orientation) for order, orientation in put_off if order.ever_gets_home)


def _looks(band: Difficulty, order: Order, orientation: Orientation) -> bool:
    """With room to spare, since `check` tries more turns of the tiles and so finds more wins."""
    rough = order.rough_odds(orientation)
    return band_of(rough) == band_of((rough + 1) / 2) == band


def _nearest_first(
    deals: Iterator[_Candidate], band: Difficulty, budget: Budget
) -> Iterator[_Candidate]:
    """Those with the band's pace as they come, and the rest at the end or after a long wait."""
    least, most = _PACES[band]

    def miss(deal: _Candidate) -> float:
        order, orientation = deal
        pace = order.pace(orientation)
        return 0 if least <= pace <= most else max(least - pace, pace - most)

    others = []
    waiting_since = budget.spent
    for deal in deals:
        if miss(deal):
            others.append(deal)
        else:
            yield deal
            waiting_since = budget.spent
        if budget.spent - waiting_since > _STEPS_TO_WAIT:
            yield from sorted(others, key=miss)
            others, waiting_since = [], budget.spent
    yield from sorted(others, key=miss)


def _crossable(deals: Iterator[_Candidate], supply: int | None) -> Iterator[_Candidate]:
    some_cross = False
    for order, orientation in deals:
        if order.can_cross(orientation, supply):
            some_cross = True
            yield order, orientation
    if not some_cross and supply is None:
        raise ImpossibleError(
            "no deal lets both pawns reach the treasure. Ease side 1, or raise the opening supply"
        )


def _draft(order: Order, orientation: Orientation, chance: Chance) -> Draft:
    return {
        "name": name_of(order, orientation, chance),
        "description": description_of(order, orientation),
        "tiles": [deal_in_words((tile,)) for tile in order.deal(orientation)],
    }
