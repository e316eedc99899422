"""Compose, impose and render: the stages of a build, in order."""

from collections.abc import Sequence

from punchboard._assets.art import ICON_CREDIT
from punchboard._compose.cover import cover_pages
from punchboard._compose.footer import with_footer
from punchboard._compose.gallery import Gallery
from punchboard._compose.pieces import compose_pieces
from punchboard._core.diagnostics import Log
from punchboard._impose.settings import PrintSettings
from punchboard._impose.sheets import arrange, paginate
from punchboard._model.drawing import Drawing
from punchboard._model.game import Component, Game
from punchboard._render.pdf import PdfInfo, render_pdf


def print_to_pdf(
    game: Game, components: Sequence[Component], settings: PrintSettings, cover: bool, log: Log
) -> tuple[bytes, int]:
    """The PDF and its number of pages."""
    gallery = Gallery(game.icons)
    pieces = [piece for each in components for piece in compose_pieces(game, each, gallery, log)]
    sheets = arrange(pieces, settings, log)
    log.raise_if_failed()

    icon_credit = ICON_CREDIT if gallery.uses_built_in_icons else ""
    credits = [credit for credit in (*game.credits, icon_credit) if credit]
    pages: list[Drawing] = []
    if cover:
        copies = {component.name: component.copies for component in components}
        pages += cover_pages(game, copies, settings.paper, settings.advice, credits)
        # The first sheet of pieces must start on a front.
        if settings.sides != "fronts" and len(pages) % 2:
            pages.append(Drawing(settings.paper, ()))
    pages += [with_footer(page, game.name, icon_credit) for page in paginate(sheets, settings)]
    return render_pdf(pages, PdfInfo(game.name, " ".join(credits), settings.sides)), len(pages)
