"""A game's `setup` section."""

from collections.abc import Mapping
from functools import partial

from punchboard._core.colors import Color
from punchboard._core.diagnostics import BadValueError, Log
from punchboard._core.grid import GRIDS
from punchboard._core.words import unknown
from punchboard._load.legend import GRID_KEY, LEGEND_KEY, Components, read_legend
from punchboard._load.section import Section
from punchboard._load.yaml_tree import Node, Table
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
from punchboard._model.setup import Marker, Rule, Selector, Setup
from punchboard._model.values import Raw

MARKER_KEYS: Keys = {
    "piece": Key("The component or item that it is, as tokens or tokens/gold.", TEXT),
    "icon": Key("Its icon in pictures of a map.", TEXT),
    "min_players": Key("With fewer players, it is left off.", NUMBER),
}
_BOUNDS: Keys = {"min": Key("The least.", NUMBER), "max": Key("The most.", NUMBER)}
RULE_KEYS: Mapping[str, Keys] = {
    "count": {"count": Key("Bounds the number of these symbols or markers.", TEXTS), **_BOUNDS},
    "connected": {"connected": Key("These cells must form one region.", TEXTS)},
    "reach": {
        "reach": Key("Each of these must be reachable.", TEXTS),
        "from": Key("Where the ways start.", TEXTS),
        "within": Key("The most that a way may cost.", NUMBER),
    },
    "apart": {
        "apart": Key("Bounds the distance between two things.", list_of(TEXTS, 2)),
        **_BOUNDS,
    },
}
SETUP_KEYS: Keys = {
    "grid": GRID_KEY,
    "legend": LEGEND_KEY,
    "markers": Key("What can be put on cells.", named(either(mapping_of(MARKER_KEYS), BLANK))),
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
    rules = (_read_rule(node, section.log) for node in section.entries("rules"))
    return Setup(
        grid=section.read("grid", values.choice("grid", GRIDS), "square"),
        legend=read_legend(section.section("legend"), components, palette, inherited={}),
        markers={name: _read_marker(markers, name, components) for name in markers.nodes},
        rules=tuple(rule for rule in rules if rule is not None),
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
    )


def _read_rule(node: Node, log: Log) -> Rule | None:
    if not isinstance(node, Table) or not node.entries:
        log.error(node.location, "a rule is a mapping, as {count: C, min: 1}")
        return None
    kind = next((key for key in node.entries if key in RULE_KEYS), None)
    if kind is None:
        log.error(node.location, unknown("rule", next(iter(node.entries)), RULE_KEYS))
        return None

    section = Section(node, f"this {kind} rule", log, RULE_KEYS[kind])
    section.require(kind, "[T, T]" if kind == "apart" else "T")
    selectors: tuple[Selector, ...] = ()
    if kind == "apart":
        selectors += section.read(kind, _selector_pair, selectors)
    else:
        selectors += section.read(kind, _one_selector, selectors)
    if kind == "reach" and section.require("from", "C"):
        selectors += section.read("from", _one_selector, selectors)
    if "min" in RULE_KEYS[kind] and "max" not in section:
        section.require("min", "2")

    least = section.read("min", values.number, None)
    most = section.read("within" if kind == "reach" else "max", values.number, None)
    return Rule(kind, selectors, least, most, section.location)


def _one_selector(raw: Raw) -> tuple[Selector, ...]:
    return (values.texts(raw),)


def _selector_pair(raw: Raw) -> tuple[Selector, ...]:
    if not isinstance(raw, tuple) or len(raw) != 2:
        raise BadValueError("name two things, as [T, T]")
    return (values.texts(raw[0]), values.texts(raw[1]))
