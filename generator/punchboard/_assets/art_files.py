"""A user's SVG, PNG, JPEG or WebP file. Each library is loaded only when a file needs it."""

from pathlib import Path

from punchboard._assets.art import Art, Artwork
from punchboard._assets.fonts import FontChain
from punchboard._core.files import read_bytes
from punchboard._core.geometry import Box
from punchboard._model.drawing import Group, Picture


def read_art(path: Path, fonts: FontChain) -> Artwork:
    """`fonts` are for any text in an SVG."""
    return _read_svg(path, fonts) if path.suffix.lower() == ".svg" else _read_picture(path)


def _read_svg(path: Path, fonts: FontChain) -> Artwork:
    from punchboard._assets.svg_shapes import flat_shapes
    from punchboard._assets.svg_source import read_svg

    source = read_svg(path)
    if shapes := flat_shapes(source):
        return Art(shapes, source.frame)

    from punchboard._assets.svg_pictures import SvgPicture

    return SvgPicture(source, fonts)


def _read_picture(path: Path) -> Art:
    from punchboard._assets.bitmaps import read_bitmap

    bitmap = read_bitmap(read_bytes(path), path.name)
    frame = Box(0, 0, *bitmap.pixels)
    return Art(Group((Picture(bitmap, frame),)), frame)
