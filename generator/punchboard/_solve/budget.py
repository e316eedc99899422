"""A limit on searching, counted in steps so that a verdict is the same on every machine."""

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
