"""One item's face, with each element given to its painter."""

from collections.abc import Mapping

from punchboard._compose import allowance
from punchboard._compose.blame import Blame
from punchboard._compose.elements import shapes
from punchboard._compose.elements.dice import paint_die
from punchboard._compose.elements.edges import paint_edges
from punchboard._compose.elements.grids import paint_grid
from punchboard._compose.elements.groups import paint_group, paint_use
from punchboard._compose.elements.legends import paint_legend
from punchboard._compose.elements.maps import paint_map
from punchboard._compose.elements.parts import Context, Job, Painter
from punchboard._compose.elements.pictures import paint_icon, paint_image
from punchboard._compose.elements.stacks import paint_stack
from punchboard._compose.elements.surface import Surface
from punchboard._compose.elements.tables import paint_table
from punchboard._compose.elements.tracks import paint_track
from punchboard._compose.elements.words import paint_text
from punchboard._compose.studio import Studio, item_names
from punchboard._model.drawing import Group
from punchboard._model.elements import Face
from punchboard._model.game import Component, Item
from punchboard._model.piece import OUTER_BLEED

_PAINTERS: Mapping[str, Painter] = {
    "text": paint_text,
    "rect": shapes.paint_rect,
    "ellipse": shapes.paint_ellipse,
    "polygon": shapes.paint_polygon,
    "line": shapes.paint_line,
    "path": shapes.paint_path,
    "outline": shapes.paint_outline,
    "icon": paint_icon,
    "image": paint_image,
    "die": paint_die,
    "group": paint_group,
    "use": paint_use,
    "row": paint_stack,
    "column": paint_stack,
    "table": paint_table,
    "track": paint_track,
    "grid": paint_grid,
    "map": paint_map,
    "legend": paint_legend,
    "edges": paint_edges,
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
    with allowance.for_one_face():
        return Group(tuple(context.draw(face)))
