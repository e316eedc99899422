"""The `punchboard` command."""

import io
import os
import sys
from typing import Any

import click

from punchboard._cli.build import build
from punchboard._cli.calibrate import calibrate
from punchboard._cli.check import check
from punchboard._cli.console import Status, complain
from punchboard._cli.generate import generate
from punchboard._cli.icons import icons
from punchboard._cli.listing import list_bundled
from punchboard._cli.new import new
from punchboard._cli.preview import preview
from punchboard._cli.schema import schema
from punchboard._cli.simulate import simulate
from punchboard._core.diagnostics import InputError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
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
    commands=[
        build,
        calibrate,
        check,
        generate,
        icons,
        list_bundled,
        new,
        preview,
        schema,
        simulate,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="punchboard")
def main() -> None:
    """Print board game components, prove that a setup can be played, and simulate play."""
