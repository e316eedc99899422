"""The ways in which dice fall, with their order ignored."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from punchboard._games.treacherous_terrain.rules import DIE_FACES

FACES = range(1, DIE_FACES + 1)


@cache
def rolls(dice: int) -> dict[tuple[int, ...], int]:
    """Each roll with its index. Those with the most different faces come first."""
    ordered = sorted(combinations_with_replacement(FACES, dice), key=lambda roll: -len(set(roll)))
    return {roll: index for index, roll in enumerate(ordered)}


@cache
def ways_to_roll(dice: int) -> list[int]:
    return [factorial(dice) // prod(map(factorial, Counter(roll).values())) for roll in rolls(dice)]


@cache
def picks(dice: int) -> list[list[tuple[int, int]]]:
    """List n holds each roll's nth different face, with the index of the dice that are left.

    Later lists are shorter, as they leave out the rolls with too few faces.
    """
    found: list[list[tuple[int, int]]] = [[] for _ in range(min(dice, DIE_FACES))]
    for roll in rolls(dice):
        for number, face in enumerate(dict.fromkeys(roll)):
            rest = list(roll)
            rest.remove(face)
            found[number].append((face, rolls(dice - 1)[tuple(rest)]))
    return found


@cache
def with_one_more(dice: int) -> list[list[int]]:
    """For each roll, the indices of those that one more die can make of it."""
    larger = rolls(dice + 1)
    return [[larger[tuple(sorted((*roll, face)))] for face in FACES] for roll in rolls(dice)]
