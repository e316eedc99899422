"""New islands: a plan of some kind, fitted to the deal, furnished, and measured."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from punchboard._core.chance import Chance
from punchboard._games.survival_of_the_tomb.generator.deal import Deal, read_deal
from punchboard._games.survival_of_the_tomb.generator.furnishing import Setting, furnish
from punchboard._games.survival_of_the_tomb.generator.island import Island, build_island
from punchboard._games.survival_of_the_tomb.generator.site import NoRoomError
from punchboard._games.survival_of_the_tomb.generator.wording import description_of, name_for
from punchboard._games.survival_of_the_tomb.rating import difficulty_of, travel_ap
from punchboard._games.survival_of_the_tomb.search import best_ways
from punchboard._model.layout import Layout
from punchboard._model.scenario import DIFFICULTIES, Difficulty, Draft, rows_of
from punchboard._solve.budget import Budget

_KINDS: Mapping[Difficulty, Mapping[str, int]] = {
    "easy": {"hall": 4, "cloister": 3, "lobes": 3, "islets": 2, "gorge": 2, "cavern": 1},
    "normal": {"hall": 2, "cloister": 2, "lobes": 3, "gallery": 3, "islets": 3, "gorge": 2},
    "hard": {"lobes": 3, "gallery": 4, "islets": 4, "cavern": 1},
}
_HUDDLING: Mapping[Difficulty, float] = {"easy": 0, "normal": 0.4, "hard": 0.9}
_FRAILTY: Mapping[Difficulty, float] = {"easy": 0, "normal": 2, "hard": 20}
# Travel makes a game long, but it takes bottlenecks to make one likelier to be lost.
_BOTTLENECKS: Mapping[Difficulty, tuple[float, float]] = {
    "easy": (0, 1),
    "normal": (1, 7),
    "hard": (8, inf),
}

_PLANS_FOR_AN_ISLAND = 100
_ISLANDS_OF_A_KIND = 12
_KINDS_FOR_A_DRAFT = 5
_LAST_RESORTS = ("cavern",) * 3  # For a board or a deal that suits no other plan.
_STEPS_TO_PLAN_A_TILE = 20
_STEPS_TO_MEASURE_A_CELL = 30


class _Flaws(NamedTuple):
    """They sort from best to worst."""

    is_cut_off: bool
    misses_aim: bool
    earns_warning: bool


def propose(
    bare: Layout, chance: Chance, aim: Difficulty | None, budget: Budget
) -> Iterator[Draft]:
    deal = read_deal(bare)
    while True:
        setting = _best_setting(deal, chance, aim, budget)
        yield _draft(setting, deal, chance)


def _best_setting(deal: Deal, chance: Chance, aim: Difficulty | None, budget: Budget) -> Setting:
    """The first without a flaw. An edited kit may allow none, and then gets the least flawed."""
    band = aim or chance.pick(DIFFICULTIES)
    tried = []
    for setting in _settings(deal, chance, band, budget):
        flaws = _flaws(setting, deal, band, budget)
        if not any(flaws):
            return setting
        # A band that nobody asked for is not worth a warning.
        tried.append((flaws if aim else flaws._replace(misses_aim=False), setting))
    return min(tried, key=lambda each: each[0])[1]


def _settings(deal: Deal, chance: Chance, band: Difficulty, budget: Budget) -> Iterator[Setting]:
    """Those with the wrong bottlenecks come last, which mostly saves measuring them."""
    misfits = []
    for island in _islands(deal, chance, band, budget):
        budget.spend(deal.size * (deal.size - deal.plain - deal.ravines) * _STEPS_TO_PLAN_A_TILE)
        setting = furnish(island, deal, chance, _HUDDLING[band], _FRAILTY[band])
        fewest, most = _BOTTLENECKS[band]
        if fewest <= setting.bottlenecks <= most:
            yield setting
        else:
            misfits.append(setting)
    yield from misfits


def _islands(deal: Deal, chance: Chance, band: Difficulty, budget: Budget) -> Iterator[Island]:
    """Several of a kind in a row, or the kinds that most easily suit a band would fill it."""
    kinds = [chance.weighted(_KINDS[band]) for _ in range(_KINDS_FOR_A_DRAFT)]
    for kind in (*kinds, *_LAST_RESORTS):
        for _ in range(_ISLANDS_OF_A_KIND):
            if (island := _island(kind, deal, chance, budget)) is None:
                break
            yield island


def _island(kind: str, deal: Deal, chance: Chance, budget: Budget) -> Island | None:
    rows, columns = deal.rules.board
    for _ in range(_PLANS_FOR_AN_ISLAND):
        # Fitting and cracking go over the whole island for each cell that they change.
        budget.spend(rows * columns + deal.size * (_STEPS_TO_PLAN_A_TILE + deal.size // 4))
        try:
            return build_island(kind, deal, chance)
        except NoRoomError:
            continue
    return None


def _flaws(setting: Setting, deal: Deal, band: Difficulty, budget: Budget) -> _Flaws:
    table = setting.table
    budget.spend(len(table.ground) * (_STEPS_TO_MEASURE_A_CELL + sum(deal.rules.board)))
    ways = best_ways(table, budget).values()
    if len(ways) < len(deal.rules.colors):
        return _Flaws(is_cut_off=True, misses_aim=True, earns_warning=True)
    travel = travel_ap(table, sum(way.ap for way in ways))
    bridged = {cell for way in ways for cell in way.cells_needing("bridge")}
    needs_luck = len(bridged) > deal.bridges or any(way.cells_needing("dig") for way in ways)
    lacks_ruptures = sum(map(len, setting.markers.values())) < sum(deal.ruptures.values())
    return _Flaws(
        is_cut_off=False,
        misses_aim=difficulty_of(travel, deal.rules) != band,
        earns_warning=needs_luck or lacks_ruptures,
    )


def _draft(setting: Setting, deal: Deal, chance: Chance) -> Draft:
    island, table = setting.island, setting.table
    kinds = {
        **dict.fromkeys(island.floor, "plain"),
        **dict.fromkeys(island.ravines, "ravine"),
        **dict.fromkeys(table.starts, "start"),
        **table.corrupted,
    }
    return {
        "name": name_for(island, chance),
        "description": description_of(setting),
        "map": rows_of(
            {cell: deal.symbols[kind] for cell, kind in kinds.items()}, deal.rules.board
        ),
        "markers": {name: cells for name, cells in setting.markers.items() if cells} or None,
    }
