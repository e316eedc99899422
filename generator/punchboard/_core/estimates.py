"""Rates and means of a sample, with their 95% intervals."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_Z = 1.959963984540054
_ONE_SIDED_Z = 1.6448536269514722
# Student's t for 1 to 4 degrees of freedom, where the series below is too far out.
_FEW_DEGREES = (12.706205, 4.302653, 3.182446, 2.776445)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    samples: int

    @property
    def interval(self) -> list[float] | None:
        """None where the sample bounds nothing."""
        return None if math.isinf(self.high) else [self.low, self.high]

    def exceeds(self, other: "Estimate") -> bool:
        """Whether the intervals are clear of each other."""
        return self.low > other.high


def rate_of(hits: int, samples: int) -> Estimate:
    """Wilson's interval, which holds for rare events too: no hit in 1,000 is not 0 to 0."""
    rate = hits / samples
    weight = _Z * _Z / samples
    centre = (rate + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight)
    low = 0.0 if hits == 0 else centre - reach
    high = 1.0 if hits == samples else centre + reach
    return Estimate(rate, low, high, samples)


def mean_of(counts: Mapping[int, int]) -> Estimate:
    """`counts` has how often each value came up. One sample alone bounds nothing."""
    samples = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    mean = total / samples
    if samples == 1:
        return Estimate(mean, -math.inf, math.inf, samples)
    variance = (samples * squares - total * total) / (samples * (samples - 1))
    reach = _student_t(samples - 1) * math.sqrt(variance / samples)
    return Estimate(mean, mean - reach, mean + reach, samples)


def is_uneven(counts: Sequence[int]) -> bool:
    """Whether equal chances give counts so uneven less than once in twenty, by Pearson's test."""
    expected, degrees = sum(counts) / len(counts), len(counts) - 1
    spread = sum((count - expected) ** 2 for count in counts) / expected
    # Wilson and Hilferty's form of the chi-squared limit.
    variance = 2 / (9 * degrees)
    return spread > degrees * (1 - variance + _ONE_SIDED_Z * math.sqrt(variance)) ** 3


def percent(rate: float) -> str:
    """Never rounded to 0% or 100% unless it is so."""
    if rate in (0, 1):
        return f"{rate:.0%}"
    places = max(1, math.ceil(-math.log10(min(abs(rate), abs(1 - rate)))) - 1)
    return f"{rate:.{places}%}"


def rate_text(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({percent(estimate.low)} to {percent(estimate.high)})"


def mean_text(estimate: Estimate) -> str:
    if estimate.interval is None:
        return f"{estimate.value:z.2f}"
    return f"{estimate.value:z.2f} ({estimate.low:z.2f} to {estimate.high:z.2f})"


def _student_t(degrees: int) -> float:
    """The Cornish-Fisher series, which is within 0.002 from five degrees of freedom."""
    if degrees <= len(_FEW_DEGREES):
        return _FEW_DEGREES[degrees - 1]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    fourth = (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160
    terms = (first, second, third, fourth)
    return _Z + sum(term / degrees**power for power, term in enumerate(terms, start=1))
