"""`punchboard generate`."""

from collections.abc import Iterator
from typing import Any

import click

from punchboard._api import generating
from punchboard._api.generating import GenerateResult
from punchboard._cli.console import (
    STATUS_OF_OUTCOME,
    complain,
    diagnostics_of,
    folder_note,
    json_option,
    print_json,
    say,
)
from punchboard._cli.options import back_offset_option, paper_option, sides_option
from punchboard._cli.progress_bar import progress_bar
from punchboard._core.words import counted
from punchboard._model.scenario import DIFFICULTIES
from punchboard._solve.generation.run import USUAL_STEPS


@click.command()
@click.argument("source", metavar="GAME|LAYOUT")
@click.option("--players", type=int, metavar="N", help="For N players.  [default: any number]")
@click.option("--count", default=1, show_default=True, metavar="K", help="How many to make.")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same files.")
@click.option("--difficulty", metavar="|".join(DIFFICULTIES), help="Keep only those that are so.")
@click.option("-o", "--output", metavar="DIR", help="Folder for the files.  [default: output/GAME]")
@click.option("--overwrite", is_flag=True, help="Replace layout files of the same name.")
@click.option(
    "--budget",
    default=USUAL_STEPS,
    show_default=True,
    metavar="STEPS",
    help="Steps to search for each layout.",
)
@paper_option
@sides_option
@back_offset_option
@click.option("--low-ink", is_flag=True, help="Print the cards as black line art.")
@json_option
@click.pass_context
def generate(ctx: click.Context, /, source: str, as_json: bool, **options: Any) -> None:
    """Make new setups, each proved playable, and a PDF of their scenario cards.

    GAME is a bundled name such as fuji, or your own game. LAYOUT is a layout whose ? cells are to
    be filled.
    """
    with progress_bar("Generating") as progress:
        result = generating.generate(source, progress=progress, **options)
    if as_json:
        print_json(result.to_dict())
    else:
        say(_summary(result))
        if result.files:
            say(folder_note(options["output"]))
    complain(diagnostics_of(result.warnings, "warning"))
    complain(diagnostics_of(result.problems, "error"))
    ctx.exit(STATUS_OF_OUTCOME[result.outcome])


def _summary(result: GenerateResult) -> Iterator[str]:
    for layout in result.layouts:
        measures = [f"{_in_words(name)} {value:g}" for name, value in layout.measured.items()]
        rating = f", {layout.difficulty} ({', '.join(measures)})" if layout.difficulty else ""
        yield f"{layout.file}: {layout.name}{rating}"
    if result.layouts:
        cards = counted(len(result.layouts), "scenario card")
        yield f"{result.files[-1]}: {cards}, from seed {result.seed}"
        yield result.advice


def _in_words(measure: str) -> str:
    return "simulated win rate" if measure == "win_rate" else measure.replace("_", " ")
