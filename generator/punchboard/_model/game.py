"""A game: the components that get printed, and what the solver needs to know about them."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from punchboard._core.colors import Color, parse_color
from punchboard._core.diagnostics import BadValueError, Location, input_error
from punchboard._core.frozen import frozen
from punchboard._core.shapes import Cut
from punchboard._core.words import counted, quoted, unknown
from punchboard._model.elements import Face
from punchboard._model.fields import Fields
from punchboard._model.folding import Die, Folding, parse_die_faces
from punchboard._model.setup import NO_PIECE, PieceRef, Setup
from punchboard._model.values import Raw, text

T = TypeVar("T")

COUNT_FIELDS = ("count", "qty", "quantity", "copies")
# By whether they are bold, and italic.
FONT_STYLES = {
    (False, False): "regular",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold_italic",
}


@frozen
class Item:
    """One row of a component: a distinct piece, printed `count` times."""

    id: str
    count: int
    fields: Fields
    folder: Path  # Of the file that lists the item.

    def die_faces(self, die: Die) -> tuple[Raw, ...]:
        """Its own `faces`, or else its component's."""
        return self.fields.read("faces", partial(parse_die_faces, die.form), die.faces)


@frozen
class Component:
    name: str
    kind: str
    cut: Cut  # Of `front`, which for a folded piece is only one panel.
    bleed: float
    safe: float
    items: tuple[Item, ...]
    front: Face | None  # None asks for the default face.
    back: Face | None
    assumed: tuple[str, ...]
    location: Location
    stock: str
    folding: Folding | None
    shows_layouts: bool = False  # It has an item for each layout, as scenario cards do.

    @property
    def copies(self) -> int:
        return sum(item.count for item in self.items)

    @property
    def printed_items(self) -> list[Item]:
        return [item for item in self.items if item.count]

    def items_called(self, item_id: str | None) -> tuple[Item, ...]:
        """The items with that id, or all of them for None."""
        return tuple(item for item in self.items if item_id in (None, item.id))


@frozen
class IconSource:
    """An icon of the game's own: a file, or another name for a built-in icon."""

    source: Path | str
    location: Location


@frozen
class FontSource:
    """A family of the game's own."""

    files: Mapping[str, Path]  # By style. There is always a regular one.
    location: Location


@frozen
class PlayerRange:
    least: int = 1
    most: int = 99
    default: int | None = None

    @property
    def is_open(self) -> bool:
        """Whether the game sets no upper limit."""
        return self.most == PlayerRange.most

    def __str__(self) -> str:
        if self.least == self.most:
            return counted(self.least, "player")
        if self.is_open:
            return f"{self.least} or more players"
        return f"{self.least} to {self.most} players"


@frozen
class Game:
    name: str
    short_name: str  # Its file or folder, which also names its output.
    path: Path
    location: Location
    components: Mapping[str, Component]
    colors: Mapping[str, Color]
    icons: Mapping[str, IconSource]
    fonts: Mapping[str, FontSource]
    faces: Mapping[str, Face]
    constants: Fields
    players: PlayerRange
    setup: Setup | None
    cover: bool
    description: str
    needs: tuple[str, ...]
    credits: tuple[str, ...]
    assumed: tuple[str, ...]

    def parse_color(self, raw: Raw) -> Color:
        return parse_color(text(raw), self.colors)

    def items_of(self, piece: PieceRef) -> tuple[Item, ...]:
        if piece == NO_PIECE:
            return ()
        return self.component(piece.component).items_called(piece.item)

    def printed_items(self, component: str) -> list[Item]:
        """Of a component that a kit may leave out."""
        return self.components[component].printed_items if component in self.components else []

    def constant(self, name: str, parse: Callable[[Raw], T]) -> T:
        """A constant that a game's rules cannot do without."""
        value: T | None = self.constants.read(name, parse, None)
        if value is None:
            location = self.constants.location_of(name)
            raise input_error(location, f"these rules need the constant {name}")
        return value

    def component(self, name: str) -> Component:
        """A component that a game's rules cannot do without."""
        if name not in self.components:
            raise input_error(self.location, f"these rules need a component called {quoted(name)}")
        return self.components[name]


def parse_piece(components: Mapping[str, Component | None], raw: Raw) -> PieceRef:
    """`tiles` for any piece of that component, or `tiles/camp` for one item."""
    name, _, item_id = text(raw).partition("/")
    if name not in components:
        raise BadValueError(unknown("component", name, components))
    component = components[name]
    if item_id and component is not None and not component.items_called(item_id):
        ids = (item.id for item in component.items)
        raise BadValueError(unknown("item", item_id, ids, f"in {name}"))
    return PieceRef(name, item_id or None)
