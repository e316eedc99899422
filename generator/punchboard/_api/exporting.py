"""From drawn pieces to a folder of images, in any format but PDF."""

from dataclasses import replace
from pathlib import Path

from punchboard._api.export_records import Entry, write_export
from punchboard._api.printing import Press
from punchboard._api.selection import Selection
from punchboard._core.diagnostics import BadValueError, InputError, Location, Log
from punchboard._export.names import file_word
from punchboard._export.order import Export, Order
from punchboard._impose.settings import PrintSettings
from punchboard._load.layout import read_its_game, read_whole_layout
from punchboard._load.lookup import find_layout
from punchboard._load.yaml_tree import read_yaml
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._solve.ruleset import layout_keys_of


def export(
    order: Order, selection: Selection, press: Press, settings: PrintSettings, has_cover: bool
) -> tuple[tuple[Path, ...], Export]:
    """The files that were written, and what is in them."""
    options = order.options
    order.log.raise_if_failed()
    if options.format == "tts":
        from punchboard._export.tabletop import export_tabletop

        made = export_tabletop(order)
    elif options.format == "gamecrafter":
        from punchboard._export.gamecrafter import export_gamecrafter

        made = export_gamecrafter(order)
    elif options.is_on_sheets:
        from punchboard._export.sheet_images import export_sheets

        made = export_sheets(order, press.impose(order.designs, settings, has_cover), settings)
    else:
        from punchboard._export.piece_images import export_pieces

        made = export_pieces(order)
    order.log.raise_if_failed()
    kind = f"{options.format}-sheets" if options.is_on_sheets else options.format
    record = order.folder / f"{file_word(order.game.short_name)}.{kind}.record"

    def is_asked_for(entry: Entry) -> bool:
        """Pages are numbered afresh, whichever pieces are on them."""
        component, item = (str(entry.get(key, "")) for key in ("component", "item"))
        return options.is_on_sheets or selection.has(component, item)

    return write_export(made, record, is_asked_for, order.log), replace(made, files=())


def layout_to_lay(name: str, game: Game, log: Log) -> Layout | None:
    """With the pieces for its own number of players, and `game`'s legend."""
    own_log, layout = Log(), None
    with own_log.catching(Location("--layout")):
        path = find_layout(name, Path())
        _require_same_rules(path, game, own_log)
        layout = read_whole_layout(path, game, layout_keys_of(game), own_log, is_as_played=True)
    log.extend(own_log.diagnostics)
    return layout


def _require_same_rules(path: Path, game: Game, log: Log) -> None:
    """A copy of a kit can lay the kit's layouts, and an expansion those of the game it includes."""
    try:
        own, setup = read_its_game(read_yaml(path, Log()), path, Log())
    except InputError:
        return  # Only `game` is needed for laying it.
    if game.setup is None or own.path == game.path:
        return
    message = f"this layout is for {own.name}, not {game.name}"
    if setup.ruleset != game.setup.ruleset:
        raise BadValueError(message)
    if not setup.ruleset:
        log.warn(Location("--layout"), f"{message}, whose legend may mean other pieces")
