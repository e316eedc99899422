"""The bundled fonts and their measurements."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

# The text family's line box, in ems above and below the baseline.
ASCENT = 0.935
DESCENT = 0.265
CAP_HEIGHT = 0.69

REGULAR = "FiraGO-Regular"
_FAMILY = {
    (False, False): REGULAR,
    (True, False): "FiraGO-Bold",
    (False, True): "FiraGO-Italic",
    (True, True): "FiraGO-BoldItalic",
}
_FALLBACKS = ("NotoSansSymbols2-Regular", "NotoSansSymbols-Regular")


@dataclass(frozen=True, eq=False)
class Font:
    name: str
    advances: dict[str, float]  # By character, in ems.


def font_path(name: str) -> Path:
    return Path(__file__).parent / "font_files" / f"{name}.ttf"


@cache
def font_for(character: str, bold: bool, italic: bool) -> Font | None:
    """The first font that has the character, if any does."""
    for name in (_FAMILY[bold, italic], *_FALLBACKS):
        font = _load(name)
        if character in font.advances:
            return font
    return None


@cache
def _load(name: str) -> Font:
    with TTFont(font_path(name), lazy=True) as file:
        # Numbered glyphs spare fontTools from working out their names, which is most of its time.
        file.setGlyphOrder([str(number) for number in range(file["maxp"].numGlyphs)])
        units = file["head"].unitsPerEm
        metrics = file["hmtx"].metrics
        advances = {
            chr(code): metrics[glyph][0] / units for code, glyph in file.getBestCmap().items()
        }
    return Font(name, advances)
