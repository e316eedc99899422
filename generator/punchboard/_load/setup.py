"""A game's `setup` section."""

from collections.abc import Mapping
from functools import partial

from punchboard._core.colors import Color
from punchboard._core.diagnostics import Log
from punchboard._core.grid import GRIDS
from punchboard._core.words import field_name, quoted
from punchboard._load.legend import GRID_KEY, LEGEND_KEY, Components, read_legend
from punchboard._load.rules import RULE_KEYS, edge_values, read_rule
from punchboard._load.section import Section
from punchboard._model import values
from punchboard._model.game import parse_piece
from punchboard._model.keys import (
    BLANK,
    NUMBER,
    TEXT,
    TEXTS,
    Key,
    Keys,
    either,
    list_of,
    mapping_of,
    named,
)
from punchboard._model.rules import Rule
from punchboard._model.setup import EdgeRules, Marker, Setup, edge_value

MARKER_KEYS: Keys = {
    "piece": Key("The component or item that it is, as tokens or tokens/gold.", TEXT),
    "label": Key("What a map's legend calls it; by default, its name.", TEXT),
    "icon": Key("Its icon in pictures of a map.", TEXT),
    "min_players": Key("With fewer players, it is left off.", NUMBER),
}
EDGE_KEYS: Keys = {
    "field": Key("The items' field that lists their edges; by default, edges.", TEXT),
    "passable": Key("The only edges that can be crossed.", TEXTS),
    "blocked": Key("The edges that cannot be crossed.", TEXTS),
    "fits": Key("What an edge fits, if that is not its like.", named(TEXTS)),
}
SETUP_KEYS: Keys = {
    "grid": GRID_KEY,
    "legend": LEGEND_KEY,
    "markers": Key("What can be put on cells.", named(either(mapping_of(MARKER_KEYS), BLANK))),
    "edges": Key("What the edges of pieces mean.", mapping_of(EDGE_KEYS)),
    "rules": Key(
        "What a layout must satisfy.",
        list_of(either(*(mapping_of(keys, [kind]) for kind, keys in RULE_KEYS.items()))),
    ),
    "ruleset": Key("The installed rules of one game, such as fuji.", TEXT),
}


def read_setup(game: Section, components: Components, palette: Mapping[str, Color]) -> Setup | None:
    if "setup" not in game:
        return None
    section = game.section("setup", SETUP_KEYS)
    section.require("legend", "{C: tiles/camp}")
    markers = section.section("markers")
    rules = tuple(filter(None, (read_rule(node, section.log) for node in section.entries("rules"))))
    edges = _read_edges(section, rules)
    if edges is not None:
        _warn_of_unprinted_edges(edges.field, components, section.log)
    return Setup(
        grid=section.read("grid", values.choice("grid", GRIDS), "square"),
        legend=read_legend(section.section("legend"), components, palette, inherited={}),
        markers={name: _read_marker(markers, name, components) for name in markers.nodes},
        edges=edges,
        rules=rules,
        ruleset=section.read("ruleset", values.text, ""),
        ruleset_location=section.location_of("ruleset"),
    )


def _read_marker(markers: Section, name: str, components: Components) -> Marker:
    section = markers.section(name, MARKER_KEYS)
    return Marker(
        name,
        piece=section.read("piece", partial(parse_piece, components), None),
        icon=section.read("icon", values.text, ""),
        min_players=section.read("min_players", values.whole_number(), 0),
        label=section.read("label", values.text, ""),
    )


def _read_edges(setup: Section, rules: tuple[Rule, ...]) -> EdgeRules | None:
    if "edges" not in setup:
        users = [rule for rule in rules if rule.kind == "match" or rule.via]
        return EdgeRules(location=users[0].location) if users else None
    section = setup.section("edges", EDGE_KEYS)
    fits = section.section("fits")
    partners: dict[str, tuple[str, ...]] = {
        edge_value(name): fits.read(name, edge_values, ())
        for name in fits.nodes
        if fits.require(name, "socket")
    }
    return EdgeRules(
        field=field_name(section.read("field", values.text, "edges")),
        passable=section.read("passable", edge_values, ()),
        blocked=section.read("blocked", edge_values, ()),
        pairs=tuple((edge, other) for edge, others in partners.items() for other in others),
        location=setup.location_of("edges"),
    )


def _warn_of_unprinted_edges(field: str, components: Components, log: Log) -> None:
    for component in filter(None, components.values()):
        has_edges = any(item.fields.values.get(field) for item in component.items)
        if has_edges and component.front is None:
            front = f'[{{use: default}}, {{edges: "{{{{ {field} }}}}"}}]'
            message = f"the rules read {quoted(field)}, which is not printed; add front: {front}"
            log.warn(component.location, message)
