"""The vague talk that the rules allow: one of three words on how some dice suit one card."""

from collections import Counter
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

# Any fewer, and a word would give a total away, as "I have no fives" does.
_FEWEST_TOTALS_A_WORD = 2
_MOST_REMEMBERED = 2048


class Word(Enum):
    WEAK = auto()
    UNSURE = auto()
    STRONG = auto()


class Remark(NamedTuple):
    word: Word
    usual_total: float  # The mean of all first rolls that get this word, which anyone can work out.


class Phrasebook:
    def __init__(self, sides: int) -> None:
        self._sides = sides
        self.remarks = lru_cache(_MOST_REMEMBERED)(self._remarks)
        self.shrug = lru_cache(_MOST_REMEMBERED)(self._shrug)

    def _remarks(self, worths: bytes, dice: int) -> dict[int, Remark]:
        """By total. As far as the card allows, each word fits a third of first rolls."""
        ways = self._ways_to_total(worths, dice)
        groups = _thirds(ways)
        words = {1: [Word.UNSURE], 2: [Word.WEAK, Word.STRONG], 3: list(Word)}[len(groups)]
        remarks: dict[int, Remark] = {}
        for word, totals in zip(words, groups, strict=True):
            mean = sum(each * ways[each] for each in totals) / sum(ways[each] for each in totals)
            remarks.update(dict.fromkeys(totals, Remark(word, mean)))
        return remarks

    def _shrug(self, worths: bytes, dice: int) -> Remark:
        """All that can be said of dice that nobody sees."""
        return Remark(Word.UNSURE, dice * sum(worths) / self._sides)

    def _ways_to_total(self, worths: bytes, dice: int) -> Counter[int]:
        one_die = Counter(worths[: self._sides])
        ways = Counter({0: 1})
        for _ in range(dice):
            before, ways = ways, Counter()
            for worth, sides in one_die.items():
                for total, rolls in before.items():
                    ways[total + worth] += rolls * sides
        return ways


def _thirds(ways: Counter[int]) -> list[list[int]]:
    groups: list[list[int]] = [[]]
    all_rolls, rolls_below = ways.total(), 0
    for place, total in enumerate(sorted(ways)):
        # A total belongs to the third in which the middle of its rolls lies.
        third = len(Word) * (2 * rolls_below + ways[total]) // (2 * all_rolls)
        has_room = min(len(groups[-1]), len(ways) - place) >= _FEWEST_TOTALS_A_WORD
        if third >= len(groups) and has_room:
            groups.append([])
        groups[-1].append(total)
        rolls_below += ways[total]
    return groups
