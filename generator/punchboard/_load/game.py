"""A game file."""

from collections.abc import Mapping
from pathlib import Path

from punchboard._core.colors import GREY, Color, parse_color
from punchboard._core.diagnostics import Log
from punchboard._core.files import find_file
from punchboard._load.components import read_components
from punchboard._load.faces import FaceReader
from punchboard._load.items import read_fields
from punchboard._load.section import Section
from punchboard._load.setup import read_setup
from punchboard._load.yaml_tree import Node, Table, read_yaml
from punchboard._model import values
from punchboard._model.game import Game, IconSource, PlayerRange
from punchboard._model.values import Raw

GAME_KEYS = (
    "format",
    "name",
    "description",
    "players",
    "cover",
    "credits",
    "assumed",
    "colors",
    "icons",
    "styles",
    "constants",
    "components",
    "setup",
)


def is_layout(root: Node) -> bool:
    """Whether a file is a layout, not a game, even if one of its keys is mistyped."""
    if not isinstance(root, Table):
        return True
    if "game" in root.entries or "map" in root.entries:
        return "components" not in root.entries
    return not any(key in root.entries for key in ("components", "setup", "styles", "colors"))


def read_game(path: Path, log: Log) -> Game:
    """As much of the game as can be read. The caller looks in `log` for errors."""
    root = read_yaml(path, log)
    if isinstance(root, Table) and "game" in root.entries and is_layout(root):
        log.error(root.location, "this is a layout, not a game; punchboard check judges it")
        raise log.failure()
    top = Section(root, "a game", log, GAME_KEYS)
    top.check_format()
    palette = _read_palette(top.section("colors"))
    faces = FaceReader(top.section("styles"), palette)

    top.require("components", "{cards: {items: cards.csv}}")
    components = read_components(top.section("components"), faces, path.parent)
    whole = {name: component for name, component in components.items() if component is not None}

    absolute = path.resolve()
    short_name = absolute.parent.name if absolute.stem == "game" else absolute.stem
    return Game(
        name=top.read("name", values.text, short_name or "game"),
        short_name=short_name or "game",
        path=absolute,
        location=top.location_of("components"),
        components=whole,
        colors=palette,
        icons=_read_icons(top.section("icons"), path.parent),
        fonts={},
        constants=read_fields(top.section("constants")),
        players=_read_players(top.section("players", ("min", "max", "default"))),
        setup=read_setup(top, components, palette),
        cover=top.read("cover", values.flag, False),
        description=top.read("description", values.text, ""),
        credits=top.read("credits", values.texts, ()),
        assumed=top.read("assumed", values.texts, ()),
    )


def _read_palette(section: Section) -> Mapping[str, Color]:
    palette: dict[str, Color] = {}
    for name in section.nodes:
        # A colour at fault keeps its name, so that its uses are not reported too.
        palette[name] = section.read(name, lambda raw: parse_color(values.text(raw), palette), GREY)
    return palette


def _read_icons(section: Section, folder: Path) -> Mapping[str, IconSource]:
    def parse(raw: Raw) -> Path | str:
        name = values.text(raw)
        return find_file(name, folder) if "." in name or "/" in name else name

    # An icon at fault keeps its name, so that its uses are not reported too.
    return {
        name: IconSource(section.read(name, parse, None) or "help", section.location_of(name))
        for name in section.nodes
    }


def _read_players(section: Section) -> PlayerRange:
    usual = PlayerRange()
    least = section.read("min", values.whole_number(usual.least, usual.most), usual.least)
    most = section.read("max", values.whole_number(least, usual.most), usual.most)
    return PlayerRange(least, most, section.read("default", values.whole_number(least, most), None))
