"""`punchboard preview`."""

import contextlib
import threading
import webbrowser
from typing import Any

import click

from punchboard._cli.console import complain
from punchboard._cli.options import sheet_options
from punchboard._core.words import printable


@click.command()
@click.argument("game")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="P",
    help="0 takes any that is free.  [default: 8765, or any if that is taken]",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@sheet_options
def preview(game: str, port: int | None, no_browser: bool, no_cover: bool, **options: Any) -> None:
    """Show a game in the browser, and redraw it on every save."""
    from punchboard._preview.session import run_preview

    def announce(url: str) -> None:
        click.echo(f"Previewing {printable(game)} at {url}")
        click.echo("It follows every save. Press Ctrl-C to stop.")
        if not no_browser:
            # Some browsers are waited for until they close.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    with contextlib.suppress(KeyboardInterrupt):
        run_preview(game, port, {**options, "cover": not no_cover}, announce, complain)
