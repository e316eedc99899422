"""Compose, impose and render: the stages of a build, in order."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from punchboard._api.drawn_layouts import DrawnLayouts
from punchboard._api.selection import Selection
from punchboard._assets.fonts import BUNDLED_FONT
from punchboard._assets.icons import ICON_CREDIT
from punchboard._compose.cover import cover_pages
from punchboard._compose.low_ink.redraw import LowInk
from punchboard._compose.pieces import compose_designs
from punchboard._compose.small_print import lettered
from punchboard._compose.studio import Studio
from punchboard._core.diagnostics import Log
from punchboard._core.progress import Progress
from punchboard._impose.packing import arrange
from punchboard._impose.pages import paginate
from punchboard._impose.settings import PrintSettings
from punchboard._model.drawing import Drawing
from punchboard._model.game import Component, Game
from punchboard._model.layout import Layout
from punchboard._model.page import Page
from punchboard._model.piece import Design
from punchboard._render.pdf.document import PdfInfo, render_pdf


class Press:
    """Draws one game's designs, and then prints those that are wanted."""

    def __init__(
        self, game: Game, log: Log, progress: Progress, unwritten: Mapping[str, Layout] = {}
    ) -> None:
        self._game = game
        self._log = log
        self._studio = Studio(game, log, DrawnLayouts(game, log, unwritten).named)
        self._drawing, self._painting = progress.shared([1, 1])

    def draw(self, selection: Selection, low_ink: bool) -> list[Design]:
        components = selection.components(self._game)
        if not low_ink:
            components = [_narrowed(component, selection) for component in components]
        redrawer = LowInk(self._log)
        sizes = [len(component.items) for component in components]
        designs: list[Design] = []
        for component, progress in zip(components, self._drawing.shared(sizes), strict=True):
            composing, redrawing = progress.shared([2, 1 if low_ink else 0])
            drawn = list(compose_designs(self._studio, component, composing))
            designs += redrawer.redrawn(drawn, redrawing) if low_ink else drawn
        return [each for each in designs if selection.has(each.component, each.item)]

    def print(
        self, designs: Sequence[Design], settings: PrintSettings, cover: bool
    ) -> tuple[bytes, int]:
        """The PDF and its number of pages."""
        pieces = [piece for design in designs for piece in design.pieces * design.copies]
        sheets = arrange(pieces, settings, self._log)
        self._log.raise_if_failed()

        title = self._game.name
        icon_credit = ICON_CREDIT if self._studio.gallery.needs_icon_credit else ""
        credits = [credit for credit in (*self._game.credits, icon_credit) if credit]
        opening = self._cover(designs, settings, credits) if cover else []
        pages = paginate(sheets, settings)
        fonts = self._studio.fonts.chain(BUNDLED_FONT)
        drawings = [*opening, *(lettered(page, title, icon_credit, fonts) for page in pages)]
        bookmarks = tuple(_bookmarks(designs, pages, len(opening)))
        info = PdfInfo(title, " ".join(credits), settings.sides, bookmarks)
        return render_pdf(drawings, info, self._painting), len(drawings)

    def _cover(
        self, designs: Sequence[Design], settings: PrintSettings, credits: Sequence[str]
    ) -> list[Drawing]:
        copies = copies_by_component(designs)
        pages = cover_pages(
            self._studio, copies, settings.advice, credits, settings.paper, settings.margin
        )
        # The first sheet of pieces must start on a front.
        if settings.is_duplex and len(pages) % 2:
            pages.append(Drawing(settings.paper, ()))
        return pages


def copies_by_component(designs: Sequence[Design]) -> dict[str, int]:
    copies: Counter[str] = Counter()
    for design in designs:
        copies[design.component] += design.copies
    return dict(copies)


def _narrowed(component: Component, selection: Selection) -> Component:
    items = (item for item in component.items if selection.has(component.name, item.id))
    return replace(component, items=tuple(items))


def _bookmarks(
    designs: Sequence[Design], pages: Sequence[Page], cover_pages: int
) -> Iterator[tuple[str, int]]:
    if cover_pages:
        yield "Cover", 0
    first_pages: dict[str, int] = {}
    for number, page in enumerate(pages, start=cover_pages):
        for component in page.components:
            first_pages.setdefault(component, number)
    for component in copies_by_component(designs):
        yield component, first_pages[component]


def without_backs(design: Design) -> Design:
    return replace(design, pieces=tuple(replace(piece, back=None) for piece in design.pieces))


def sides_needed(
    settings: PrintSettings, designs: Sequence[Design], is_chosen: bool
) -> PrintSettings:
    """With no backs there is nothing to fold, and no call for duplex unless it was asked for."""
    has_backs = any(piece.back for design in designs for piece in design.pieces)
    if has_backs or (is_chosen and settings.is_duplex):
        return settings
    return replace(settings, sides="fronts")
