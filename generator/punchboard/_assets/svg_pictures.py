"""SVG files with gradients, masks, filters or text, painted by resvg at print resolution."""

import math
import re
from collections.abc import Iterator

import resvg_py

from punchboard._assets.art import Art
from punchboard._assets.bitmaps import is_blank, read_bitmap
from punchboard._assets.fonts import BUNDLED_FONT, FontChain
from punchboard._assets.svg_source import SvgSource
from punchboard._core.diagnostics import BadValueError
from punchboard._core.units import MM_PER_INCH
from punchboard._core.words import listed, quoted
from punchboard._model.drawing import Group, Picture

_DOTS_PER_INCH = 400
_FEWEST_PIXELS_ALONG, _MOST_PIXELS_ALONG = 512, 8000
_FONT_FAMILY = re.compile(
    r"""(?:font-family\s*[:=]|font\s*:[^;"}]*\d[a-z%]*\s)\s*(?:&quot;|["'])*([^,;"'&}]+)"""
)
_GENERIC_FAMILIES = ("serif", "sans-serif", "cursive", "fantasy", "monospace")


class SvgPicture:
    def __init__(self, source: SvgSource, fonts: FontChain) -> None:
        _refuse_unpaintable(source)
        self.frame = source.frame
        self._source = source
        self._name = source.name
        self._text = source.text()
        words = "".join(part for each in source.tagged("text") for part in each.itertext()).strip()
        self._font_files = [str(file) for file in fonts.files()] if words else []
        self.faults = tuple(self._lettering_faults(words, fonts)) if words else ()
        self._painted: dict[int, Art] = {}

    def printed(self, magnification: float) -> Art:
        """Sizes go up by doubling, so that uses of about one size share a picture."""
        needed = max(self.frame.size) * magnification * _DOTS_PER_INCH / MM_PER_INCH
        pixels = 2 ** math.ceil(math.log2(max(needed, _FEWEST_PIXELS_ALONG)))
        pixels = min(pixels, _MOST_PIXELS_ALONG)
        if pixels not in self._painted:
            self._painted[pixels] = self._paint(pixels / max(self.frame.size))
        return self._painted[pixels]

    def _paint(self, zoom: float) -> Art:
        width, height = (math.ceil(side * zoom) for side in self.frame.size)
        # resvg rounds a file's own size to whole units, which would crop or shrink the art.
        # A whole size is left alone, so that its pixels still match stored build records.
        is_whole = all(side % 1 == 0 for side in self.frame.size)
        try:
            data = resvg_py.svg_to_bytes(
                svg_string=self._text if is_whole else self._source.text_at(width, height),
                width=width,
                height=height,
                dpi=96,
                skip_system_fonts=True,  # So that every computer prints the same.
                font_files=self._font_files,
                font_family=BUNDLED_FONT,
                serif_family=BUNDLED_FONT,
                sans_serif_family=BUNDLED_FONT,
                cursive_family=BUNDLED_FONT,
                fantasy_family=BUNDLED_FONT,
                monospace_family=BUNDLED_FONT,
            )
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A panic in resvg is no `Exception`.
            raise BadValueError(f"cannot read {quoted(self._name)} as SVG ({error})") from None
        bitmap = read_bitmap(bytes(data), self._name)
        if is_blank(bitmap):
            raise BadValueError(f"{quoted(self._name)} has nothing to draw")
        return Art(Group((Picture(bitmap, self.frame),)), self.frame, self.faults)

    def _lettering_faults(self, words: str, fonts: FontChain) -> Iterator[str]:
        fix = "convert its text to paths, or name the font under fonts"
        wanted = {family.strip() for family in _FONT_FAMILY.findall(self._text)}
        if absent := sorted(wanted - {*_GENERIC_FAMILIES, *fonts.family_names()}):
            families = listed(map(quoted, absent))
            yield f"{quoted(self._name)} has text in {families}, set in another font; {fix}"
        letters = (each for each in words if each.isprintable())
        if missing := next((each for each in letters if not fonts.font_for(each)), None):
            yield f"no font has {quoted(missing)}, which is in {quoted(self._name)}; {fix}"


def _refuse_unpaintable(source: SvgSource) -> None:
    """resvg would leave these out in silence."""
    if "var(--" in source.text():
        raise BadValueError(
            f"{quoted(source.name)} uses a CSS variable; write its value in, or export it as PNG"
        )
    with_fallback = [child for switch in source.tagged("switch") for child in switch]
    for tag in ("foreignObject", "flowRoot"):
        for element in source.tagged(tag):
            if "".join(element.itertext()).strip() and element not in with_fallback:
                raise BadValueError(
                    f"{quoted(source.name)} has text in a <{tag}>, which only its editor can "
                    "draw; convert the text to paths, or export it as PNG"
                )
