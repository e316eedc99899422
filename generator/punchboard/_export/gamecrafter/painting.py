"""Faces as images that are covered to their corners."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image

from punchboard._compose.bleeds import with_bleed
from punchboard._core.geometry import Box, polygon
from punchboard._export.gamecrafter.entries import Upload
from punchboard._export.gamecrafter.fits import Fit
from punchboard._export.gamecrafter.margins import WIDEST_BLEED_SHOWN, fill_margins
from punchboard._model.drawing import Drawing, Group, Shape
from punchboard._model.extents import background_color
from punchboard._model.game import Component
from punchboard._model.piece import Piece
from punchboard._render.png import rasterize

_SPARE_BLEED = 0.5
_SEAM = 0.15


def paint(uploads: Sequence[Upload]) -> Iterator[Image.Image]:
    images = rasterize((_drawing(upload), upload.fit.product.pixels) for upload in uploads)
    for upload, image in zip(uploads, images, strict=True):
        fill_margins(image, upload.fit)
        yield image


def _drawing(upload: Upload) -> Drawing:
    fit, component = upload.fit, upload.fit.component
    face = _on_own_background(upload.face, component)
    # The component's cut is one face's, where a folded piece's own is its whole net's.
    piece = Piece(
        component.name, "", component.cut, component.bleed, face, None, component.location
    )
    bled = with_bleed(face, piece, _bleed_needed(fit))
    return Drawing(fit.product.image_size, (Group((bled,), fit.placing(upload.is_back)),))


def _on_own_background(face: Group, component: Component) -> Group:
    """A face may stop at its cut, as at a round corner, but the shop cuts elsewhere."""
    cut = component.cut
    around = polygon(cut.box(component.bleed + 1).corners) + cut.outline(-_SEAM)
    return Group((Shape(around, background_color(face, cut), even_odd=True), face))


def _bleed_needed(fit: Fit) -> float:
    """To cover the image, but for its borders, in the face's own millimetres."""
    cut = fit.component.cut
    image = fit.placing().inverse().bounds(Box(0, 0, *fit.product.image_size))
    if cut.shape != "rect":
        return (math.hypot(*image.size) - min(cut.size)) / 2 + _SPARE_BLEED
    gaps = [
        (whole - own) / 2
        for whole, own, margin in zip(image.size, cut.size, fit.margins, strict=True)
        if margin <= WIDEST_BLEED_SHOWN
    ]
    return max([0, *gaps]) + _SPARE_BLEED
