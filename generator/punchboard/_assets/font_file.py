"""One style of one font, read and shaped by HarfBuzz."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from operator import attrgetter
from pathlib import Path
from typing import Any

import uharfbuzz as hb
from fontTools.pens.boundsPen import BoundsPen

from punchboard._core.diagnostics import BadValueError
from punchboard._core.files import read_bytes
from punchboard._core.words import quoted
from punchboard._model.glyphs import EM, Cluster, Glyph, Reach, farthest

FONT_FOLDER = Path(__file__).parent / "font_files"

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_FAMILY_NAME, _POSTSCRIPT_NAME, _WHOLE_FAMILY_NAME = 1, 6, 16
_NO_EMBEDDING = 2
_REGULAR_WEIGHT, _LIGHTEST_BOLD, _BOLD_WEIGHT = 400, 600, 700
_THICKENING = 0.025
_SLANT = 0.2
_SLANT_DEGREES = -11
_FARTHEST_INK = 8 * EM
_START, _NUMBER, _POSITION = map(attrgetter, ("cluster", "codepoint", "position"))


# A glyph's number, and its position: its offset, and then its advance, each across and up.
_Placed = tuple[int, tuple[int, int, int, int]]


class FontFile:
    def __init__(self, path: Path, bold: bool, italic: bool, may_imitate: bool) -> None:
        data = read_bytes(path)
        face = _usable_face(data, path)
        axes = _variations(face, bold, italic)
        self._font = font = hb.Font(face)
        font.scale = (EM, EM)
        font.set_variations(axes)

        is_bold = font.get_style_value(hb.StyleTag.WEIGHT) >= _LIGHTEST_BOLD
        is_italic = any(map(font.get_style_value, (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)))
        thickens = may_imitate and bold and not is_bold
        slants = may_imitate and italic and not is_italic
        if thickens:
            font.synthetic_bold = (_THICKENING, _THICKENING, False)
        if slants:
            font.synthetic_slant = _SLANT

        own_name = re.sub(r"[^A-Za-z0-9-]", "", face.get_name(_POSTSCRIPT_NAME) or "")[:60]
        is_restyled = thickens or slants or any(axes)
        style = "Bold" * bold + "Italic" * italic if is_restyled else ""
        self.name = "-".join(filter(None, (own_name or "Font", style)))
        self.family = face.get_name(_WHOLE_FAMILY_NAME) or face.get_name(_FAMILY_NAME) or ""
        self.fingerprint = self.name
        if path.parent != FONT_FOLDER:
            self.fingerprint += f"-{hashlib.sha256(data).hexdigest()[:12]}"
        self._inks: dict[int, Reach | None] = {}
        self._cluster = cache(self._new_cluster)
        self._found: set[str] = set()

    def has_all(self, characters: str) -> bool:
        if not self._found.issuperset(characters):
            self._found.update(filter(self._has, characters))
        return self._found.issuperset(characters)

    def _has(self, character: str) -> bool:
        """Some fonts map letters that they lack to blanks, and colour fonts have no outlines."""
        if unicodedata.category(character) == "Zs":
            return bool(self._font.get_nominal_glyph(ord(" ")))
        glyph = self._font.get_nominal_glyph(ord(character))
        return bool(glyph) and self._ink(glyph) is not None

    def draw(self, glyph: int, pen: Any) -> None:
        self._font.draw_glyph_with_pen(glyph, pen)

    def shape(
        self, text: str, right_to_left: bool, before: str = "", after: str = ""
    ) -> tuple[Cluster, ...]:
        """The clusters from left to right. Letters join to those `before` and `after`."""
        buffer = hb.Buffer()
        buffer.add_str(before + text + after, len(before), len(text))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "und"  # Or else the computer's own would choose among letter forms.
        buffer.guess_segment_properties()
        if not text.isascii():  # ASCII has none to remove, and the flag is slow to set.
            buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(self._font, buffer)

        infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
        starts = list(map(_START, infos))
        placed = zip(map(_NUMBER, infos), map(_POSITION, positions), strict=True)
        if not before and starts == list(range(len(text))):  # Most often, a glyph for a character.
            return tuple(map(self._cluster, text, placed))

        return self._grouped(text, [start - len(before) for start in starts], placed)

    def _grouped(
        self, text: str, starts: Sequence[int], placed: Iterable[_Placed]
    ) -> tuple[Cluster, ...]:
        """Glyphs whose text starts at the same character are one cluster."""
        ends = dict(pairwise([*sorted(set(starts)), len(text)]))
        by_start = groupby(zip(starts, placed, strict=True), key=lambda pair: pair[0])
        return tuple(
            self._cluster(text[start : ends[start]], *(glyph for _, glyph in glyphs))
            for start, glyphs in by_start
        )

    def _new_cluster(self, text: str, *shaped: _Placed) -> Cluster:
        glyphs, pen = [], 0
        for number, (x, y, step, _) in shaped:
            if self._ink(number) is not None:
                glyphs.append(Glyph(number, pen + x, y))
            pen += step
        advance = max(pen, 0)
        reach = farthest(self._reaches(glyphs, advance))
        if max(advance, *reach) > _FARTHEST_INK:
            raise BadValueError(f"the font {self.name} draws {quoted(text)} far out of proportion")
        return Cluster(text, advance, tuple(glyphs), reach)

    def _reaches(self, glyphs: Sequence[Glyph], advance: int) -> Iterator[Reach]:
        for number, x, y in glyphs:
            if ink := self._ink(number):
                yield Reach(ink.left - x, ink.right + x - advance, ink.above + y, ink.below - y)

    def _ink(self, glyph: int) -> Reach | None:
        """How far a glyph's outline reaches from its origin, if it has one."""
        if glyph not in self._inks:
            pen = BoundsPen(None)
            self.draw(glyph, pen)
            if pen.bounds is None:
                self._inks[glyph] = None
            else:
                left, bottom, right, top = map(round, pen.bounds)
                self._inks[glyph] = Reach(-left, right, top, -bottom)
        return self._inks[glyph]


def _variations(face: Any, bold: bool, italic: bool) -> dict[str, float]:
    """The nearest to the style that a variable font's axes go. Other fonts have none."""
    wanted = {"wght": _BOLD_WEIGHT if bold else _REGULAR_WEIGHT}
    if italic:
        wanted |= {"ital": 1, "slnt": _SLANT_DEGREES}
    return {
        axis.tag: min(max(wanted[axis.tag], axis.min_value), axis.max_value)
        for axis in face.axis_infos
        if axis.tag in wanted
    }


def _usable_face(data: bytes, path: Path) -> Any:
    face = hb.Face(data)
    if not face.glyph_count or _OUTLINE_TABLES.isdisjoint(face.table_tags):
        raise BadValueError(f"cannot read {quoted(path.name)} as a font; use a TTF or OTF file")
    permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if permissions & 0xF == _NO_EMBEDDING:
        raise BadValueError(
            f"the maker of {quoted(path.name)} forbids embedding it in a PDF; use another font"
        )
    return face
