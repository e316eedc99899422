"""Drawings as SVG or PNG files."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field

from punchboard._core.diagnostics import Location
from punchboard._core.frozen import frozen
from punchboard._export.order import File, Order
from punchboard._model.drawing import Drawing
from punchboard._render.png import Pixels, finest_dpi, png_bytes, rasterize
from punchboard._render.svg import Layers, SvgInfo, render_svg

# Many programs refuse a larger image.
_MOST_PIXELS = 150_000_000


@frozen
class Image:
    stem: str
    title: str
    drawing: Drawing
    contents: Mapping[str, object]
    layers: Layers = field(default_factory=dict)  # Only an SVG has them.


def png_files(images: Sequence[Image], order: Order, is_opaque: bool) -> Iterator[File]:
    """An error is logged at once, and each file is painted when it is taken."""
    largest = max(images, key=lambda image: math.prod(image.drawing.size))
    finest = finest_dpi(largest.drawing.size, _MOST_PIXELS)
    if order.options.dpi > finest:
        order.log.error(
            Location("--dpi"),
            f"{largest.title} would have over {_MOST_PIXELS // 10**6} million pixels; "
            f"use --dpi {math.floor(finest)} or less, or --format svg",
        )
    return _painted(images, order, is_opaque)


def svg_file(image: Image, order: Order) -> File:
    info = SvgInfo(image.title, order.credits, order.options.dpi)
    return File(f"{image.stem}.svg", render_svg(image.drawing, info, image.layers), image.contents)


def _painted(images: Sequence[Image], order: Order, is_opaque: bool) -> Iterator[File]:
    """A drawing that comes again, as a deck's back does, is painted once."""
    dpi = order.options.dpi
    sharing: dict[int, list[Image]] = {}
    for image in images:
        sharing.setdefault(id(image.drawing), []).append(image)
    drawings = (alike[0].drawing for alike in sharing.values())
    painted = rasterize(((each, Pixels.of(each.size, dpi)) for each in drawings), is_opaque)

    wanted_again: dict[int, bytes] = {}
    for image in order.progress.over(images):
        key = id(image.drawing)
        data = wanted_again.pop(key, None) or png_bytes(next(painted), dpi, order.credits)
        if image is not sharing[key][-1]:
            wanted_again[key] = data
        yield File(f"{image.stem}.png", data, image.contents)
