"""The faces of one item, each checked for text that the scissors would go through."""

from dataclasses import dataclass, replace

from punchboard._compose.default_face import USUAL_COLOR, default_face
from punchboard._compose.faces import FaceComposer
from punchboard._compose.gallery import Gallery
from punchboard._compose.stray_text import stray_text
from punchboard._core.colors import Color
from punchboard._core.diagnostics import Log
from punchboard._core.geometry import Size
from punchboard._core.shapes import Cut
from punchboard._core.words import quoted
from punchboard._model.drawing import Group
from punchboard._model.elements import Face
from punchboard._model.game import Component, Game, Item
from punchboard._model.piece import Piece
from punchboard._model.values import Raw


@dataclass(frozen=True)
class ItemFaces:
    game: Game
    component: Component
    item: Item
    gallery: Gallery
    log: Log

    def on_panel(self, size: Size) -> "ItemFaces":
        """The same item on another side of a box."""
        safe = min(self.component.safe, min(size) / 5)
        return replace(self, component=replace(self.component, cut=Cut("rect", size), safe=safe))

    def with_fields(self, **more: Raw) -> "ItemFaces":
        fields = replace(self.item.fields, values={**self.item.fields.values, **more})
        return replace(self, item=replace(self.item, fields=fields))

    def front(self) -> Group:
        if self.component.front is None:
            return self.draw(default_face(self.component, self.item, self._color()))
        return self.draw(self.component.front)

    def draw(self, face: Face, earlier: Group | None = None) -> Group:
        """`earlier` is returned if it looks the same, so that a PDF stores it once."""
        composer = FaceComposer(self.game, self.component, self.item, self.gallery, self.log)
        drawn = composer.compose(face)
        if earlier is not None and drawn.looks_like(earlier):
            return earlier
        if text := next(stray_text(drawn, self.component.cut), None):
            self.log.warn(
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

    def _color(self) -> Color:
        with self.log.catching(self.item.fields.location):
            return self.item.fields.read("color", self.game.parse_color, USUAL_COLOR)
        return USUAL_COLOR
