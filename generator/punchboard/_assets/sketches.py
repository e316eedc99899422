"""A picture as a grey sketch: its edges and lettering, on white."""

import math
from collections import deque

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from punchboard._assets.bitmaps import encoded, image_of
from punchboard._model.drawing import Bitmap

_PIXELS_PER_MM = 12
_MOST_PIXELS = 16_000_000
_MOST_ENLARGEMENT = 4
_EDGE_WIDTH = 0.4
_EDGE_GAIN = 4.0
# Levels of 255. Grain below this is left white.
_FAINTEST_EDGE = 5
_TONE_KEPT = 0.04
# The most of its area that a picture may ink, unless it is only an icon.
_MOST_COVERAGE = 0.12
_LARGEST_ICON = 15
_THUMBNAIL = (160, 160)
_VISIBLE_DIFFERENCE = 70
_MOST_COMPARED = 50


class Sketchbook:
    """Each picture sketched once, with a note of the sketches that cannot be told apart."""

    def __init__(self) -> None:
        self._sketches: dict[tuple[Bitmap, int], Bitmap] = {}
        self._first_alike: dict[Bitmap, Bitmap] = {}
        self._recent: deque[tuple[Bitmap, Image.Image]] = deque(maxlen=_MOST_COMPARED)

    def sketch(self, bitmap: Bitmap, printed_width: int) -> Bitmap:
        """`printed_width` is in millimetres."""
        if (bitmap, printed_width) not in self._sketches:
            image = _sketched(bitmap, printed_width)
            self._sketches[bitmap, printed_width] = sketch = encoded(image, "PNG")
            self._compare(sketch, image)
        return self._sketches[bitmap, printed_width]

    def first_alike(self, sketch: Bitmap) -> Bitmap:
        return self._first_alike.get(sketch, sketch)

    def _compare(self, sketch: Bitmap, image: Image.Image) -> None:
        thumbnail = _on_white(image.convert("RGBA")).convert("L").resize(_THUMBNAIL)
        for other, other_thumbnail in self._recent:
            levels = ImageChops.difference(thumbnail, other_thumbnail).histogram()
            if not any(levels[_VISIBLE_DIFFERENCE:]):
                self._first_alike[sketch] = other
                return
        self._recent.append((sketch, thumbnail))


def _sketched(bitmap: Bitmap, printed_width: int) -> Image.Image:
    image = _at_print_resolution(bitmap, printed_width)
    opacity = image.getchannel("A")
    blur = ImageFilter.GaussianBlur(max(1.0, _EDGE_WIDTH * image.width / printed_width))
    on_white = _on_white(image)

    # An edge is where a pixel is darker than its surroundings in any channel, or more opaque.
    edges = ImageChops.subtract(opacity, opacity.filter(blur))
    for channel in ImageChops.subtract(on_white.filter(blur), on_white).split():
        edges = ImageChops.lighter(edges, channel)
    ink = edges.point(lambda level: min(255, max(0, level - _FAINTEST_EDGE) * _EDGE_GAIN))
    tone = ImageOps.invert(on_white.convert("L")).point(lambda level: level * _TONE_KEPT)
    ink = ImageChops.lighter(ink, tone)

    coverage = ImageStat.Stat(ink).mean[0] / 255
    if coverage > _MOST_COVERAGE and printed_width > _LARGEST_ICON:
        ink = ink.point(lambda level: level * _MOST_COVERAGE / coverage)
    result = ImageOps.invert(ink)
    if opacity.getextrema() != (255, 255):
        result = Image.merge("RGBA", (result, result, result, opacity))
    return result


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _at_print_resolution(bitmap: Bitmap, printed_width: int) -> Image.Image:
    image = image_of(bitmap).convert("RGBA")
    scale = min(
        printed_width * _PIXELS_PER_MM / image.width,
        math.sqrt(_MOST_PIXELS / (image.width * image.height)),
        _MOST_ENLARGEMENT,
    )
    width, height = (max(1, round(side * scale)) for side in image.size)
    return image.resize((width, height), Image.Resampling.BICUBIC)
