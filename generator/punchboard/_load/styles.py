"""Named styles, and the settings that styles and elements share a way of writing."""

from collections.abc import Iterable, Mapping

from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import quoted, unknown
from punchboard._load.section import Section
from punchboard._load.yaml_tree import is_blank, raw_value
from punchboard._model import keys, values
from punchboard._model.elements import Template
from punchboard._model.keys import Key, Keys
from punchboard._model.paints import Palette
from punchboard._model.settings import SETTINGS, STYLE_SETTINGS
from punchboard._model.values import Raw

STYLE_KEYS: Keys = {
    "style": Key("The styles that this one builds on.", keys.TEXTS),
    **STYLE_SETTINGS,
}

_LONGEST_CHAIN = 50


class Styles:
    def __init__(self, listing: Section, palette: Palette) -> None:
        self._palette = palette
        self._sections = {name: listing.section(name, STYLE_KEYS) for name in listing.nodes}
        self._settings: dict[str, dict[str, object]] = {}
        self._unfinished: list[str] = []
        for name in self._sections:
            self._named(name)

    def settings(self, section: Section, allowed: Iterable[str]) -> dict[str, object]:
        """The section's own settings over those of its styles. Fixed values are checked now."""
        inherited = section.read("style", self._merged, dict[str, object]())
        settings = {key: inherited[key] for key in allowed if key in inherited}
        for key in allowed:
            node = section.nodes.get(key)
            if node is None or is_blank(node) or key not in SETTINGS:
                continue
            raw, location = raw_value(node), section.location_of(key)
            if has_template(raw):
                settings[key] = Template(raw, location)
                continue
            with section.log.catching(location, key):
                settings[key] = SETTINGS[key].parse(raw, self._palette)
        return settings

    def _merged(self, raw: Raw) -> dict[str, object]:
        if has_template(raw):
            raise BadValueError("a style's name cannot be a template; put {{ }} in its values")
        styles = (self._named(name) for name in values.texts(raw))
        return {key: value for style in styles for key, value in style.items()}

    def _named(self, name: str) -> Mapping[str, object]:
        if name not in self._sections:
            raise BadValueError(unknown("style", name, self._sections))
        if name in self._unfinished:
            raise BadValueError(f"the style {quoted(name)} builds on itself")
        if len(self._unfinished) == _LONGEST_CHAIN:
            raise BadValueError(f"styles build on one another over {_LONGEST_CHAIN} deep")
        if name not in self._settings:
            self._unfinished.append(name)
            self._settings[name] = self.settings(self._sections[name], STYLE_SETTINGS)
            self._unfinished.pop()
        return self._settings[name]


def has_template(raw: Raw) -> bool:
    if isinstance(raw, str):
        return "{{" in raw or "{%" in raw
    return any(map(has_template, raw if isinstance(raw, tuple) else raw.values()))
