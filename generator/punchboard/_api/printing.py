"""Compose, impose and render: the stages of a build, in order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from punchboard._api.drawn_layouts import DrawnLayouts
from punchboard._api.selection import Selection
from punchboard._api.shares import SharedWork
from punchboard._assets.fonts import BUNDLED_FONT
from punchboard._assets.icons import ICON_CREDIT
from punchboard._compose.pieces import Recall, compose_designs, draw_afresh
from punchboard._compose.small_print import lettered
from punchboard._compose.studio import Studio
from punchboard._core.diagnostics import Log
from punchboard._core.progress import UNWATCHED, Progress
from punchboard._impose.packing import arrange
from punchboard._impose.pages import paginate
from punchboard._impose.settings import PrintSettings
from punchboard._model.drawing import Drawing
from punchboard._model.game import Game
from punchboard._model.page import LetteredPage
from punchboard._model.piece import Design, copies_by_component, designs_by_component
from punchboard._render.pdf.document import PdfInfo, render_pdf

if TYPE_CHECKING:
    from punchboard._compose.low_ink.redraw import LowInk
    from punchboard._model.layout import Layout


class Press:
    """Draws one game's designs, and then prints those that are wanted."""

    def __init__(
        self, game: Game, log: Log, progress: Progress, unwritten: Mapping[str, "Layout"] = {}
    ) -> None:
        self._game = game
        self._log = log
        self._studio = Studio(game, log, DrawnLayouts(game, log, unwritten).named)
        self._drawing, self.painting = progress.shared([1, 1])

    def draw(
        self, selection: Selection, low_ink: bool, recall: Recall = draw_afresh
    ) -> list[Design]:
        # Low ink tells colours apart across a whole component.
        components = selection.components(self._game) if low_ink else selection.narrowed(self._game)
        redrawer = self._redrawer() if low_ink else None
        sizes = [len(component.items) for component in components]
        designs: list[Design] = []
        for component, progress in zip(components, self._drawing.shared(sizes), strict=True):
            composing, redrawing = progress.shared([2, 1 if low_ink else 0])
            drawn = list(compose_designs(self._studio, component, composing, recall))
            designs += redrawer.redrawn(drawn, redrawing) if redrawer else drawn
        return [each for each in designs if selection.has(each.component, each.item)]

    def draw_shared(self, selection: Selection, work: SharedWork) -> list[Design]:
        """As `draw`, for a PDF alone: the faces of the shared components come as plates."""
        from punchboard._api.plating import plated_designs

        studio, division = self._studio, work.division
        components = selection.narrowed(self._game)
        designs = {
            component.name: list(compose_designs(studio, component, UNWATCHED))
            for component in components
            if component.name not in division.is_in_second
        }
        first = plated_designs(studio, division.first, work.with_backs, self._drawing)
        if delivery := work.second_delivery():
            second = delivery.designs
            self._log.extend(delivery.diagnostics)
            studio.gallery.needs_icon_credit |= delivery.needs_icon_credit
        else:
            second = plated_designs(studio, division.second, work.with_backs, UNWATCHED)
        designs |= designs_by_component(division.rejoined(first, second))
        return [design for each in components for design in designs.get(each.name, ())]

    @property
    def credits(self) -> list[str]:
        """For what has been drawn."""
        return [credit for credit in (*self._game.credits, self._icon_credit) if credit]

    def impose(
        self, designs: Sequence[Design], settings: PrintSettings, cover: bool
    ) -> list[LetteredPage]:
        pieces = [piece for design in designs for piece in design.pieces * design.copies]
        sheets = arrange(pieces, settings, self._log)
        self._log.raise_if_failed()

        opening = self._cover(designs, settings) if cover else []
        fonts = self._studio.fonts.chain(BUNDLED_FONT)
        printed = [LetteredPage(each, "cover" if each.nodes else "blank") for each in opening]
        for page in paginate(sheets, settings):
            drawing = lettered(page, self._game.name, self._icon_credit, fonts)
            printed.append(LetteredPage(drawing, page.name, page.cuts, page.components))
        return printed

    def print(
        self, designs: Sequence[Design], settings: PrintSettings, cover: bool
    ) -> tuple[bytes, int]:
        """The PDF and its number of pages."""
        pages = self.impose(designs, settings, cover)
        bookmarks = tuple(_bookmarks(designs, pages, cover))
        info = PdfInfo(self._game.name, " ".join(self.credits), settings.sides, bookmarks)
        return render_pdf([page.drawing for page in pages], info, self.painting), len(pages)

    def _redrawer(self) -> "LowInk":
        from punchboard._compose.low_ink.redraw import LowInk

        return LowInk(self._log)

    @property
    def _icon_credit(self) -> str:
        return ICON_CREDIT if self._studio.gallery.needs_icon_credit else ""

    def _cover(self, designs: Sequence[Design], settings: PrintSettings) -> list[Drawing]:
        from punchboard._compose.cover import cover_pages

        copies = copies_by_component(designs)
        pages = cover_pages(
            self._studio, copies, settings.advice, self.credits, settings.paper, settings.margin
        )
        # The first sheet of pieces must start on a front.
        if settings.is_duplex and len(pages) % 2:
            pages.append(Drawing(settings.paper, ()))
        return pages


def _bookmarks(
    designs: Sequence[Design], pages: Sequence[LetteredPage], has_cover: bool
) -> Iterator[tuple[str, int]]:
    if has_cover:
        yield "Cover", 0
    first_pages: dict[str, int] = {}
    for number, page in enumerate(pages):
        for component in page.components:
            first_pages.setdefault(component, number)
    for component in copies_by_component(designs):
        yield component, first_pages[component]


def with_printed_sides(designs: list[Design], settings: PrintSettings) -> list[Design]:
    return designs if settings.has_backs else [design.without_backs() for design in designs]


def sides_needed(
    settings: PrintSettings, designs: Sequence[Design], is_chosen: bool
) -> PrintSettings:
    """With no backs there is nothing to fold, and no call for duplex unless it was asked for."""
    has_backs = any(piece.back for design in designs for piece in design.pieces)
    if has_backs or (is_chosen and settings.is_duplex):
        return settings
    return replace(settings, sides="fronts")
