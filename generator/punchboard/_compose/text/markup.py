"""`**bold**`, `*italic*` and `:icon:`. Everything else is text."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from punchboard._core.frozen import frozen

# An escaped sign, stars, or an icon. Each starts with a plain sign, which is quick to search for.
_TOKEN = re.compile(r"\\[*:]|\*\**|:[^\W_][\w-]*:")


class Span(NamedTuple):
    text: str  # The name, for an icon.
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


@frozen(slots=True)
class Markup:
    spans: tuple[Span, ...]
    unknown_icons: tuple[str, ...] = ()  # Words that look like icons, and print as typed.


class _Icon(NamedTuple):
    name: str


class _Stars:
    """A run of stars. Those that find no partner print as typed."""

    def __init__(self, count: int, can_open: bool, can_close: bool) -> None:
        self.unpaired = count
        self.can_open = can_open
        self.can_close = can_close
        self.bold_change = self.italic_change = 0


_Token = str | _Icon | _Stars


def plain(text: str, bold: bool = False) -> Markup:
    return Markup((Span(text, bold),))


def parse_markup(text: str, is_icon: Callable[[str], bool], bold: bool, italic: bool) -> Markup:
    if text and not _TOKEN.search(text):
        return Markup((Span(text, bold, italic),))
    tokens, unknown_icons = _tokens(text, is_icon)
    _pair_stars([token for token in tokens if isinstance(token, _Stars)])

    spans = []
    bold_depth, italic_depth = int(bold), int(italic)
    for token in tokens:
        if isinstance(token, _Stars):
            bold_depth += token.bold_change
            italic_depth += token.italic_change
            token = "*" * token.unpaired
        if isinstance(token, _Icon):
            spans.append(Span(token.name, bold_depth > 0, italic_depth > 0, is_icon=True))
        elif token:
            spans.append(Span(token, bold_depth > 0, italic_depth > 0))
    return Markup(tuple(spans), tuple(unknown_icons))


def _tokens(text: str, is_icon: Callable[[str], bool]) -> tuple[list[_Token], list[str]]:
    tokens: list[_Token] = []
    unknown_icons = []
    position = 0
    while match := _TOKEN.search(text, position):
        (start, end), found = match.span(), match[0]
        tokens.append(text[position:start])
        position, after = end, text[end : end + 1] or " "
        if found[0] == "*":
            tokens.append(_stars(len(found), text[start - 1] if start else " ", after))
        elif found[0] == "\\":
            tokens.append(found[1])
        elif is_icon(name := found[1:-1]):
            tokens.append(_Icon(name))
        else:
            if name[0].isalpha() and not _is_in_a_word(after):
                unknown_icons.append(name)
            # The closing colon may open a real icon, as in `Cost:Free:coin:`.
            tokens.append(found[:-1])
            position -= 1
    tokens.append(text[position:])
    return tokens, unknown_icons


def _stars(count: int, before: str, after: str) -> _Stars:
    can_open, can_close = not after.isspace(), not before.isspace()
    if count == 1:
        # `2*3*4` and `X*2` are arithmetic, and `*/*` is a pair of figures.
        is_times_sign = (
            _is_in_a_word(before) and _is_in_a_word(after) and not (before + after).isalpha()
        )
        can_open &= not _is_in_a_word(before) and after != "/"
        can_close &= not is_times_sign and before != "/"
    return _Stars(count, can_open and count <= 3, can_close and count <= 3)


def _is_in_a_word(character: str) -> bool:
    """Chinese and Japanese have no spaces, so emphasis may start beside any of their letters."""
    return character.isalnum() and unicodedata.east_asian_width(character) != "W"


def _pair_stars(runs: list[_Stars]) -> None:
    open_runs: list[_Stars] = []
    for run in runs:
        while run.can_close and run.unpaired and open_runs:
            opener = open_runs[-1]
            used = 2 if min(opener.unpaired, run.unpaired) >= 2 else 1
            for stars, change in ((opener, 1), (run, -1)):
                stars.unpaired -= used
                if used == 2:
                    stars.bold_change += change
                else:
                    stars.italic_change += change
            if not opener.unpaired:
                open_runs.pop()
        if run.can_open and run.unpaired:
            open_runs.append(run)
