"""Simulated play of Biomes: the exploration game, up to the moment when the exit appears."""

from collections.abc import Callable
from functools import partial

from punchboard._core.chance import Chance
from punchboard._games.biomes.engine.rounds import play
from punchboard._games.biomes.engine.rules import Rules
from punchboard._games.biomes.engine.setting_up import set_up
from punchboard._games.biomes.engine.table import Table, unheard
from punchboard._games.biomes.simulation import findings
from punchboard._games.biomes.simulation.narrator import Narrator
from punchboard._games.biomes.simulation.reading import read_rules
from punchboard._games.biomes.simulation.scouts import Scouts
from punchboard._games.biomes.simulation.wanderers import Wanderers
from punchboard._model.layout import Layout
from punchboard._model.simulator import Bot, Playout, Simulator, Story

_Group = Callable[[Rules, Chance], Scouts | Wanderers]

_BOTS: dict[str, tuple[_Group, str]] = {
    "scout": (
        partial(Scouts, looks_at_secrets=True),
        "They pick and share Extra Action if they can, explore the nearest cells, and use what "
        "speeds exploring. They discover the secrets where they stop, unless nobody else is "
        "active, and see no hidden piece.",
    ),
    "runner": (
        partial(Scouts, looks_at_secrets=False),
        "They explore as scout does, but never discover a secret. So they have only their opening "
        "picks and the farm's supplies, and are never captured.",
    ),
    "random": (
        lambda _rules, chance: Wanderers(chance),
        "They pick a kind of deed at random, and then a random legal one of that kind.",
    ),
}


def simulator(layout: Layout) -> Simulator:
    rules = read_rules(layout)
    measures = findings.measures_of(rules)
    return Simulator(
        bots=tuple(
            Bot(name, description, partial(_play, rules, group))
            for name, (group, description) in _BOTS.items()
        ),
        losses=findings.LOSSES,
        success="Exit found",
        no_win_rate=(
            "Only the exploration game is played, up to the moment when the exit appears. "
            "Quest outcomes and raids are not, so no game is won."
        ),
        length="Rounds played",
        heat="Where the exit appears",
        measures=measures,
        conclude=partial(findings.conclude, measures),
        assumed=tuple(findings.assumptions(rules)),
    )


def _play(rules: Rules, make_group: _Group, chance: Chance, story: Story | None) -> Playout:
    group = make_group(rules, chance)
    narrator = None if story is None else Narrator(rules.chart, story)
    table = Table(rules, chance, group, unheard if narrator is None else narrator.hear)
    set_up(table)
    ending = play(table, group.decide)
    if narrator is not None:
        narrator.write()
    return findings.playout_of(table, ending)
