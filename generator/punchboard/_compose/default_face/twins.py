"""Items that differ only in fields that the default face does not show."""

from punchboard._core.diagnostics import Log
from punchboard._core.words import listed, quoted
from punchboard._model.drawing import Group
from punchboard._model.game import COUNT_FIELDS, Item
from punchboard._model.piece import Piece
from punchboard._model.roles import ROLES

_ALWAYS_SHOWN = [
    name for role in ("name", "text", "icon", "image", "color") for name in ROLES[role]
]


def likeness(item: Item) -> str:
    """Items can look the same only if they have this in common."""
    return repr([item.fields.values.get(name) for name in _ALWAYS_SHOWN])


class Twins:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._first: dict[str, tuple[Item, Group]] = {}

    def check(self, item: Item, piece: Piece) -> None:
        faces = Group((piece.front, piece.back or Group(())))
        values = item.fields.values
        other, others_faces = self._first.setdefault(likeness(item), (item, faces))
        differing = [
            quoted(name)
            for name, value in values.items()
            if name not in ("id", *COUNT_FIELDS) and value != other.fields.values.get(name)
        ]
        if differing and faces.looks_like(others_faces):
            self._log.warn(
                item.fields.location,
                f"without a front, this item looks the same as the one at {other.fields.location}, "
                f"since the face leaves out {listed(differing)}; add a front, or change its name",
            )
