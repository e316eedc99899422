"""A picture as a grey sketch: its edges and lettering, on white."""

import io
import math

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from punchboard._assets.bitmaps import encoded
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


def sketch(bitmap: Bitmap, printed_width: int) -> Bitmap:
    """`printed_width` is in millimetres."""
    image = _at_print_resolution(bitmap, printed_width)
    opacity = image.getchannel("A")
    blur = ImageFilter.GaussianBlur(max(1.0, _EDGE_WIDTH * image.width / printed_width))
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")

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
    return encoded(result, "PNG")


def _at_print_resolution(bitmap: Bitmap, printed_width: int) -> Image.Image:
    image = Image.open(io.BytesIO(bitmap.data)).convert("RGBA")
    scale = min(
        printed_width * _PIXELS_PER_MM / image.width,
        math.sqrt(_MOST_PIXELS / (image.width * image.height)),
        _MOST_ENLARGEMENT,
    )
    width, height = (max(1, round(side * scale)) for side in image.size)
    return image.resize((width, height), Image.Resampling.BICUBIC)
