"""The vague talk that the rules allow: one of three words on how some dice suit one card."""

from collections import Counter
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeAlias

from punchboard._games.fuji.engine.memo import Memo

# Any fewer, and a word would give a total away, as "I have no fives" does.
_FEWEST_TOTALS_A_WORD = 2


class Word(Enum):
    WEAK = auto()
    UNSURE = auto()
    STRONG = auto()


class Remark(NamedTuple):
    word: Word
    usual_total: float  # The mean of all first rolls that get this word, which anyone can work out.


# By a card's worths, the number of dice, and their total.
Remarks: TypeAlias = Memo[bytes, Memo[int, dict[int, Remark]]]


class Phrasebook:
    def __init__(self, sides: int) -> None:
        self._sides = sides
        self.remarks: Remarks = Memo(lambda worths: Memo(partial(self._remarks, worths)))
        self.shrugs: Remarks = Memo(lambda worths: Memo(partial(self._shrugs, worths)))

    def _remarks(self, worths: bytes, dice: int) -> dict[int, Remark]:
        """As far as the card allows, each word fits a third of first rolls."""
        ways = self._ways_to_total(worths, dice)
        groups = _thirds(ways)
        words = {1: [Word.UNSURE], 2: [Word.WEAK, Word.STRONG], 3: list(Word)}[len(groups)]
        remarks: dict[int, Remark] = {}
        for word, totals in zip(words, groups, strict=True):
            mean = sum(each * ways[each] for each in totals) / sum(ways[each] for each in totals)
            remarks.update(dict.fromkeys(totals, Remark(word, mean)))
        return remarks

    def _shrugs(self, worths: bytes, dice: int) -> dict[int, Remark]:
        """All that can be said of dice that nobody sees."""
        shrug = Remark(Word.UNSURE, dice * sum(worths[: self._sides]) / self._sides)
        return dict.fromkeys(self._ways_to_total(worths, dice), shrug)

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
