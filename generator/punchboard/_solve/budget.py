"""A limit on searching, counted in steps so that a verdict is the same on every machine."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

USUAL_STEPS = 5_000_000


class BudgetSpentError(Exception):
    """The search ended without an answer."""


class Budget:
    def __init__(self, steps: int = USUAL_STEPS) -> None:
        self.steps = steps
        self.spent = 0

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise BudgetSpentError

    def stop_if_spent(self) -> None:
        self.spend(0)

    def charge(self, steps: int) -> None:
        """For work that is done already, and whose result is worth keeping."""
        self.spent += steps

    @property
    def left(self) -> int:
        return max(0, self.steps - self.spent)

    @contextmanager
    def share(self, steps: int) -> Iterator["Budget"]:
        """For work that may run out without ending the rest. It then ends the block."""
        share = Budget(steps)
        with suppress(BudgetSpentError):
            yield share
        self.spend(min(share.spent, share.steps))
