"""Features on the edges of a tile: coloured bands, roads, or any elements."""

import math

from punchboard._compose.elements.parts import Context, Part
from punchboard._compose.field_text import FieldText
from punchboard._core import polygons
from punchboard._core.colors import INK, parse_color
from punchboard._core.diagnostics import BadValueError
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Point, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Node
from punchboard._model.edges import EDGE_NAMES, edges_in_order, is_blank_edge
from punchboard._model.elements import KEYS_FOR_EACH, Element

# The place of the first named edge among the shape's own edges.
_FIRST_EDGE = {"rect": 0, "hex-flat": 4, "hex-pointy": 4}
_SOMETHING = ("yes", "true", "1", "x")
_USUAL_DEPTH = 1 / 6  # Of the piece's shorter side.
_OVERLAP = 0.03  # Between neighbouring bands, where a viewer would show a hairline.


@frozen
class _Edge:
    """In its own coordinates, an edge runs along y = 0 with its midpoint at the origin."""

    placing: Transform
    length: float
    to_middle: float
    mitre: float  # How much each end draws in, for each millimetre of depth.


def paint_edges(part: Part) -> list[Node]:
    cut = part.surface.cut
    if cut.shape not in EDGE_NAMES:
        raise BadValueError("a circle has no edges; use a track with route: ring")
    names, first = EDGE_NAMES[cut.shape], _FIRST_EDGE[cut.shape]
    bands: list[Node] = []
    features: list[Node] = []
    for index, value in enumerate(edges_in_order(part.value, names)):
        is_shown_zero = value.strip() == "0" and part.element.children
        if is_blank_edge(value) and not is_shown_zero:
            continue
        edge = _edge(cut, (first + index) % len(names))
        about = {"value": FieldText(value), "name": names[index], "number": index + 1}
        context = part.inside.naming("edge", about, part.origin())
        depth = min(part.settings.get("depth", min(cut.size) * _USUAL_DEPTH), edge.to_middle)
        bands += _band(part, context, edge, depth, value)
        if part.element.children:
            features.append(_feature(part, context, edge, depth))
    return bands + features


def _edge(cut: Cut, index: int) -> _Edge:
    start, end = list(polygons.edges(cut.corners()))[index]
    across, down = polygons.direction(start, end)
    midpoint = Box.enclosing((start, end)).centre
    return _Edge(
        placing=Transform(across, down, -down, across, *midpoint),
        length=math.dist(start, end),
        to_middle=math.dist(midpoint, cut.box().centre),
        mitre=math.tan(math.pi / len(cut.corners())),
    )


def _band(part: Part, context: Context, edge: _Edge, depth: float, value: str) -> list[Node]:
    given = part.element.settings
    paint = {key: given[key] for key in KEYS_FOR_EACH["edges"] if key in given}
    if not paint and not part.element.children:
        is_unnamed = value.strip().lower() in _SOMETHING
        paint["fill"] = INK if is_unnamed else parse_color(value, part.studio.game.colors)
    if not paint:
        return []
    corners = _band_corners(edge, depth, part.surface.reach, part.settings.get("length"))
    placed = tuple(map(edge.placing.apply, corners))
    location = part.element.location
    band = Element("polygon", {**paint, "polygon": placed, "kin": f"edges {location}"}, location)
    return context.draw((band,))


def _band_corners(edge: _Edge, depth: float, bleed: float, length: float | None) -> list[Point]:
    if length is None:
        outer = edge.length / 2 + bleed * edge.mitre + _OVERLAP
        # Sides that meet at the middle make a triangle, even on a piece that is not square.
        inner = 0 if depth == edge.to_middle else edge.length / 2 - depth * edge.mitre
        inner = max(0, inner) + _OVERLAP
        return [(-outer, -bleed), (outer, -bleed), (inner, depth), (-inner, depth)]
    half = min(length, edge.length) / 2
    # Roads end in a half circle, so that those which meet at the middle join smoothly.
    is_road = depth == edge.to_middle
    end = polygons.arc((0, depth), half, 0, 180) if is_road else [(half, depth), (-half, depth)]
    return [(-half, -bleed), (half, -bleed), *end]


def _feature(part: Part, context: Context, edge: _Edge, depth: float) -> Node:
    """The children, in a box whose top lies along the edge."""
    clear_of_neighbours = max(edge.length - 2 * depth * edge.mitre, edge.length / 3)
    size = Size(min(part.settings.get("length", clear_of_neighbours), edge.length), depth)
    inside = context.within(Cut("rect", size), safe=min(size) / 10)
    nodes = inside.draw(part.element.children)
    return Group(tuple(nodes), Transform.shift(-size.width / 2, 0).then(edge.placing))
