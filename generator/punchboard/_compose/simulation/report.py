"""What a report holds, in order: any comparison, then each simulation, then what they rest on."""

from collections.abc import Iterator, Mapping, Sequence

from punchboard._assets.icons import ICON_CREDIT
from punchboard._compose.gallery import Gallery
from punchboard._compose.simulation.bars import bar_chart
from punchboard._compose.simulation.comparison import Comparison, comparisons
from punchboard._compose.simulation.endings import endings_chart
from punchboard._compose.simulation.heat_map import HeatMap
from punchboard._compose.simulation.lengths import length_chart
from punchboard._compose.simulation.marks import cause_colors
from punchboard._compose.simulation.wording import (
    interval_text,
    log_title,
    reading_text,
    value_text,
)
from punchboard._core.colors import Color
from punchboard._core.words import listed, sentence
from punchboard._model.document import (
    Block,
    Bullets,
    Document,
    Figure,
    Heading,
    Highlight,
    Paragraph,
    Table,
)
from punchboard._model.simulation import CAUTION, Breakdown, Reading, Simulation

_MOST_ROWS_IN_A_CHART = 28
_HOTTEST_CELLS_TOLD = 5


def simulation_report(simulations: Sequence[Simulation], warnings: Sequence[str]) -> Document:
    galleries = [Gallery(each.layout.game.icons) for each in simulations]
    if len(simulations) == 1:
        title = simulations[0].title
        blocks = [*_results(simulations[0], galleries[0]), *_section("Warnings", warnings)]
        blocks += (*_basis(Comparison(simulations)), *_story(simulations[0]))
    else:
        games = comparisons(simulations)
        title = f"{listed(each.game for each in games)}, compared"
        blocks = [Heading(title, 1), Paragraph(CAUTION, is_aside=True)]
        blocks += (block for each in games for block in _compared(each))
        blocks += _section("Warnings", warnings)
        for each in games:
            blocks += _basis(each, f"{each.game}. " if len(games) > 1 else "")
        for simulation, gallery in zip(simulations, galleries, strict=True):
            blocks += (*_results(simulation, gallery), *_story(simulation))
    if any(gallery.needs_icon_credit for gallery in galleries):
        blocks.append(Paragraph(ICON_CREDIT, is_aside=True))
    return Document(f"Simulated play of {title}", tuple(blocks))


def _compared(comparison: Comparison) -> Iterator[Block]:
    yield Heading(f"{comparison.game}: how games end")
    yield Paragraph(sentence(f"for all: {comparison.shared}"), is_aside=True)
    if reason := comparison.simulations[0].glossary.no_win_rate:
        yield Paragraph(reason)
    rows = list(zip(comparison.labels, comparison.simulations, strict=True))
    for start in range(0, len(rows), _MOST_ROWS_IN_A_CHART):
        part = rows[start : start + _MOST_ROWS_IN_A_CHART]
        described = (f"{label}: {reading_text(each.success)}" for label, each in part)
        yield Figure("", endings_chart(part), "; ".join(described))


def _results(simulation: Simulation, gallery: Gallery) -> Iterator[Block]:
    success, length = simulation.success, simulation.length
    yield Heading(simulation.title, 1)
    yield Paragraph(f"{simulation.name}. {simulation.method}")
    if not simulation.glossary.no_win_rate:
        meaning = f"{success.label} ({interval_text(success)}), by the {simulation.bots} bots"
        yield Highlight(value_text(success), meaning)
    if simulation.findings:
        yield Bullets(tuple(simulation.findings))
    yield Paragraph(CAUTION, is_aside=True)

    if simulation.losses.readings:
        yield _bars(simulation.losses, cause_colors(simulation.losses.readings))
    yield Figure("Game length", length_chart(simulation), _in_words([length]))
    yield from _heat_map(simulation, gallery)
    yield Heading("Figures")
    readings = (success, length, *simulation.readings.values())
    yield Table(("", "Rate or mean", "95% interval", "Games"), tuple(map(_row, readings)))
    yield from map(_bars, simulation.breakdowns.values())


def _heat_map(simulation: Simulation, gallery: Gallery) -> Iterator[Block]:
    title, counts = simulation.glossary.heat, simulation.tally.cells
    if not counts:
        yield Heading(title)
        yield Paragraph("These games left nothing to mark on the map.")
        return
    board = simulation.glossary.board or simulation.layout
    named = [cell for cell in counts if cell.has_name]
    named.sort(key=lambda cell: (-counts[cell], cell))
    hottest = (f"{counts[cell]:,} on {cell}" for cell in named[:_HOTTEST_CELLS_TOLD])
    described = ", ".join([f"{counts.total():,} in all", *hottest])
    yield Figure(title, HeatMap(board, counts, gallery).drawing(), described)


def _bars(breakdown: Breakdown, colors: Mapping[str, Color] | None = None) -> Figure:
    readings = breakdown.readings
    return Figure(breakdown.label, bar_chart(readings, colors), _in_words([*readings.values()]))


def _in_words(readings: Sequence[Reading]) -> str:
    return "; ".join(f"{reading.label}: {reading_text(reading)}" for reading in readings)


def _row(reading: Reading) -> tuple[str, ...]:
    games = reading.estimate.samples if reading.estimate else 0
    return (reading.label, value_text(reading), interval_text(reading), f"{games:,}")


def _basis(comparison: Comparison, prefix: str = "") -> Iterator[Block]:
    yield from _section(f"{prefix}Bots", comparison.bots)
    yield from _section(f"{prefix}Assumed in the simulation", comparison.assumed)
    yield from _section(f"{prefix}Assumed in the printed kit", comparison.assumed_in_kit)


def _section(title: str, lines: Sequence[str]) -> Iterator[Block]:
    if lines:
        yield from (Heading(title), Bullets(tuple(lines)))


def _story(simulation: Simulation) -> Iterator[Block]:
    if simulation.log is not None:
        yield Heading(log_title(simulation))
        for chapter in simulation.log.chapters:
            yield from (Heading(chapter.title, 3), Bullets(chapter.lines))
