"""A component's items, with their faces drawn."""

from collections.abc import Callable, Iterator
from functools import partial

from punchboard._compose.default_face.twins import Twins
from punchboard._compose.item_faces import ItemFaces
from punchboard._compose.studio import Studio
from punchboard._core.progress import Progress
from punchboard._model.drawing import Group
from punchboard._model.folding import Die, Screen, Standee, TuckBox
from punchboard._model.game import Component
from punchboard._model.piece import Design, Piece

Pieces = tuple[Piece, ...]
# Gives an item's pieces, by calling the function that draws them or from memory.
Recall = Callable[[ItemFaces, Callable[[], Pieces]], Pieces]


def draw_afresh(_faces: ItemFaces, draw: Callable[[], Pieces]) -> Pieces:
    return draw()


def compose_designs(
    studio: Studio, component: Component, progress: Progress, recall: Recall = draw_afresh
) -> Iterator[Design]:
    usual_back: Group | None = None
    twins = Twins(studio.log)
    for item in progress.over(component.items):
        if item.count == 0:
            continue
        pieces: Pieces = ()
        with studio.log.catching(item.fields.location):
            faces = ItemFaces(studio, component, item)
            pieces = recall(faces, partial(_pieces, faces, usual_back))
            usual_back = pieces[0].back
            if component.front is None and component.folding is None:
                twins.check(item, pieces[0])
        yield Design(component.name, item.id, pieces, item.count, item.fields.location)


def _pieces(faces: ItemFaces, usual_back: Group | None) -> Pieces:
    component = faces.component
    cut = component.cut
    if component.folding is not None:
        from punchboard._compose.folded import die_pieces, standee_piece, tuck_box_piece
        from punchboard._compose.nets import screen_cut

        match component.folding:
            case Standee() as standee:
                return (standee_piece(faces, standee),)
            case TuckBox() as box:
                return (tuck_box_piece(faces, box),)
            case Die() as die:
                return die_pieces(faces, die)
            case Screen() as screen:
                cut = screen_cut(cut, screen.wings)
    back = faces.draw(component.back, earlier=usual_back) if component.back else None
    return (faces.piece(cut, faces.front(), back),)
