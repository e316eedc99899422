"""YAML as a tree that keeps every value as typed, with its line.

`safe_load` would turn `no` into False and `010` into 8, accept repeated keys, and expand
aliases without bound, so the tree is built from the parser's events.
"""

import re
from collections.abc import Iterator
from dataclasses import field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

import yaml

from punchboard._core.diagnostics import InputError, Location, Log, input_error
from punchboard._core.files import display_path, read_text
from punchboard._core.frozen import frozen
from punchboard._core.words import quoted, unknown
from punchboard._model.values import Raw

_DEEPEST_NESTING = 50
_MOST_VALUES = 1_000_000
_NULLS = ("", "~", "null")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_TIGHT_COMMENT = re.compile(r"\s+(#[^\s#].*)")
_BARE_COLOR = re.compile(r"[:,\[]\s*#[0-9a-fA-F]{3,8}\b")
_BARE_TEMPLATE = re.compile(r"""^[^"']*\{[{%]""")
_BARE_MARKUP = re.compile(r"[:,\[-]\s+(\*|:\w)")
_BARE_QUESTION_MARK = re.compile(r"[:,\[]\s*\?(\s|[,\]}]|$)")
_STRAY_NO_BREAK_SPACE = re.compile(r"(^ *-?|:)\xa0")
_TEMPLATE_HINT = 'put text with {{ }} in quotes, as "{{ name }}"'
_COLOR_HINT = 'YAML reads # as the start of a comment; put the colour in quotes, as "#d1495b"'
_QUESTION_MARK_HINT = 'put ? in quotes, as "?", or for a map write map: | and then the rows'
_MARKUP_HINT = 'put text that starts with * or : in quotes, as "**bold**"'


class Scalar(NamedTuple):
    text: str
    location: Location
    style: str = ""  # Blank for a plain scalar, else one of ' " | >.
    line_count: int = 1


class Sequence(NamedTuple):
    entries: list["Node"]
    location: Location


@frozen
class Table:
    """A YAML mapping."""

    location: Location
    entries: dict[str, "Node"] = field(default_factory=dict)
    key_locations: dict[str, Location] = field(default_factory=dict)


Node: TypeAlias = Scalar | Sequence | Table


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.style and node.text in _NULLS


def raw_value(node: Node) -> Raw:
    if isinstance(node, Scalar):
        return "" if is_blank(node) else node.text
    if isinstance(node, Sequence):
        return tuple(raw_value(entry) for entry in node.entries)
    return {key: raw_value(entry) for key, entry in node.entries.items()}


def read_yaml(path: Path, log: Log) -> Node:
    """The file's one document. Faults that leave no usable tree are raised."""
    return parse_yaml(read_text(path, log), display_path(path), log)


def parse_yaml(source: str, file: str, log: Log) -> Node:
    builder = _TreeBuilder(source, file, log)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise builder.syntax_error(error) from None


