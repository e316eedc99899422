"""The work that one face may take.

Jinja calls filters with nothing of ours at hand, so the count is kept in a context variable.
"""

from collections.abc import Mapping
from contextvars import ContextVar

from punchboard._core.diagnostics import OverLimitError

_MOST_ELEMENTS = 50_000
_MOST_STEPS = 2_000_000
_CHARACTERS_PER_STEP = 10


class Allowance:
    """The work in a `with` block counts against it."""

    def __enter__(self) -> None:
        self.elements, self.steps = _MOST_ELEMENTS, _MOST_STEPS
        self._token = _CURRENT.set(self)

    def __exit__(self, *_error: object) -> None:
        _CURRENT.reset(self._token)


_CURRENT: ContextVar[Allowance] = ContextVar("allowance")


def steps_left() -> int:
    return _CURRENT.get().steps


def spend(steps: int) -> None:
    left = _CURRENT.get()
    left.steps -= steps
    if left.steps < 0:
        raise OverLimitError(
            f"a face is limited to {_MOST_STEPS:,} steps of template work; repeat fewer times"
        )


def spend_on(value: object) -> int:
    """A step for each value within it. Gives about the length that it would print at."""
    if isinstance(value, str):
        spend(1 + len(value) // _CHARACTERS_PER_STEP)
        return len(value)
    spend(1)
    if isinstance(value, Mapping):
        return sum(map(spend_on, value.items()))
    if isinstance(value, list | tuple | range):
        return sum(spend_on(entry) + 1 for entry in value)
    return 1


def spend_on_element(bulk: int) -> None:
    left = _CURRENT.get()
    left.elements -= 1
    if left.elements < 0:
        raise OverLimitError(
            f"a face is limited to {_MOST_ELEMENTS:,} elements; repeat fewer times"
        )
    # Long paths and lists cost their length each time that they are repeated.
    spend(bulk // 4)
