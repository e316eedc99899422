"""Faces and styles: lists of elements, with every fixed value checked now."""

import re
from collections.abc import Iterable, Mapping

from punchboard._core.colors import Color
from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import field_name, listed, nearest, quoted, unknown
from punchboard._load.section import Section
from punchboard._load.yaml_tree import Node, Table, raw_value
from punchboard._model import values
from punchboard._model.elements import (
    CONTROL_KEYS,
    ELEMENT_KEYS,
    STYLE_KEYS,
    Element,
    Face,
    Repeat,
    Template,
    parse_setting,
)
from punchboard._model.values import Raw

_REPEAT = re.compile(r"\s*(\w+)\s+in\s+(.+)", re.DOTALL)


class FaceReader:
    def __init__(self, styles: Section, palette: Mapping[str, Color]) -> None:
        self._log = styles.log
        self._palette = palette
        self._styles = {
            name: self._settings(styles.section(name, STYLE_KEYS), STYLE_KEYS)
            for name in styles.nodes
        }

    def face(self, owner: Section, key: str) -> Face:
        elements = (self._element(node) for node in owner.entries(key))
        return tuple(element for element in elements if element is not None)

    def _element(self, node: Node) -> Element | None:
        kind = self._kind(node)
        if kind is None:
            return None
        errors_before = self._log.error_count
        keys = ELEMENT_KEYS[kind]
        section = Section(node, f"this {kind}", self._log, (kind, *keys, *CONTROL_KEYS))

        settings = {key: value for key, value in self._style(section).items() if key in keys}
        settings |= self._settings(section, keys)
        if kind != "group" and section.require(kind, "..."):
            settings |= self._settings(section, [kind])
        variables = section.section("let")
        condition = section.read("if", values.text, None)
        element = Element(
            kind,
            settings,
            section.location,
            condition=Template(condition, section.location_of("if")) if condition else None,
            repeat=self._repeat(section),
            variables={
                field_name(name): Template(raw_value(value), variables.location_of(name))
                for name, value in variables.nodes.items()
            },
            children=self.face(section, "group"),
        )
        # A group is kept, so that its other children are still checked against the items.
        return element if kind == "group" or self._log.error_count == errors_before else None

    def _kind(self, node: Node) -> str | None:
        if not isinstance(node, Table):
            self._log.error(node.location, "an element is a mapping, as {rect: full, fill: navy}")
            return None
        kinds = [key for key in node.entries if key in ELEMENT_KEYS]
        if len(kinds) == 1:
            return kinds[0]
        strangers = [key for key in node.entries if key not in (*STYLE_KEYS, *CONTROL_KEYS)]
        if kinds:
            message = f"{listed(kinds)} are separate elements; start each with '- '"
        elif strangers:
            typos = [key for key in strangers if nearest(key, ELEMENT_KEYS)]
            message = unknown("element", (typos or strangers)[0], ELEMENT_KEYS)
        else:
            message = f"this element does not say what to draw; add {listed(ELEMENT_KEYS, 'or')}"
        self._log.error(node.location, message)
        return None

    def _style(self, section: Section) -> Mapping[str, object]:
        def look_up(raw: Raw) -> Mapping[str, object]:
            name = values.text(raw)
            if name not in self._styles:
                raise BadValueError(unknown("style", name, self._styles))
            return self._styles[name]

        return section.read("style", look_up, {})

    def _settings(self, section: Section, keys: Iterable[str]) -> dict[str, object]:
        settings: dict[str, object] = {}
        for key in filter(section.__contains__, keys):
            raw, location = raw_value(section.nodes[key]), section.location_of(key)
            if _has_template(raw):
                settings[key] = Template(raw, location)
                continue
            with self._log.catching(location, key):
                settings[key] = parse_setting(key, raw, self._palette)
        return settings

    def _repeat(self, section: Section) -> Repeat | None:
        def parse(raw: Raw) -> Repeat:
            match = _REPEAT.fullmatch(values.text(raw))
            if match is None:
                raise BadValueError(f'write {quoted(values.text(raw))} like "n in range(5)"')
            return Repeat(field_name(match[1]), Template(match[2], section.location_of("for")))

        return section.read("for", parse, None)


def _has_template(raw: Raw) -> bool:
    if isinstance(raw, str):
        return "{{" in raw or "{%" in raw
    return isinstance(raw, tuple) and any(_has_template(entry) for entry in raw)
