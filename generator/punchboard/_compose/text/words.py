"""Words: what stays together on a line, and where one ends and the next begins."""

import re
from functools import cache, lru_cache

from punchboard._compose.text.runs import Run
from punchboard._core.frozen import frozen
from punchboard._model.glyphs import Reach, farthest

ICON = "\ufffc"  # Stands for an icon among the characters.

# Chinese, Japanese and Korean break between characters, but punctuation keeps to its word.
_FIRST_WIDE = "\u2e80"
_WIDE = "\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = r"(\[{“‘«$£¥〈《「『【〔〖（［｛"  # noqa: RUF001
_CLOSING = (
    r")\]}”’»,.:;!?%…‥、。〉》」』】〕〗）］｝，．：；！？％・ー々ゝゞヽヾ"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u3099\u309a\ufe00-\ufe0f\xa0"
)
_BREAKS = (
    "(?<=\u200b)(?=[^ ])",
    f"(?<={ICON})(?={ICON})",
    r"(?<=[^ ][-/–—])(?=[^\W\d_])",  # Not after a leading sign, as in -X.
)
_WIDE_BREAKS = (
    f"(?<=[{_WIDE}])(?<![{_OPENING}])(?=[^ {_CLOSING}])",
    f"(?<=[^{_OPENING}\xa0])(?=[{_WIDE}])(?![{_CLOSING}])",
)
# As most words are: with no hyphen or slash, and in the scripts that come before Hebrew.
_UNBREAKABLE = re.compile(f"{ICON}?[ -,.0-\u058f]*")
_SPACED = re.compile("[^ ]+ *| +")


@frozen(slots=True)
class Word:
    """What stays together on a line, and the spaces after it."""

    runs: tuple[Run, ...]
    advance: int
    spaces: tuple[Run, ...]
    gap: int
    spaced: tuple[Run, ...]  # Its runs and its spaces, as one run where that is possible.
    reach: tuple[int, ...]  # The farthest of its runs'.
    has_missing: bool  # A character that no font has.


def word_of(runs: tuple[Run, ...], spaces: tuple[Run, ...] = ()) -> Word:
    advance = gap = 0
    has_missing = False
    for run in runs:
        advance += run.advance
        has_missing |= run.is_missing
    for run in spaces:
        gap += run.advance
    spaced = runs + spaces
    if len(runs) == len(spaces) == 1:
        letters, space = spaced
        if letters.font and letters.font is space.font and letters.level == space.level == 0:
            spaced = (letters.joined(space),)
    reach = runs[0].reach if len(runs) == 1 else farthest([run.reach for run in runs])
    return Word(runs, advance, spaces, gap, spaced, _shared(reach), has_missing)


@lru_cache(maxsize=4096)
def _shared(reach: Reach) -> tuple[int, ...]:
    """Few differ, and a plain tuple is quicker to unpack."""
    return tuple(reach)


NO_WORD = word_of(())


def split_after_spaces(text: str) -> list[str]:
    return _SPACED.findall(text)


def split_within(spaced: str) -> list[str]:
    """One part of `split_after_spaces`, at the other places where a line may break."""
    if _UNBREAKABLE.fullmatch(spaced):
        return [spaced]
    may_be_wide = max(spaced.replace(ICON, " ")) >= _FIRST_WIDE
    return _break_pattern(may_be_wide).split(spaced)


@cache
def _break_pattern(may_be_wide: bool) -> re.Pattern[str]:
    """The wide ranges are slow to compile, and slow to try."""
    return re.compile("|".join(_BREAKS + _WIDE_BREAKS if may_be_wide else _BREAKS))
