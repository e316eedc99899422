"""`punchboard new`."""

import os
import re
import shlex
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from punchboard._cli.console import complain, json_option, print_json, say
from punchboard._core.words import counted

if TYPE_CHECKING:
    from punchboard._api.starting.new_game import NewGame

_NEXT_COMMANDS = {
    "preview": "See every piece, and each edit as you save it",
    "build": "Make the PDF to print",
    "check": "Prove that its layouts can be played",
    "generate": "Make a new layout",
}


@click.command()
@click.argument("name")
@click.option("--from", "kit", metavar="GAME", help="Copy a bundled game, such as fuji.")
@json_option
def new(name: str, kit: str | None, as_json: bool) -> None:
    """Start a game of your own, in a new folder.

    NAME is the folder, and its last part is the game's title. It gets a small, commented game
    that is ready to print. Nothing is ever overwritten.
    """
    from punchboard._api.starting.new_game import start_game

    game = start_game(name, kit)
    if as_json:
        print_json({"files": game.files, "warnings": [each.to_dict() for each in game.warnings]})
    else:
        say(_summary(game, kit))
    complain(game.warnings)


def _summary(game: "NewGame", kit: str | None) -> Iterator[str]:
    what = f"a copy of {kit}" if kit else "a new game"
    yield f"{game.folder}: {what}, in {counted(len(game.files), 'file')}. Start with game.yaml."
    folder = shell_word(game.folder, on_windows=os.name == "nt")
    # Not as comments after the commands, which cmd and zsh would take for arguments.
    for command, purpose in _NEXT_COMMANDS.items():
        yield ""
        yield f"{purpose}:"
        yield f"  punchboard {command} {folder}"


def shell_word(path: str, on_windows: bool) -> str:
    """The path as one argument that can be pasted into a shell."""
    if path.startswith("-"):
        path = f"./{path}"
    if not on_windows:
        return shlex.quote(path)
    # Double quotes suit both cmd and PowerShell, and no Windows path can hold one.
    return path if re.fullmatch(r"[\w.:/\\-]+", path) else f'"{path}"'
