"""`punchboard simulate`."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar

import click

from punchboard._api.fixtures import Fixture, Terms, layouts_named, read_fixture
from punchboard._api.simulating import USUAL_GAMES, save_report
from punchboard._api.simulation_results import SimulateResult, simulations_of
from punchboard._cli.console import (
    STATUS_OF_OUTCOME,
    Status,
    complain,
    diagnostics_of,
    errors_in,
    json_option,
    most_serious,
    print_json,
)
from punchboard._cli.progress_bar import progress_bar
from punchboard._core.diagnostics import InputError
from punchboard._core.progress import Progress
from punchboard._solve.simulation.playing import USUAL_SEED

T = TypeVar("T")

_NO_RESULT: dict[str, object] = {
    "outcome": None,
    "games": 0,
    "win_rate": None,
    "interval": None,
    "losses": {},
    "figures": {},
}
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")


def _words(_ctx: click.Context, _param: click.Parameter, given: Sequence[str]) -> list[str]:
    """An option may be repeated, or hold several values with commas between them."""
    return list(dict.fromkeys(word.strip() for each in given for word in each.split(",")))


def _numbers(ctx: click.Context, param: click.Parameter, given: Sequence[str]) -> list[int]:
    words = _words(ctx, param, given)
    if not all(map(_WHOLE_NUMBER.fullmatch, words)):
        raise click.BadParameter("write a whole number, or several, as 2,3,4")
    return list(dict.fromkeys(map(int, words)))


def _game(_ctx: click.Context, _param: click.Parameter, given: str | None) -> int | str | None:
    return int(given) if given is not None and _WHOLE_NUMBER.fullmatch(given) else given


@click.command()
@click.argument("layouts", nargs=-1, required=True, metavar="LAYOUT|GAME...")
@click.option("--games", default=USUAL_GAMES, show_default=True, metavar="N", help="Games of each.")
@click.option(
    "--seed", default=USUAL_SEED, show_default=True, metavar="S", help="Decides every game."
)
@click.option("--jobs", type=int, metavar="J", help="Worker processes.  [default: one per core]")
@click.option("--players", multiple=True, callback=_numbers, metavar="N,...", help="For N players.")
@click.option(
    "--level",
    "levels",
    multiple=True,
    callback=_numbers,
    metavar="L,...",
    help="At Fuji's level L.",
)
@click.option(
    "--bots", multiple=True, callback=_words, metavar="NAME,...", help="Other bots, such as random."
)
@click.option(
    "--option",
    "options",
    multiple=True,
    callback=_words,
    metavar="NAME,...",
    help="Switch on a rule, such as third_meeple.",
)
@click.option(
    "--log",
    "story",
    callback=_game,
    metavar="GAME",
    help="Tell one game: its number, won, lost, or a cause of loss.",
)
@click.option("--report", metavar="FILE", help="Also write charts, as .pdf or .html.")
@json_option
@click.pass_context
def simulate(
    ctx: click.Context,
    *,
    layouts: tuple[str, ...],
    games: int,
    seed: int,
    jobs: int | None,
    players: list[int],
    levels: list[int],
    bots: list[str],
    options: list[str],
    story: int | str | None,
    report: str | None,
    as_json: bool,
) -> None:
    """Have bots play a setup many times, to see how often and why it is lost.

    LAYOUT is a YAML file or a bundled name such as fuji/ridge. A GAME stands for all its layouts.
    Several layouts, players, levels or bots are compared.
    """
    from punchboard._api.simulation_reports import check_report_path
    from punchboard._api.simulation_runs import read_order, results_of

    order = read_order(games, seed, jobs, story)
    if report is not None:
        check_report_path(Path(report), layouts)
    all_terms = [
        Terms(players=count, level=level, bots=name, options=options, log=story)
        for count, level, name in product(_or_usual(players), _or_usual(levels), _or_usual(bots))
    ]
    entries = list(_entries(layouts, all_terms))
    refusals = [each for each in entries if isinstance(each, _Refusal)]
    complain(dict.fromkeys(fault for each in refusals for fault in each.error.diagnostics))

    fixtures = [each for each in entries if isinstance(each, Fixture)]
    with progress_bar("Simulating") as progress:
        results = results_of(fixtures, order, None, Progress(progress))
    try:
        if as_json:
            _print_lines(entries, results)
        else:
            _print_text(results)
        _complain_of(results)
    except OSError:  # Such as a closed pipe, which should not cost the report.
        _save_report(results, report)
        raise
    _save_report(results, report)
    statuses = [STATUS_OF_OUTCOME[result.outcome] for result in results]
    ctx.exit(Status.BAD_INPUT if refusals else most_serious(statuses))


class _Refusal(NamedTuple):
    layout: str
    error: InputError


def _or_usual(given: Sequence[T]) -> Sequence[T | None]:
    return given or [None]


def _entries(arguments: Sequence[str], all_terms: Sequence[Terms]) -> Iterator[Fixture | _Refusal]:
    """Everything is read before any game is played, so that no error comes after a long wait."""
    for argument in arguments:
        try:
            names = layouts_named(argument)
        except InputError as error:
            yield _Refusal(argument, error)
            continue
        for name, terms in product(names, all_terms):
            try:
                yield read_fixture(name, terms)
            except InputError as error:
                yield _Refusal(name, error)


def _save_report(results: Sequence[SimulateResult], file: str | None) -> None:
    if file is not None and simulations_of(results):
        save_report(results, file)


def _print_lines(entries: Sequence[Fixture | _Refusal], results: Sequence[SimulateResult]) -> None:
    """A file at fault still has its line, so that lines and arguments stay in step."""
    remaining = iter(results)
    for entry in entries:
        if isinstance(entry, Fixture):
            print_json(next(remaining).to_dict())
        else:
            print_json({"layout": entry.layout, **_NO_RESULT, "errors": errors_in(entry.error)})


def _print_text(results: Sequence[SimulateResult]) -> None:
    from punchboard._compose.simulation.text import comparison_text

    simulations = simulations_of(results)
    if len(simulations) > 1:
        not_played = [each for each in results if each.outcome != "done"]
        texts = [comparison_text(simulations), *map(str, not_played)]
    else:
        texts = [str(each) for each in results]
    if texts:
        click.echo("\n\n".join(dict.fromkeys(texts)))


def _complain_of(results: Sequence[SimulateResult]) -> None:
    diagnostics = []
    for result in results:
        diagnostics += diagnostics_of(result.warnings, "warning")
        diagnostics += diagnostics_of(result.problems, "error")
    complain(dict.fromkeys(diagnostics))
