"""Legends: the symbols of a map, and the pieces that they stand for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from punchboard._core.colors import Color, parse_color
from punchboard._core.grid import GRIDS
from punchboard._core.words import quoted
from punchboard._load.items import read_fields
from punchboard._load.section import Section
from punchboard._load.yaml_tree import Table
from punchboard._model import values
from punchboard._model.game import Component, parse_piece
from punchboard._model.keys import (
    ANYTHING,
    NUMBER,
    TEXT,
    Key,
    Keys,
    either,
    mapping_of,
    named,
    one_of,
)
from punchboard._model.setup import NO_PIECE, PieceRef, Symbol
from punchboard._model.values import Raw

SYMBOL_KEYS: Keys = {
    "piece": Key("The component or item, as tiles or tiles/camp; or none.", TEXT),
    "label": Key("What reports call it.", TEXT),
    "color": Key("Its colour in pictures of a map.", TEXT),
    "icon": Key("Its icon in pictures of a map.", TEXT),
    "min_players": Key("With fewer players, it is left off.", NUMBER),
    "fields": Key("Values that rules read in place of its item's.", named(ANYTHING)),
}
LEGEND_KEY = Key(
    "The piece that each symbol stands for.", named(either(TEXT, mapping_of(SYMBOL_KEYS)))
)
GRID_KEY = Key("How the cells of a map join.", one_of(GRIDS))
EMPTY, TO_FILL = ".", "?"

# None stands for a component that could not be read, and has been reported.
Components = Mapping[str, Component | None]


def read_legend(
    section: Section,
    components: Components,
    palette: Mapping[str, Color],
    inherited: Mapping[str, Symbol],
) -> dict[str, Symbol]:
    """The `inherited` symbols with the section's laid over them."""
    legend = dict(inherited)
    parse = partial(_parse_piece_or_none, components)
    for name, node in section.nodes.items():
        if name in (EMPTY, TO_FILL) or "@" in name or len(name.split()) != 1:
            message = f"{quoted(name)} cannot be a symbol; use one word without @, and not . or ?"
            section.log.error(section.location_of(name), message)

        details = section.section(name, SYMBOL_KEYS) if isinstance(node, Table) else None
        owner, key = (details, "piece") if details else (section, name)
        owner.require(key, "tiles/camp")
        symbol = _plain_symbol(name, owner.read(key, parse, NO_PIECE), inherited)
        if details:
            symbol = replace(
                symbol,
                label=details.read("label", values.text, symbol.label),
                color=details.read(
                    "color", lambda raw: parse_color(values.text(raw), palette), symbol.color
                ),
                icon=details.read("icon", values.text, symbol.icon),
                min_players=details.read("min_players", values.whole_number(), symbol.min_players),
                fields=read_fields(details.section("fields")) if "fields" in details else None,
            )
        legend[name] = symbol
    return legend


def _parse_piece_or_none(components: Components, raw: Raw) -> PieceRef:
    return NO_PIECE if raw == "none" and raw not in components else parse_piece(components, raw)


def _plain_symbol(name: str, piece: PieceRef, inherited: Mapping[str, Symbol]) -> Symbol:
    """A symbol that pins an item looks like the game's symbol for its component."""
    symbol = Symbol(name, piece, label=piece.item or piece.component or name)
    for other in inherited.values():
        if piece != NO_PIECE and other.piece in (piece, PieceRef(piece.component)):
            symbol = replace(symbol, color=other.color, icon=other.icon)
            break
    if name in inherited:
        symbol = replace(symbol, min_players=inherited[name].min_players)
    return symbol
