"""Paragraphs for a terminal."""

import textwrap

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
