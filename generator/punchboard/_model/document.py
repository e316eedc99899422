"""A report that flows: text and figures in order, for a web page or for paper."""

from dataclasses import dataclass
from typing import TypeAlias

from punchboard._model.drawing import Drawing

FULL_WIDTH = 180.0
FIGURE_GAP = 8.0
HALF_WIDTH = (FULL_WIDTH - FIGURE_GAP) / 2


@dataclass(frozen=True)
class Heading:
    text: str
    rank: int = 2  # 1 starts a part, 2 a section in it, and 3 a run of lines.


@dataclass(frozen=True)
class Paragraph:
    text: str
    is_aside: bool = False


@dataclass(frozen=True)
class Highlight:
    """The one number that a reader should take away."""

    value: str
    meaning: str


@dataclass(frozen=True)
class Table:
    """The first column names each row, and the others hold numbers."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Bullets:
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Figure:
    """Two of `HALF_WIDTH` may stand side by side. `words` describe it to a screen reader."""

    title: str
    drawing: Drawing
    words: str


Block: TypeAlias = Heading | Paragraph | Highlight | Table | Bullets | Figure


@dataclass(frozen=True)
class Document:
    title: str
    blocks: tuple[Block, ...]
