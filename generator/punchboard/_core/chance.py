"""Seeded random choices that are the same in every process and on every Python.

Python promises that only of `random()`, so everything here is made from it.
"""

import random
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Never hand it a set: the order of one differs from process to process."""

    def __init__(self, seed: int | str) -> None:
        self._fraction = random.Random(str(seed)).random

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        return self._fraction()

    def happens(self, probability: float) -> bool:
        return self._fraction() < probability

    def between(self, least: int, most: int) -> int:
        """Either end can come up."""
        return least + int(self._fraction() * (most - least + 1))

    def roll(self, sides: int = 6) -> int:
        return int(self._fraction() * sides) + 1

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def weighted(self, weights: Mapping[T, float]) -> T:
        possible = [choice for choice, weight in weights.items() if weight > 0]
        left = self._fraction() * sum(weights[choice] for choice in possible)
        for choice in possible:
            left -= weights[choice]
            if left < 0:
                return choice
        return possible[-1]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._fraction())
