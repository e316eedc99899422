"""Standees, dice and tuck boxes: an item's faces laid into a net."""

from collections.abc import Mapping

from punchboard._compose.default_face.faces import box_edge
from punchboard._compose.item_faces import ItemFaces
from punchboard._compose.nets import Net, Panel, cube_net, standee_net, thumb_notch, tuck_box_net
from punchboard._compose.small_print import strip_label
from punchboard._compose.stray_text import has_text_in
from punchboard._core.geometry import Box, Size, Transform, polygon
from punchboard._model.drawing import Group, Node
from punchboard._model.elements import Face
from punchboard._model.extents import background_color
from punchboard._model.folding import Die, Standee, TuckBox
from punchboard._model.piece import OUTER_BLEED, Piece

_TOUCHING = 0.01


def standee_piece(faces: ItemFaces, standee: Standee) -> Piece:
    net = standee_net(faces.component.cut.size, standee.base)
    return _net_piece(faces, net, _front_and_back(faces))


def tuck_box_piece(faces: ItemFaces, box: TuckBox) -> Piece:
    cut = faces.component.cut
    if "name" not in faces.item.fields.locations and faces.item.id == faces.component.name:
        faces = faces.with_fields(name=faces.studio.game.name)
    drawn = _front_and_back(faces)
    color = background_color(drawn["front"], cut)

    def draw_edge(face: Face | None, length: float) -> Group:
        panel = faces.on_panel(Size(length, box.depth))
        if face is None:
            face = box_edge(panel.component, panel.item, color)
        return panel.draw(face)

    drawn["side"] = draw_edge(box.side, cut.size.height)
    drawn["top"] = draw_edge(box.top, cut.size.width)
    has_notch = not has_text_in(drawn["front"], thumb_notch(cut.size))
    return _net_piece(faces, tuck_box_net(cut.size, box.depth, has_notch), drawn)


def die_pieces(faces: ItemFaces, die: Die) -> tuple[Piece, ...]:
    values = faces.item.die_faces(die)
    drawn = {
        str(number): faces.with_fields(face=value, face_number=str(number)).front()
        for number, value in enumerate(values, start=1)
    }
    cut = faces.component.cut
    if die.form == "stickers":
        return tuple(faces.piece(cut, sticker) for sticker in drawn.values())
    return (_net_piece(faces, cube_net(cut.size.width), drawn),)


def _front_and_back(faces: ItemFaces) -> dict[str, Group]:
    front, back = faces.front(), faces.component.back
    return {"front": front, "back": faces.draw(back) if back else front}


def _net_piece(faces: ItemFaces, net: Net, drawn: Mapping[str, Group]) -> Piece:
    reach = faces.component.bleed or OUTER_BLEED
    nodes: list[Node] = []
    for panel in net.panels:
        size = panel.box.size.turned() if panel.turn % 180 else panel.box.size
        transform = Transform.placing(size, panel.turn, panel.box.centre)
        window = polygon(_window(panel, net, reach).corners)
        nodes.append(Group((Group((drawn[panel.face],), transform),), clip=window))
    nodes += [strip_label("glue", tab) for tab in net.glue_tabs]
    piece = faces.piece(net.cut, Group(tuple(nodes)))
    return piece._replace(panels=tuple(panel.box for panel in net.panels), panel_faces=drawn)


def _window(panel: Panel, net: Net, reach: float) -> Box:
    """A face bleeds past those of its edges that have no other face beyond them."""
    box = panel.box
    x, y = box.centre

    def bleed_at(beyond_x: float, beyond_y: float) -> float:
        beyond = Box(beyond_x, beyond_y, 0, 0)
        return 0 if any(other.box.holds(beyond) for other in net.panels) else reach

    return Box.from_edges(
        box.x - bleed_at(box.x - _TOUCHING, y),
        box.y - bleed_at(x, box.y - _TOUCHING),
        box.right + bleed_at(box.right + _TOUCHING, y),
        box.bottom + bleed_at(x, box.bottom + _TOUCHING),
    )
