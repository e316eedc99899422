"""A game file."""

from pathlib import Path

from punchboard._core.diagnostics import Log
from punchboard._load.bare_table import game_for_table
from punchboard._load.components import COMPONENT_KEYS, read_components
from punchboard._load.faces import FaceReader
from punchboard._load.includes import GameFiles
from punchboard._load.items import read_fields
from punchboard._load.lookup import TABLE_SUFFIXES
from punchboard._load.resources import FONT_KEYS, read_fonts, read_icons, read_palette
from punchboard._load.section import FORMAT_KEY, Section
from punchboard._load.setup import SETUP_KEYS, read_setup
from punchboard._load.styles import STYLE_KEYS, Styles
from punchboard._load.tables.rows import usual_names_in
from punchboard._load.yaml_tree import Node, Sequence, Table, read_yaml
from punchboard._model import keys, values
from punchboard._model.game import Game, PlayerRange
from punchboard._model.keys import Key, Keys, mapping_of, named

_PLAYER_KEYS: Keys = {
    "min": Key("The fewest players.", keys.NUMBER),
    "max": Key("The most players.", keys.NUMBER),
    "default": Key("The players of a layout that does not say.", keys.NUMBER),
}
GAME_KEYS: Keys = {
    "format": FORMAT_KEY,
    "name": Key("The game's name, for the cover, the footers and reports.", keys.TEXT),
    "description": Key("One line about the game.", keys.TEXT),
    "include": Key("Other game files to merge into this one.", keys.TEXTS),
    "players": Key("How many can play.", mapping_of(_PLAYER_KEYS)),
    "cover": Key("Adds a first page with the parts list and a ruler.", keys.FLAG),
    "needs": Key("Lines for the cover about what play needs that is not printed.", keys.TEXTS),
    "credits": Key("Whom the cover credits.", keys.TEXTS),
    "assumed": Key("Lines for the cover about values that were invented.", keys.TEXTS),
    "colors": Key("Names for colours.", named(keys.TEXT)),
    "icons": Key("Names for picture files, or for built-in icons.", named(keys.TEXT)),
    "fonts": Key(
        "Names for fonts. The one called default is used wherever no other is named.",
        named(keys.either(keys.TEXT, mapping_of(FONT_KEYS, ["regular"]))),
    ),
    "styles": Key("Named sets of element keys.", named(mapping_of(STYLE_KEYS))),
    "faces": Key("Named lists of elements, for use.", named(keys.FACE)),
    "constants": Key("Values for templates and for a game's rules.", named(keys.ANYTHING)),
    "components": Key(
        "The things to print, by name.", named(keys.either(mapping_of(COMPONENT_KEYS), keys.BLANK))
    ),
    "setup": Key("What check judges a layout by.", mapping_of(SETUP_KEYS, ["legend"])),
}
_ONLY_IN_GAMES = ("components", "setup", "styles", "colors", "include", "faces", "fonts")


def is_layout(root: Node) -> bool:
    """Whether a file is a layout, not a game, even if one of its keys is mistyped."""
    if not isinstance(root, Table):
        return True
    if "game" in root.entries or "map" in root.entries:
        return "components" not in root.entries
    return not any(key in root.entries for key in _ONLY_IN_GAMES)


def read_game(path: Path, log: Log) -> Game:
    """As much of the game as can be read. The caller looks in `log` for errors."""
    root = None if path.suffix.lower() in TABLE_SUFFIXES else read_yaml(path, log)
    if root is None or _lists_items(root):
        root = game_for_table(path, log)
    if isinstance(root, Table) and "game" in root.entries and is_layout(root):
        log.error(root.location, "this is a layout, not a game; punchboard check judges it")
        raise log.failure()
    return _game_from(root, path, log)


def _lists_items(root: Node) -> bool:
    entries = root.entries if isinstance(root, Sequence) else []
    names = (key for entry in entries if isinstance(entry, Table) for key in entry.entries)
    return usual_names_in(list(names)) > 0


def _game_from(root: Node, path: Path, log: Log) -> Game:
    files = GameFiles(root, path, GAME_KEYS, log)
    top = files.top
    palette = read_palette(files.listing("colors"))
    named_faces = files.listing("faces")
    faces = FaceReader(Styles(files.listing("styles"), palette), named_faces.nodes)

    top.require("components", "{cards: {items: cards.csv}}")
    players = _read_players(top.section("players", _PLAYER_KEYS))
    components = read_components(files.listing("components"), faces, players)
    whole = {name: component for name, component in components.items() if component is not None}

    # Faults of the whole game belong to its own file, even if an included one has the components.
    listed_at = top.location_of("components")
    absolute = path.resolve()
    is_named_by_folder = absolute.stem == "game" and absolute.suffix.lower() not in TABLE_SUFFIXES
    short_name = absolute.parent.name if is_named_by_folder else absolute.stem
    return Game(
        name=top.read("name", values.text, short_name or "game"),
        short_name=short_name or "game",
        path=absolute,
        location=listed_at if listed_at.file == top.location.file else top.location,
        components=whole,
        colors=palette,
        icons=read_icons(files.listing("icons")),
        fonts=read_fonts(files.listing("fonts")),
        faces={name: faces.face(named_faces, name) for name in named_faces.nodes},
        constants=read_fields(files.listing("constants")),
        players=players,
        setup=read_setup(top, components, palette),
        cover=top.read("cover", values.flag, False),
        description=top.read("description", values.text, ""),
        needs=top.read("needs", values.texts, ()),
        credits=top.read("credits", values.texts, ()),
        assumed=top.read("assumed", values.texts, ()),
    )


def _read_players(section: Section) -> PlayerRange:
    usual = PlayerRange()
    least = section.read("min", values.whole_number(usual.least, usual.most), usual.least)
    most = section.read("max", values.whole_number(least, usual.most), usual.most)
    return PlayerRange(least, most, section.read("default", values.whole_number(least, most), None))
