"""The `rules` of a game's `setup` section."""

from collections.abc import Mapping

from punchboard._core.diagnostics import Log
from punchboard._core.words import field_name, unknown
from punchboard._load.section import Section
from punchboard._load.selectors import SELECTOR, parse_selector, parse_selector_pair
from punchboard._load.yaml_tree import Node, Table
from punchboard._model import values
from punchboard._model.keys import FLAG, NUMBER, TEXT, TEXTS, Key, Keys, list_of
from punchboard._model.rules import Rule
from punchboard._model.selectors import Bounds, Selector
from punchboard._model.setup import edge_value
from punchboard._model.values import Raw

_BOUNDS: Keys = {"min": Key("The least.", NUMBER), "max": Key("The most.", NUMBER)}
_VIA: Keys = {"via": Key("The only edges that may be crossed.", TEXTS)}
_OWN_KEYS: Mapping[str, Keys] = {
    "count": {"count": Key("Bounds the number of these symbols or markers.", SELECTOR), **_BOUNDS},
    "connected": {
        "connected": Key("These cells must form one region.", SELECTOR),
        "from": Key("The region that counts as the main one; by default, the largest.", SELECTOR),
        **_VIA,
    },
    "reach": {
        "reach": Key("Each of these must be reachable.", SELECTOR),
        "from": Key("Where the ways start.", SELECTOR),
        "within": Key("The most that a way may cost.", NUMBER),
        **_VIA,
    },
    "apart": {
        "apart": Key("Bounds the distance between two things.", list_of(SELECTOR, 2)),
        **_BOUNDS,
    },
    "adjacent": {
        "adjacent": Key("Each of these needs certain neighbours.", SELECTOR),
        "to": Key("The neighbours to count; by default, one or more are needed.", SELECTOR),
        **_BOUNDS,
    },
    "match": {
        "match": Key("Where two of these touch, their edges must fit.", SELECTOR),
        "rim": Key("The only edges that may face no piece.", TEXTS),
    },
    "fair": {
        "fair": Key("These starts must be about as good as each other.", SELECTOR),
        "to": Key("What they are after. The costs to the nearest are compared.", SELECTOR),
        "within": Key("Compares instead how many can be reached at this cost.", NUMBER),
        "sum": Key("With within: adds up this field, in place of counting.", TEXT),
        "gap": Key("The most that the best and the worst start may differ by.", NUMBER),
        **_VIA,
    },
    "outrun": {
        "outrun": Key("Where the hazard starts.", SELECTOR),
        "from": Key("A runner from each of these must escape.", SELECTOR),
        "to": Key("The places that a runner escapes by.", SELECTOR),
        "speed": Key("The cost that a runner can pay in each round.", NUMBER),
        "spread": Key("The steps that the hazard takes after each round.", NUMBER),
        "delay": Key("The rounds that pass before it starts to spread.", NUMBER),
        "through": Key("The cells that it spreads over; by default, the walkable.", SELECTOR),
        **_VIA,
    },
}
_COMMON_KEYS: Keys = {
    "code": Key("The code of its problems; by default, the rule's name.", TEXT),
    "means": Key("How reports put it when it holds.", TEXT),
    "mend": Key("Advice to give in place of the usual.", TEXT),
    "warn": Key("Breaking it is only a warning.", FLAG),
}
RULE_KEYS: Mapping[str, Keys] = {kind: {**own, **_COMMON_KEYS} for kind, own in _OWN_KEYS.items()}

_NOTHING: Selector = ()
_EXAMPLES = {"apart": "[T, T]", "match": "all", "from": "C"}


def read_rule(node: Node, log: Log) -> Rule | None:
    if not isinstance(node, Table) or not node.entries:
        log.error(node.location, "a rule is a mapping, as {count: C, min: 1}")
        return None
    kind = next((key for key in node.entries if key in RULE_KEYS), None)
    if kind is None:
        log.error(node.location, unknown("rule", next(iter(node.entries)), RULE_KEYS))
        return None

    section = Section(node, f"this {kind} rule", log, RULE_KEYS[kind])
    _require_keys(section, kind)
    subject, other = _read_subject_and_other(section, kind)
    return Rule(
        kind=kind,
        subject=subject,
        other=other,
        sources=section.read("from", parse_selector, ()),
        through=section.read("through", parse_selector, ()),
        bounds=_read_bounds(section, kind),
        via=section.read("via", edge_values, ()),
        rim=section.read("rim", edge_values, ()),
        gap=section.read("gap", values.number_from_zero, 0.0),
        summed=field_name(section.read("sum", values.text, "")),
        speed=section.read("speed", values.positive_number, 1.0),
        spread=section.read("spread", values.whole_number(1), 1),
        delay=section.read("delay", values.whole_number(), 0),
        code=section.read("code", values.text, "") or kind,
        means=section.read("means", values.text, ""),
        mend=section.read("mend", values.text, ""),
        is_warning=section.read("warn", values.flag, False),
        location=section.location,
    )


def edge_values(raw: Raw) -> tuple[str, ...]:
    return tuple(map(edge_value, values.texts(raw)))


def _require_keys(section: Section, kind: str) -> None:
    for key in (kind, "from", "to"):
        if key in RULE_KEYS[kind] and (kind, key) != ("connected", "from"):
            section.require(key, _EXAMPLES.get(key, "T"))
    if kind in ("count", "apart") and "max" not in section:
        section.require("min", "2")
    if "sum" in section:
        section.require("within", "3")


def _read_subject_and_other(section: Section, kind: str) -> tuple[Selector, Selector]:
    if kind == "apart":
        return section.read(kind, parse_selector_pair, (_NOTHING, _NOTHING))
    return section.read(kind, parse_selector, ()), section.read("to", parse_selector, ())


def _read_bounds(section: Section, kind: str) -> Bounds:
    most = section.read("within" if "within" in RULE_KEYS[kind] else "max", values.number, None)
    usual_least = 1.0 if kind == "adjacent" and most is None else None
    return Bounds(section.read("min", values.number, usual_least), most)
