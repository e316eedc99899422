"""The icons and pictures of one game, each read once."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from punchboard._assets.art import Art, Artwork
from punchboard._assets.art_files import read_art
from punchboard._assets.fonts import FontChain, bundled_chain
from punchboard._assets.icons import (
    DIE_ICONS,
    built_in_icon,
    built_in_names,
    is_built_in,
    shortest_holding,
)
from punchboard._core.colors import Color
from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.geometry import Box, Size, Transform, fitted
from punchboard._core.sources import Place, note_name, note_place
from punchboard._core.units import MM_PER_INCH
from punchboard._core.words import did_you_mean, not_known, quoted, unknown
from punchboard._model.drawing import Group, Picture
from punchboard._model.game import IconSource

_SOFTEST_DPI = 150
_MOST_SUGGESTIONS = 20  # Each is a slow search through thousands of names.


class Viewing(NamedTuple):
    """How art will be seen: the enlargement of its groups, and whom to tell of its faults."""

    scale: float = 1
    warn: Callable[[str], None] = lambda _message: None


_UNSEEN = Viewing()


class Gallery:
    def __init__(self, own_icons: Mapping[str, IconSource], fonts: FontChain | None = None) -> None:
        self.needs_icon_credit = False
        self._own_icons = own_icons
        self._fonts = fonts or bundled_chain()
        self._artworks: dict[Path | str, Artwork | BadValueError] = {}
        self._tinted = cache(Art.tinted)
        self._complaints: dict[str, str] = {}

    def has_icon(self, name: str) -> bool:
        return name in self._own_icons or is_built_in(name)

    def unknown_icon(self, name: str) -> str:
        """The complaint about a name that is no icon."""
        if name not in self._complaints:
            if len(self._complaints) >= _MOST_SUGGESTIONS:
                return f"{not_known('icon', name)}; punchboard icons WORD finds one"
            self._complaints[name] = self._with_suggestion(name)
        return self._complaints[name]

    def _with_suggestion(self, name: str) -> str:
        """`wasp` is likelier to mean `wasp-sting` than to be a slip for `waves`."""
        names = [*self._own_icons, *built_in_names()]
        if longer := shortest_holding(name, names):
            return f"{not_known('icon', name)}; {did_you_mean(longer)}"
        return unknown("icon", name, names)

    def icon(self, name: str, box: Box, color: Color | None, viewing: Viewing) -> Group:
        """The icon centred in `box`. Without a colour it keeps its own."""
        art, placing = _fitted(self._icon(name), name, box, "contain", viewing)
        if color is not None and art.needs_its_colors:
            viewing.warn(
                f"{quoted(name)} has overlapping colours that one color would merge, so it keeps "
                "its own; remove color, or use a one-colour icon"
            )
            color = None
        return self._placed(art, placing, color)

    def inline_icon(
        self, name: str, box: Box, text_color: Color, viewing: Viewing = _UNSEEN
    ) -> Group:
        """A black icon takes the colour of the text around it; any other keeps its own."""
        art, placing = _fitted(self._icon(name), name, box, "contain", viewing)
        return self._placed(art, placing, text_color if art.is_plain_black else None)

    def picture(self, path: Path, box: Box, fit: str, viewing: Viewing) -> Group:
        art, placing = _fitted(self._read(path.resolve()), path.name, box, fit, viewing)
        return self._placed(art, placing, None)

    def _placed(self, art: Art, placing: Transform, tint: Color | None) -> Group:
        if not placing.magnification:
            return Group(())
        if tint is not None:
            art = self._tinted(art, tint)
        return Group((art.group,), placing)

    def _icon(self, name: str) -> Artwork:
        own = self._own_icons.get(name)
        if own is None:
            return self._read(name)
        try:
            return self._read(own.source)
        except BadValueError as error:
            raise input_error(own.location, f"{name}: {error}") from None

    def _read(self, source: Path | str) -> Artwork:
        """A file at fault is not read again for each piece that shows it."""
        if isinstance(source, Path):
            note_place(Place(source))
        elif source not in DIE_ICONS and is_built_in(source):
            note_name("credited icon", source)
            self.needs_icon_credit = True
        artwork = self._artworks.get(source)
        if artwork is None:
            try:
                artwork = self._first_reading(source)
            except BadValueError as error:
                artwork = error
            self._artworks[source] = artwork
        if isinstance(artwork, BadValueError):
            raise BadValueError(str(artwork))
        return artwork

    def _first_reading(self, source: Path | str) -> Artwork:
        if isinstance(source, Path):
            return read_art(source, self._fonts)
        if not is_built_in(source):
            raise BadValueError(self.unknown_icon(source))
        return built_in_icon(source)


def _fitted(
    artwork: Artwork, name: str, box: Box, fit: str, viewing: Viewing
) -> tuple[Art, Transform]:
    placing = Transform.between(artwork.frame, fitted(artwork.frame.size, box, fit))
    art = artwork.printed(placing.greatest_stretch * viewing.scale)
    for fault in art.faults:
        viewing.warn(fault)
    for node in art.group.children[:1]:
        if isinstance(node, Picture):
            printed = Size(*(side * viewing.scale for side in placing.bounds(node.box).size))
            _warn_if_soft(name, node.bitmap.pixels, printed, viewing)
    return art, placing


def _warn_if_soft(name: str, pixels: Size, printed: Size, viewing: Viewing) -> None:
    pitch = max(printed.width / pixels.width, printed.height / pixels.height)
    if pitch and (dpi := round(MM_PER_INCH / pitch)) < _SOFTEST_DPI:
        width, height = (round(side / MM_PER_INCH * 2 * _SOFTEST_DPI) for side in printed)
        viewing.warn(
            f"{quoted(name)} prints at {dpi} dpi, and under {_SOFTEST_DPI} dpi it looks blurred; "
            f"{width} × {height} pixels would give {2 * _SOFTEST_DPI} dpi"
        )