class _TreeBuilder:
    def __init__(self, source: str, file: str, log: Log) -> None:
        self._source = source
        self._lines = source.split("\n")
        self._location = cache(partial(Location, file))  # Of a line, which all on it share.
        self._log = log
        self._events: Iterator[yaml.Event] = yaml.parse(source, Loader=_LOADER)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._value_count = 0
        self._deepest = 0

    def document(self) -> Node:
        if found := _UNPRINTABLE.search(self._source):
            location = self._location(self._source.count("\n", 0, found.start()) + 1)
            raise input_error(location, f"remove the control character U+{ord(found.group()):04X}")
        root: Node = Scalar("", self._location(1))
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, depth=0)
                if is_blank(root):
                    root = node
                elif not is_blank(node):
                    raise input_error(node.location, "a second document starts here; remove ---")
        return root

    def syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        marks = [mark for mark in (error.context_mark, error.problem_mark) if mark is not None]
        numbers = [min(mark.line + 1, len(self._lines)) for mark in marks] or [1]
        for number in range(max(1, numbers[0] - 1), numbers[-1] + 1):
            if _STRAY_NO_BREAK_SPACE.search(self._line(number)):
                message = "replace the no-break space on this line with an ordinary one"
                return input_error(self._location(number), message)
        for number in reversed(numbers):
            if hint := _hint_for(self._line(number)):
                return input_error(self._location(number), hint)

        context = error.context or ""
        # The parser notices an unclosed bracket or quote, or a missing colon, lines later.
        began_earlier = any(word in context for word in ("flow", "quoted", "simple key"))
        location = self._location(numbers[0] if began_earlier else numbers[-1])
        return input_error(
            location,
            f"not valid YAML: {error.problem} {context}".strip()
            + "; check the indentation, brackets and quotes, and put text with ': ' in quotes",
        )

    def _node(self, event: yaml.Event, depth: int) -> Node:
        location = self._location(event.start_mark.line + 1 if event.start_mark else 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", location, depth)

        count_before, deepest_before = self._value_count, self._deepest
        self._deepest = depth
        self._spend(1, depth, location)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, location)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence([self._node(child, depth + 1) for child in self._children()], location)
        else:
            node = self._table(location, depth)

        tag = getattr(event, "tag", None)
        if tag and tag != "tag:yaml.org,2002:str":
            self._log.error(location, "YAML reads ! as a tag; put the text in quotes")
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = (node, self._value_count - count_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self) -> Iterator[yaml.Event]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield event

    def _alias(self, name: str, location: Location, depth: int) -> Node:
        if name not in self._anchors:
            message = unknown("anchor", name, self._anchors) if self._anchors else ""
            raise input_error(
                location, f"{message} (or {_MARKUP_HINT})" if message else _MARKUP_HINT
            )
        node, size, height = self._anchors[name]
        self._spend(size, depth + height, location)
        return node

    def _spend(self, values: int, depth: int, location: Location) -> None:
        self._value_count += values
        self._deepest = max(self._deepest, depth)
        if self._value_count > _MOST_VALUES:
            raise input_error(location, f"the file expands to over {_MOST_VALUES:,} values")
        if depth > _DEEPEST_NESTING:
            raise input_error(location, f"this is nested over {_DEEPEST_NESTING} levels deep")

    def _scalar(self, event: yaml.ScalarEvent, location: Location) -> Scalar:
        start, end = event.start_mark, event.end_mark
        assert start is not None and end is not None
        if not event.style:
            comment = _TIGHT_COMMENT.match(self._line(end.line + 1), end.column)
            if comment and not event.value and _BARE_COLOR.match(f":{comment[1]}"):
                self._log.error(location, _COLOR_HINT)
            elif comment:
                self._log.warn(
                    location,
                    f"{quoted(comment[1])} is read as a comment; if it is part of the text, "
                    "put the text in quotes, and if not, put a space after the #",
                )
        return Scalar(event.value, location, event.style or "", end.line - start.line + 1)

    def _table(self, location: Location, depth: int) -> Node:
        table = Table(location)
        merged: list[Node] = []
        previous_value: Node | None = None
        for key_event in self._children():
            key = self._node(key_event, depth + 1)
            value = self._node(next(self._events), depth + 1)
            if not isinstance(key, Scalar):
                raise input_error(key.location, _TEMPLATE_HINT)
            if key.text == "<<" and not key.style:
                merged += value.entries if isinstance(value, Sequence) else [value]
            elif key.text in table.entries:
                first = table.key_locations[key.text].line
                self._log.error(key.location, f"{quoted(key.text)} is already set on line {first}")
            elif is_blank(value) and previous_value and self._lacks_colon(key_event):
                message = f"{quoted(key.text)} has no value; put text with a comma in quotes"
                self._log.error(key.location, message)
            else:
                table.entries[key.text] = value
                table.key_locations[key.text] = key.location
            previous_value = value
        for source in merged:
            self._merge(source, table)
        return table

    def _merge(self, source: Node, table: Table) -> None:
        if not isinstance(source, Table):
            self._log.error(table.location, "<< merges a mapping, as <<: *name")
            return
        for key, value in source.entries.items():
            table.entries.setdefault(key, value)
            table.key_locations.setdefault(key, source.key_locations[key])

    def _lacks_colon(self, key: yaml.Event) -> bool:
        end = key.end_mark
        assert end is not None
        return not self._line(end.line + 1)[end.column :].lstrip().startswith(":")

    def _line(self, number: int) -> str:
        return self._lines[number - 1] if number <= len(self._lines) else ""


def _hint_for(line: str) -> str | None:
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "YAML is indented with spaces; replace the tab"
    if line.startswith("```"):
        return "remove the ``` lines that came with the pasted text"
    unquoted = re.sub(r""""[^"]*"|'[^']*'""", "_", line)
    if _BARE_COLOR.search(unquoted):
        return _COLOR_HINT
    if _BARE_TEMPLATE.search(unquoted):
        return _TEMPLATE_HINT
    if _BARE_MARKUP.search(unquoted):
        return _MARKUP_HINT
    if _BARE_QUESTION_MARK.search(unquoted):
        return _QUESTION_MARK_HINT
    return None
