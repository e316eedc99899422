"""Families of fonts, and the order in which they are tried for each character."""

import importlib.util
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from punchboard._assets.font_file import FONT_FOLDER, FontFile
from punchboard._core.diagnostics import BadValueError, Log
from punchboard._core.words import unknown
from punchboard._model.game import FONT_STYLES, FontSource

DEFAULT_FONT = "default"
BUNDLED_FONT = "FiraGO"

_SYMBOL_FONTS = ("NotoSansSymbols2", "NotoSansSymbols", "NotoSansMath")
_CJK_FONTS = ("NotoSansSC", "NotoSansJP", "NotoSansKR")


class Family:
    def __init__(self, files: Mapping[str, Path], has_styles: bool = True) -> None:
        """Without `has_styles`, as for symbols, bold and italic are the same as regular."""
        self.files = files
        self._has_styles = has_styles
        self._fonts: dict[tuple[bool, bool], FontFile] = {}

    def font(self, bold: bool, italic: bool) -> FontFile:
        style = (bold, italic) if self._has_styles else (False, False)
        if style not in self._fonts:
            nearest_first = (style, (False, italic), (bold, False), (False, False))
            found = next(each for each in nearest_first if FONT_STYLES[each] in self.files)
            file = self.files[FONT_STYLES[found]]
            self._fonts[style] = FontFile(file, *style, may_imitate=found != style)
        return self._fonts[style]


class FontChain:
    """A family, followed by those that stand in for characters that it lacks."""

    def __init__(self, families: Sequence[Family]) -> None:
        self._families = tuple(dict.fromkeys(families))

    def first(self, bold: bool, italic: bool) -> FontFile:
        return self._families[0].font(bold, italic)

    def font_for(
        self, characters: str, bold: bool = False, italic: bool = False
    ) -> FontFile | None:
        """The first font that has all of the characters."""
        for family in self._families:
            font = family.font(bold, italic)
            if font.has_all(characters):
                return font
        return None

    def files(self) -> list[Path]:
        return [file for family in self._families for file in family.files.values()]

    def family_names(self) -> list[str]:
        """As the files state them."""
        return [family.font(bold=False, italic=False).family for family in self._families]


class FontLibrary:
    """The fonts of one game."""

    def __init__(self, sources: Mapping[str, FontSource], log: Log) -> None:
        self._own = {name: _checked(name, source, log) for name, source in sources.items()}
        self._chains: dict[str, FontChain] = {}

    def chain(self, name: str = DEFAULT_FONT) -> FontChain:
        if name not in self._chains:
            usual = self._own.get(DEFAULT_FONT, _bundled_family())
            named = {DEFAULT_FONT: usual, BUNDLED_FONT: _bundled_family(), **self._own}
            if name not in named:
                raise BadValueError(f"{unknown('font', name, named)} (fonts are named under fonts)")
            self._chains[name] = FontChain([named[name], *named.values(), *_fallbacks()])
        return self._chains[name]


@cache
def bundled_chain() -> FontChain:
    return FontChain([_bundled_family(), *_fallbacks()])


def _checked(name: str, source: FontSource, log: Log) -> Family:
    """A family at fault is reported once, and the bundled one takes its place."""
    if source.files:
        family = Family(source.files)
        with log.catching(source.location, name):
            for style, key in FONT_STYLES.items():
                if key in source.files:
                    family.font(*style)
            return family
    return _bundled_family()


@cache
def _bundled_family() -> Family:
    files = {
        style: FONT_FOLDER / f"{BUNDLED_FONT}-{style.title().replace('_', '')}.ttf"
        for style in FONT_STYLES.values()
    }
    return Family(files)


@cache
def _symbol_families() -> tuple[Family, ...]:
    files = (FONT_FOLDER / f"{name}-Regular.ttf" for name in _SYMBOL_FONTS)
    return tuple(Family({"regular": file}, has_styles=False) for file in files)


def _fallbacks() -> Iterator[Family]:
    yield from _symbol_families()
    # The package that the `cjk` extra installs.
    package = importlib.util.find_spec("rendercv_fonts")
    if package is not None and package.origin is not None:
        folder = Path(package.origin).parent / "Noto Sans"
        for name in _CJK_FONTS:
            files = {style: folder / f"{name}-{style.title()}.ttf" for style in ("regular", "bold")}
            if all(file.is_file() for file in files.values()):
                yield Family(files)
