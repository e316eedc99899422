"""Drawn pieces, kept from one reading of a game to the next."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from punchboard._assets.fonts import FontLibrary
from punchboard._compose.item_faces import ItemFaces
from punchboard._compose.pieces import Pieces
from punchboard._compose.studio import Studio
from punchboard._core.diagnostics import Diagnostic
from punchboard._core.frozen import frozen
from punchboard._core.sources import Sources, noting
from punchboard._model.drawing import Group
from punchboard._model.looks import Looks
from punchboard._preview.ingredients import Ingredients


@frozen
class Kept:
    pieces: Pieces
    warnings: tuple[Diagnostic, ...]
    sources: Sources
    ingredients: object


@frozen
class KeptFonts:
    library: FontLibrary
    ingredients: object


class Memory:
    """For one reading. What it keeps is for the next, unless this one had errors."""

    def __init__(
        self, looks: Looks, earlier: Mapping[Hashable, Kept] = {}, fonts: KeptFonts | None = None
    ) -> None:
        self.redrawn = 0
        self._looks = looks
        self._earlier = earlier
        self._fonts = fonts
        self._kept: dict[Hashable, Kept] = {}
        self._last_backs: dict[str, Group | None] = {}  # By component.
        self._rows_seen: Counter[Hashable] = Counter()
        self._ingredients: dict[bool, Ingredients] = {}

    def for_next_reading(self) -> "Memory":
        return Memory(self._looks, self._kept, self._fonts)

    def recall(self, faces: ItemFaces, draw: Callable[[], Pieces]) -> Pieces:
        if not self._rows_seen:
            self._lend_fonts(faces.studio)
        key = self._key(faces)
        kept = self._earlier.get(key)
        if kept is None or kept.ingredients != self._ingredients_now(faces, kept):
            kept = self._drawn(faces, draw)
        else:
            faces.studio.log.extend(kept.warnings)
            faces.studio.gallery.needs_icon_credit |= bool(kept.sources.named("credited icon"))
        self._kept[key] = kept
        self._last_backs[faces.component.name] = kept.pieces[0].back
        location = faces.component.location
        return tuple(
            piece if piece.location == location else piece._replace(location=location)
            for piece in kept.pieces
        )

    def _lend_fonts(self, studio: Studio) -> None:
        """Shaped text is cached with its fonts, so those of every reading would pile up."""
        ingredients = Ingredients(studio, with_lines=False).of_fonts()
        if self._fonts is None or self._fonts.ingredients != ingredients:
            self._fonts = KeptFonts(studio.fonts, ingredients)
        studio.fonts = self._fonts.library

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
        own = self._ingredients[with_lines].of(faces.component, faces.item, kept.sources)
        return own, self._repeats_last_back(faces, kept)

    def _repeats_last_back(self, faces: ItemFaces, kept: Kept) -> bool:
        """Of a run of like backs, only the first is checked for faults."""
        back, last = kept.pieces[0].back, self._last_backs.get(faces.component.name)
        if back is None or last is None:
            return False
        return self._looks.of_face(back) == self._looks.of_face(last)
