"""Intervals, against published values and against exact coverage."""

import math
from collections import Counter

import pytest

from punchboard._core.chance import Chance
from punchboard._core.estimates import is_uneven, mean_of, mean_text, percent, rate_of


@pytest.mark.parametrize(
    ("hits", "samples", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (1, 1, 0.2065, 1)],
)
def test_wilsons_interval(hits, samples, low, high):
    estimate = rate_of(hits, samples)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize("truth", [0.02, 6857 / 26244, 0.5, 0.9])
def test_the_interval_holds_the_true_rate_95_times_in_100(truth):
    samples = 500
    coverage = sum(
        math.comb(samples, hits) * truth**hits * (1 - truth) ** (samples - hits)
        for hits in range(samples + 1)
        if rate_of(hits, samples).low <= truth <= rate_of(hits, samples).high
    )
    assert coverage == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize(("samples", "students_t"), [(2, 12.706), (6, 2.571), (30, 2.045)])
def test_a_means_interval_widens_for_few_samples(samples, students_t):
    estimate = mean_of({0: samples // 2, 2: samples // 2})
    assert estimate.value == 1
    assert (estimate.high - 1) * math.sqrt(samples - 1) == pytest.approx(students_t, abs=0.002)


def test_four_equal_chances_seldom_look_uneven():
    chance = Chance(1)
    samples = (Counter(chance.roll(4) for _ in range(100)) for _ in range(1500))
    alarms = sum(is_uneven(list(sample.values())) for sample in samples)
    assert alarms / 1500 == pytest.approx(0.05, abs=0.015)
    assert (is_uneven([31, 25, 25, 19]), is_uneven([37, 25, 25, 13])) == (False, True)


def test_one_sample_bounds_no_mean():
    assert mean_of({7: 1}) == (7, -math.inf, math.inf, 1)


@pytest.mark.parametrize(
    ("rate", "text"),
    [(0, "0%"), (1, "100%"), (0.2613, "26.1%"), (0.00002, "0.0020%"), (0.9996, "99.960%")],
)
def test_a_rare_event_is_not_rounded_away(rate, text):
    assert percent(rate) == text


def test_a_mean_just_below_zero_has_no_minus_sign():
    assert mean_text(mean_of({-1: 1, 0: 999})) == "0.00 (0.00 to 0.00)"
