"""Paragraphs for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from punchboard._core.words import printable

INDENT = "  "

_WIDTH = 96


def wrapped(text: str, bullet: str = "") -> list[str]:
    return textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=INDENT + bullet,
        subsequent_indent=INDENT + " " * len(bullet),
        break_on_hyphens=False,
    )


def section(title: str, entries: Sequence[str]) -> Iterator[str]:
    """A list under its title, or nothing if it is empty."""
    if entries:
        yield ""
        yield INDENT + title
    for entry in entries:
        yield from wrapped(entry, bullet="- ")


def joined(lines: Iterable[str]) -> str:
    return "\n".join(printable(line).rstrip() for line in lines)
