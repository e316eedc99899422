"""Simulations as plain text: one in full, or several side by side."""

from collections.abc import Iterator, Sequence

from punchboard._compose.simulation.comparison import Comparison, comparisons
from punchboard._compose.simulation.wording import (
    NO_VALUE,
    interval_text,
    log_title,
    reading_text,
    sample_text,
    value_text,
)
from punchboard._compose.terminal import INDENT, joined, section, wrapped
from punchboard._core.words import counted
from punchboard._model.simulation import CAUTION, Reading, Simulation

_Row = Sequence[str]

_GAP = "  "
_FOR_DETAILS = "For each one's figures in full, use --report or --json, or simulate it alone."


def simulation_text(simulation: Simulation) -> str:
    return joined(
        [
            f"{simulation.name}: {_headline(simulation)}",
            *wrapped(f"{simulation.title}. {simulation.method}"),
            "",
            *_table(list(_rows(simulation)), right_aligned={1}),
            *section("Findings", simulation.findings),
            *_basis(Comparison([simulation])),
            *wrapped(CAUTION),
            *_story(simulation),
        ]
    )


def comparison_text(simulations: Sequence[Simulation]) -> str:
    return joined(
        [
            *(line for each in comparisons(simulations) for line in _compared(each)),
            *wrapped(f"{CAUTION} {_FOR_DETAILS}"),
            *(line for each in simulations for line in _story(each)),
        ]
    )


def _headline(simulation: Simulation) -> str:
    if simulation.glossary.no_win_rate:
        return "simulated, with no win rate"
    label, rate = simulation.success.label, reading_text(simulation.success)
    return f"{label[:1].lower()}{label[1:]} in simulated play, {rate}"


def _rows(simulation: Simulation) -> Iterator[_Row]:
    games = simulation.tally.games
    for reading in (simulation.success, simulation.length, *simulation.readings.values()):
        yield (*_cells(reading), sample_text(reading, games))
    losses = simulation.losses
    if losses.readings:
        yield from _heading_rows(losses.label)
    for cause, reading in losses.readings.items():
        first = simulation.tally.first_games.get(cause)
        yield (*_cells(reading, INDENT), f"first in game {first}" if first else "")
    for breakdown in simulation.breakdowns.values():
        yield from _heading_rows(breakdown.label)
        for reading in breakdown.readings.values():
            yield (*_cells(reading, INDENT), sample_text(reading, games))


def _heading_rows(label: str) -> list[_Row]:
    blank_row = ()
    return [blank_row, (label,)]


def _cells(reading: Reading, indent: str = "") -> _Row:
    interval = interval_text(reading)
    return (indent + reading.label, value_text(reading), interval and f"({interval})")


def _compared(comparison: Comparison) -> Iterator[str]:
    first = comparison.simulations[0]
    rows: list[_Row] = [("", first.success.label, first.length.label, "Chief cause of failure")]
    for label, each in zip(comparison.labels, comparison.simulations, strict=True):
        rate = f"{value_text(each.success):>5} ({interval_text(each.success)})"
        rows.append((label, rate, value_text(each.length), _chief_cause(each)))
    yield f"{comparison.game}: {comparison.shared}"
    yield from wrapped(first.glossary.no_win_rate)
    yield ""
    yield from _table(rows, right_aligned={2})
    yield from _basis(comparison)


def _chief_cause(simulation: Simulation) -> str:
    readings, endings = simulation.losses.readings, simulation.tally.endings
    cause = max((each for each in readings if endings[each]), key=endings.__getitem__, default=None)
    if cause is None:
        return NO_VALUE
    return f"{readings[cause].label}, {reading_text(readings[cause])}"


def _basis(comparison: Comparison) -> Iterator[str]:
    assumed = comparison.assumed
    if in_kit := comparison.assumed_in_kit:
        assumed.append(
            f"The printed kit adds {counted(len(in_kit), 'assumption')} of its own, "
            "which --report and --json list."
        )
    yield from section("Bots", comparison.bots)
    yield from section("Assumed", assumed)
    yield ""


def _story(simulation: Simulation) -> Iterator[str]:
    if simulation.log is not None:
        yield from ("", f"{simulation.name}: {log_title(simulation)}")
        yield from wrapped(f"{simulation.title}, {simulation.bots} bots.")
        for chapter in simulation.log.chapters:
            yield from section(chapter.title, chapter.lines)


def _table(rows: Sequence[_Row], right_aligned: set[int]) -> Iterator[str]:
    """A row of one cell is a heading, and widens no column."""
    columns = zip(*(row for row in rows if len(row) > 1), strict=True)
    widths = [max(map(len, column)) for column in columns]
    for row in rows:
        cells = (
            text.rjust(width) if column in right_aligned else text.ljust(width)
            for column, (text, width) in enumerate(zip(row, widths, strict=False))
        )
        yield INDENT + _GAP.join(cells)
