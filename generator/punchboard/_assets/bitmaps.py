"""Raster pictures, made upright and plain enough for every output format."""

import io
import warnings
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from punchboard._core.colors import Color
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Size
from punchboard._core.words import quoted
from punchboard._model.drawing import Bitmap

_FORMATS = ("PNG", "JPEG", "WEBP")
_JPEG_QUALITY = 95


def read_bitmap(path: Path) -> Bitmap:
    try:
        data = path.read_bytes()
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            image.load()
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BadValueError(f"{quoted(path.name)} has too many pixels; scale it down") from None
    except (OSError, ValueError, SyntaxError):
        message = f"cannot read {quoted(path.name)}; save it as PNG, JPEG, WebP or SVG"
        raise BadValueError(message) from None

    is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
    if image.format == "JPEG" and is_upright and image.mode in ("RGB", "L"):
        return Bitmap(data, "image/jpeg", Size(*image.size))

    upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I"):
        # Converting 16-bit grey clips it to white, so scale it first.
        upright = upright.point(lambda level: level / 257)
    plain = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    return encoded(plain, "JPEG" if image.format in ("JPEG", "MPO") else "PNG")


def tinted_bitmap(bitmap: Bitmap, color: Color) -> Bitmap:
    """A silhouette in `color`: of what is opaque or, with no transparency, of what is dark."""
    image = Image.open(io.BytesIO(bitmap.data))
    opacity = image.convert("RGBA").getchannel("A")
    if opacity.getextrema() == (255, 255):
        opacity = ImageOps.invert(image.convert("L"))
    silhouette = Image.new("RGB", image.size, color[:3])
    silhouette.putalpha(opacity.point(lambda level: round(level * color.opacity)))
    return encoded(silhouette, "PNG")


def encoded(image: Image.Image, file_format: str) -> Bitmap:
    buffer = io.BytesIO()
    image.save(buffer, file_format, quality=_JPEG_QUALITY, compress_level=1)
    return Bitmap(buffer.getvalue(), Image.MIME[file_format], Size(*image.size))
