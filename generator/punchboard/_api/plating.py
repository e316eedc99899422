"""A share of a large build, drawn and at once painted for the PDF, in either process."""

from typing import NamedTuple

from punchboard._api.drawn_layouts import DrawnLayouts
from punchboard._api.shares import Share
from punchboard._compose.pieces import compose_designs
from punchboard._compose.studio import Studio
from punchboard._core.diagnostics import Diagnostic, Log
from punchboard._core.progress import UNWATCHED, Progress
from punchboard._model.entries import entry_for
from punchboard._model.game import Game
from punchboard._model.looks import Looks
from punchboard._model.piece import Design, Piece
from punchboard._render.pdf.plating import make_plates


class Delivery(NamedTuple):
    designs: list[Design]
    diagnostics: tuple[Diagnostic, ...]
    needs_icon_credit: bool


def plate_elsewhere(game: Game, share: Share, with_backs: bool) -> Delivery:
    """What the second process runs."""
    log = Log()
    studio = Studio(game, log, DrawnLayouts(game, log).named)
    designs = plated_designs(studio, share, with_backs, UNWATCHED)
    return Delivery(designs, log.diagnostics, studio.gallery.needs_icon_credit)


def plated_designs(
    studio: Studio, share: Share, with_backs: bool, progress: Progress
) -> list[Design]:
    stretches = progress.shared([len(component.items) for component in share.components])
    designs = [
        design if with_backs else design.without_backs()
        for component, stretch in zip(share.components, stretches, strict=True)
        for design in compose_designs(studio, component, stretch)
    ]
    plates = make_plates([face for design in designs for face in design.faces], share.name)
    looks = Looks()

    def plated(piece: Piece) -> Piece:
        return piece._replace(front=plates[piece.front], back=piece.back and plates[piece.back])

    return [
        design._replace(pieces=tuple(map(plated, design.pieces)), entry=entry_for(design, looks))
        for design in designs
    ]
