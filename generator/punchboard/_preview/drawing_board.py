"""A game drawn again after each change, onto the stage."""

import os
from pathlib import Path

from punchboard._api.building import require_pieces
from punchboard._api.games import read_definition
from punchboard._api.printing import Press, sides_needed, with_printed_sides
from punchboard._api.selection import select
from punchboard._core.diagnostics import Diagnostic, FatalInputError, Location, Log
from punchboard._core.files import display_path
from punchboard._core.frozen import frozen
from punchboard._core.progress import UNWATCHED
from punchboard._core.sources import Sources, noting
from punchboard._impose.settings import PrintSettings
from punchboard._load.lookup import layouts_of
from punchboard._model.game import Game
from punchboard._model.looks import Looks
from punchboard._preview.memory import Memory
from punchboard._preview.sections import Sections
from punchboard._preview.stage import Stage


@frozen
class Printing:
    """How the sheets are to be printed."""

    settings: PrintSettings
    are_sides_chosen: bool
    low_ink: bool
    cover: bool


class DrawingBoard:
    """After an error, the stage keeps what it had."""

    def __init__(self, path: Path, printing: Printing, stage: Stage) -> None:
        self.sources = Sources()
        self.diagnostics: tuple[Diagnostic, ...] = ()
        self.layouts: list[Path] = []
        self.redrawn = 0
        self._path = path
        self._printing = printing
        self._stage = stage
        looks = Looks(is_lasting=True)
        self._sections = Sections(looks)
        self._memory = Memory(looks)

    def redraw(self) -> None:
        log, game_file = Log(), Location(display_path(self._path))
        with noting() as self.sources:
            try:
                with log.catching(game_file):
                    self._draw(log)
            except FatalInputError:
                pass  # It is in the log.
            except Exception as fault:  # The page must not go on showing old pieces as new.
                log.error(game_file, f"Punchboard itself failed on this game: {fault!r}")
        self.diagnostics = log.diagnostics

    def _draw(self, log: Log) -> None:
        printing, memory = self._printing, self._memory.for_next_reading()
        game = read_definition(self._path, log)
        if not log.error_count:  # A fault in a face is none in a layout.
            self.layouts = _layouts_of(game, self._path)
        press = Press(game, log, UNWATCHED)
        designs = press.draw(select(game, [], log), printing.low_ink, memory.recall)
        require_pieces(game, designs, log)
        log.raise_if_failed()
        self._memory, self.redrawn = memory, memory.redrawn
        self._stage.show(pieces=self._sections.pieces(game, designs))

        designs = with_printed_sides(designs, printing.settings)
        settings = sides_needed(printing.settings, designs, printing.are_sides_chosen)
        pages = press.impose(designs, settings, printing.cover and game.cover)
        log.raise_if_failed()
        self._stage.show(sheets=self._sections.sheets(pages, settings))


def _layouts_of(game: Game, file: Path) -> list[Path]:
    """Those that `check` would judge, and any others that have scenario cards."""
    if game.setup is None:
        return []
    on_cards = [
        item.folder / str(item.fields.values["layout"])
        for component in game.components.values()
        if component.shows_layouts
        for item in component.items
    ]
    # A link is not followed, since a layout's `game` is found from where the link lies.
    by_file: dict[str, Path] = {}
    for path in (*layouts_of(file).values(), *on_cards):
        by_file.setdefault(os.path.realpath(path), path)
    return list(by_file.values())
