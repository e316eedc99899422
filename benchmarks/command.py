"""The command line. Each part is a module with `measure(seed, quick)`, which yields Markdown."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec

import click

from benchmarks.browser import browser_path
from benchmarks.machine import describe_machine
from benchmarks.processes import WrongResultError, compile_sources

USUAL_SEED = 1


@dataclass(frozen=True)
class Part:
    heading: str  # The same as in docs/performance.md.
    module: str
    package: str | None = None
    needs_browser: bool = False

    def lacks(self) -> str | None:
        if self.package and not find_spec(self.package):
            return f"the package `{self.package}`, which `python3 run.py bench` installs"
        if self.needs_browser and not browser_path():
            return "Chromium, on the `PATH` or named by `PUNCHBOARD_CHROMIUM`"
        return None


PARTS = {
    "cards": Part("Printing, against Typst", "cards.comparison", package="typst"),
    "startup": Part("Start-up", "startup"),
    "solver": Part("Solver", "solver.checks"),
    "generator": Part("Generator", "generator"),
    "simulator": Part("Simulator", "simulator"),
    "preview": Part("Preview", "preview", package="playwright", needs_browser=True),
    "ink": Part("Ink", "ink"),
}


def section(part: Part, seed: int, quick: bool) -> Iterator[str]:
    yield from (f"## {part.heading}", "")
    if lacking := part.lacks():
        yield from (f"Skipped: it needs {lacking}.", "")
    else:
        yield from import_module(f"benchmarks.{part.module}").measure(seed, quick)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--seed", default=USUAL_SEED, show_default=True, help="Makes the workloads.")
@click.option("--quick", is_flag=True, help="Tiny samples, to see that each part works.")
def main(parts: tuple[str, ...], seed: int, quick: bool) -> None:
    """Measure the named parts, or all of them, and print the results as Markdown.

    A missed target is reported, and is no error. A wrong result is, and gives exit status 1.
    """
    for line in describe_machine(seed, quick):
        click.echo(line)
    compile_sources()
    failed = []
    for name in parts or PARTS:
        try:
            for line in section(PARTS[name], seed, quick):
                click.echo(line)
        except WrongResultError as error:
            click.echo(f"\nFailed: {error}\n")
            failed.append(name)
    if failed:
        raise click.ClickException(f"wrong results in {', '.join(failed)}")
