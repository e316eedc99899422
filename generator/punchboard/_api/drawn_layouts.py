"""The layouts that a game's faces draw, each read once."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard._core.diagnostics import Log
from punchboard._core.sources import Place, note_name, note_place
from punchboard._load.lookup import find_layout
from punchboard._model.game import Game

if TYPE_CHECKING:
    from punchboard._model.layout import Layout


class DrawnLayouts:
    def __init__(self, game: Game, log: Log, unwritten: Mapping[str, "Layout"] = {}) -> None:
        self._unwritten = unwritten  # By the names that their files will have.
        self._game = game
        self._log = log
        self._layouts: dict[Path, Layout] = {}

    def named(self, name: str, folder: Path) -> "Layout":
        from punchboard._load.layout import read_whole_layout
        from punchboard._solve.ruleset import layout_keys_of

        if name in self._unwritten:
            return self._unwritten[name]
        path = find_layout(name, folder)
        note_name("layout", name)
        note_place(Place(path))
        if path not in self._layouts:
            # With a log of its own, it is read whatever else is at fault.
            log = Log()
            keys = layout_keys_of(self._game)
            self._layouts[path] = read_whole_layout(path, self._game, keys, log)
            self._log.extend(log.diagnostics)
        return self._layouts[path]
