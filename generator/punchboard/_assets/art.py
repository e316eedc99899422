"""Art: an icon or a picture in its own coordinates, ready to be fitted to a box."""

import gzip
import json
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path

from punchboard._assets.path_data import parse_path_data
from punchboard._core.colors import BLACK, Color
from punchboard._core.files import read_bytes
from punchboard._core.geometry import Box, outline_bounds
from punchboard._model.drawing import Group, Node, Picture, Shape

ICON_CREDIT = "Icons by Lorc, Delapouite and others, game-icons.net, CC BY 3.0"

_ICON_FRAME = Box(0, 0, 512, 512)


@dataclass(frozen=True)
class Art:
    group: Group
    frame: Box

    def tinted(self, color: Color) -> "Art":
        """The same figure in one colour."""
        children = tuple(_tinted(node, color) for node in self._figure())
        return Art(replace(self.group, children=children), self.frame)

    @cached_property
    def needs_its_colors(self) -> bool:
        """Whether parts of different colours overlap, so that a tint would merge them."""
        filled = [
            (node.fill[:3], outline_bounds(node.outline))
            for node in self._figure()
            if isinstance(node, Shape) and node.fill is not None
        ]
        pairs = combinations(filled, 2)
        return any(one != other and box.overlaps(beside) for (one, box), (other, beside) in pairs)

    def _figure(self) -> tuple[Node, ...]:
        """The art without a backdrop that fills its frame, as downloaded icons often have."""
        first, *rest = self.group.children
        if not rest or not isinstance(first, Shape):
            return self.group.children
        points = {(round(x, 1), round(y, 1)) for _, points in first.outline for x, y in points}
        corners = {(round(x, 1), round(y, 1)) for x, y in self.frame.corners}
        return tuple(rest) if points == corners else self.group.children

    def is_plain_black(self) -> bool:
        return all(
            isinstance(node, Shape)
            and node.fill in (None, BLACK)
            and (node.stroke is None or node.stroke.color == BLACK)
            for node in self.group.children
        )


def _tinted(node: Node, color: Color) -> Node:
    if isinstance(node, Picture):
        from punchboard._assets.bitmaps import tinted_bitmap

        return Picture(tinted_bitmap(node.bitmap, color), node.box)
    if isinstance(node, Shape):
        stroke = node.stroke and replace(node.stroke, color=color.faded(node.stroke.color.opacity))
        return replace(node, fill=node.fill and color.faded(node.fill.opacity), stroke=stroke)
    return node


@cache
def built_in_icons() -> dict[str, str]:
    """Path data by icon name."""
    packed = (Path(__file__).parent / "icon_files" / "game-icons.json.gz").read_bytes()
    icons: dict[str, str] = json.loads(gzip.decompress(packed))
    return icons


def built_in_icon(name: str) -> Art:
    shape = Shape(parse_path_data(built_in_icons()[name]), fill=BLACK)
    return Art(Group((shape,)), _ICON_FRAME)


def read_art(path: Path) -> Art:
    """A user's SVG, PNG, JPEG or WebP file."""
    # Imported here because most games need only one of the two libraries, or neither.
    if path.suffix.lower() == ".svg":
        from punchboard._assets.svg_shapes import read_svg

        return Art(*read_svg(path))

    from punchboard._assets.bitmaps import read_bitmap

    bitmap = read_bitmap(read_bytes(path), path.name)
    frame = Box(0, 0, *bitmap.pixels)
    return Art(Group((Picture(bitmap, frame),)), frame)
