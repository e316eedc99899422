"""The rows of the order, and the images that they name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard._core.colors import PLAIN_BACK
from punchboard._core.frozen import frozen
from punchboard._core.geometry import polygon
from punchboard._export.gamecrafter.fits import Fit
from punchboard._export.gamecrafter.lots import Lot
from punchboard._export.names import component_words, item_words
from punchboard._model.drawing import Group, Shape
from punchboard._model.folding import Die, Standee
from punchboard._model.game import Component, Game
from punchboard._model.looks import Looks
from punchboard._model.piece import Design


@frozen(eq=False)
class Upload:
    """One image for the shop."""

    name: str
    face: Group
    fit: Fit
    is_back: bool = False

    @property
    def side(self) -> str:
        return "back" if self.is_back else "front"


@frozen
class Entry:
    component: str
    item: str
    quantity: int
    front: Upload | None = None  # None if it is not made.
    back: Upload | None = None

    @property
    def uploads(self) -> list[Upload]:
        return [upload for upload in (self.front, self.back) if upload is not None]


class _Sides(NamedTuple):
    front: Group
    back: Group | None = None
    number: str = ""  # Of a die's face.


def list_entries(game: Game, lot: Lot) -> list[Entry]:
    component, fit = lot.component, lot.fit
    if fit is None:
        return [Entry(component.name, design.item, design.copies) for design in lot.designs]

    folder = component_words(game)[component.name]
    rows = [
        (design, f"{folder}/{word}", sides)
        for design, word in zip(lot.designs, item_words(game, lot.designs), strict=True)
        for sides in _sides(component, design)
    ]
    # Some items cannot tell whether the others have the same back.
    is_whole = len(lot.designs) == len(component.printed_items)
    wanted = [(stem, sides.back) for _, stem, sides in rows]
    backs = _backs(fit, f"{folder}/back.png" if is_whole else None, wanted)
    entries = []
    for (design, stem, sides), back in zip(rows, backs, strict=True):
        item, side = design.item, "front"
        if sides.number:
            item, side = f"{item}, face {sides.number}", f"face-{sides.number}"
        front = Upload(f"{stem}_{side}.png", sides.front, fit)
        entries.append(Entry(component.name, item, design.copies, front, back))
    return entries


def _sides(component: Component, design: Design) -> Iterator[_Sides]:
    first = design.pieces[0]
    match component.folding:
        case Die(form="stickers"):
            for number, sticker in enumerate(design.pieces, start=1):
                yield _Sides(sticker.front, number=str(number))
        case Die():
            for name, face in first.panel_faces.items():
                yield _Sides(face, number=name)
        case Standee():
            yield _Sides(first.panel_faces["front"], first.panel_faces["back"])
        case _:
            yield _Sides(first.front, first.back)


def _backs(
    fit: Fit, common_name: str | None, wanted: Sequence[tuple[str, Group | None]]
) -> Sequence[Upload | None]:
    """Backs that look alike share an image, which is named after the first item to have it."""
    if not fit.product.has_back:
        return [None] * len(wanted)
    whole = fit.component.cut.box(fit.component.bleed)
    plain = Group((Shape(polygon(whole.corners), PLAIN_BACK),))
    looks = Looks()
    fingerprints = [looks.of_face(face or plain) for _, face in wanted]
    is_common = len(set(fingerprints)) == 1
    uploads: dict[str, Upload] = {}
    for fingerprint, (stem, face) in zip(fingerprints, wanted, strict=True):
        name = common_name if common_name and is_common else f"{stem}_back.png"
        uploads.setdefault(fingerprint, Upload(name, face or plain, fit, is_back=True))
    return [uploads[fingerprint] for fingerprint in fingerprints]
