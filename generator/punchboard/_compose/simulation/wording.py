"""The words and numbers that every form of a report shares."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from punchboard._core.estimates import percent
from punchboard._core.words import counted, listed
from punchboard._model.simulation import Reading, Simulation

NO_VALUE = "-"


class Comparison(NamedTuple):
    """Simulations of one game, each with a label that says only how it differs from the others."""

    simulations: Sequence[Simulation]
    labels: Sequence[str]
    shared: str


def value_text(reading: Reading) -> str:
    return NO_VALUE if reading.estimate is None else _number(reading, reading.estimate.value)


def interval_text(reading: Reading) -> str:
    estimate = reading.estimate
    if estimate is None or math.isinf(estimate.high):
        return ""
    return f"{_number(reading, estimate.low)} to {_number(reading, estimate.high)}"


def reading_text(reading: Reading) -> str:
    interval = interval_text(reading)
    return f"{value_text(reading)} ({interval})" if interval else value_text(reading)


def sample_text(reading: Reading, games: int) -> str:
    """Blank if every game counts."""
    samples = 0 if reading.estimate is None else reading.estimate.samples
    return "" if samples == games else f"of {samples:,} {'game' if samples == 1 else 'games'}"


def log_title(simulation: Simulation) -> str:
    assert simulation.log is not None
    return f"Game {simulation.log.number} from seed {simulation.seed}"


def each_once(texts: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(text for group in texts for text in group))


def comparisons(simulations: Sequence[Simulation]) -> list[Comparison]:
    by_game: dict[object, list[Simulation]] = {}
    for each in simulations:
        game = (each.layout.setup.ruleset, each.simulator.success, each.simulator.length)
        by_game.setdefault(game, []).append(each)
    return [_comparison(group) for group in by_game.values()]


_TRAITS: tuple[Callable[[Simulation], str], ...] = (
    lambda each: each.name,
    lambda each: counted(each.layout.players, "player") if each.layout.players else "",
    lambda each: each.simulator.variant,
    lambda each: f"with {listed(sorted(each.layout.options))}" if each.layout.options else "",
    lambda each: f"{each.bots} bots",
    lambda each: f"{each.tally.games:,} simulated {'game' if each.tally.games == 1 else 'games'}",
    lambda each: f"seed {each.seed}",
)


def _comparison(simulations: Sequence[Simulation]) -> Comparison:
    differing = [trait for trait in _TRAITS if len(set(map(trait, simulations))) > 1]
    differing = differing or [_TRAITS[0]]
    shared = [trait for trait in _TRAITS if trait not in differing]
    labels = [_traits_of(each, differing) for each in simulations]
    return Comparison(simulations, labels, _traits_of(simulations[0], shared))


def _traits_of(simulation: Simulation, traits: Sequence[Callable[[Simulation], str]]) -> str:
    return ", ".join(filter(None, (trait(simulation) for trait in traits)))


def _number(reading: Reading, value: float) -> str:
    return percent(value) if reading.is_rate else f"{value:z.2f}"
