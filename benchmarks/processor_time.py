"""Processor time of work in this process, which other jobs disturb less than the clock's."""

import statistics
import time
from collections.abc import Callable
from typing import TypeVar

import punchboard

Result = TypeVar("Result")
_LOADS = 7


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    started = time.process_time()
    result = work()
    return result, time.process_time() - started


def seconds_to_load_fuji() -> float:
    """The yardstick: a ratio to it carries over to another machine better than a time does."""
    return statistics.median(timed(lambda: punchboard.load("fuji"))[1] for _ in range(_LOADS))
