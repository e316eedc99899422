"""Whole simulated games of the Tomb: who plays them, and what is reported."""

from collections.abc import Iterator, Mapping
from functools import partial

from punchboard._core.estimates import rate_of, rate_text
from punchboard._core.words import counted, listed
from punchboard._games.survival_of_the_tomb.rules import TREMOR_DIE
from punchboard._games.survival_of_the_tomb.simulation.games import (
    MOST_TURNS,
    play_as_a_team,
    play_at_random,
)
from punchboard._games.survival_of_the_tomb.simulation.reading import Setup, read_setup
from punchboard._model.layout import Layout
from punchboard._model.simulator import Bot, Conclusion, Measure, Simulator
from punchboard._model.tally import Tally

_LOSSES = {
    "death": "Death: no health left",
    "lost": "Lost: a fall with no way out",
    "collapse": "Collapse: a colour's tiles destroyed",
    "corruption": "Corruption: too many discards",
    "blocked": "Blocked: no wall to place",
    "dead-end": "Dead end: nothing left to try",
    "stalled": f"Stalled: stopped after {MOST_TURNS} turns",
}
_MEASURES = {
    "carry_steps": Measure("Steps with a treasure, in games won"),
    "dirt_ap": Measure("AP for dumps and heavy loads, in all games"),
}
_TEAM = (
    "They see the table but not the decks, and share one plan: dig until there are treasures "
    "enough, carry them to the nearest tile, mend what a tremor could cost, and take walls back. "
    "They look only one job and one tremor ahead. If cut off, they dig for a roll that fills "
    "the gap, and give up once none is left."
)
_RANDOM = "They pick each action, wall and escape at random, and may end a turn at any point."


def simulator_for(layout: Layout) -> Simulator:
    setup = read_setup(layout)
    return Simulator(
        bots=(
            Bot("team", _TEAM, partial(play_as_a_team, setup)),
            Bot("random", _RANDOM, partial(play_at_random, setup)),
        ),
        losses=_LOSSES,
        length="Turns",
        measures=_MEASURES,
        conclude=_conclude,
        assumed=tuple(_assumed(setup)),
    )


def _conclude(tally: Tally) -> Mapping[str, Conclusion]:
    causes = sorted(_LOSSES, key=lambda cause: -tally.endings[cause])
    lost = sum(tally.endings[cause] for cause in causes)
    if not lost:
        return {"main_loss": Conclusion(None, "No game was lost, so no loss dominates.")}
    first, second = (rate_of(tally.endings[cause], lost) for cause in causes[:2])
    if not first.exceeds(second):
        return {"main_loss": Conclusion(None, "Which loss dominates is too close to call.")}
    name = _LOSSES[causes[0]].partition(":")[0]
    sentence = (
        f"{name} is the main loss, at {rate_text(first)} of the games lost. "
        "That depends on the guessed aim of tremors."
    )
    return {"main_loss": Conclusion(causes[0], sentence)}


def _assumed(setup: Setup) -> Iterator[str]:
    table = setup.kit.table
    yield (
        "Every result depends on how tremors are aimed, which is a guess: a "
        f"d{TREMOR_DIE} is counted from the active pawn, round the unbroken run of tiles on the "
        "card's side."
    )
    if setup.health_given:
        yield f"The layout gives the players' health, in turn order: {listed(setup.health_given)}."
    if setup.characters:
        others = "other " if setup.health_given else ""
        yield (
            f"The {others}players are dealt characters at random. Their health is "
            f"{listed(sorted(setup.characters))}, and they have no powers."
        )
    yield "Pawns take the start tiles in reading order, and the first of them begins."
    last = max(table.ground)
    yield (
        f"The board is the map as written, so treasures are rolled onto "
        f"{counted(last.row + 1, 'row')} and {counted(last.column + 1, 'column')}. "
        "Its edge is no place to dump dirt."
    )
    if setup.draws_ruptures:
        yield (
            f"The layout has no ruptures, so each player aims {table.rules.opening_ruptures} in "
            "setup, or none if no tile in line can take one."
        )
    yield (
        "A treasure card that no cell can take goes under the deck, and a wall that no edge can "
        "take stays in the stock. AP, concussion and rupture tokens never run out."
    )
