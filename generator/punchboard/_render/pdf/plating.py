"""Faces painted before their places on the pages are known."""

from collections.abc import Sequence

from punchboard._model.drawing import Group
from punchboard._render.pdf.content import Content, Store
from punchboard._render.plates import Plate
from punchboard._render.resolution import Pitches


def make_plates(faces: Sequence[Group], prefix: str) -> dict[Group, Plate]:
    """`prefix` sets their resources' names apart from those of all other plates and pages."""
    distinct = list(dict.fromkeys(faces))
    store, pitches = Store(distinct, prefix), Pitches()
    plates = {}
    for face in distinct:
        content = Content(store)
        content.paint_inside(face)
        plates[face] = Plate(content.operators(), content.resources, pitches.of([face]))
    store.fonts.embed()
    return plates
