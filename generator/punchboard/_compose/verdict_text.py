"""A verdict as plain text: the map with the cells at fault marked, and the reasons or the proof."""

from collections.abc import Iterator

from punchboard._compose.terminal import INDENT, joined, section, wrapped
from punchboard._core.grid import Cell, column_name
from punchboard._core.words import listed, sentence
from punchboard._model.verdict import Judgement, View

_OPEN = "+"


def verdict_text(judgement: Judgement, name: str) -> str:
    layout, verdict = judgement.layout, judgement.verdict
    lines = [f"{name}: {verdict.outcome}", *wrapped(f"{layout.title}. {verdict.summary}")]
    for view in judgement.views:
        at_fault = judgement.cells_at_fault(view)
        lines += ["", *wrapped(view.title)]
        lines += [INDENT + line for line in _map_lines(view, at_fault)]
        lines += ["", *(line for entry in _key(view, at_fault) for line in wrapped(entry))]

    problems = [f"{sentence(problem.message)} [{problem.code}]" for problem in verdict.problems]
    lines += section("Problems", problems)
    for note in verdict.notes:
        lines += section(note.title, [sentence(line) for line in note.lines])
    lines += ["", *wrapped(judgement.scope)]
    return joined(lines)


def _key(view: View, at_fault: frozenset[Cell]) -> Iterator[str]:
    layout, overlay = view.layout, view.overlay
    entries = [f"{symbol.name} {symbol.label}" for symbol in layout.symbols_used]
    if overlay.open_cells:
        entries.append(f"{_OPEN} {overlay.open_meaning}")
    if at_fault:
        entries.append("[ ] at fault")
    yield ", ".join(entries)
    if overlay.numbers:
        yield f":n {overlay.numbers_meaning}"
    yield "; ".join(f"{name} on {listed(cells)}" for name, cells in layout.markers.items())


def _map_lines(view: View, at_fault: frozenset[Cell]) -> list[str]:
    """Shifted hex rows sit half a cell to the right, and shifted hex columns a line lower."""
    labels = _labels(view, at_fault)
    if not labels:
        return []
    kind = view.layout.grid.kind
    rows = _from_the_origin([cell.row for cell in labels])
    columns = _from_the_origin([cell.column for cell in labels])
    width = max(4, *map(len, labels.values()))
    width += width % 2
    gutter = len(str(rows.stop)) + 1

    def line(heading: str, texts: list[str], shift: int = 0) -> str:
        return heading.ljust(gutter + shift) + "".join(text.ljust(width) for text in texts)

    lines = [line("", [f" {column_name(column)}" for column in columns])]
    for row in rows:
        heading = str(row + 1) if row >= 0 else ""
        texts = [labels.get(Cell(row, column), " .") for column in columns]
        if kind == "hex-flat":
            for parity in (0, 1):
                by_column = zip(columns, texts, strict=True)
                half = [text if column % 2 == parity else "" for column, text in by_column]
                lines.append(line("" if parity else heading, half))
        else:
            is_shifted = kind == "hex-pointy" and row % 2 == 1
            lines.append(line(heading, texts, width // 2 if is_shifted else 0))
    return lines


def _from_the_origin(numbers: list[int]) -> range:
    return range(min(0, *numbers), max(numbers) + 1)


def _labels(view: View, at_fault: frozenset[Cell]) -> dict[Cell, str]:
    overlay = view.overlay
    labels = dict.fromkeys(at_fault, ".") | dict.fromkeys(overlay.open_cells, _OPEN)
    for cell, tile in view.layout.tiles.items():
        turn = f"@{tile.rotation}" if tile.rotation else ""
        number = f":{overlay.numbers[cell]}" if cell in overlay.numbers else ""
        labels[cell] = tile.symbol.name + turn + number
    return {cell: f"[{text}]" if cell in at_fault else f" {text} " for cell, text in labels.items()}
