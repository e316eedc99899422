"""Drafts as the files that they would be, so that what is judged is just what gets written."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from punchboard._compose.layout_text import layout_text
from punchboard._core.diagnostics import BadValueError, InputError, Log
from punchboard._core.frozen import frozen
from punchboard._load.layout import read_draft
from punchboard._load.lookup import bundled_name_of, find_game
from punchboard._load.yaml_tree import parse_yaml
from punchboard._model.game import Game
from punchboard._model.layout import Layout, LayoutKeys
from punchboard._model.scenario import Draft
from punchboard._solve.generation.trial import Trial
from punchboard._solve.ruleset import Ruleset, ruleset_for

_DRAFT = "(draft)"


@frozen
class Drafting:
    game: Game
    ruleset: Ruleset
    keys: LayoutKeys
    origin: str  # The file that is blamed if a draft cannot be read.

    @classmethod
    def of(cls, game: Game, origin: str) -> "Drafting":
        ruleset = ruleset_for(game)
        return cls(game, ruleset, ruleset.layout_keys(game), origin)

    def player_counts(self, players: int | None, layouts: Sequence[Layout]) -> list[int | None]:
        """That number, or else the usual one and then each that may be judged differently."""
        if players is not None:
            return [players]
        allowed = self.game.players
        counts = [allowed.default]
        if layouts[0].setup.ruleset and not allowed.is_open:
            counts += range(allowed.least, allowed.most + 1)
        elif tiers := [each for each in _tiers_in(layouts) if each > allowed.least]:
            counts += [allowed.least, *(min(each, allowed.most) for each in tiers)]
        return list(dict.fromkeys(counts))

    def trial(self, player_counts: Sequence[int | None]) -> Trial:
        return Trial(self.read, self.ruleset, player_counts)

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


def _tiers_in(layouts: Sequence[Layout]) -> list[int]:
    """The numbers of players at which a symbol or a marker comes into play."""
    symbols = [symbol for each in layouts for symbol in each.legend.values()]
    markers = layouts[0].setup.markers.values()
    return sorted({each.min_players for each in symbols} | {each.min_players for each in markers})


def game_as_named_in(folder: Path, game: Game) -> str:
    """The `game` of a layout in that folder."""
    name = bundled_name_of(game.path)
    if name and _leads_to(name, folder, game):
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
