"""Every copy of a component, with its faces drawn."""

from punchboard._compose.default_face import USUAL_COLOR, default_face
from punchboard._compose.faces import FaceComposer
from punchboard._compose.gallery import Gallery
from punchboard._compose.stray_text import stray_text
from punchboard._core.colors import Color
from punchboard._core.diagnostics import Log
from punchboard._core.words import quoted
from punchboard._model.drawing import Group
from punchboard._model.game import Component, Game, Item
from punchboard._model.page import Piece


def compose_pieces(game: Game, component: Component, gallery: Gallery, log: Log) -> list[Piece]:
    pieces: list[Piece] = []
    previous_back: Group | None = None
    for item in component.items:
        if item.count == 0:
            continue
        composer = FaceComposer(game, component, item, gallery, log)
        face = component.front
        if face is None:
            face = default_face(component, item, _item_color(game, item, log))
        front = composer.compose(face)
        back = composer.compose(component.back) if component.back else None
        # Most decks have one back. Sharing the group lets the PDF store it once.
        if back and previous_back and back.looks_like(previous_back):
            back = previous_back
        elif back:
            _warn_of_stray_text(back, component, item, log)
        _warn_of_stray_text(front, component, item, log)
        previous_back = back

        piece = Piece(
            component.name, component.cut, component.bleed, front, back, component.location
        )
        pieces += [piece] * item.count
    return pieces


def _warn_of_stray_text(face: Group, component: Component, item: Item, log: Log) -> None:
    if text := next(stray_text(face, component.cut), None):
        log.warn(
            item.fields.location,
            f"{component.name} {quoted(item.id)}: the text {quoted(text)} runs off the "
            f"{component.cut.size} piece; move its box inside the cut",
        )


def _item_color(game: Game, item: Item, log: Log) -> Color:
    with log.catching(item.fields.location):
        return item.fields.read("color", game.parse_color, USUAL_COLOR)
    return USUAL_COLOR
