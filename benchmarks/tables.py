"""Results as lines of Markdown, ready to paste into docs/performance.md."""

from collections.abc import Iterable, Iterator, Sequence

Row = Sequence[object]


def table(headings: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    """Each row is given as soon as it is measured. A blank line ends the table."""
    yield _line(headings)
    yield "|" + "---|" * len(headings)
    for row in rows:
        if len(row) != len(headings):
            raise ValueError(f"{row} does not fit under {headings}")
        yield _line(row)
    yield ""


def _line(cells: Row) -> str:
    return "| " + " | ".join(str(cell).replace("|", r"\|") for cell in cells) + " |"


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1000:.0f} ms"
    return f"{seconds:.2f} s" if seconds < 10 else f"{seconds:.1f} s"


def megabytes(size: float) -> str:
    """A size in bytes, shown in millions of them."""
    millions = size / 1e6
    return f"{millions:.2f} MB" if millions < 10 else f"{millions:,.0f} MB"


def ratio(value: float, baseline: float) -> str:
    times = value / baseline
    return f"{times:.2f}×" if times < 10 else f"{times:,.0f}×"


def met(is_met: bool) -> str:
    return "yes" if is_met else "**no**"
