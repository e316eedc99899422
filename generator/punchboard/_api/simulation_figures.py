"""A simulation's figures as JSON holds them."""

import math

from punchboard._core.estimates import Estimate
from punchboard._core.grid import Cell
from punchboard._model.simulation import Breakdown, Reading, Simulation


def figures_of(simulation: Simulation) -> dict[str, object]:
    tally = simulation.tally
    return {
        "length": _figure(simulation.length),
        "losses": _figures(simulation.losses),
        **{name: _figure(reading) for name, reading in simulation.readings.items()},
        **{name: _figures(breakdown) for name, breakdown in simulation.breakdowns.items()},
        **{name: conclusion.value for name, conclusion in simulation.conclusions.items()},
        "heat": [_heat(cell, count) for cell, count in sorted(tally.cells.items())],
    }


def _figures(breakdown: Breakdown) -> dict[str, object]:
    return {name: _figure(reading) for name, reading in breakdown.readings.items()}


def _figure(reading: Reading) -> dict[str, object] | None:
    if reading.estimate is None:
        return None
    return {
        "rate" if reading.is_rate else "mean": reading.estimate.value,
        "interval": _interval(reading.estimate),
        "games": reading.estimate.samples,
    }


def _interval(estimate: Estimate) -> list[float] | None:
    return None if math.isinf(estimate.high) else [estimate.low, estimate.high]


def _heat(cell: Cell, count: int) -> dict[str, object]:
    """A board can grow above row 1 or left of column A, where cells have no names."""
    name = str(cell) if min(cell) >= 0 else None
    return {"cell": name, "row": cell.row, "column": cell.column, "count": count}
