"""`punchboard list`."""

import click

from punchboard._api.games import bundled
from punchboard._cli.console import json_option, print_json


@click.command("list")
@json_option
def list_bundled(as_json: bool) -> None:
    """List the bundled games and their layouts."""
    games = bundled()
    if as_json:
        for game in games:
            print_json(
                {"game": game.name, "description": game.description, "layouts": game.layouts}
            )
        return
    width = max((len(layout) for game in games for layout in game.layouts), default=0)
    for game in games:
        click.echo(f"{click.style(game.name.ljust(width + 2), bold=True)}  {game.description}")
        for layout, description in game.layouts.items():
            click.echo(f"  {layout.ljust(width)}  {description}")
