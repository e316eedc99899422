"""Pieces and sheets as the page wants them. A picture is named by how it looks."""

import hashlib
from collections import Counter
from collections.abc import MutableMapping, Sequence
from weakref import WeakKeyDictionary

from punchboard._compose.bleeds import cut_out
from punchboard._impose.settings import PrintSettings
from punchboard._load.items import display_name
from punchboard._model.drawing import Drawing, Group
from punchboard._model.extents import words_on
from punchboard._model.game import Component, Game, Item
from punchboard._model.looks import Looks
from punchboard._model.page import LetteredPage
from punchboard._model.piece import Design, Piece, designs_by_component
from punchboard._preview.guides import guides_of, printed_bleed
from punchboard._preview.stage import Picture, Section

Record = dict[str, object]


def picture_name(description: bytes) -> str:
    return f"{hashlib.sha256(description).hexdigest()[:24]}.svg"


class Sections:
    """What it has worked out of a face is kept for as long as the face is."""

    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self._words: MutableMapping[Group, str] = WeakKeyDictionary()

    def pieces(self, game: Game, designs: Sequence[Design]) -> Section:
        pictures: dict[str, Picture] = {}
        components = [
            self._component(game.components[name], its_designs, pictures)
            for name, its_designs in designs_by_component(designs).items()
        ]
        return Section({"game": game.name, "components": components}, pictures)

    def sheets(self, pages: Sequence[LetteredPage], settings: PrintSettings) -> Section:
        pictures: dict[str, Picture] = {}
        records = []
        for page in pages:
            look = self._looks.of_face(Group(page.drawing.nodes))
            name = picture_name(f"{look} {page.drawing.size}".encode())
            pictures[name] = page.drawing
            size = list(page.drawing.size)
            records.append(
                {"label": page.label, "holds": page.components, "size": size, "picture": name}
            )
        count = len(pages) // 2 if settings.is_duplex else len(pages)
        return Section({"advice": settings.advice, "count": count, "pages": records}, pictures)

    def _component(
        self, component: Component, designs: Sequence[Design], pictures: dict[str, Picture]
    ) -> Record:
        # A component's pieces are cut alike, but for the notch of a box.
        by_cut = {piece.cut: piece for design in designs for piece in design.pieces}
        shapes = [guides_of(piece, component.safe) for piece in by_cut.values()]
        seen: Counter[str] = Counter()
        items = []
        for item, design in zip(component.printed_items, designs, strict=True):
            seen[item.id] += 1
            faces = [
                {"side": side, "shape": list(by_cut).index(piece.cut)}
                | self._face(face, piece, pictures)
                for side, piece, face in design.sides
            ]
            items.append({"key": f"{seen[item.id]} {item.id}", "faces": faces, **_item(item)})
        return {
            "name": component.name,
            "kind": component.kind,
            "size": str(component.cut.size),
            "shapes": shapes,
            "items": items,
        }

    def _face(self, face: Group, piece: Piece, pictures: dict[str, Picture]) -> Record:
        bleed = printed_bleed(piece)
        name = picture_name(f"{self._looks.of_face(face)} {piece.cut} {bleed}".encode())
        if name not in pictures:
            pictures[name] = Drawing.of(cut_out(face, piece.cut, bleed), piece.cut.box(bleed))
        if face not in self._words:
            self._words[face] = words_on([face])
        return {"picture": name, "words": self._words[face]}


def _item(item: Item) -> Record:
    fields = item.fields
    return {
        "name": display_name(item),
        "copies": item.count,
        "place": str(fields.location),
        "cells": " ".join(cell for cell in fields.values.values() if isinstance(cell, str)),
    }
