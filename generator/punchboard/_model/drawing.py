"""A drawing: paths, placed text, pictures and groups in millimetres. It knows no file format."""

from functools import cached_property
from typing import NamedTuple, TypeAlias

from punchboard._core.colors import Color
from punchboard._core.frozen import frozen
from punchboard._core.geometry import IDENTITY, Box, Outline, Size, Transform
from punchboard._model.glyphs import Cluster, Font, Shaped


@frozen
class Stroke:
    color: Color
    width: float
    rounded: bool = False  # Round ends and joins.
    dashes: tuple[float, ...] = ()  # Lengths drawn and skipped, in turn.


class Stop(NamedTuple):
    offset: float  # From 0 to 1.
    color: Color


class Gradient(NamedTuple):
    """Colours from x = 0 to 1, or from the origin to the unit circle, before the transform."""

    stops: tuple[Stop, ...]
    transform: Transform
    is_radial: bool = False


@frozen
class Shape:
    outline: Outline
    fill: Color | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    gradient: Gradient | None = None  # Painted in place of `fill`, which holds its average.
    is_halo: bool = False  # It only sets off the letters that are printed over it.
    kin: str = ""  # Shapes of one kin are one figure to low ink, whatever their outlines.

    def __hash__(self) -> int:
        return hash((self.outline[:2], len(self.outline), self.fill))  # Quick, however long it is.


@frozen(slots=True)
class Text:
    """A run in one font and direction, already wrapped and shaped. `y` is its baseline."""

    text: str  # In reading order.
    x: float
    y: float
    width: float
    depth: float  # No ink in its whole text reaches further below a baseline.
    font: Font
    size: float  # Points.
    color: Color
    parts: tuple[Shaped, ...]  # From left to right.
    is_right_to_left: bool = False

    @property
    def clusters(self) -> list[Cluster]:
        return [cluster for part in self.parts for cluster in part.clusters]


@frozen(eq=False)
class Bitmap:
    """An upright JPEG or PNG."""

    data: bytes
    media_type: str
    pixels: Size
    pixel_digest: str = ""  # Of a user's RGB PNG, which is the same picture however it is packed.

    @cached_property
    def digest(self) -> str:
        import hashlib

        return self.pixel_digest or hashlib.sha256(self.data).hexdigest()


@frozen
class Picture:
    bitmap: Bitmap
    box: Box


@frozen(slots=True)
class Sign:
    """An icon or a die that is read, as text is, and so must not be cut through."""

    name: str
    box: Box


@frozen(slots=True, weakref_slot=True, eq=False)
class Group:
    """Children under a transform. The clip is in the children's coordinates.

    Groups compare by identity, so that a painter can store a repeated one once.
    """

    children: tuple["Node", ...]
    transform: Transform = IDENTITY
    clip: Outline | None = None
    opacity: float = 1  # Of the children once they are painted over one another.
    sign: Sign | None = None  # What the children show, in their coordinates.

    def looks_like(self, other: "Node") -> bool:
        if self is other:
            return True
        if not isinstance(other, Group) or len(self.children) != len(other.children):
            return False
        is_placed_alike = (self.transform, self.clip) == (other.transform, other.clip)
        return (
            is_placed_alike
            and self.opacity == other.opacity
            and all(
                mine.looks_like(theirs) if isinstance(mine, Group) else mine == theirs
                for mine, theirs in zip(self.children, other.children, strict=True)
            )
        )


Node: TypeAlias = Shape | Text | Picture | Group


class Drawing(NamedTuple):
    size: Size
    nodes: tuple[Node, ...]

    @classmethod
    def of(cls, group: Group, box: Box) -> "Drawing":
        """What lies in `box`."""
        return cls(box.size, (Group((group,), Transform.shift(-box.x, -box.y)),))
