"""`punchboard check`."""

import re

import click

from punchboard._api import checking
from punchboard._api.checking import Report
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
from punchboard._core.diagnostics import InputError
from punchboard._solve.budget import USUAL_STEPS

_NO_REPORT: dict[str, object] = {
    "verdict": None,
    "problems": [],
    "warnings": [],
    "figures": {},
    "proof": None,
}
_COLORS = {"playable": "green", "unplayable": "red", "undecided": "yellow"}
_HEADING_OR_FAULT = re.compile(
    r"(?<=: )(playable|unplayable|undecided)$|\[[^\]\n]+\]", re.MULTILINE
)


@click.command()
@click.argument("layouts", nargs=-1, required=True, metavar="LAYOUT|GAME...")
@click.option("--players", type=int, metavar="N", help="Judge for N players instead.")
@click.option("--picture", metavar="FILE", help="Also draw the report, as .svg, .png or .pdf.")
@click.option(
    "--budget",
    type=click.IntRange(min=1),
    default=USUAL_STEPS,
    show_default=True,
    metavar="STEPS",
    help="Steps to search for before the verdict is undecided.",
)
@json_option
@click.pass_context
def check(
    ctx: click.Context,
    layouts: tuple[str, ...],
    players: int | None,
    picture: str | None,
    budget: int,
    as_json: bool,
) -> None:
    """Prove a setup playable, or show why it is not.

    LAYOUT is a YAML file or a bundled name such as fuji/ridge. A GAME stands for all its layouts.
    """
    reports: list[Report] = []
    statuses = []
    for layout in layouts:
        try:
            report = checking.check(layout, players=players, budget=budget)
        except InputError as error:
            _show_failure(layout, error, as_json)
            statuses.append(Status.BAD_INPUT)
        else:
            _show(report, as_json, is_first=not reports)
            reports.append(report)
            statuses.append(STATUS_OF_OUTCOME[report.verdict])
    if picture is not None and reports:
        checking.save_picture(reports, picture)
    ctx.exit(most_serious(statuses))


def _show(report: Report, as_json: bool, is_first: bool) -> None:
    if as_json:
        print_json(report.to_dict())
    else:
        click.echo(("" if is_first else "\n") + _HEADING_OR_FAULT.sub(_colored, str(report)))
    complain(diagnostics_of(report.warnings, "warning"))


def _colored(match: re.Match[str]) -> str:
    return click.style(match.group(), fg=_COLORS.get(match.group(), "red"), bold=True)


def _show_failure(layout: str, error: InputError, as_json: bool) -> None:
    """Under --json a file at fault still has its line, so that lines and arguments stay in step."""
    complain(error.diagnostics)
    if as_json:
        print_json({"layout": layout, **_NO_REPORT, "errors": errors_in(error)})
