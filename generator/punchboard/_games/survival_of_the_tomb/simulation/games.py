"""One whole game, from setup to its end."""

from dataclasses import replace

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.bots.random_team import RandomTeam
from punchboard._games.survival_of_the_tomb.bots.team import Team
from punchboard._games.survival_of_the_tomb.engine.board import Board
from punchboard._games.survival_of_the_tomb.engine.events import Ending
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.tremors import place_opening_rupture
from punchboard._games.survival_of_the_tomb.engine.turns import play_turn
from punchboard._games.survival_of_the_tomb.simulation.narrator import Narrator
from punchboard._games.survival_of_the_tomb.simulation.reading import Setup
from punchboard._games.survival_of_the_tomb.table import GRID
from punchboard._model.simulator import Playout, Story
from punchboard._model.tally import MeasureKey
from punchboard._solve.graph import regions_of

# Walls can be taken back and tiles mended for ever, so the rules do not end every game.
MOST_TURNS = 400


def play_as_a_team(setup: Setup, chance: Chance, story: Story | None) -> Playout:
    play = set_up(setup, chance, story)
    team = Team(play)
    playout = play_out(play, team)
    if not playout.loss:
        return playout
    playout = replace(playout, measures={**playout.measures, "dead_end": team.has_given_up})
    if not team.has_given_up:
        return playout
    if story is not None:
        story.tell("By then the team had nothing left to try, and had stopped taking actions.")
    # Such a game was lost where the island broke, wherever it came to an end.
    return replace(playout, cells=_breaks_in(play.board) or playout.cells)


def play_at_random(setup: Setup, chance: Chance, story: Story | None) -> Playout:
    play = set_up(setup, chance, story)
    return play_out(play, RandomTeam(play, chance))


def set_up(setup: Setup, chance: Chance, story: Story | None = None) -> Play:
    table = setup.kit.table
    starts = [table.starts[seat % len(table.starts)] for seat in range(setup.players)]
    health = [*setup.health_given, *chance.shuffled(setup.characters)][: setup.players]
    play = Play(setup.kit, starts, health, chance)
    if story is not None:
        play.listener = Narrator(play, story)
    if setup.draws_ruptures:
        for seat in range(setup.players):
            for _ in range(play.rules.opening_ruptures):
                place_opening_rupture(play, seat)
    return play


def play_out(play: Play, team: Team | RandomTeam) -> Playout:
    play.chooser = team
    while play.ending is None and play.turns < MOST_TURNS:
        play_turn(play, team)
    ending = play.ending or Ending("stalled", play.pawn.place)
    play.listener.game_ended(ending)
    measures: dict[MeasureKey, int] = {"dirt_ap": play.dirt_ap}
    if not ending.loss:
        return Playout(play.turns, measures={**measures, "carry_steps": play.carry_steps})
    return Playout(play.turns, ending.loss, (play.board.cell_of(ending.place),), measures)


def _breaks_in(board: Board) -> tuple[Cell, ...]:
    """The destroyed tiles that lie between parts of the island."""
    regions = [set(each) for each in regions_of(map(board.cell_of, board.land), GRID)]
    return tuple(
        cell
        for cell in map(board.cell_of, sorted(board.destroyed))
        if sum(not region.isdisjoint(GRID.neighbours(cell)) for region in regions) > 1
    )
