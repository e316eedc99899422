"""Each design as the object that suits it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard._core.colors import Color
from punchboard._core.frozen import frozen
from punchboard._core.words import counted
from punchboard._export.names import component_words
from punchboard._export.order import Order
from punchboard._export.tabletop.cards import Sheets
from punchboard._export.tabletop.models import CUBE_FACES, die, standee
from punchboard._export.tabletop.things import Thing, bag, labels
from punchboard._export.tabletop.tiles import Tiles
from punchboard._load.items import display_name
from punchboard._model.extents import background_color
from punchboard._model.folding import Die, Screen, Standee, TuckBox
from punchboard._model.game import Component, Item
from punchboard._model.piece import Design, designs_by_component


@frozen(eq=False)
class Lot:
    """All the copies of one item."""

    component: Component
    item: Item
    design: Design
    thing: Thing

    @property
    def name(self) -> str:
        return display_name(self.item)

    @property
    def color(self) -> Color:
        piece = self.design.pieces[0]
        return background_color(
            next(iter(piece.panel_faces.values()), piece.front), self.component.cut
        )


class Stock:
    def __init__(self, order: Order) -> None:
        self.lots: list[Lot] = []
        self.notes: list[str] = []  # On what is not as it is in print.
        self._sheets = Sheets()
        words = component_words(order.game)
        for name, designs in designs_by_component(order.designs).items():
            self._add(order.game.components[name], designs, words[name])

    @property
    def sheet_count(self) -> int:
        return self._sheets.count

    def _add(self, component: Component, designs: Sequence[Design], word: str) -> None:
        if isinstance(component.folding, TuckBox):
            self.notes.append(f"{component.name} is left out, as decks and bags need no box.")
            return
        if isinstance(component.folding, Screen):
            self.notes.append(f"{component.name}: a screen lies flat; use a hidden zone instead.")
        drawn = {design.item for design in designs}
        items = [item for item in component.printed_items if item.id in drawn]
        things = self._things(component, items, designs, word)
        for item, design, thing in zip(items, designs, things, strict=True):
            lot = Lot(component, item, design, thing)
            state = {**thing.state, **labels(lot.name, component.name, item.id)}
            self.lots.append(replace(lot, thing=replace(thing, state=state)))

    def _things(
        self, component: Component, items: Sequence[Item], designs: Sequence[Design], word: str
    ) -> Iterator[Thing]:
        pieces = [design.pieces[0] for design in designs]
        match component.folding:
            case Standee():
                return (standee(word, piece, component.cut) for piece in pieces)
            case Die() as kind:
                return (
                    self._die(component, _results(item, kind), design, word)
                    for item, design in zip(items, designs, strict=True)
                )
        if component.kind == "card":
            return self._sheets.cards(word, pieces)
        tiles = Tiles(word)
        return (tiles.tile(piece, is_two_faced=component.kind == "token") for piece in pieces)

    def _die(
        self, component: Component, results: Sequence[str], design: Design, word: str
    ) -> Thing:
        first = design.pieces[0]
        faces = list(first.panel_faces.values()) or [piece.front for piece in design.pieces]
        if len(faces) == CUBE_FACES:
            return die(word, faces, results, first, component.cut)
        note = f"A die of {counted(len(faces), 'face')} in {component.name} is a bag to draw from."
        if note not in self.notes:
            self.notes.append(note)
        tiles = Tiles(word)
        stickers = tuple(
            tiles.tile(piece, is_two_faced=True).named(result)
            for piece, result in zip(design.pieces, results, strict=True)
        )
        return bag(design.item, background_color(first.front, first.cut), stickers)


def _results(item: Item, kind: Die) -> list[str]:
    """A face that is more than a word or a number goes by its place in the list."""
    faces = enumerate(item.die_faces(kind), start=1)
    return [face if isinstance(face, str) else str(number) for number, face in faces]
