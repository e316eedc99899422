"""The icons and pictures of one game, each read once."""

from collections.abc import Mapping
from pathlib import Path

from punchboard._assets.art import Art, built_in_icon, built_in_icons, read_art
from punchboard._core.colors import Color
from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.geometry import Box, Transform, fitted
from punchboard._core.words import unknown
from punchboard._model.drawing import Group
from punchboard._model.game import IconSource


class Gallery:
    def __init__(self, own_icons: Mapping[str, IconSource]) -> None:
        self.uses_built_in_icons = False
        self._own_icons = own_icons
        self._art: dict[Path | str, Art] = {}
        self._tinted: dict[tuple[str, Color], Art] = {}
        self._complaints: dict[str, str] = {}

    def has_icon(self, name: str) -> bool:
        return name in self._own_icons or name in built_in_icons()

    def unknown_icon(self, name: str) -> str:
        """The complaint about a name that is no icon."""
        if name not in self._complaints:
            self._complaints[name] = unknown("icon", name, [*self._own_icons, *built_in_icons()])
        return self._complaints[name]

    def icon(self, name: str, box: Box, color: Color | None) -> Group:
        """The icon centred in `box`. Without a colour it keeps its own."""
        art = self._icon_art(name)
        if color is not None:
            if (name, color) not in self._tinted:
                self._tinted[name, color] = art.tinted(color)
            art = self._tinted[name, color]
        return _placed(art, box, "contain")

    def inline_icon(self, name: str, box: Box, text_color: Color) -> Group:
        """A black icon takes the colour of the text around it; any other keeps its own."""
        return self.icon(name, box, text_color if self._icon_art(name).is_plain_black() else None)

    def needs_its_colors(self, name: str) -> bool:
        return self._icon_art(name).needs_its_colors

    def picture(self, path: Path, box: Box, fit: str) -> Group:
        return _placed(self._read(path.resolve()), box, fit)

    def _icon_art(self, name: str) -> Art:
        own = self._own_icons.get(name)
        if own is None:
            return self._read(name)
        try:
            return self._read(own.source)
        except BadValueError as error:
            raise input_error(own.location, f"{name}: {error}") from None

    def _read(self, source: Path | str) -> Art:
        if source in self._art:
            return self._art[source]
        if isinstance(source, Path):
            self._art[source] = read_art(source)
        elif source in built_in_icons():
            self._art[source] = built_in_icon(source)
            self.uses_built_in_icons = True
        else:
            raise BadValueError(self.unknown_icon(source))
        return self._art[source]


def _placed(art: Art, box: Box, fit: str) -> Group:
    if min(box.size) <= 0:
        return Group(())
    return Group((art.group,), Transform.between(art.frame, fitted(art.frame.size, box, fit)))
