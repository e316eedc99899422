"""A simulation's figures as JSON holds them."""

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
        "interval": reading.estimate.interval,
        "games": reading.estimate.samples,
    }


def _heat(cell: Cell, count: int) -> dict[str, object]:
    name = str(cell) if cell.has_name else None
    return {"cell": name, "row": cell.row, "column": cell.column, "count": count}
