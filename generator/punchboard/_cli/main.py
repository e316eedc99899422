"""The `punchboard` command."""

import io
import os
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

import click

# In the order in which a game is made. Each command is in the module of its name.
_SUMMARIES = {
    "new": "Start a game of your own, in a new folder.",
    "preview": "Show a game in the browser, and redraw it on every save.",
    "build": "Print a game's components to a PDF, or export them.",
    "check": "Prove a setup playable, or show why it is not.",
    "generate": "Make new setups, each proved playable, with their cards.",
    "simulate": "Have bots play a setup, to see how often and why it is lost.",
    "list": "List the bundled games and their layouts.",
    "icons": "Find built-in icons by name.",
    "calibrate": "Print a sheet that shows your printer's offset and scale.",
    "schema": "Print a JSON Schema for your editor.",
}

# Likely guesses, which are nothing like the command in spelling.
_INSTEAD = {
    "print": "To make the PDF to print, use: punchboard build GAME",
    "export": "To export a game, use: punchboard build GAME --format KIND",
}


class _LateCommands(Mapping[str, click.Command]):
    """Only the command that runs is imported."""

    def __getitem__(self, name: str) -> click.Command:
        if name not in _SUMMARIES:
            raise KeyError(name)
        module = import_module(f"punchboard._cli.{name}")
        return next(each for each in vars(module).values() if isinstance(each, click.Command))

    def __iter__(self) -> Iterator[str]:
        return iter(_SUMMARIES)

    def __len__(self) -> int:
        return len(_SUMMARIES)


class _Commands(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_SUMMARIES.items()))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in _INSTEAD and not ctx.resilient_parsing:
            ctx.fail(f"No such command '{args[0]}'. {_INSTEAD[args[0]]}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        from punchboard._cli.console import Status, complain
        from punchboard._core.diagnostics import InputError

        for stream in (sys.stdout, sys.stderr):
            # A legacy Windows console cannot show every character that a game may hold.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except InputError as error:
            complain(error.diagnostics)
            ctx.exit(Status.BAD_INPUT)
        except KeyboardInterrupt:
            # click would exit with 1, which scripts read as unplayable.
            ctx.exit(Status.INTERRUPTED)
        except BrokenPipeError:
            # As above. Python would also complain, on flushing the rest as it ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(Status.PIPE_CLOSED)


@click.group(
    cls=_Commands,
    commands=_LateCommands(),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="punchboard")
def main() -> None:
    """Print board game components, prove that a setup can be played, and simulate play."""
