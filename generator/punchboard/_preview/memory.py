"""Drawn pieces, kept from one reading of a game to the next."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace

from punchboard._compose.item_faces import ItemFaces
from punchboard._compose.pieces import Pieces
from punchboard._core.diagnostics import Diagnostic
from punchboard._core.sources import Sources, noting
from punchboard._preview.ingredients import Ingredients


@dataclass(frozen=True)
class Kept:
    pieces: Pieces
    warnings: tuple[Diagnostic, ...]
    sources: Sources
    ingredients: object


class Memory:
    """For one reading. What it has `kept` is for the next, unless this one had errors."""

    def __init__(self, earlier: Mapping[Hashable, Kept]) -> None:
        self.kept: dict[Hashable, Kept] = {}
        self.redrawn = 0
        self._earlier = earlier
        self._rows_seen: Counter[Hashable] = Counter()
        self._ingredients: dict[bool, Ingredients] = {}

    def recall(self, faces: ItemFaces, draw: Callable[[], Pieces]) -> Pieces:
        key = self._key(faces)
        kept = self._earlier.get(key)
        if kept is None or kept.ingredients != self._ingredients_now(faces, kept):
            kept = self._drawn(faces, draw)
        else:
            faces.studio.log.extend(kept.warnings)
            faces.studio.gallery.needs_icon_credit |= bool(kept.sources.named("credited icon"))
        self.kept[key] = kept
        location = faces.component.location
        return tuple(
            piece if piece.location == location else replace(piece, location=location)
            for piece in kept.pieces
        )

    def _key(self, faces: ItemFaces) -> Hashable:
        """A row is known by what it says, wherever in its table it has moved to."""
        item = faces.item
        cells = repr((item.fields.values, list(item.fields.locations)))
        row = (faces.component.name, item.id, item.count, item.folder, cells)
        self._rows_seen[row] += 1
        return row, self._rows_seen[row]

    def _drawn(self, faces: ItemFaces, draw: Callable[[], Pieces]) -> Kept:
        self.redrawn += 1
        with noting() as sources, faces.studio.log.listening() as heard:
            pieces = draw()
        kept = Kept(pieces, tuple(heard), sources, None)
        return replace(kept, ingredients=self._ingredients_now(faces, kept))

    def _ingredients_now(self, faces: ItemFaces, kept: Kept) -> object:
        with_lines = bool(kept.warnings)
        if with_lines not in self._ingredients:
            self._ingredients[with_lines] = Ingredients(faces.studio, with_lines)
        return self._ingredients[with_lines].of(faces.component, faces.item, kept.sources)
