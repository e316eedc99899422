"""A drawing: paths, placed text, pictures and groups in millimetres. It knows no file format."""

from dataclasses import dataclass
from typing import TypeAlias

from punchboard._core.colors import Color
from punchboard._core.geometry import IDENTITY, Box, Outline, Size, Transform


@dataclass(frozen=True)
class Stroke:
    color: Color
    width: float
    rounded: bool = False  # Round ends and joins.
    dashes: tuple[float, ...] = ()  # Lengths drawn and skipped, in turn.


@dataclass(frozen=True)
class Shape:
    outline: Outline
    fill: Color | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


@dataclass(frozen=True)
class Text:
    """A run in one font, already wrapped. `y` is its baseline."""

    text: str
    x: float
    y: float
    width: float
    font: str
    size: float  # Points.
    color: Color


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An upright JPEG or PNG."""

    data: bytes
    media_type: str
    pixels: Size


@dataclass(frozen=True)
class Picture:
    bitmap: Bitmap
    box: Box


@dataclass(frozen=True, eq=False)
class Group:
    """Children under a transform. The clip is in the children's coordinates.

    Groups compare by identity, so that a painter can store a repeated one once.
    """

    children: tuple["Node", ...]
    transform: Transform = IDENTITY
    clip: Outline | None = None

    def looks_like(self, other: "Node") -> bool:
        if self is other:
            return True
        if not isinstance(other, Group) or len(self.children) != len(other.children):
            return False
        return (self.transform, self.clip) == (other.transform, other.clip) and all(
            mine.looks_like(theirs) if isinstance(mine, Group) else mine == theirs
            for mine, theirs in zip(self.children, other.children, strict=True)
        )


Node: TypeAlias = Shape | Text | Picture | Group


@dataclass(frozen=True)
class Drawing:
    size: Size
    nodes: tuple[Node, ...]
