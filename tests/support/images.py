"""Exported images, read back. SVG is painted by resvg, with no fonts at hand."""

import io
import json
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops, ImageFilter


def picture(path, dpi=300):
    """RGBA. `dpi` is for an SVG."""
    data = Path(path).read_bytes()
    if Path(path).suffix == ".svg":
        source = data.decode("utf-8")
        data = bytes(resvg_py.svg_to_bytes(svg_string=source, dpi=dpi, skip_system_fonts=True))
    return Image.open(io.BytesIO(data)).convert("RGBA")


def on_paper(image):
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")


def greatest_difference(one, other, blur):
    """Of any channel, from 0 to 255, once edges that lie a pixel apart are blurred together."""
    assert max(abs(a - b) for a, b in zip(one.size, other.size, strict=True)) <= 1
    inside = (blur, blur, one.width - blur - 1, one.height - blur - 1)
    soft = (on_paper(each).filter(ImageFilter.BoxBlur(blur)).crop(inside) for each in (one, other))
    return max(high for _, high in ImageChops.difference(*soft).getextrema())


def recorded(folder):
    """What an export's record says of each file, by its name."""
    (record,) = Path(folder).glob("*.record")
    return json.loads(record.read_bytes())["files"]
