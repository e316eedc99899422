"""Raster pictures, made upright and plain enough for every output format."""

import contextlib
import hashlib
import io
import warnings
from collections.abc import Iterator
from dataclasses import replace
from weakref import WeakValueDictionary

from PIL import ExifTags, Image, ImageOps

from punchboard._assets.png_chunks import bare_png
from punchboard._core.colors import NEAR_BLACK, Color
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Size
from punchboard._core.words import quoted
from punchboard._model.drawing import Bitmap

_MOST_PIXELS = 80_000_000

_FORMATS = ("PNG", "JPEG", "WEBP")
_JPEG_QUALITY = 92
# By their files' hashes, so that the preview decodes and holds a shared photo only once.
_IN_USE: WeakValueDictionary[bytes, Bitmap] = WeakValueDictionary()


def read_bitmap(data: bytes, name: str) -> Bitmap:
    """A JPEG or an 8-bit PNG, in sRGB or grey."""
    digest = hashlib.sha256(data).digest()
    return _IN_USE.get(digest) or _IN_USE.setdefault(digest, _decoded(data, name))


def _decoded(data: bytes, name: str) -> Bitmap:
    with opened(data, name) as image:
        size = Size(*image.size)
        is_jpeg = image.format in ("JPEG", "MPO")
        is_plain = image.mode in ("RGB", "L") and not _has_own_colors(image)
        if image.format == "PNG" and is_plain and (bare := bare_png(data)):
            return Bitmap(bare, "image/png", size, _pixel_digest(image))
        if is_jpeg and is_plain and image.getexif().get(ExifTags.Base.Orientation, 1) == 1:
            # Decoding at an eighth of the size is enough to find that a file is cut short.
            image.draft(None, (1, 1))
            image.load()
            return Bitmap(data, "image/jpeg", size)

        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):
            # Converting 16-bit grey clips it to white, so scale it first.
            upright = upright.point(lambda level: level / 257)
        plain = _in_srgb(upright)
        # A WebP that lost detail when it was saved would be many times larger as a PNG.
        is_lossy_webp = image.format == "WEBP" and b"VP8L" not in data[:4096]
        is_photo = (is_jpeg or is_lossy_webp) and plain.mode == "RGB"
        bitmap = encoded(plain, "JPEG" if is_photo else "PNG")
        if plain.mode == "RGB" and not is_photo:
            return replace(bitmap, pixel_digest=_pixel_digest(plain))
        return bitmap


def _pixel_digest(image: Image.Image) -> str:
    digest = hashlib.sha256(f"{image.width} {image.height} ".encode("ascii"))
    digest.update(image.tobytes())
    return digest.hexdigest()


@contextlib.contextmanager
def opened(data: bytes, name: str) -> Iterator[Image.Image]:
    """The picture, not yet decoded. Whatever is wrong with it becomes a `BadValueError`."""
    too_large = f"{quoted(name)} is over the limit of {_MOST_PIXELS:,} pixels; scale it down"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of odd metadata, and of sizes that are refused below.
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > _MOST_PIXELS:
                raise BadValueError(too_large)
            yield image
    except BadValueError:
        raise
    except Image.DecompressionBombError:
        raise BadValueError(too_large) from None
    except Exception:  # Pillow raises many kinds on a damaged file.
        message = f"cannot read {quoted(name)}; save it as PNG, JPEG, WebP or SVG"
        raise BadValueError(message) from None


def _has_own_colors(image: Image.Image) -> bool:
    """Whether a colour profile says that its numbers are not sRGB, as a phone's often does."""
    profile = image.info.get("icc_profile")
    spellings = (b"sRGB", "sRGB".encode("utf-16-be"))
    return bool(profile and not any(name in profile for name in spellings))


def _in_srgb(image: Image.Image) -> Image.Image:
    plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if plain.mode == "RGBA" and plain.getchannel("A").getextrema() == (255, 255):
        plain = plain.convert("RGB")
    if _has_own_colors(image):
        from PIL import ImageCms

        source = image if image.mode == "CMYK" else plain
        profile, srgb = io.BytesIO(image.info["icc_profile"]), ImageCms.createProfile("sRGB")
        with contextlib.suppress(ImageCms.PyCMSError):
            return ImageCms.profileToProfile(source, profile, srgb, outputMode=plain.mode) or plain
    return plain


def image_of(bitmap: Bitmap) -> Image.Image:
    return Image.open(io.BytesIO(bitmap.data))


def tinted_bitmap(bitmap: Bitmap, color: Color) -> Bitmap:
    """A silhouette in `color`: of what is opaque or, with no transparency, of what is dark."""
    image = image_of(bitmap)
    opacity = image.convert("RGBA").getchannel("A")
    if opacity.getextrema() == (255, 255):
        opacity = ImageOps.invert(image.convert("L"))
    silhouette = Image.new("RGB", image.size, color[:3])
    silhouette.putalpha(opacity.point(lambda level: round(level * color.opacity)))
    return encoded(silhouette, "PNG")


def is_black_silhouette(bitmap: Bitmap) -> bool:
    image = image_of(bitmap)
    if image.mode != "RGBA":
        return False
    on_black = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image)
    return on_black.convert("RGB").point(lambda level: level > NEAR_BLACK).getbbox() is None


def is_blank(bitmap: Bitmap) -> bool:
    image = image_of(bitmap)
    return image.mode == "RGBA" and image.getchannel("A").getbbox() is None


def resized(bitmap: Bitmap, scale: float) -> Bitmap:
    image = image_of(bitmap)
    width, height = (max(1, round(side * scale)) for side in image.size)
    image.draft(None, (2 * width, 2 * height))
    smaller = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)
    return encoded(smaller, "JPEG" if bitmap.media_type == "image/jpeg" else "PNG")


def encoded_again(bitmap: Bitmap) -> Bitmap:
    """The form by which an earlier release's build records know a picture."""
    return encoded(image_of(bitmap), "PNG") if bitmap.pixel_digest else bitmap


def encoded(image: Image.Image, file_format: str) -> Bitmap:
    image.info.clear()  # Its profile and its orientation have been applied.
    buffer = io.BytesIO()
    image.save(buffer, file_format, quality=_JPEG_QUALITY, subsampling=0, compress_level=3)
    return Bitmap(buffer.getvalue(), Image.MIME[file_format], Size(*image.size))
