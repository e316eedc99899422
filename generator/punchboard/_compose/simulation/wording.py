"""The words and numbers that every form of a report shares."""

from punchboard._core.estimates import mean_text, percent, rate_text
from punchboard._model.simulation import Reading, Simulation

NO_VALUE = "-"


def value_text(reading: Reading) -> str:
    return NO_VALUE if reading.estimate is None else _number(reading, reading.estimate.value)


def interval_text(reading: Reading) -> str:
    estimate = reading.estimate
    if estimate is None or estimate.interval is None:
        return ""
    return f"{_number(reading, estimate.low)} to {_number(reading, estimate.high)}"


def reading_text(reading: Reading) -> str:
    if reading.estimate is None:
        return NO_VALUE
    return rate_text(reading.estimate) if reading.is_rate else mean_text(reading.estimate)


def sample_text(reading: Reading, games: int) -> str:
    """Blank if every game counts."""
    samples = 0 if reading.estimate is None else reading.estimate.samples
    return "" if samples == games else f"of {samples:,} {'game' if samples == 1 else 'games'}"


def log_title(simulation: Simulation) -> str:
    assert simulation.log is not None
    return f"Game {simulation.log.number} from seed {simulation.seed}"


def _number(reading: Reading, value: float) -> str:
    return percent(value) if reading.is_rate else f"{value:z.2f}"
