"""A folder's name as a game's title, which must stay plain text in YAML and on the print."""

import math
import re

import yaml

from punchboard._core.colors import BLACK


def as_yaml(text: str) -> str:
    """Always in quotes, so that no reader takes `no`, `007` or `1e3` for anything but text."""
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def without_markup(text: str) -> str:
    """What a face must be given to print `text`, with no bold, italics or icons."""
    return re.sub(r"[*:]", r"\\\g<0>", text)


def fonts_can_print(text: str) -> bool:
    if text.isascii():
        return True
    from punchboard._compose.column import Column

    trial = Column(0, 0, 100, BLACK)
    trial.write(text, bold=True)
    return not trial.missing
