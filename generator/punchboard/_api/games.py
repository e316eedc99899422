"""Loading games, and listing the bundled ones."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from punchboard._core.diagnostics import Diagnostic, Location, Log
from punchboard._core.garbage import collecting_rarely
from punchboard._load.game import read_game
from punchboard._load.lookup import bundled_games, bundled_layouts, find_game
from punchboard._load.section import Section
from punchboard._load.yaml_tree import read_yaml
from punchboard._model import game as model
from punchboard._model import values

PathLike = str | os.PathLike[str]


class Game:
    """A game that `load` has read."""

    def __init__(self, _definition: model.Game, _warnings: tuple[Diagnostic, ...]) -> None:
        self._definition = _definition
        self._warnings = _warnings

    @property
    def name(self) -> str:
        return self._definition.name

    @property
    def path(self) -> Path:
        """The game's YAML file, or its table."""
        return self._definition.path

    @property
    def pieces(self) -> Mapping[str, int]:
        """Copies by component name."""
        return {name: each.copies for name, each in self._definition.components.items()}

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return self._warnings

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"


@dataclass(frozen=True)
class BundledGame:
    name: str
    description: str
    layouts: Mapping[str, str]  # Descriptions by name.


def load(game: PathLike) -> Game:
    """Read a game from a YAML file, a folder that holds `game.yaml`, a bundled name or a table."""
    log = Log()
    with collecting_rarely():
        definition = read_definition(game, log)
    log.raise_if_failed()
    return Game(definition, log.diagnostics)


def bundled() -> tuple[BundledGame, ...]:
    """The games and layouts that come with Punchboard."""
    return tuple(
        BundledGame(
            name,
            _description(path),
            {layout: _description(file) for layout, file in bundled_layouts(name).items()},
        )
        for name, path in bundled_games().items()
    )


def read_definition(game: PathLike | Game, log: Log) -> model.Game:
    """As much of the game as can be read, so that later stages can add their errors too."""
    if isinstance(game, Game):
        log.extend(game.warnings)
        return game._definition
    name = os.fspath(game)
    with log.catching(Location(name)):
        return read_game(find_game(name, Path()), log)
    raise log.failure()


def _description(path: Path) -> str:
    log = Log()
    return Section(read_yaml(path, log), path.name, log).read("description", values.text, "")
