"""Which dice to reroll, shelve or turn. Each die is judged alone, by the cards that it bears on."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from punchboard._games.fuji.bots.forecast import Profile
from punchboard._games.fuji.engine.kit import Roll

# A marked card, after what a point more on it is worth to the group.
Leaning: TypeAlias = tuple[float, Profile]
# One for the seat's own card, and one for each neighbour's, in any order.
Leanings: TypeAlias = Sequence[Leaning]


def padded(leanings: list[Leaning], blank: Profile) -> Leanings:
    """There are always three, which spares an inner loop where most time is spent."""
    return leanings + [(0.0, blank)] * (3 - len(leanings))


def reroll_gains(leanings: Leanings, roll: Roll) -> list[float]:
    """What rerolling each die is likely to bring."""
    (first, first_card), (second, second_card), (third, third_card) = leanings
    return [
        first * first_card.drifts[side]
        + second * second_card.drifts[side]
        + third * third_card.drifts[side]
        for side in roll
    ]


def harmful_dice(leanings: Leanings, roll: Roll, most: int) -> list[int]:
    worths = _worths(leanings, roll)
    worst_first = sorted(range(len(roll)), key=worths.__getitem__)
    return [place for place in worst_first[:most] if worths[place] < 0]


def best_turns(
    leanings: Leanings, roll: Roll, choices: Mapping[int, Sequence[int]], most: int
) -> dict[int, int]:
    turns = []
    for place, sides in choices.items():
        now, *turned = _worths(leanings, (roll[place], *sides))
        if turned and (best := max(turned)) > now:
            turns.append((best - now, place, sides[turned.index(best)]))
    return {place: side for _, place, side in sorted(turns, reverse=True)[:most]}


def _worths(leanings: Leanings, sides: Sequence[int]) -> list[float]:
    """Of having a die that shows each."""
    (first, first_card), (second, second_card), (third, third_card) = leanings
    return [
        first * first_card.worths[side]
        + second * second_card.worths[side]
        + third * third_card.worths[side]
        for side in sides
    ]
