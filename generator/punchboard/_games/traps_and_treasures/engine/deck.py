"""A face-down stack and its discards, which are shuffled in only once it is empty."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from punchboard._solve.replay import IllegalPlayError

T = TypeVar("T")


class Deck(Generic[T]):
    def __init__(self, what: str, copies: Mapping[T, int]) -> None:
        self._what = what
        self._stack = [card for card, count in copies.items() for _ in range(count)]
        self._discards: list[T] = []

    def __len__(self) -> int:
        return len(self._stack) + len(self._discards)

    @property
    def next_draws(self) -> Sequence[T]:
        return self._stack or self._discards

    def draw(self, card: T) -> T:
        return self.draw_by(lambda _stack: card)

    def draw_by(self, pick: Callable[[Sequence[T]], T]) -> T:
        if not self._stack:
            self._stack, self._discards = self._discards, []
        card = pick(self._stack)
        try:
            self._stack.remove(card)
        except ValueError:
            raise IllegalPlayError(f"the {self._what} {card!r} is not in the stack") from None
        return card

    def discard(self, *cards: T) -> None:
        self._discards += cards
