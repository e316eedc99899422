"""Checks on the whole numbers that commands take."""

from punchboard._core.diagnostics import Location, Log
from punchboard._model import values

_LARGEST_SEED = 2**64


def check_count(flag: str, count: int, most: int, log: Log) -> None:
    with log.catching(Location(flag)):
        values.whole_number(1, most)(str(count))


def check_integer(flag: str, count: int, most: int, log: Log) -> None:
    """For a number that goes into a seed or a range, where 2.0 is not 2."""
    if type(count) is int:
        check_count(flag, count, most, log)
    else:
        log.error(Location(flag), f"give a whole number, not {count!r}")


def check_seed(seed: int, log: Log) -> None:
    if not isinstance(seed, int) or abs(seed) > _LARGEST_SEED:
        log.error(Location("--seed"), "write a whole number of up to 19 digits")
