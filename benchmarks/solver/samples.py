"""Samples of seeded layouts, checked and timed one by one."""

import random
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import punchboard
from benchmarks.processor_time import timed
from benchmarks.solver import fuji_maps


@dataclass(frozen=True)
class Checked:
    verdict: str
    seconds: float
    figures: Mapping[str, Any]


def check(layout: str | Path, **options: int) -> Checked:
    report, seconds = timed(lambda: punchboard.check(layout, **options))
    return Checked(report.verdict, seconds, dict(report.figures))


def check_text(text: str, **options: int) -> Checked:
    with tempfile.TemporaryDirectory() as folder:
        layout = Path(folder, "layout.yaml")
        layout.write_text(text, encoding="utf-8")
        return check(layout, **options)


def random_sources(seed: int, count: int) -> list[random.Random]:
    """One for each layout, so that a small sample is the start of a larger one."""
    return [random.Random(f"{seed}/{number}") for number in range(count)]


def sample(
    make: Callable[[random.Random], str], players: int, seed: int, count: int
) -> list[Checked]:
    texts = [make(rng) for rng in random_sources(seed, count)]
    _warm_up(texts[0])
    return [check_text(text, players=players) for text in texts]


def fuji_sample(players: int, seed: int, count: int) -> list[Checked]:
    """`count` maps from each family."""
    families = fuji_maps.FAMILIES.values()
    setups = [make(rng) for make in families for rng in random_sources(seed, count)]
    _warm_up(setups[0].as_yaml())
    results = []
    for setup in setups:
        checked = check_text(setup.as_yaml(), players=players)
        results.append(checked)
        # A map with no slack is one card away from being lost, which is the hardest to prove.
        if checked.figures.get("slack") == 0 and (tighter := fuji_maps.with_less_time(setup)):
            results.append(check_text(tighter.as_yaml(), players=players))
    return results


def _warm_up(text: str) -> None:
    """A process imports a game's rules and loads its kit once, so no timed check should pay."""
    check_text(text, budget=1)
