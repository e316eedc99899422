"""Drafts as the files that they would be, so that what is judged is just what gets written."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from punchboard._compose.layout_text import layout_text
from punchboard._core.diagnostics import BadValueError, InputError, Log
from punchboard._load.layout import read_draft
from punchboard._load.lookup import bundled_games, find_game
from punchboard._load.yaml_tree import parse_yaml
from punchboard._model.game import Game
from punchboard._model.layout import Layout, LayoutKeys
from punchboard._model.scenario import Draft
from punchboard._solve.generation.trial import Trial
from punchboard._solve.ruleset import Ruleset

_DRAFT = "(draft)"


@dataclass(frozen=True)
class Drafting:
    game: Game
    ruleset: Ruleset
    keys: LayoutKeys
    origin: str  # The file that is blamed if a draft cannot be read.

    def trial(self, players: int | None) -> Trial:
        """For that number of players, or else for every number, with the usual one first."""
        allowed = self.game.players
        if players is not None or allowed.is_open:
            return Trial(self.read, self.ruleset, [players or allowed.default])
        counts = [allowed.default, *range(allowed.least, allowed.most + 1)]
        return Trial(self.read, self.ruleset, list(dict.fromkeys(counts)))

    def read(self, draft: Draft, players: int | None) -> Layout:
        log = Log()
        try:
            root = parse_yaml(layout_text(draft), _DRAFT, log)
            return read_draft(root, Path(_DRAFT), self.game, self.keys, players, log)
        except InputError as error:
            raise InputError(
                [
                    replace(each, file=self.origin, line=None) if each.file == _DRAFT else each
                    for each in error.diagnostics
                ]
            ) from None


def game_as_named_in(folder: Path, game: Game) -> str:
    """The `game` of a layout in that folder."""
    for name, path in bundled_games().items():
        if path.resolve() == game.path and _leads_to(name, folder, game):
            return name
    try:
        return Path(os.path.relpath(game.path, folder.resolve())).as_posix()
    except ValueError:  # They are on different drives.
        return game.path.as_posix()


def _leads_to(name: str, folder: Path, game: Game) -> bool:
    """A user's own file wins over a bundled name."""
    try:
        return find_game(name, folder).resolve() == game.path
    except BadValueError:
        return False
