"""`**bold**`, `*italic*` and `:icon:`. Everything else is text."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

_TOKEN = re.compile(r"\\(?P<escaped>[*:])|(?P<stars>\*+)|:(?P<icon>[^\W_][\w-]*):")


class Span(NamedTuple):
    text: str  # The name, for an icon.
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


class Markup(NamedTuple):
    spans: tuple[Span, ...]
    unknown_icons: tuple[str, ...] = ()  # Words that look like icons, and print as typed.


@dataclass
class _Stars:
    """A run of stars. Those that find no partner print as typed."""

    unpaired: int
    can_open: bool
    can_close: bool
    bold_change: int = 0
    italic_change: int = 0


def plain(text: str, bold: bool = False) -> Markup:
    return Markup((Span(text, bold),))


def parse_markup(text: str, is_icon: Callable[[str], bool], bold: bool, italic: bool) -> Markup:
    tokens, unknown_icons = _tokens(text, is_icon)
    _pair_stars([token for token in tokens if isinstance(token, _Stars)])

    spans = []
    bold_depth, italic_depth = int(bold), int(italic)
    for token in tokens:
        if isinstance(token, _Stars):
            bold_depth += token.bold_change
            italic_depth += token.italic_change
            token = Span("*" * token.unpaired)
        if token.text:
            spans.append(Span(token.text, bold_depth > 0, italic_depth > 0, token.is_icon))
    return Markup(tuple(spans), tuple(unknown_icons))


def _tokens(text: str, is_icon: Callable[[str], bool]) -> tuple[list[Span | _Stars], list[str]]:
    tokens: list[Span | _Stars] = []
    unknown_icons = []
    position = 0
    while match := _TOKEN.search(text, position):
        tokens.append(Span(text[position : match.start()]))
        before = text[match.start() - 1] if match.start() else " "
        after = text[match.end()] if match.end() < len(text) else " "
        position = match.end()
        if match["escaped"]:
            tokens.append(Span(match["escaped"]))
        elif match["stars"]:
            tokens.append(_stars(len(match["stars"]), before, after))
        elif is_icon(match["icon"]):
            tokens.append(Span(match["icon"], is_icon=True))
        else:
            if match["icon"][0].isalpha() and not _is_in_a_word(after):
                unknown_icons.append(match["icon"])
            # The closing colon may open a real icon, as in `Cost:Free:coin:`.
            tokens.append(Span(match.group()[:-1]))
            position -= 1
    tokens.append(Span(text[position:]))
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
