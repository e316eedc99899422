"""How far a long job has come."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    """A stretch of a job. `report` is told the share of the whole job that is done."""

    report: Callable[[float], None] | None = None
    start: float = 0
    end: float = 1

    def shared(self, weights: Sequence[float]) -> list["Progress"]:
        """This stretch divided in proportion to the weights."""
        total = sum(weights) or 1
        bounds = [self._at(done / total) for done in accumulate(weights, initial=0.0)]
        return [Progress(self.report, start, end) for start, end in pairwise(bounds)]

    def over(self, steps: Sequence[T]) -> Iterator[T]:
        for done, step in enumerate(steps, start=1):
            yield step
            self.reach(done / len(steps))

    def reach(self, share: float) -> None:
        """This share of the stretch is done."""
        if self.report is not None:
            self.report(self._at(share))

    def _at(self, share: float) -> float:
        return self.start * (1 - share) + self.end * share


UNWATCHED = Progress()
