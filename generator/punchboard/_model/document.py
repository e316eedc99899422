"""A report that flows: text and figures in order, for a web page or for paper."""

from typing import TypeAlias

from punchboard._core.frozen import frozen
from punchboard._model.drawing import Drawing

FULL_WIDTH = 180.0
FIGURE_GAP = 8.0
HALF_WIDTH = (FULL_WIDTH - FIGURE_GAP) / 2


@frozen
class Heading:
    text: str
    rank: int = 2  # 1 starts a part, 2 a section in it, and 3 a run of lines.


@frozen
class Paragraph:
    text: str
    is_aside: bool = False


@frozen
class Highlight:
    """The one number that a reader should take away."""

    value: str
    meaning: str


@frozen
class Table:
    """The first column names each row, and the others hold numbers."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@frozen
class Bullets:
    lines: tuple[str, ...]


@frozen
class Figure:
    """Two of `HALF_WIDTH` may stand side by side. `words` describe it to a screen reader."""

    title: str
    drawing: Drawing
    words: str


Block: TypeAlias = Heading | Paragraph | Highlight | Table | Bullets | Figure


@frozen
class Document:
    title: str
    blocks: tuple[Block, ...]
