"""A tuck box, sized to what it holds."""

from collections.abc import Mapping
from functools import partial

from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Size
from punchboard._core.numbers import read_number
from punchboard._core.shapes import Cut
from punchboard._core.words import quoted, unknown
from punchboard._load.faces import FaceReader
from punchboard._load.folding import require_plain_rectangle
from punchboard._load.items import MOST_COPIES
from punchboard._load.section import Section
from punchboard._model import values
from punchboard._model.folding import TuckBox
from punchboard._model.game import Component
from punchboard._model.values import Raw

_USUAL_THICKNESS = 0.35
# Added to each measure, for the flaps inside and for cards that are cut a little large.
_CLEARANCE = 2.0
_LEAST_DEPTH = 8.0
_GREATEST_DEPTH = 500.0


def read_tuck_box(
    section: Section, card: Cut, faces: FaceReader, others: Mapping[str, Component | None]
) -> tuple[Cut, TuckBox]:
    """The box's front and the rest of it. `size` is that of its cards, where they are sleeved."""
    require_plain_rectangle(section, card, "a tuck box")
    section.require("holds", "spells (a component), or holds: 54 (a number of cards)")
    copies, held = section.read("holds", partial(_parse_contents, others), (0, list[Size]()))
    size = card.size
    if held and "size" not in section:
        size = Size(max(each.width for each in held), max(each.height for each in held))
    elif too_large := [each for each in held if not _fits(each, size)]:
        message = f"size: {size} is smaller than the {too_large[0]} pieces to hold; remove it"
        section.log.error(section.location_of("size"), message)

    thickness = section.read("thickness", _parse_thickness, _USUAL_THICKNESS)
    depth = max(copies * thickness + _CLEARANCE, _LEAST_DEPTH)
    if depth > _GREATEST_DEPTH:
        message = (
            f"{copies:,} pieces of {thickness:g} mm need a box over {_GREATEST_DEPTH:g} mm deep; "
            "thickness is that of one piece"
        )
        section.log.error(section.location_of("holds"), message)
    box = TuckBox(
        depth=min(depth, _GREATEST_DEPTH),
        side=faces.face(section, "side") if "side" in section else None,
        top=faces.face(section, "top") if "top" in section else None,
    )
    return Cut("rect", Size(size.width + _CLEARANCE, size.height + _CLEARANCE)), box


def _parse_contents(others: Mapping[str, Component | None], raw: Raw) -> tuple[int, list[Size]]:
    """The number of pieces, and the sizes of the components that were named."""
    if not raw:
        raise BadValueError("name a component, or give a number of cards")
    flat = {name: each for name, each in others.items() if each is None or each.folding is None}
    loose_cards = 0
    held: dict[str, Component] = {}  # A component that is named twice is still there once.
    for name in values.texts(raw):
        if name in flat:
            if component := flat[name]:
                held[name] = component
        elif name in others:
            raise BadValueError(f"{quoted(name)} does not stack flat; name cards, tiles or boards")
        elif read_number(name) is not None:
            loose_cards += values.whole_number(1, MOST_COPIES)(name)
        else:
            raise BadValueError(unknown("component", name, flat))
    sizes = [each.cut.size for each in held.values()]
    if len(sizes) > 1 and any(size.width <= size.height for size in sizes):
        sizes = [Size(*sorted(size)) for size in sizes]
    return loose_cards + sum(each.copies for each in held.values()), sizes


def _fits(piece: Size, room: Size) -> bool:
    return min(piece) <= min(room) and max(piece) <= max(room)


def _parse_thickness(raw: Raw) -> float:
    thickness = values.distance(raw)
    if thickness == 0:
        raise BadValueError("it must be more than 0; measure ten cards and divide by ten")
    return thickness
