"""The faces of one item, each checked for text that the scissors would go through."""

from dataclasses import replace
from typing import NamedTuple

from punchboard._compose.faces import compose_face
from punchboard._compose.stray_text import stray_text
from punchboard._compose.studio import Studio
from punchboard._core.geometry import Size
from punchboard._core.shapes import Cut
from punchboard._core.words import quoted
from punchboard._model.drawing import Group
from punchboard._model.elements import DEFAULT_FACE, Face
from punchboard._model.game import Component, Item
from punchboard._model.piece import Piece
from punchboard._model.values import Raw


class ItemFaces(NamedTuple):
    studio: Studio
    component: Component
    item: Item

    def on_panel(self, size: Size) -> "ItemFaces":
        """The same item on another side of a box."""
        safe = min(self.component.safe, min(size) / 5)
        return self._replace(component=replace(self.component, cut=Cut("rect", size), safe=safe))

    def with_fields(self, **more: Raw) -> "ItemFaces":
        fields = replace(self.item.fields, values={**self.item.fields.values, **more})
        return self._replace(item=replace(self.item, fields=fields))

    def front(self) -> Group:
        face = self.component.front
        if face is None and not self.component.shows_layouts:
            face = self.studio.face(DEFAULT_FACE)
        if face is None:
            from punchboard._compose.default_face.faces import default_face

            face = default_face(self.studio, self.component, self.item)
        return self.draw(face)

    def draw(self, face: Face, earlier: Group | None = None) -> Group:
        """`earlier` is returned if it looks the same, so that a PDF stores it once."""
        drawn = compose_face(self.studio, self.component, self.item, face)
        if earlier is not None and drawn.looks_like(earlier):
            return earlier
        if text := next(stray_text(drawn, self.component.cut), None):
            self.studio.log.warn(
                self.item.fields.location,
                f"{self.component.name} {quoted(self.item.id)}: the text {quoted(text)} runs off "
                f"the {self.component.cut.size} piece; move its box inside the cut",
            )
        return drawn

    def piece(self, cut: Cut, front: Group, back: Group | None = None) -> Piece:
        component = self.component
        return Piece(
            component=component.name,
            item=self.item.id,
            cut=cut,
            bleed=component.bleed,
            front=front,
            back=back,
            location=component.location,
            stock=component.stock,
            is_board=component.kind == "board",
        )
