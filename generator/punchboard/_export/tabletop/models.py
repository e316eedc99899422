"""Standees and dice. They have meshes of their own, which gives them their exact sizes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from punchboard._core.geometry import Box, Size
from punchboard._core.shapes import Cut
from punchboard._export.tabletop.assets import Mesh, Mosaic
from punchboard._export.tabletop.frames import FINE_DPI, Frame
from punchboard._export.tabletop.things import MM_PER_UNIT, State, Thing, as_text
from punchboard._model.drawing import Group
from punchboard._model.piece import Piece

# To a player's right, upwards, and towards the player, as an OBJ file has it.
Vector: TypeAlias = tuple[float, float, float]

_FIGURINE, _DIE = 1, 2
_CARDBOARD = 3
_THICKNESS = 1.5
_INSET = 0.004  # As a share of a cell, so that no neighbour shows along an edge.


class _Side(NamedTuple):
    outward: Vector
    right: Vector
    up: Vector
    # The turn about x and z that puts it on top, in the program, whose x runs the other way.
    roll: tuple[int, int]


# In the order of a die's faces, so that n and 7 - n are opposite.
_TOP, _FRONT, _RIGHT, _LEFT, _BACK, _BOTTOM = _SIDES = (
    _Side((0, 1, 0), (1, 0, 0), (0, 0, -1), (0, 0)),
    _Side((0, 0, 1), (1, 0, 0), (0, 1, 0), (-90, 0)),
    _Side((1, 0, 0), (0, 0, -1), (0, 1, 0), (0, -90)),
    _Side((-1, 0, 0), (0, 0, 1), (0, 1, 0), (0, 90)),
    _Side((0, 0, -1), (-1, 0, 0), (0, 1, 0), (90, 0)),
    _Side((0, -1, 0), (1, 0, 0), (0, 0, 1), (0, 180)),
)
CUBE_FACES = len(_SIDES)


class _Panel(NamedTuple):
    """One side of a block, and the part of the image that it shows, in shares of the whole."""

    side: _Side
    centre: Vector
    size: Vector
    window: Box


def standee(word: str, piece: Piece, cut: Cut) -> Thing:
    """An upright card on a foot. Its edges and its foot take the colour of its lower corner."""
    width, height = cut.size
    depth = min(width, max(height, width / 2)) * 0.7
    faces = [piece.panel_faces["front"], piece.panel_faces["back"]]
    image = _image(word, faces, piece, cut, 2, Frame(cut.size))
    front, back = _windows(image)
    speck = Box(front.x, front.bottom, 0, 0)
    windows = {_FRONT: front, _BACK: back}
    card = ((0, _THICKNESS + height / 2, 0), (width, height, _THICKNESS))
    foot = ((0, _THICKNESS / 2, 0), (width, _THICKNESS, depth))
    panels = [
        *(_Panel(side, *card, windows.get(side, speck)) for side in _SIDES),
        *(_Panel(side, *foot, speck) for side in _SIDES),
    ]
    return Thing(_model(_mesh(word, panels), image, _FIGURINE), Size(width, depth))


def die(word: str, faces: Sequence[Group], results: Sequence[str], piece: Piece, cut: Cut) -> Thing:
    """`results` are what the program reads out for the faces."""
    edge = max(cut.size)
    image = _image(word, faces, piece, cut, 3, Frame(Size(edge, edge)))
    panels = [
        _Panel(side, (0, 0, 0), (edge, edge, edge), window)
        for side, window in zip(_SIDES, _windows(image), strict=True)
    ]
    rolls = [
        {"Value": as_text(result), "Rotation": {"x": side.roll[0], "y": 0, "z": side.roll[1]}}
        for side, result in zip(_SIDES, results, strict=True)
    ]
    state = {**_model(_mesh(word, panels), image, _DIE), "RotationValues": rolls}
    return Thing(state, Size(edge, edge), lift=edge / 2)


def _image(
    word: str, faces: Sequence[Group], piece: Piece, cut: Cut, columns: int, frame: Frame
) -> Mosaic:
    cells = [frame.showing(face, piece._replace(cut=cut)) for face in faces]
    return Mosaic(word, cells, frame.pixels(FINE_DPI, columns, len(faces) // columns), columns)


def _windows(image: Mosaic) -> list[Box]:
    width, height = 1 / image.columns, 1 / image.rows
    shown = Size(width * (1 - 2 * _INSET), height * (1 - 2 * _INSET))
    return [
        Box.around(((column + 0.5) * width, (row + 0.5) * height), shown)
        for row in range(image.rows)
        for column in range(image.columns)
    ]


def _model(mesh: Mesh, image: Mosaic, kind: int) -> State:
    return {
        "Name": "Custom_Model",
        "CustomMesh": {
            "MeshURL": mesh,
            "DiffuseURL": image,
            "NormalURL": "",
            "ColliderURL": "",  # The program then fits a box round it.
            "Convex": True,
            "MaterialIndex": _CARDBOARD,
            "TypeIndex": kind,
            "CastShadows": True,
        },
    }


def _mesh(word: str, panels: Sequence[_Panel]) -> Mesh:
    lines = [line for panel in panels for line in _corner_lines(panel)]
    for number in range(len(panels)):
        a, b, c, d = (f"{n}/{n}/{number + 1}" for n in range(4 * number + 1, 4 * number + 5))
        lines += [f"f {a} {b} {c}", f"f {a} {c} {d}"]
    return Mesh(word, "\n".join(lines) + "\n")


def _corner_lines(panel: _Panel) -> Iterator[str]:
    """Anticlockwise from the lower left, as seen from outside. The image's v runs upwards."""
    side, window = panel.side, panel.window
    for across, up in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        axes = zip(panel.centre, panel.size, side.outward, side.right, side.up, strict=True)
        corner = (
            middle + length / 2 * (out + across * rightward + up * upward)
            for middle, length, out, rightward, upward in axes
        )
        yield "v " + " ".join(f"{mm / MM_PER_UNIT:.5f}" for mm in corner)
        u, v = window.right if across > 0 else window.x, window.y if up > 0 else window.bottom
        yield f"vt {u:.5f} {1 - v:.5f}"
    yield "vn " + " ".join(map(str, side.outward))
