"""The kinds of component that are folded or stuck together from several faces."""

from typing import TypeAlias

from punchboard._core.diagnostics import BadValueError
from punchboard._core.frozen import frozen
from punchboard._core.words import counted
from punchboard._model.elements import Face
from punchboard._model.values import Raw

DIE_FORMS = ("net", "stickers")

_CUBE_FACES = 6
_MOST_FACES = 100


@frozen
class Standee:
    base: float  # The depth of the flaps that it stands on; 0 for a stand of its own.


@frozen
class Screen:
    wings: float  # The width of each side panel.


@frozen
class Die:
    form: str
    faces: tuple[Raw, ...]  # For items that list none of their own.


@frozen
class TuckBox:
    depth: float
    side: Face | None
    top: Face | None


Folding: TypeAlias = Standee | Screen | Die | TuckBox


def parse_die_faces(form: str, raw: Raw) -> tuple[Raw, ...]:
    """A list, or one cell of a table with commas between the faces."""
    if isinstance(raw, str):
        raw = tuple(face.strip() for face in raw.split(","))
    if not isinstance(raw, tuple) or not 2 <= len(raw) <= _MOST_FACES:
        raise BadValueError(f"list 2 to {_MOST_FACES} faces with commas, as [1, 2, 3, 4, 5, 6]")
    if form == "net" and len(raw) != _CUBE_FACES:
        raise BadValueError(
            f"a net folds into a cube, but this die has {counted(len(raw), 'face')}; "
            "list six, or use form: stickers"
        )
    return raw
