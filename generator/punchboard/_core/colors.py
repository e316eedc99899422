"""sRGB colours."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import quoted, unknown

_HEX_COLOR = re.compile(r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")


class Color(NamedTuple):
    """Channels from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int = 255

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def opacity(self) -> float:
        return self.alpha / 255

    @property
    def brightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    def faded(self, opacity: float) -> "Color":
        return self._replace(alpha=round(self.alpha * min(max(opacity, 0), 1)))

    def legible_ink(self) -> "Color":
        """Dark or white, whichever shows better on this colour over paper."""
        return INK if (255 - self.brightness) * self.opacity < 110 else WHITE


NEAR_BLACK = 56  # Of 255, in each channel. Drawing programs' own blacks are not pure.

BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)
TRANSPARENT = Color(0, 0, 0, 0)
INK = Color(34, 34, 40)
GREY = Color(110, 110, 118)
RULE = Color(220, 220, 224)
ALARM = Color(214, 24, 40)
PLAIN_BACK = Color(74, 85, 104)  # In an export, for a piece that has no back and must have one.

# Nearly every game uses these, and Pillow's table of the rest takes a while to import.
_COMMONEST = {"white": WHITE, "black": BLACK, "transparent": TRANSPARENT}


def parse_color(text: str, palette: Mapping[str, Color]) -> Color:
    """A colour from the game's palette, a hex code or a CSS name."""
    text = text.strip()
    if text in palette:
        return palette[text]
    if _HEX_COLOR.fullmatch(text):
        digits = text[1:] if len(text) > 5 else "".join(digit * 2 for digit in text[1:])
        return Color(*bytes.fromhex(digits))
    if text.startswith("#"):
        raise BadValueError(f'{quoted(text)} is not a colour; write six hex digits, as "#d1495b"')
    if len(text) == 6 and _HEX_COLOR.fullmatch(f"#{text}"):
        raise BadValueError(unknown("colour", text, [f"#{text}"]))
    for name, color in palette.items():
        if name.casefold() == text.casefold():
            return color
    return _COMMONEST.get(text.lower()) or _css_color(text, palette)


def _css_color(text: str, palette: Mapping[str, Color]) -> Color:
    from PIL import ImageColor

    try:
        color = Color(*ImageColor.getrgb(text))
    except ValueError:
        raise BadValueError(unknown("colour", text, [*palette, *ImageColor.colormap])) from None
    if max(color) > 255:
        raise BadValueError(f"{quoted(text)} is not a colour; each channel ends at 255")
    return color
