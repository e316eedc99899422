"""The order of mixed right-to-left and left-to-right text, by Unicode's bidirectional algorithm.

Direction marks are obeyed. Embeddings, overrides and isolates are not.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_NEUTRAL = ("B", "S", "WS", "ON")
_IGNORED = ("BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_BRACKETS = dict(zip("([{⟨「『（", ")]}⟩」』）", strict=True))  # noqa: RUF001
_NOT_ASCII = re.compile("[^\0-\x7f]")
_DEEPEST_BRACKETS = 63
_LEVELS = ({"L": 0, "R": 1, "EN": 2, "AN": 2}, {"L": 2, "R": 1, "EN": 2, "AN": 2})


def has_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    kinds = map(unicodedata.bidirectional, _NOT_ASCII.findall(text))
    return not {"R", "AL", "AN"}.isdisjoint(kinds)


def levels_of(text: str) -> tuple[int, list[int]]:
    """The level of a paragraph, and of each character. An odd level runs right to left."""
    kinds = [unicodedata.bidirectional(each) or "L" for each in text]
    base = int(next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L")
    direction = "LR"[base]
    kinds = list(_after_letters(kinds, direction))
    _join_numbers(kinds)
    _settle_numbers(kinds, direction)
    _settle_brackets(text, kinds, direction)
    _settle_neutrals(kinds, direction)
    return base, [_LEVELS[base][kind] for kind in kinds]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of a line's parts, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        for start, end, is_deep in _stretches([each >= level for each in levels]):
            if is_deep:
                order[start:end] = reversed(order[start:end])
    return order


def _after_letters(kinds: Sequence[str], direction: str) -> Iterator[str]:
    """A mark is like what it sits on, and digits after Arabic letters are Arabic numbers."""
    previous = letter = direction
    for kind in kinds:
        if kind == "NSM" or kind in _IGNORED:
            kind = previous
        if kind in ("L", "R", "AL"):
            letter = kind
        previous = kind
        if (kind, letter) == ("EN", "AL"):
            yield "AN"
        else:
            yield "R" if kind == "AL" else kind


def _join_numbers(kinds: list[str]) -> None:
    """Separators within a number, and signs such as % beside it, are part of it."""
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (kind, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[index] = before
    for start, end, is_sign in _stretches([kind == "ET" for kind in kinds]):
        if is_sign and "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)


def _settle_numbers(kinds: list[str], direction: str) -> None:
    letter = direction
    for index, kind in enumerate(kinds):
        if kind in ("L", "R"):
            letter = kind
        elif kind in ("ES", "ET", "CS"):
            kinds[index] = "ON"
        elif (kind, letter) == ("EN", "L"):
            kinds[index] = "L"


def _settle_brackets(text: str, kinds: list[str], direction: str) -> None:
    """Both brackets of a pair run the same way."""
    for opening, closing in sorted(_bracket_pairs(text)):
        inside = {_side(kind) for kind in kinds[opening:closing] if kind not in _NEUTRAL}
        if direction in inside:
            kinds[opening] = kinds[closing] = direction
        elif inside:
            earlier = (kinds[index] for index in range(opening, -1, -1))
            context = next((_side(kind) for kind in earlier if kind not in _NEUTRAL), direction)
            kinds[opening] = kinds[closing] = context


def _bracket_pairs(text: str) -> Iterator[tuple[int, int]]:
    unclosed: list[int] = []
    for index, character in enumerate(text):
        if character in _BRACKETS:
            if len(unclosed) == _DEEPEST_BRACKETS:
                return
            unclosed.append(index)
        for depth in reversed(range(len(unclosed))):
            if _BRACKETS[text[unclosed[depth]]] == character:
                yield unclosed[depth], index
                del unclosed[depth:]
                break


def _settle_neutrals(kinds: list[str], direction: str) -> None:
    for start, end, is_neutral in _stretches([kind in _NEUTRAL for kind in kinds]):
        if is_neutral:
            before = _side(kinds[start - 1]) if start else direction
            after = _side(kinds[end]) if end < len(kinds) else direction
            kinds[start:end] = [before if before == after else direction] * (end - start)


def _side(kind: str) -> str:
    return "L" if kind == "L" else "R"


def _stretches(flags: Sequence[bool]) -> Iterator[tuple[int, int, bool]]:
    start = 0
    for flag, alike in groupby(flags):
        end = start + len(list(alike))
        yield start, end, flag
        start = end
