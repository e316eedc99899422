"""Faces: lists of elements, with every fixed value checked now."""

import re
from collections.abc import Collection
from dataclasses import replace

from punchboard._core.diagnostics import BadValueError, Location
from punchboard._core.files import folder_of
from punchboard._core.words import field_name, listed, quoted, unknown
from punchboard._load.misnomers import likely_key, unknown_key
from punchboard._load.section import Section
from punchboard._load.styles import STYLE_KEYS, Styles, has_template
from punchboard._load.yaml_tree import Node, Scalar, Table, raw_value
from punchboard._model import values
from punchboard._model.elements import (
    CHILDREN_KEYS,
    DEFAULT_FACE,
    ELEMENT_KEYS,
    EXPRESSION_KEYS,
    Element,
    Face,
    Repeat,
    Template,
)
from punchboard._model.values import Raw

_REPEAT = re.compile(r"\s*(\w+)\s+in\s+(.+)", re.DOTALL)
_NOT_ELEMENTS = (*STYLE_KEYS, "if", "for", "let", "each", "where")


class FaceReader:
    def __init__(self, styles: Styles, named_faces: Collection[str]) -> None:
        self._styles = styles
        self._names = (*named_faces, DEFAULT_FACE)

    def face(self, owner: Section, key: str) -> Face:
        """A list of elements, or the name of a face."""
        node = owner.nodes.get(key)
        if key in owner and isinstance(node, Scalar):
            name = Template(node.text, node.location) if has_template(node.text) else node.text
            use = Element("use", {"use": name, "is_whole_face": True}, node.location)
            return (use,) if self._is_known(use, owner, key) else ()
        elements = (self._element(entry, owner) for entry in owner.entries(key))
        return tuple(element for element in elements if element is not None)

    def _element(self, node: Node, owner: Section) -> Element | None:
        log = owner.log
        kind = None
        with log.catching(node.location):
            kind = _kind(node)
        if kind is None:
            return None

        errors_before = log.error_count
        section = Section(node, f"this {kind}", log, ELEMENT_KEYS[kind])
        if kind not in CHILDREN_KEYS:
            section.require(kind, "...")
        settings = self._styles.settings(section, ELEMENT_KEYS[kind])
        for key in EXPRESSION_KEYS:
            if expression := _expression(section, key):
                settings[key] = expression
        variables = section.section("let")
        element = Element(
            kind,
            settings,
            section.location,
            condition=_expression(section, "if"),
            repeat=section.read("for", lambda raw: _repeat(raw, section.location_of("for")), None),
            variables={
                field_name(name): Template(raw_value(value), variables.location_of(name))
                for name, value in variables.nodes.items()
            },
            folder=folder_of(section.location_of(kind)),
        )
        is_sound = self._is_known(element, section, "use") and log.error_count == errors_before
        # A fault in one child leaves the others to be checked against the items.
        children = self.face(section, kind if kind in CHILDREN_KEYS else "each")
        return replace(element, children=children) if is_sound else None

    def _is_known(self, element: Element, section: Section, key: str) -> bool:
        name = element.settings.get("use")
        if isinstance(name, str) and name not in self._names:
            fault = f"{unknown('face', name, self._names)} (faces are named under faces)"
            if (key, name) == ("back", "front"):
                fault = "to repeat the front, name it under faces, and give both sides that name"
            section.log.error(section.location_of(key), f"{key}: {fault}")
            return False
        return True


def _kind(node: Node) -> str:
    if not isinstance(node, Table):
        raise BadValueError("an element is a mapping, as {rect: full, fill: navy}")
    kinds = [key for key in node.entries if key in ELEMENT_KEYS]
    if len(kinds) == 1:
        return kinds[0]
    if kinds and kinds[1:] == ["outline"]:
        raise BadValueError(
            f"outline is an element of its own; to outline a {kinds[0]}, use stroke"
        )
    if kinds:
        raise BadValueError(f"{listed(kinds)} are separate elements; start each with '- '")
    strangers = [key for key in node.entries if key not in _NOT_ELEMENTS]
    if strangers:
        typos = [key for key in strangers if likely_key(key, ELEMENT_KEYS)]
        raise BadValueError(unknown_key("element", (typos or strangers)[0], ELEMENT_KEYS))
    raise BadValueError(f"this element does not say what to draw; add {listed(ELEMENT_KEYS, 'or')}")


def _expression(section: Section, key: str) -> Template | None:
    source = section.read(key, values.text, "")
    return Template(source, section.location_of(key)) if source else None


def _repeat(raw: Raw, location: Location) -> Repeat:
    match = _REPEAT.fullmatch(values.text(raw))
    if match is None:
        raise BadValueError(f'write {quoted(values.text(raw))} like "n in range(5)"')
    return Repeat(field_name(match[1]), Template(match[2], location))
