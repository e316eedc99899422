"""Elements that show one item's fields."""

from punchboard._core.colors import Color
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box
from punchboard._model.elements import Element, Template
from punchboard._model.game import Item
from punchboard._model.roles import USUAL_COLUMNS, fields_for

USUAL_COLOR = Color(52, 73, 102)


@frozen
class Maker:
    item: Item
    color: Color

    def field(self, role: str) -> str:
        """Blank if the item has none for that role."""
        return next(iter(fields_for(role, self.item.fields.values)), "")

    def spare_fields(self) -> list[str]:
        values = self.item.fields.values
        return [name for name in values if name not in USUAL_COLUMNS and values[name]]

    @property
    def title(self) -> str:
        """Without a name, the first field with text in it stands in, so no piece is left blank."""
        identity = ["id"] if self.item.fields.values.get("id") else []
        return self.field("name") or next(iter([*identity, *self.spare_fields()]), "")

    @property
    def has_art(self) -> bool:
        return bool(self.field("image") or self.field("icon"))

    def art(self, image_box: Box, icon_box: Box, ink: Color, radius: float = 0) -> list[Element]:
        if image := self.field("image"):
            return [self.element("image", self.shown(image), box=image_box, radius=radius)]
        if icon := self.field("icon"):
            return [self.element("icon", self.shown(icon), box=icon_box, ink=ink)]
        return []

    def text(self, field: str, size: float, ink: Color, **more: object) -> Element:
        settings = {"size": size, "color": ink, "align": "center", "valign": "middle", **more}
        return self.element("text", self.shown(field), **settings)

    def shown(self, field: str) -> Template | str:
        return Template(f"{{{{ {field} }}}}", self.item.fields.location) if field else ""

    def element(self, kind: str, value: object, **settings: object) -> Element:
        return Element(kind, {kind: value, **settings}, self.item.fields.location)

    def holding(self, kind: str, *children: Element, **settings: object) -> Element:
        return Element(kind, settings, self.item.fields.location, children)
