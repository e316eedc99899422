"""What the commands share: output and exit statuses."""

import json
from collections.abc import Iterable, Mapping
from enum import IntEnum

import click

from punchboard._core.diagnostics import Diagnostic


class Status(IntEnum):
    DONE = 0
    REFUTED = 1  # Unplayable, or a warning under --strict.
    BAD_INPUT = 2
    UNDECIDED = 3
    INTERRUPTED = 130


def most_serious(statuses: Iterable[Status]) -> Status:
    order = (Status.BAD_INPUT, Status.REFUTED, Status.UNDECIDED, Status.DONE)
    return min(statuses, key=order.index)


def complain(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        click.echo(str(diagnostic), err=True)


def print_json(record: Mapping[str, object]) -> None:
    click.echo(json.dumps(record))


json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")
