"""Mappings as templates see them."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

from punchboard._compose.allowance import spend
from punchboard._core.words import field_name


class Lookup(dict[Any, Any]):
    """A key is found however it is spelled: `Move Cost` for `move_cost`, or the cell `2` for 2."""

    def __missing__(self, wanted: Hashable) -> Any:
        spend(len(self))
        spelling = field_name(str(wanted))
        for key, value in self.items():
            if key == wanted or field_name(str(key)) == spelling:
                return value
        raise KeyError(wanted)

    def __contains__(self, wanted: object) -> bool:
        try:
            self[wanted]
        except KeyError:
            return False
        return True

    def get(self, wanted: Hashable, default: Any = None) -> Any:
        try:
            return self[wanted]
        except KeyError:
            return default


class WhenRead:
    """A name's value, which is worked out only if some template reads it."""

    def __init__(self, work_out: Callable[[], object]) -> None:
        self.value = cache(work_out)
