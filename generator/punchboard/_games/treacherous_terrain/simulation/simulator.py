"""What Treacherous Terrain offers to `simulate`."""

from collections.abc import Iterator
from functools import partial

from punchboard._core.chance import Chance
from punchboard._games.treacherous_terrain.bots.players import Planners
from punchboard._games.treacherous_terrain.bots.wanderers import Wanderers
from punchboard._games.treacherous_terrain.simulation.conclusions import conclude
from punchboard._games.treacherous_terrain.simulation.expedition import (
    ENDLESS,
    MOST_ROUNDS,
    NEITHER_ACROSS,
    ONE_ACROSS,
    play_expedition,
)
from punchboard._games.treacherous_terrain.simulation.measures import measures_of
from punchboard._games.treacherous_terrain.table import Table, read_table
from punchboard._games.treacherous_terrain.tiles import deal_of
from punchboard._games.treacherous_terrain.wording import supplies_in_words
from punchboard._model.layout import Layout
from punchboard._model.simulator import Bot, Playout, Simulator, Story

_LOSSES = {
    NEITHER_ACROSS: "Out of supplies, neither pawn across",
    ONE_ACROSS: "Out of supplies, one pawn across",
    ENDLESS: f"Stopped after {MOST_ROUNDS:,} rounds",
}
_PLANNER = (
    "They play Phase I by the chances behind the odds that check reports, which is perfect "
    "teamwork wherever those are exact. In Phase II each takes the highest die, and packs and "
    "buys for the best score that it can foresee, but never pays just to hinder the other."
)
_RANDOM = "They take any die and any legal move, and pack, buy and use bonuses at random."


def simulator_for(layout: Layout) -> Simulator:
    table = read_table(layout)

    def wander(chance: Chance, story: Story | None) -> Playout:
        return play_expedition(table, Wanderers(chance), chance, story)

    return Simulator(
        bots=(
            Bot("planner", _PLANNER, partial(play_expedition, table, Planners(table))),
            Bot("random", _RANDOM, wander),
        ),
        losses=_LOSSES,
        success="Expeditions that finish Phase I",
        length="Rounds in Phase I",
        heat="Where pawns are left when Phase I fails",
        measures=measures_of(table),
        conclude=partial(conclude, table),
        assumed=tuple(_assumed(table, is_dealt=bool(deal_of(layout)))),
    )


def _assumed(table: Table, is_dealt: bool) -> Iterator[str]:
    rules = table.rules
    yield "A game is one expedition, and no match is played."
    if is_dealt:
        yield "The rulebook shows no tile faces, so those of the kit are invented."
    yield (
        f"The team starts with {supplies_in_words(rules.start_supply)}, "
        f"and hearts stop at {rules.most_supply}."
    )
    yield (
        "The starter drafts first in Phase I, and the first to the treasure leads the race. "
        "The bots play Phase I for the team, and do not compete to arrive first."
    )
    if not table.backs:
        yield "The layout has no back, so Phase II is not played."
        return
    yield (
        f"In Phase II a rotation costs {rules.rotate_price} treasure, "
        f"and a reroll {rules.reroll_price}."
    )
    yield (
        "A side race repeats the race on the same dice, with a random pack for either player. "
        "The best split is the one that gains most on a rival who packs as usual."
    )
