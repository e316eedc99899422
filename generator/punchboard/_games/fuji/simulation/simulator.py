"""The `simulator` hook: a layout's bots, and the games that they play."""

from collections.abc import Callable
from functools import cache, partial

from punchboard._core.chance import Chance
from punchboard._games.fuji.bots.careful import Careful
from punchboard._games.fuji.bots.careless import Careless
from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.engine.rounds import Referee
from punchboard._games.fuji.engine.strategy import Strategy
from punchboard._games.fuji.engine.witness import Witness
from punchboard._games.fuji.simulation.assumptions import assumptions
from punchboard._games.fuji.simulation.figures import LOSSES, Figures, conclude
from punchboard._games.fuji.simulation.narrator import Narrator
from punchboard._games.fuji.simulation.reading import read_kit
from punchboard._games.fuji.table import read_table
from punchboard._model.layout import Layout
from punchboard._model.simulator import Bot, Playout, Simulator, Story

_TALK = (
    "They each see their own dice and the table, and hear one of three vague remarks on how "
    "a card suits a teammate. They weigh progress against lava and stamina, reroll for the whole "
    "group, and use skills and equipment when they help."
)
_OPEN = (
    "They see every die, which the rules forbid, and so compare more cards before they mark one. "
    "Otherwise they choose as the talk bots do."
)
_RANDOM = "They make random legal choices."


def simulator(layout: Layout) -> Simulator:
    table = read_table(layout)
    kit = read_kit(layout, table)
    referee, figures = Referee(kit, table), Figures(kit)

    @cache
    def judgement(has_open_dice: bool) -> Judgement:
        return Judgement(kit, referee.ground, has_open_dice)

    def careful(has_open_dice: bool, _chance: Chance) -> Strategy:
        return Careful(judgement(has_open_dice))

    def play(
        strategy: Callable[[Chance], Strategy], is_open: bool, chance: Chance, story: Story | None
    ) -> Playout:
        narrator = None if story is None else Narrator(story)
        match = referee.set_up(strategy(chance), chance, narrator or Witness(), is_open)
        ending = referee.play_out(match)
        if narrator:
            narrator.ended(ending)
        return figures.playout(match, ending)

    return Simulator(
        bots=(
            Bot("talk", _TALK, partial(play, partial(careful, False), False)),
            Bot("open", _OPEN, partial(play, partial(careful, True), True), is_optimistic=True),
            Bot("random", _RANDOM, partial(play, Careless, False)),
        ),
        losses=LOSSES,
        measures=figures.measures,
        conclude=conclude,
        assumed=tuple(assumptions(layout, kit)),
        variant=f"level {kit.level.number}",
    )
