"""From a layout to the results of many simulated games, and from those to a report."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard._api.fixtures import Terms, read_fixture
from punchboard._api.games import PathLike
from punchboard._api.simulation_results import SimulateResult, simulations_of
from punchboard._core.diagnostics import Location, input_error
from punchboard._core.progress import Progress
from punchboard._solve.simulation.playing import USUAL_SEED

if TYPE_CHECKING:
    from concurrent.futures import Executor

USUAL_GAMES = 1000


def simulate(
    layout: PathLike,
    *,
    games: int = USUAL_GAMES,
    seed: int = USUAL_SEED,
    jobs: int | None = None,
    players: int | None = None,
    level: int | None = None,
    options: Sequence[str] = (),
    bots: str | None = None,
    log: int | str | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[float], None] | None = None,
) -> SimulateResult:
    """Have bots play a layout, given as a file or a bundled name, many times.

    The options are those of `punchboard simulate`. `executor` replaces the pool of processes,
    and `jobs` then says how many of its workers to keep busy. Neither changes the result.
    Raises `InputError` if a file cannot be read; a setup that breaks a rule is no error.
    """
    from punchboard._api.simulation_runs import read_order, results_of

    order = read_order(games, seed, jobs, log)
    if isinstance(options, Mapping):
        raise input_error(Location("options"), "give a list of the names to switch on")
    switches = [options] if isinstance(options, str) else list(options)
    terms = Terms(players=players, level=level, options=switches, bots=bots, log=log)
    fixture = read_fixture(os.fspath(layout), terms)
    return results_of([fixture], order, executor, Progress(progress))[0]


def save_report(results: SimulateResult | Iterable[SimulateResult], file: PathLike) -> None:
    """Chart results as PDF or HTML, by the file's ending. Several are compared."""
    from punchboard._api.simulation_reports import write_report

    each_result = [results] if isinstance(results, SimulateResult) else list(results)
    simulations = simulations_of(each_result)
    if not simulations:
        raise input_error(Location(os.fspath(file)), "no game was simulated, so there is no report")
    remarks = [
        f"{result.layout}: {finding.message}"
        for result in each_result
        for finding in (*result.problems, *result.warnings)
    ]
    write_report(simulations, list(dict.fromkeys(remarks)), Path(file))
