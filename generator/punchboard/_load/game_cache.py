"""A bundled game is read once for all of the layouts that are judged by it."""

from functools import lru_cache
from pathlib import Path

from punchboard._core.diagnostics import Diagnostic, Log
from punchboard._core.files import display_path
from punchboard._load.game import read_game
from punchboard._load.lookup import CSV_SUFFIXES, YAML_SUFFIXES, bundled_games
from punchboard._model.game import Game


def read_game_to_judge(path: Path, log: Log) -> Game:
    """Anyone else's game may reach into other folders, so it is read afresh."""
    if path not in bundled_games().values():
        return read_game(path, log)
    # In a checkout, a kit may be edited between two calls.
    suffixes = (*YAML_SUFFIXES, *CSV_SUFFIXES)
    files = sorted(file for file in path.parent.iterdir() if file.suffix in suffixes)
    game, diagnostics = _read(path, display_path(path), tuple(file.read_bytes() for file in files))
    log.extend(diagnostics)
    return game


@lru_cache(maxsize=8)
def _read(
    path: Path, _shown_as: str, _contents: tuple[bytes, ...]
) -> tuple[Game, tuple[Diagnostic, ...]]:
    log = Log()
    return read_game(path, log), log.diagnostics
