"""An image of each face of each piece."""

from collections.abc import Iterator

from punchboard._compose.bleeds import face_drawing
from punchboard._core.words import item_name
from punchboard._export.images import Image, image_files
from punchboard._export.names import component_words, file_word, item_words
from punchboard._export.order import Export, Order
from punchboard._model.drawing import Drawing, Group
from punchboard._model.piece import copies_by_component

_ADVICE = "Each design has one image a side, however many copies it has."


def export_pieces(order: Order) -> Export:
    images = list(_images(order))
    return Export(
        image_files(images, order, is_opaque=False),
        copies_by_component(order.designs),
        _ADVICE,
        supersedes=order.is_whole_game,
    )


def _images(order: Order) -> Iterator[Image]:
    components = component_words(order.game)
    drawings: dict[Group, Drawing] = {}
    for design, item in zip(order.designs, item_words(order.game, order.designs), strict=True):
        component = components[design.component]
        is_only_item = len(order.game.components[design.component].items) == 1
        stem = component if is_only_item and item == component else f"{component}_{item}"
        for side, piece, face in design.sides:
            if face not in drawings:
                drawings[face] = face_drawing(face, piece, order.options.bleed)
            title = f"{item_name(design.component, design.item)}, {side}"
            shown = {"component": design.component, "item": design.item, "side": side}
            yield Image(
                f"{stem}_{file_word(side)}",
                title,
                drawings[face],
                {**shown, "copies": design.copies},
            )
