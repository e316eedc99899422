"""The ways to divide a sheet between fronts, a fold and the footer."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from punchboard._core.geometry import Box, Size
from punchboard._impose.settings import PrintSettings

FOOTER_HEIGHT = 2.8

Fold = Literal["upright", "level"]


class Frame(NamedTuple):
    room: Box  # Holds the fronts, with their bleed and marks.
    centred: Box  # The part of `room` for a grid, which is to lie in the middle of the sheet.
    footer: Box | None
    fold: Fold | None


def frames(settings: PrintSettings, is_folded: bool) -> Iterator[Frame]:
    """The footer along the foot, or else up the left side."""
    for area, fold in _areas(settings, is_folded):
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        yield Frame(
            room=Box.from_edges(left, top, right, bottom - FOOTER_HEIGHT),
            centred=Box.around(area.centre, Size(area.width, area.height - 2 * FOOTER_HEIGHT)),
            footer=Box.from_edges(left, bottom - FOOTER_HEIGHT, right, bottom),
            fold=fold,
        )
        yield Frame(
            room=Box.from_edges(left + FOOTER_HEIGHT, top, right, bottom),
            centred=Box.around(area.centre, Size(area.width - 2 * FOOTER_HEIGHT, area.height)),
            footer=Box.from_edges(left, top, left + FOOTER_HEIGHT, bottom),
            fold=fold,
        )


def last_resorts(settings: PrintSettings, is_folded: bool) -> Iterator[Frame]:
    """For a piece that fits no frame: off centre beside the footer, and then with no footer."""
    for frame in frames(settings, is_folded):
        yield frame._replace(centred=frame.room)
    for area, fold in _areas(settings, is_folded):
        yield Frame(room=area, centred=area, footer=None, fold=fold)


def _areas(settings: PrintSettings, is_folded: bool) -> Iterator[tuple[Box, Fold | None]]:
    area = Box(0, 0, *settings.paper).grown(-settings.margin)
    if not is_folded:
        yield area, None
        return
    middle_x, middle_y = area.centre
    yield Box.from_edges(area.x, area.y, middle_x - settings.gutter, area.bottom), "upright"
    yield Box.from_edges(area.x, middle_y + settings.gutter, area.right, area.bottom), "level"
