"""The general rules, which any game can state in its `setup` section."""

from punchboard._core.diagnostics import Location
from punchboard._core.frozen import frozen
from punchboard._model.selectors import Bounds, Selector


@frozen(kw_only=True)
class Rule:
    """`subject` is the value of the key that names the rule."""

    kind: str
    subject: Selector
    other: Selector = ()  # What it is measured against: `to`, or the second of a pair.
    sources: Selector = ()  # `from`
    through: Selector = ()
    bounds: Bounds = Bounds()
    via: tuple[str, ...] = ()  # The only edges that may be crossed.
    rim: tuple[str, ...] = ()  # The only edges that may face no piece.
    gap: float = 0
    summed: str = ""
    speed: float = 1
    spread: int = 1
    delay: int = 0
    code: str
    means: str = ""
    mend: str = ""
    is_warning: bool = False
    location: Location

    @property
    def selectors(self) -> tuple[Selector, ...]:
        return tuple(
            each for each in (self.subject, self.other, self.sources, self.through) if each
        )
