"""One item's face, with each element given to its painter."""

from collections.abc import Mapping

from punchboard._compose import allowance
from punchboard._compose.blame import Blame
from punchboard._compose.elements import shapes
from punchboard._compose.elements.memory import remembering
from punchboard._compose.elements.parts import Context, Job, Painter
from punchboard._compose.elements.pictures import folders_searched, paint_icon, paint_image
from punchboard._compose.elements.surface import Surface
from punchboard._compose.elements.words import paint_text
from punchboard._compose.studio import Studio, item_names
from punchboard._core.late_imports import imported_late
from punchboard._model.drawing import Group
from punchboard._model.elements import Face
from punchboard._model.game import Component, Item
from punchboard._model.piece import OUTER_BLEED


def _late(module: str, painter: str) -> Painter:
    """Most games use only a few kinds of element."""
    return imported_late(f"punchboard._compose.elements.{module}", painter)


_PAINTERS: Mapping[str, Painter] = {
    "text": remembering(paint_text),
    "rect": remembering(shapes.paint_rect),
    "ellipse": remembering(shapes.paint_ellipse),
    "polygon": remembering(shapes.paint_polygon),
    "line": remembering(shapes.paint_line),
    "path": remembering(shapes.paint_path),
    "outline": remembering(shapes.paint_outline),
    "icon": remembering(paint_icon),
    "image": remembering(paint_image, also=folders_searched),
    "die": remembering(_late("dice", "paint_die")),
    "group": _late("groups", "paint_group"),
    "use": _late("groups", "paint_use"),
    "row": _late("stacks", "paint_stack"),
    "column": _late("stacks", "paint_stack"),
    "table": _late("tables", "paint_table"),
    "track": _late("tracks", "paint_track"),
    "grid": _late("grids", "paint_grid"),
    "map": _late("maps", "paint_map"),
    "legend": _late("legends", "paint_legend"),
    "edges": _late("edges", "paint_edges"),
}


def compose_face(studio: Studio, component: Component, item: Item, face: Face) -> Group:
    size, fields = component.cut.size._asdict(), item_names(item)
    outer_bleed = 0 if component.bleed else OUTER_BLEED
    context = Context(
        Job(studio, component, item, _PAINTERS),
        Surface(component.cut, component.bleed, outer_bleed, component.safe),
        # The fields come first in messages, and win over the other names.
        scope={**fields, **studio.names, "piece": size, "box": size, "fields": fields, **fields},
        blame=Blame(component.name, item, studio.log),
    )
    with allowance.Allowance():
        return Group(tuple(context.draw(face)))
