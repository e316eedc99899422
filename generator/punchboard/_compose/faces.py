"""One item's face: conditions, repeats and templates worked out, then each element painted."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from punchboard._compose import templates
from punchboard._compose.field_text import template_value
from punchboard._compose.gallery import Gallery
from punchboard._compose.painters import PAINTERS, Settings, Surface, group_transform
from punchboard._compose.templates import BadTemplateError, Scope
from punchboard._core.diagnostics import BadValueError, Location, Log, input_error
from punchboard._core.geometry import IDENTITY
from punchboard._core.words import quoted
from punchboard._model.drawing import Group, Node
from punchboard._model.elements import Element, Face, Template, parse_setting
from punchboard._model.game import Component, Game, Item
from punchboard._model.piece import OUTER_BLEED

_MOST_ELEMENTS = 20_000


class FaceComposer:
    def __init__(
        self, game: Game, component: Component, item: Item, gallery: Gallery, log: Log
    ) -> None:
        self._game = game
        self._component = component
        self._item = item
        self._gallery = gallery
        self._log = log
        self._elements_left = _MOST_ELEMENTS

    def compose(self, face: Face) -> Group:
        width, height = self._component.cut.size
        scope: dict[str, object] = {
            "constants": template_value(self._game.constants.values),
            "piece": {"width": width, "height": height},
        }
        scope |= {name: template_value(raw) for name, raw in self._item.fields.values.items()}
        scope["count"] = scope.get("count") or self._item.count
        return Group(self._nodes(face, scope, is_in_place=True))

    def _nodes(self, elements: Face, scope: Scope, is_in_place: bool) -> tuple[Node, ...]:
        """Inside a group that moves them, elements are no longer in place on the piece."""
        nodes: list[Node] = []
        for element in elements:
            with self._log.catching(element.location):
                for inner_scope in self._repeats(element, scope):
                    nodes += self._paint(element, inner_scope, is_in_place)
        return tuple(nodes)

    def _repeats(self, element: Element, scope: Scope) -> Iterator[Scope]:
        if element.repeat is None:
            yield scope
            return
        with self._blaming("for", element.repeat.values):
            entries = templates.evaluate(str(element.repeat.values.source), scope)
            if entries == "":
                entries = []
            if not isinstance(entries, list):
                raise BadValueError("this is not a list; use range(n), or field.split(',')")
        for index, entry in enumerate(entries):
            loop = {"index": index + 1, "index0": index, "length": len(entries)}
            loop |= {"first": index == 0, "last": index == len(entries) - 1}
            yield {**scope, element.repeat.name: entry, "loop": loop}

    def _paint(self, element: Element, scope: Scope, is_in_place: bool) -> list[Node]:
        self._elements_left -= 1
        if self._elements_left < 0:
            message = f"a face is limited to {_MOST_ELEMENTS:,} elements; repeat fewer times"
            raise input_error(element.location, message)

        for name, template in element.variables.items():
            with self._blaming(name, template):
                scope = {**scope, name: templates.fill(template.source, scope)}
        if element.condition is not None:
            with self._blaming("if", element.condition):
                if not templates.evaluate(str(element.condition.source), scope):
                    return []

        settings = self._settings(element, scope)
        if element.kind == "group":
            transform = group_transform(settings)
            children = self._nodes(element.children, scope, is_in_place and transform == IDENTITY)
            return [Group(children, transform)]
        main_value = element.settings[element.kind]
        origin = main_value if isinstance(main_value, Template) else element.location
        with self._blaming(element.kind, origin):
            surface = self._surface(element.kind, origin, is_in_place)
            return PAINTERS[element.kind](settings, surface)

    def _settings(self, element: Element, scope: Scope) -> Settings:
        settings = dict(element.settings)
        for key, value in element.settings.items():
            if isinstance(value, Template):
                with self._blaming(key, value):
                    raw = templates.fill_raw(value.source, scope, as_text=key == "text")
                    settings[key] = parse_setting(key, raw, self._game.colors)
        return settings

    def _surface(self, key: str, origin: Template | Location, is_in_place: bool) -> Surface:
        folders = (self._game.path.parent, self._item.folder)
        # A path that starts in the table is relative to the table.
        if isinstance(origin, Template) and str(origin.source).startswith("{{"):
            folders = (self._item.folder, self._game.path.parent)
        component = self._component
        return Surface(
            cut=component.cut,
            bleed=component.bleed,
            outer_bleed=OUTER_BLEED if is_in_place and not component.bleed else 0,
            safe=component.safe,
            gallery=self._gallery,
            folders=folders,
            warn=partial(self._warn, key, origin),
        )

    def _warn(self, key: str, origin: Template | Location, message: str) -> None:
        self._log.warn(*self._addressed(key, origin, message))

    @contextmanager
    def _blaming(self, key: str, origin: Template | Location) -> Iterator[None]:
        try:
            yield
        except BadValueError as error:
            if isinstance(error, BadTemplateError) and isinstance(origin, Template):
                origin = origin.location
            raise input_error(*self._addressed(key, origin, str(error))) from None

    def _addressed(
        self, key: str, origin: Template | Location, message: str
    ) -> tuple[Location, str]:
        """A fault that depends on the item is reported at its row, naming the template too."""
        if isinstance(origin, Location):
            return origin, f"{key}: {message}"
        fields = self._item.fields
        used = [name for name in templates.fields_in(origin.source) if name in fields.values]
        where = fields.location_of(used[0]) if used else origin.location
        subject = f"{self._component.name} {quoted(self._item.id)}, {', '.join(used) or key}"
        if origin.location not in (where, fields.location):
            subject += f" (see {origin.location})"
        return where, f"{subject}: {message}"
