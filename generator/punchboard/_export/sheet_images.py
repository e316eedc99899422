"""An image of each page that the PDF would have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from punchboard._export.cut_lines import cut_layers
from punchboard._export.images import Image, png_files, svg_file
from punchboard._export.names import file_word
from punchboard._export.order import Export, File, Order
from punchboard._impose.settings import PrintSettings
from punchboard._model.drawing import Drawing
from punchboard._model.page import LetteredPage
from punchboard._model.piece import copies_by_component

_LEAST_DIGITS = 2
_CUT_ADVICE = {
    "svg": "Print each sheet's print layer; its cut and score layers are for the machine.",
    "png": "The SVG beside each front holds its cut and score lines, at the same size.",
}


def export_sheets(order: Order, pages: Sequence[LetteredPage], settings: PrintSettings) -> Export:
    images = list(_images(order, pages))
    files: Iterator[File]
    if order.options.format == "png":
        cuts = (svg_file(_cuts_only(each), order) for each in images if each.layers)
        files = chain(png_files(images, order, is_opaque=True), cuts)
    else:
        files = (svg_file(image, order) for image in order.progress.over(images))
    advice = [settings.advice]
    if order.options.cut_lines:
        advice.append(_CUT_ADVICE[order.options.format])
    return Export(files, copies_by_component(order.designs), "\n".join(advice), len(pages))


def _images(order: Order, pages: Sequence[LetteredPage]) -> Iterator[Image]:
    game = file_word(order.game.short_name)
    digits = max(_LEAST_DIGITS, len(str(len(pages))))
    for number, page in enumerate(pages, start=1):
        yield Image(
            f"{game}_page-{number:0{digits}}",
            f"{order.game.name}, {page.label}",
            page.drawing,
            {"page": number},
            cut_layers(page.cuts) if order.options.cut_lines and page.cuts else {},
        )


def _cuts_only(image: Image) -> Image:
    return replace(image, stem=f"{image.stem}_cut", drawing=Drawing(image.drawing.size, ()))
