"""Whole games between bots, each followed by a side game of going deep against farming."""

from collections.abc import Sequence
from functools import cached_property, partial

from punchboard._core.chance import Chance
from punchboard._games.traps_and_treasures.bots import Chooser
from punchboard._games.traps_and_treasures.bots.adventurer import (
    Adventurer,
    Strategy,
    deepest_first,
    first_ring_only,
    quickest_first,
)
from punchboard._games.traps_and_treasures.bots.at_random import RandomPlayer
from punchboard._games.traps_and_treasures.bots.survey import Survey
from punchboard._games.traps_and_treasures.bots.trips import Almanac
from punchboard._games.traps_and_treasures.doors import SIDES
from punchboard._games.traps_and_treasures.engine import Play
from punchboard._games.traps_and_treasures.maps import with_rings
from punchboard._games.traps_and_treasures.search.corridors import find_depth
from punchboard._games.traps_and_treasures.simulation import findings, referee
from punchboard._games.traps_and_treasures.simulation.assumptions import assumptions
from punchboard._games.traps_and_treasures.simulation.telling import ToldPlay
from punchboard._games.traps_and_treasures.table import (
    Table,
    read_table,
    require_known_deeds,
    require_one_home,
)
from punchboard._games.traps_and_treasures.treasures import TreasureCard, read_treasure_cards
from punchboard._model.layout import Layout
from punchboard._model.simulator import Bot, Playout, Simulator, Story
from punchboard._model.tally import MeasureKey
from punchboard._solve.budget import Budget

_STRATEGIES: dict[str, Strategy] = {
    "planner": quickest_first,
    "deep": deepest_first,
    "farmer": first_ring_only,
}
_DESCRIPTIONS = {
    "planner": (
        "They know the monster cards' odds but not their order, and pick the level, rests and "
        "trips home that should bank the target soonest. They use treasures and duel by rules of "
        "thumb, and take no extra risk when behind until their last turn."
    ),
    "deep": "They play like the planners, but always make for the deepest level that pays.",
    "farmer": "They play like the planners, but never go beyond the first ring.",
    "random": "They pick any legal kind of deed and then any way to do it, until none is left.",
}


def simulator(layout: Layout) -> Simulator:
    require_one_home(layout)
    table = read_table(layout)
    require_known_deeds(layout.game)
    treasures = read_treasure_cards(layout.game, table.levels)
    games = Games(table, treasures)
    return Simulator(
        bots=tuple(
            Bot(name, description, partial(games.play, name))
            for name, description in _DESCRIPTIONS.items()
        ),
        losses={
            referee.DEADLOCK: "Deadlock: too little gold is left",
            referee.STALLED: "Given up as going nowhere",
        },
        success="Games that reach an end",
        heat="Where pawns die",
        measures=findings.measures_for(table.players),
        conclude=partial(findings.conclude, table.players),
        assumed=assumptions(table, treasures),
        board=with_rings(layout, table) if len(table.rooms) == 1 else None,
    )


class Games:
    def __init__(self, table: Table, treasures: Sequence[TreasureCard]) -> None:
        self._table = table
        self._treasures = treasures
        self._almanac = Almanac(table, treasures)

    def play(self, bot: str, chance: Chance, story: Story | None) -> Playout:
        play, loss = self.between([bot] * self._table.players, chance, story)
        measures: dict[MeasureKey, int] = {
            "deaths": len(play.deaths),
            "tiles_laid": len(play.rooms) - len(self._table.rooms),
        }
        if not loss and len(play.leaders) == 1:
            for seat in range(self._table.players):
                measures["seat_wins", str(seat + 1)] = seat in play.leaders
        if winner := self._side_game(chance):
            measures["deep_wins"] = winner == "deep"
        return Playout(referee.rounds_of(play), loss, tuple(play.deaths), measures)

    def between(
        self, bots: Sequence[str], chance: Chance, story: Story | None = None
    ) -> tuple[Play, str]:
        """One game with a bot in each seat: the table as it ends, and the cause of loss."""
        home = referee.draw_home(self._table, chance)
        if story is None:
            play = Play(self._table, len(bots), home, self._treasures)
        else:
            play = ToldPlay(self._table, home, self._treasures, story)
        loss = referee.play_out(play, self.seat(bots, play, chance), chance)
        if isinstance(play, ToldPlay):
            play.tell_ending(loss)
        return play, loss

    def seat(self, bots: Sequence[str], play: Play, chance: Chance) -> list[Chooser]:
        # A fixed order would crowd the heat map on one side of home.
        survey = Survey(play, compass=chance.shuffled(SIDES))
        return [
            RandomPlayer(play, chance)
            if bot == "random"
            else Adventurer(play, survey, self._almanac, _STRATEGIES[bot])
            for bot in bots
        ]

    def _side_game(self, chance: Chance) -> str | None:
        """The strategy that wins, if one does. Equal strategies would each win half."""
        players = self._table.players
        if players < 2 or not self._can_go_deep:
            return None
        sides = chance.shuffled(["deep", "farmer"])
        bots = chance.shuffled(sides[seat % 2] for seat in range(players))
        play, loss = self.between(bots, chance)
        winners = {bots[seat] for seat in play.leaders}
        return winners.pop() if not loss and len(winners) == 1 else None

    @cached_property
    def _can_go_deep(self) -> bool:
        """If not, deep bots would farm too, and either side would win by luck alone."""
        depth = find_depth(self._table, Budget())
        deepest = depth.level if depth.is_settled else self._table.levels
        return any(self._almanac.odds(level).gold for level in range(2, deepest + 1))
