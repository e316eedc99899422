"""An image of each face of each piece."""

from collections.abc import Iterable, Iterator
from functools import partial

from punchboard._compose.bleeds import Flatten, face_drawing
from punchboard._core.words import item_name
from punchboard._export.images import Image, png_files, svg_file
from punchboard._export.names import component_words, file_word, item_words
from punchboard._export.order import Export, Order
from punchboard._model.drawing import Drawing, Group
from punchboard._model.piece import Design, copies_by_component
from punchboard._render.png import flattened

_ADVICE = "Each design has one image a side, however many copies it has."


def export_pieces(order: Order) -> Export:
    if order.options.format == "png":
        files = png_files(list(_images(order, order.designs)), order, is_opaque=False)
    else:
        flatten = partial(flattened, dpi=order.options.dpi)
        images = _images(order, order.progress.over(order.designs), flatten)
        files = (svg_file(image, order) for image in images)
    return Export(files, copies_by_component(order.designs), _ADVICE)


def _images(
    order: Order, designs: Iterable[Design], flatten: Flatten | None = None
) -> Iterator[Image]:
    components = component_words(order.game)
    drawings: dict[Group, Drawing] = {}
    for design, item in zip(designs, item_words(order.game, order.designs), strict=True):
        component = components[design.component]
        is_only_item = len(order.game.components[design.component].items) == 1
        stem = component if is_only_item and item == component else f"{component}_{item}"
        for side, piece, face in design.sides:
            if face not in drawings:
                drawings[face] = face_drawing(face, piece, order.options.bleed, flatten)
            title = f"{item_name(design.component, design.item)}, {side}"
            shown = {"component": design.component, "item": design.item, "side": side}
            yield Image(
                f"{stem}_{file_word(side)}",
                title,
                drawings[face],
                {**shown, "copies": design.copies},
            )
