"""Playing each fixture's games, and then the one game whose story is asked for."""

from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Executor

from punchboard._api.counts import check_integer, check_seed
from punchboard._api.fixtures import LOST, WON, Fixture
from punchboard._api.simulation_results import SimulateResult, played_result, unplayed_result
from punchboard._core.diagnostics import Log, input_error
from punchboard._core.frozen import frozen
from punchboard._core.progress import Progress
from punchboard._core.words import quoted
from punchboard._model.simulation import BotUsed, GameLog, Simulation
from punchboard._model.tally import NOT_LOST, Tally
from punchboard._model.verdict import Remark
from punchboard._solve.budget import Budget
from punchboard._solve.judge import judge
from punchboard._solve.replay import IllegalPlayError
from punchboard._solve.ruleset import ruleset_for
from punchboard._solve.simulation.playing import tell_game
from punchboard._solve.simulation.pool import crew_of
from punchboard._solve.simulation.sharing import Crew, tally_games

_MOST_GAMES = 1_000_000_000
_MOST_JOBS = 1024
_WORKER_ENDED = (
    "a worker process ended without an answer; try --jobs 1. In a Python script, call simulate "
    "under if __name__ == '__main__':"
)


@frozen(kw_only=True)
class Order:
    games: int
    seed: int
    jobs: int | None
    log: int | str | None


def read_order(games: int, seed: int, jobs: int | None, story: int | str | None) -> Order:
    log = Log()
    check_integer("--games", games, _MOST_GAMES, log)
    check_seed(seed, log)
    if jobs is not None:
        check_integer("--jobs", jobs, _MOST_JOBS, log)
    if not isinstance(story, str | None) and not log.error_count:
        check_integer("--log", story, games, log)
    log.raise_if_failed()
    return Order(games=games, seed=seed, jobs=jobs, log=story)


def results_of(
    fixtures: Sequence[Fixture], order: Order, executor: Executor | None, progress: Progress
) -> list[SimulateResult]:
    stretches = progress.shared([each.seating is not None for each in fixtures])
    with crew_of(order.jobs, order.games, executor) as crew:
        return [
            _result_of(fixture, order, crew, stretch)
            for fixture, stretch in zip(fixtures, stretches, strict=True)
        ]


def _result_of(fixture: Fixture, order: Order, crew: Crew, progress: Progress) -> SimulateResult:
    if fixture.seating is None:
        return unplayed_result(fixture, order.seed)
    layout, (simulator, bot) = fixture.layout, fixture.seating
    try:
        tally = tally_games(layout, bot, order.seed, order.games, crew, progress)
    except IllegalPlayError as fault:
        message = f"the rules refused a move of the {bot.name} bots: {fault}. Please report this"
        raise input_error(layout.location, message) from fault
    except BrokenExecutor as fault:
        raise input_error(layout.location, _WORKER_ENDED) from fault

    number = _game_to_tell(order.log, tally)
    log = GameLog(number, tell_game(bot, order.seed, number).chapters) if number else None
    simulation = Simulation(
        name=fixture.name,
        layout=layout,
        glossary=simulator.glossary,
        bot=BotUsed(bot.name, bot.description, bot.is_optimistic),
        seed=order.seed,
        tally=tally,
        conclusions=simulator.conclude(tally),
        log=log,
    )
    warnings = _reasons_for_no_win(fixture) if not tally.endings[NOT_LOST] else []
    if order.log is not None and log is None:
        message = f"no game ended as {quoted(str(order.log))} ({simulation.title}, {bot.name} bots)"
        warnings.append(Remark("no-such-game", message))
    return played_result(fixture, simulation, warnings)


def _game_to_tell(wanted: int | str | None, tally: Tally) -> int | None:
    if not isinstance(wanted, str):
        return wanted
    if wanted == LOST:
        return min((number for cause, number in tally.first_games.items() if cause), default=None)
    return tally.first_games.get(NOT_LOST if wanted == WON else wanted)


def _reasons_for_no_win(fixture: Fixture) -> list[Remark]:
    """No win in a sample does not tell an unlikely setup from an impossible one. A search does."""
    layout = fixture.layout
    verdict = judge(layout, ruleset_for(layout.game), Budget())
    return [
        Remark("unplayable", f"check finds no way to win: {each.message}", each.cells, each.key)
        for each in verdict.problems[:1]
    ]
