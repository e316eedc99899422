"""A game's named colours, icons and fonts."""

from functools import partial
from pathlib import Path

from punchboard._core.colors import GREY, Color, parse_color
from punchboard._core.diagnostics import Location
from punchboard._core.files import find_file, folder_of
from punchboard._load.section import Section
from punchboard._load.yaml_tree import Table
from punchboard._model import keys, values
from punchboard._model.game import FONT_STYLES, FontSource, IconSource
from punchboard._model.keys import Key, Keys
from punchboard._model.paints import Palette
from punchboard._model.values import Raw

FONT_KEYS: Keys = {
    style: Key(f"The TTF or OTF file of the {style.replace('_', ' ')} style.", keys.TEXT)
    for style in FONT_STYLES.values()
}


def read_palette(section: Section) -> Palette:
    """A colour may be given as another one's name, wherever that is defined."""
    typed = {name: section.read(name, values.text, "").strip() for name in section.nodes}
    palette: dict[str, Color] = {}
    for name in typed:
        chain = {name: None}
        last = name
        while last not in palette and typed[last] in typed and typed[last] not in chain:
            last = typed[last]
            chain[last] = None
        if last not in palette:
            # A colour at fault keeps its name, so that its uses are not reported too.
            palette[last] = GREY
            if typed[last]:
                palette[last] = section.read(last, partial(_color, palette, last), GREY)
        palette |= dict.fromkeys(chain, palette[last])
    return palette


def _color(palette: Palette, own_name: str, raw: Raw) -> Color:
    others = {name: color for name, color in palette.items() if name != own_name}
    return parse_color(values.text(raw), others)


def read_icons(section: Section) -> dict[str, IconSource]:
    icons = {}
    for name in section.nodes:
        location = section.location_of(name)
        # An icon at fault keeps its name, so that its uses are not reported too.
        source = section.read(name, partial(_icon_source, location), None) or "help"
        icons[name] = IconSource(source, location)
    return icons


def _icon_source(location: Location, raw: Raw) -> Path | str:
    name = values.text(raw)
    return _file(location, name).resolve() if "." in name or "/" in name else name


def read_fonts(section: Section) -> dict[str, FontSource]:
    """A font at fault has no files."""
    return {name: _font(section, name) for name in section.nodes}


def _font(listing: Section, name: str) -> FontSource:
    location = listing.location_of(name)
    if isinstance(listing.nodes[name], Table):
        section = listing.section(name, FONT_KEYS)
        keys_by_style = {style: style for style in FONT_KEYS}
    else:
        section, keys_by_style = listing, {"regular": name}
    section.require(keys_by_style["regular"], "fonts/Title.ttf")
    found = {
        style: section.read(key, partial(_file, location), None)
        for style, key in keys_by_style.items()
    }
    files = {style: path for style, path in found.items() if path is not None}
    return FontSource(files if "regular" in files else {}, location)


def _file(location: Location, raw: Raw) -> Path:
    return find_file(values.text(raw), folder_of(location))
