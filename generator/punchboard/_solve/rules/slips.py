"""Slips in a game's files that would let a rule pass without testing anything."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from punchboard._core.diagnostics import Location, Log
from punchboard._core.numbers import read_flag, read_number
from punchboard._core.words import nearest, quoted, unknown
from punchboard._model.edges import EDGE_NAMES
from punchboard._model.fields import Fields
from punchboard._model.layout import Layout
from punchboard._model.rules import Rule
from punchboard._model.selectors import (
    ALL,
    WALKABLE,
    FieldTest,
    Selector,
    in_words,
    listed_in,
    names_in,
    tests_in,
)
from punchboard._model.setup import NO_EDGE, NO_PIECE, EdgeRules, edge_value
from punchboard._model.values import Raw
from punchboard._model.verdict import Remark
from punchboard._solve.rules.terrain import USUAL_VALUES, Terrain

WALKING_RULES = ("reach", "connected", "fair", "outrun")

_LIKE_A_FIELD = 0.8


def refuse_unknown_words(layout: Layout) -> None:
    """A field or a value that no piece of the game has is an error at the rule that names it."""
    setup, vocabulary = layout.setup, _Vocabulary(layout)
    for rule in setup.rules:
        for test in (test for selector in rule.selectors for test in tests_in(selector)):
            vocabulary.check_test(test, rule.location)
        if rule.summed:
            vocabulary.check_field(rule.summed, rule.location)
    if setup.edges is not None:
        vocabulary.check_edges(setup.edges, setup.rules)
    vocabulary.log.raise_if_failed()


def wrong_grid(layout: Layout) -> Iterator[Remark]:
    """The grid is square unless the game says otherwise, which is easy to forget."""
    pieces = {symbol.piece.component for symbol in layout.symbols_used if symbol.piece != NO_PIECE}
    shapes = {layout.game.component(name).cut.shape for name in pieces}
    if layout.grid.kind == "square" and shapes and all(each.startswith("hex") for each in shapes):
        message = (
            "the pieces are hexes, but are judged as squares; "
            f"write grid: {min(shapes)} in the game's setup, or in this layout"
        )
        yield Remark("wrong-grid", message, key="grid")


def unknown_names(bare: Layout) -> Iterator[Remark]:
    """For a game with no layouts. One of those might yet define the name."""
    known = [*bare.legend, *bare.setup.markers, WALKABLE, ALL]
    for rule in bare.setup.rules:
        for name in [name for each in rule.selectors for name in names_in(each)]:
            if name not in known:
                message = f"{unknown('symbol', name, known)} (unless layouts place it as a marker)"
                yield Remark("idle-rule", message, location=rule.location)


def idle_rules(terrain: Terrain) -> Iterator[Remark]:
    for rule in terrain.layout.setup.rules:
        if rule.kind in WALKING_RULES:
            for empty in [each for each in needed_by(rule) if not terrain.select(each)]:
                message = f"the map has no {in_words(empty)}, so the {rule.kind} rule tests nothing"
                yield Remark("idle-rule", message)
        if rule.kind == "fair" and len(terrain.select(rule.subject)) == 1:
            message = f"the map has one {in_words(rule.subject)}, so the fair rule tests nothing"
            yield Remark("idle-rule", message)


def needed_by(rule: Rule) -> tuple[Selector, ...]:
    """What the rule passes without. A missing goal is a fault, and so is left out."""
    if rule.kind == "reach":
        return rule.subject, rule.sources
    if rule.kind == "outrun":
        return rule.subject, rule.sources, *filter(None, [rule.through])
    if rule.kind == "fair" and rule.bounds.most is not None:
        return rule.subject, rule.other
    return (rule.subject,)


def unread_fields(layout: Layout) -> Iterator[Remark]:
    if not any(rule.kind in WALKING_RULES for rule in layout.setup.rules):
        return
    for symbol in layout.symbols_used or layout.legend.values():
        items = layout.game.items_of(symbol.piece)
        for fields in filter(None, (symbol.fields, *(item.fields for item in items))):
            yield from _unread_in(fields)


def _unread_in(fields: Fields) -> Iterator[Remark]:
    for name in [name for name, value in fields.values.items() if value]:
        meant = _field_like(name)
        if meant and not fields.values.get(meant):
            place = fields.location_of(name)
            message = f"no rule reads {quoted(name)} ({place}); did you mean {quoted(meant)}?"
            yield Remark("unread-field", message, key="game")


@lru_cache(maxsize=256)
def _field_like(name: str) -> str | None:
    """Every item of a component has the same names."""
    return nearest(name, USUAL_VALUES, _LIKE_A_FIELD)


class _Vocabulary:
    """The fields and values of all the game's pieces, on the table or not."""

    def __init__(self, layout: Layout) -> None:
        components = layout.game.components.values()
        self._rows = [item.fields for component in components for item in component.items]
        self._rows += [symbol.fields for symbol in layout.legend.values() if symbol.fields]
        self.log = Log()

    def check_field(self, name: str, location: Location) -> bool:
        if name in USUAL_VALUES or any(name in row.values for row in self._rows):
            return True
        names = (each for row in self._rows for each in row.values)
        self.log.error(location, unknown("field", name, names))
        return False

    def check_test(self, test: FieldTest, location: Location) -> None:
        if not self.check_field(test.name, location) or not isinstance(test.wanted, tuple):
            return
        cells = self._values_of(test.name)
        known = [*(part for cell in cells for part in listed_in(cell)), *cells]
        folded = {value.strip().casefold() for value in known}
        for choice in test.wanted:
            is_word = read_flag(choice) is None and read_number(choice) is None
            if is_word and choice.strip().casefold() not in folded:
                self.log.error(location, unknown(test.name, choice, known))

    def check_edges(self, edges: EdgeRules, rules: tuple[Rule, ...]) -> None:
        if not self.check_field(edges.field, edges.location):
            return
        texts = self._values_of(edges.field)
        words = [word for text in texts for word in text.split("," if "," in text else None)]
        known = dict.fromkeys([*map(edge_value, (*words, *texts)), NO_EDGE])
        if any(name in known for names in EDGE_NAMES.values() for name in names):
            known["yes"] = None
        named = [(value, edges.location) for value in edges.values_named]
        named += [(value, rule.location) for rule in rules for value in (*rule.via, *rule.rim)]
        for value, location in named:
            if value not in known:
                self.log.error(location, unknown("edge", value, map(edge_value, words)))

    def _values_of(self, name: str) -> list[str]:
        return [text for row in self._rows for text in _texts_in(row.values.get(name, "")) if text]


def _texts_in(raw: Raw) -> Iterator[str]:
    if isinstance(raw, str):
        yield raw
    else:
        for entry in raw.values() if isinstance(raw, Mapping) else raw:
            yield from _texts_in(entry)
