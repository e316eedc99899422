"""One whole game, from setup to its end."""

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.bots.random_team import RandomTeam
from punchboard._games.survival_of_the_tomb.bots.team import Team
from punchboard._games.survival_of_the_tomb.engine.board import Board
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
    return play_out(play, Team(play))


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
    while play.ending is None:
        if team.has_given_up():
            play.lose("dead-end", play.pawn.place)
        elif play.turns == MOST_TURNS:
            play.lose("stalled", play.pawn.place)
        else:
            play_turn(play, team)
    ending = play.ending
    play.listener.game_ended(ending)
    measures: dict[MeasureKey, int] = {"dirt_ap": play.dirt_ap}
    if not ending.loss:
        return Playout(play.turns, measures={**measures, "carry_steps": play.carry_steps})
    # A dead end lies where the island broke, if it did, and not where a pawn happens to stand.
    cells = _breaks_in(play.board) if ending.loss == "dead-end" else ()
    return Playout(play.turns, ending.loss, cells or (play.board.cell_of(ending.place),), measures)


def _breaks_in(board: Board) -> tuple[Cell, ...]:
    """The destroyed tiles that lie between parts of the island."""
    regions = [set(each) for each in regions_of(map(board.cell_of, board.land), GRID)]
    return tuple(
        cell
        for cell in map(board.cell_of, sorted(board.destroyed))
        if sum(not region.isdisjoint(GRID.neighbours(cell)) for region in regions) > 1
    )
