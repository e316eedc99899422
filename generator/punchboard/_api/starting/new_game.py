"""A new game's folder, from the name that was asked for to the files on disk."""

from pathlib import Path

from punchboard._api.starting.contents import kit_files, starter_files
from punchboard._api.starting.destination import create_files, folder_for
from punchboard._api.starting.editors import with_schemas
from punchboard._api.starting.titles import fonts_can_print
from punchboard._core.diagnostics import Diagnostic, Location, Log
from punchboard._core.files import display_path
from punchboard._core.frozen import frozen
from punchboard._core.words import quoted, unknown
from punchboard._load.lookup import GAME_FILE, bundled_games


@frozen
class NewGame:
    folder: str  # As the other commands take it.
    files: tuple[str, ...]
    warnings: tuple[Diagnostic, ...]


def start_game(name: str, kit: str | None) -> NewGame:
    """Write the starter, or else a copy of that bundled kit, into the folder `name`."""
    log = Log()
    if kit is not None and kit not in bundled_games():
        log.error(Location("--from"), unknown("bundled game", kit, bundled_games()))
    with log.catching(Location(name or "NAME")):
        folder = folder_for(name)
    log.raise_if_failed()

    title = folder.name
    is_printable = fonts_can_print(title)
    if kit is None:
        files = starter_files(title, is_printable)
    else:
        files = kit_files(kit, title if is_printable else None)
    files = with_schemas(files)
    create_files(folder, files)

    if not is_printable:
        _warn_of_fonts(folder, "title" if kit is None else "name", log)
    _warn_if_it_hides_a_kit(folder, kit, log)
    paths = tuple(display_path(folder / file) for file in sorted(files))
    return NewGame(display_path(folder), paths, log.diagnostics)


def _warn_of_fonts(folder: Path, key: str, log: Log) -> None:
    log.warn(
        Location(display_path(folder / GAME_FILE)),
        f"no font has every character of {quoted(folder.name)}, so another title is printed; "
        "name a font that has them under fonts, or for Chinese, Japanese or Korean install "
        f"Punchboard's cjk extra, and then change {key}",
    )


def _warn_if_it_hides_a_kit(folder: Path, kit: str | None, log: Log) -> None:
    name = display_path(folder)
    if name not in bundled_games():
        return
    advice = "" if kit == name else f"; for a copy of that game, use --from {name}"
    log.warn(
        Location(name),
        f"from here, {quoted(name)} now means this folder, not the bundled game{advice}",
    )
