"""What the commands share: output and exit statuses."""

import json
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard._core.diagnostics import Diagnostic, InputError, Severity
from punchboard._core.words import printable

if TYPE_CHECKING:
    from punchboard._api.checking import Finding

_FILE_SUFFIXES = (".pdf", ".svg", ".png", ".json", ".yaml", ".yml", ".zip")


class Status(IntEnum):
    DONE = 0
    REFUTED = 1  # Unplayable, or a warning under --strict.
    BAD_INPUT = 2
    UNDECIDED = 3
    INTERRUPTED = 130
    PIPE_CLOSED = 141


STATUS_OF_OUTCOME = {
    "done": Status.DONE,
    "playable": Status.DONE,
    "unplayable": Status.REFUTED,
    "impossible": Status.REFUTED,
    "undecided": Status.UNDECIDED,
}


def most_serious(statuses: Iterable[Status]) -> Status:
    order = (Status.BAD_INPUT, Status.REFUTED, Status.UNDECIDED, Status.DONE)
    return min(statuses, key=order.index)


def say(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(printable(line))


def folder_note(output: str | None) -> Iterator[str]:
    """A line for a summary, if `-o` was given what looks like a file's name."""
    if output is not None and Path(output).suffix.lower() in _FILE_SUFFIXES:
        yield f"-o names a folder, not a file, so {output} is the folder to look in."


def complain(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        click.echo(str(diagnostic), err=True)


def diagnostics_of(findings: Iterable["Finding"], severity: Severity) -> list[Diagnostic]:
    return [Diagnostic(each.file, each.line, each.message, severity) for each in findings]


def errors_in(error: InputError) -> list[dict[str, object]]:
    return [each.to_dict() for each in error.diagnostics if each.severity == "error"]


def print_json(record: Mapping[str, object]) -> None:
    click.echo(json.dumps(record))


json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")
