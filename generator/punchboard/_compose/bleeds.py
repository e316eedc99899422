"""A finished face with more bleed than it was drawn with. What is on the piece never changes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from punchboard._core import polygons
from punchboard._core.colors import WHITE
from punchboard._core.geometry import IDENTITY, Box, Line, Point, Transform, polygon, transformed
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Drawing, Group, Picture, Shape
from punchboard._model.extents import background_color, cropped, leaves, pruned
from punchboard._model.piece import Piece

_SIDES_OF_A_CIRCLE = 36
# Colours are taken from just inside the edge, past any hairline that is drawn on it.
_INSET = 0.3
_OVERLAP = 0.1  # So that no gap shows between two parts.
# pdfium misplaces points that lie over 50,000 pixels out, which is about this at 1,200 dpi.
_LONGEST_STRETCHED = 1000

# Turns what lies in a box into a picture.
Flatten = Callable[[Group, Box], Picture]


def face_drawing(
    face: Group, piece: Piece, bleed: float, flatten: Flatten | None = None
) -> Drawing:
    """Just large enough for the piece, which with no bleed is cut to its shape."""
    shown = with_bleed(face, piece, bleed, flatten) if bleed else cut_out(face, piece.cut)
    return Drawing.of(shown, piece.cut.box(bleed))


def cut_out(face: Group, cut: Cut, bleed: float = 0) -> Group:
    """The face on white paper, with nothing around it."""
    outline = cut.outline(bleed)
    return Group((Shape(outline, WHITE), face), clip=outline)


def with_bleed(face: Group, piece: Piece, bleed: float, flatten: Flatten | None = None) -> Group:
    """The face on white paper, running on for `bleed` past the piece's plain shape.

    Beyond the piece's own bleed, the colours at its edge are drawn out, or mirrored if there is
    a picture among them. A net runs on only as far as it does in print.

    That new bleed is many stretched layers, which some programs drop and others take minutes to
    paint. Give `flatten` if it is to leave Punchboard as anything but pixels.
    """
    cut, drawn = piece.cut, piece.bleed
    if cut.contour:
        return cut_out(face, cut, bleed)
    outline = cut.envelope(bleed)
    if bleed <= drawn:
        return Group((Shape(outline, WHITE), face), clip=outline)

    paper = Shape(polygon(cut.box(bleed + 1).corners), WHITE)
    corners = _corners(cut, drawn - _INSET)
    reach = bleed - drawn + 2 * _INSET
    stretch = 1 if _has_picture_at_edge(face, cut, drawn) else _LONGEST_STRETCHED / max(cut.size)
    band = min(reach / max(stretch, 1), min(cut.size) / 2)
    middle = cut.inner_box(min(_INSET + 2 * band - drawn, min(cut.size) / 2))
    rim = Group((paper, pruned(face, IDENTITY, lambda bounds: not middle.holds(bounds))))
    parts = (*_corner_parts(corners, reach, band), *_edge_parts(corners, reach, band))
    # A mirrored outline runs the other way round, and so makes a hole.
    hole = transformed(cut.envelope(drawn - _INSET / 2), Transform(a=-1, e=cut.size.width))
    added = _as_one(*(part.showing(rim) for part in parts))
    ring = Group((flatten(added, cut.box(bleed)) if flatten else added,), clip=paper.outline + hole)
    # The ring lets a trace of what is beneath it through.
    ground = Shape(outline, background_color(face, cut))
    return Group((ground, Shape(hole, WHITE), face, ring), clip=outline)


class _Part(NamedTuple):
    """Some of the new bleed, and the map that takes the face's edge out over it."""

    corners: list[Point]
    transform: Transform

    def showing(self, face: Group) -> Group:
        window = polygons.grown(self.corners, _OVERLAP)
        shown = cropped(face, self.transform, Box.enclosing(window))
        return Group((_as_one(Group((shown,), self.transform)),), clip=polygon(window))


def _as_one(*groups: Group) -> Group:
    """A faded group is clipped once it is painted, so no lower layer shows along the clip."""
    return Group(groups, opacity=0.999)


def _corners(cut: Cut, outset: float) -> list[Point]:
    box = cut.box(outset)
    step = 360 / _SIDES_OF_A_CIRCLE
    return cut.corners(outset) or polygons.arc(box.centre, box.width / 2, 0, 360, step)[1:]


def _edge_parts(corners: list[Point], reach: float, band: float) -> Iterator[_Part]:
    for edge in polygons.edges(corners):
        start, end = edge
        x, y = outward = _outward(edge)
        beyond = [polygons.moved(point, outward, reach) for point in edge]
        # Distances from the edge are reversed and stretched, and those along it are kept.
        pull = -reach / band - 1
        flip = Transform(1 + pull * x * x, pull * x * y, pull * x * y, 1 + pull * y * y)
        yield _Part([*beyond, end, start], flip.about(start))


def _corner_parts(corners: list[Point], reach: float, band: float) -> Iterator[_Part]:
    edges = list(polygons.edges(corners))
    tips = polygons.grown(corners, reach)
    for before, after, tip in zip([edges[-1], *edges], edges, tips, strict=False):
        corner = after[0]
        first, last = (polygons.moved(corner, _outward(edge), reach) for edge in (before, after))
        yield _Part([corner, first, tip, last], Transform.scale(-reach / band).about(corner))


def _outward(edge: Line) -> Point:
    return polygons.leftward(polygons.direction(*edge))


def _has_picture_at_edge(face: Group, cut: Cut, drawn: float) -> bool:
    inside = cut.inner_box(_INSET - drawn)
    return any(
        isinstance(leaf, Picture) and not inside.holds(transform.bounds(leaf.box))
        for leaf, transform in leaves(face)
    )
