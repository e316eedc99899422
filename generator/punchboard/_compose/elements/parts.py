"""Elements made ready for one item: repeats, conditions and templates worked out."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from punchboard._compose import allowance, templates
from punchboard._compose.blame import Blame, Origin
from punchboard._compose.elements.surface import Surface
from punchboard._compose.gallery import Viewing
from punchboard._compose.studio import Studio
from punchboard._compose.templates import Scope
from punchboard._core.diagnostics import BadValueError, InputError, OverLimitError
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Transform
from punchboard._core.shapes import Cut
from punchboard._model.drawing import Group, Node
from punchboard._model.elements import Element, Face, Repeat, Template
from punchboard._model.game import Component, Item
from punchboard._model.settings import SETTINGS

Settings = Mapping[str, Any]
Painter = Callable[["Part"], list[Node]]

_DEEPEST = 40


@frozen(slots=True)
class Job:
    """One face of one item."""

    studio: Studio
    component: Component
    item: Item
    painters: Mapping[str, Painter]


class Context(NamedTuple):
    """Where elements are painted, and the names that their templates see there."""

    job: Job
    surface: Surface
    scope: Scope
    blame: Blame
    faces_in_use: tuple[str, ...] = ()
    depth: int = 0

    def draw(self, elements: Face) -> list[Node]:
        return [node for part in self.parts(elements) for node in part.paint()]

    def parts(self, elements: Face) -> Iterator["Part"]:
        """A fault ends its element's repeats, and the next element is still tried."""
        for element in elements:
            try:
                for context in self._repeats(element.repeat) if element.repeat else [self]:
                    if part := context._part(element):
                        yield part
            except (BadValueError, InputError) as error:
                self.blame.log.record(error, element.location)

    def naming(self, name: str, value: object, origin: Origin) -> "Context":
        scope = {**self.scope, name: value}
        return self._replace(scope=scope, blame=self.blame.deriving(name, origin))

    def within(self, cut: Cut, safe: float = 0) -> "Context":
        """A smaller surface with its own origin. The caller moves what is drawn into place."""
        scope = self.scope
        if "box" not in self.job.item.fields.values:
            scope = {**scope, "box": cut.size._asdict()}
        return self._replace(surface=Surface(cut, safe=safe, scale=self.surface.scale), scope=scope)

    def holds(self, key: str, condition: Template | None) -> bool:
        if condition is None:
            return True
        with self.blame.of(key, condition):
            return bool(templates.evaluate(str(condition.source), self.scope))

    def _repeats(self, repeat: Repeat) -> Iterator["Context"]:
        name, values = repeat.name, repeat.values
        with self.blame.of("for", values):
            entries = templates.evaluate(str(values.source), self.scope)
            if entries == "":
                entries = []
            if isinstance(entries, Mapping):
                raise BadValueError("this is a mapping; add .keys(), .values() or .items()")
            if not isinstance(entries, list):
                raise BadValueError("this is not a list; use range(n), or field.split(',')")
        blame = self.blame.deriving(name, values)
        for index, entry in enumerate(entries):
            loop = {"index": index + 1, "index0": index, "length": len(entries)}
            loop |= {"first": index == 0, "last": index == len(entries) - 1}
            yield self._replace(scope={**self.scope, name: entry, "loop": loop}, blame=blame)

    def _part(self, element: Element) -> "Part | None":
        try:
            allowance.spend_on_element(element.bulk)
            if self.depth > _DEEPEST:
                raise OverLimitError(f"elements are nested over {_DEEPEST} deep")
        except BadValueError as error:
            raise self.blame.fault(element.kind, element.location, error) from None
        context = self
        for name, template in element.variables.items():
            with context.blame.of(name, template):
                value = templates.fill(template.source, context.scope)
            context = context.naming(name, value, template)
        if element.condition and not context.holds("if", element.condition):
            return None
        if element.kind == "require":
            context._require(element)
            return None
        return Part(element, context._settings(element), context)

    def _require(self, element: Element) -> None:
        """It paints nothing, so it is no part, and takes no room in a row."""
        requirement = element.settings["require"]
        assert isinstance(requirement, Template)
        if not self.holds("require", requirement):
            message = self._settings(element).get("message")
            with self.blame.of("require", requirement):
                raise BadValueError(message or f"this does not hold: {requirement.source}")

    def _settings(self, element: Element) -> Settings:
        if not element.templates:
            return element.settings
        settings = dict(element.settings)
        for key, template in element.templates.items():
            try:
                raw = templates.fill_raw(template.source, self.scope, as_text=key == "text")
                settings[key] = SETTINGS[key].parse(raw, self.job.studio.game.colors)
            except BadValueError as error:
                raise self.blame.fault(key, template, error) from None
        return settings


@frozen(slots=True)
class Part:
    """An element that is to be painted, with a typed value for each of its settings."""

    element: Element
    settings: Settings
    context: Context

    @property
    def value(self) -> Any:
        return self.settings[self.element.kind]

    @property
    def fixed_settings(self) -> Settings:
        """Without those that are still to be worked out for each space, cell or edge."""
        settings = self.settings.items()
        return {key: value for key, value in settings if not isinstance(value, Template)}

    @property
    def surface(self) -> Surface:
        return self.context.surface

    @property
    def studio(self) -> Studio:
        return self.context.job.studio

    @property
    def inside(self) -> Context:
        """The context of its children."""
        return self.context._replace(depth=self.context.depth + 1)

    @property
    def viewing(self) -> Viewing:
        return Viewing(self.surface.scale, self.warn)

    def origin(self, key: str = "") -> Origin:
        """Of a setting, or else of the main value."""
        given = self.element.settings.get(key or self.element.kind)
        return given if isinstance(given, Template) else self.element.location

    def warn(self, message: str) -> None:
        self.context.blame.warn(self.element.kind, self.origin(), message)

    def content_box(self) -> Box:
        return self.upright(self.surface.content_box, self.settings.get("box", "safe"))

    def upright(self, find: Callable[[Box | str], Box], value: Box | str) -> Box:
        """The box before `rotate`. A named box is still the one filled after a quarter turn."""
        box = find(value)
        is_on_its_side = isinstance(value, str) and self.settings.get("rotate", 0) % 180 == 90
        return Box.around(box.centre, box.size.turned()) if is_on_its_side else box

    def turned(self, nodes: list[Node], box: Box) -> list[Node]:
        degrees = self.settings.get("rotate", 0)
        return [Group(tuple(nodes), Transform.turn(degrees, box.centre))] if degrees else nodes

    def paint(self) -> list[Node]:
        """Nothing, if it is at fault."""
        try:
            return _faded(self.context.job.painters[self.element.kind](self), self.settings)
        except (BadValueError, InputError) as error:
            self.report(error)
            return []

    def report(self, error: BadValueError | InputError) -> None:
        blame = self.context.blame
        if isinstance(error, BadValueError):
            error = blame.fault(self.element.kind, self.origin(), error)
        blame.log.record(error, self.element.location)


def _faded(nodes: list[Node], settings: Settings) -> list[Node]:
    opacity = settings.get("opacity", 1)
    if opacity == 1:
        return nodes
    return [Group(tuple(nodes), opacity=opacity)] if opacity and nodes else []


def moved_to(box: Box, nodes: list[Node]) -> Group:
    """What was drawn `within` a box, in its place."""
    return Group(tuple(nodes), Transform.shift(box.x, box.y))
