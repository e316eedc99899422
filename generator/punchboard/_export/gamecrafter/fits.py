"""Which product a component goes on, and at what scale."""

import math
from dataclasses import replace

from punchboard._core.frozen import frozen
from punchboard._core.geometry import Size, Transform
from punchboard._export.gamecrafter.products import PRODUCTS, Line, Product
from punchboard._model.folding import Die
from punchboard._model.game import Component

_SAME_SIZE = 0.25  # Millimetres, which is far less than the shop's cuts drift.
_MOST_SHRUNK = 5 / 6  # This leaves 7 pt text at about 6 pt.
_MOST_ENLARGED = 1.5
_NOT_WORTH_ENLARGING = 1.02
_LEAST_SHARE_COVERED = 0.3
_COST_OF_SHRINKING = 2

# The lines that each kind can go on, and what each adds to a product's distance from it.
_THICK = {Line.CHIPBOARD: 0, Line.DECK: 0.5, Line.MAT: 0.5, Line.FOLDING_BOARD: 0.5}
_HANDICAPS: dict[str, dict[Line, float]] = {
    "card": {Line.DECK: 0, Line.MAT: 0.2, Line.CHIPBOARD: 0.5, Line.FOLDING_BOARD: 0.5},
    "tile": _THICK,
    "token": _THICK,
    "standee": {Line.CHIPBOARD: 0},
    "board": {Line.CHIPBOARD: 0, Line.FOLDING_BOARD: 0, Line.MAT: 0.1, Line.DECK: 0.2},
    "screen": {Line.MAT: 0},
}


@frozen
class Fit:
    """A component's face in the middle of a product."""

    component: Component
    product: Product
    scale: float = 1

    @property
    def is_turned(self) -> bool:
        cut, made = self.component.cut, self.product.size
        if cut.is_hex and self.product.shape == "hex-flat":
            return cut.shape == "hex-pointy"
        return (cut.size.width - cut.size.height) * (made.width - made.height) < 0

    @property
    def product_size(self) -> Size:
        """Lying as the component does."""
        size = self.product.cut.size
        return size.turned() if self.is_turned else size

    @property
    def size(self) -> Size:
        """Of the face, as it is printed."""
        return Size(*(side * self.scale for side in self.component.cut.size))

    @property
    def margins(self) -> Size:
        """Between the face and the product's edge, on each side."""
        return Size(*((made - own) / 2 for own, made in self._sides(self.size)))

    @property
    def is_same_shape(self) -> bool:
        cut = self.component.cut
        return self.product.shape == ("hex-flat" if cut.is_hex else cut.shape)

    @property
    def is_exact(self) -> bool:
        size = self.component.cut.size
        if not self.is_same_shape or self.scale != 1:
            return False
        if self.component.cut.is_hex and abs(min(size) - min(self.product.size)) <= _SAME_SIZE:
            return True
        return all(abs(made - own) <= _SAME_SIZE for own, made in self._sides(size))

    @property
    def fullest_scale(self) -> float:
        return min(made / own for own, made in self._sides(self.component.cut.size))

    @property
    def distance(self) -> float:
        """How unlike the two sizes are, with 0 for the same."""
        return sum(abs(math.log(made / own)) for own, made in self._sides(self.size))

    def placing(self, is_back: bool = False) -> Transform:
        """From a face to its image.

        The shop flips a piece from left to right. A back is therefore turned the other way from
        its front, so that their tops still meet.
        """
        degrees = (-90 if is_back else 90) if self.is_turned else 0
        width, height = self.product.image_size
        placed = Transform.placing(self.size, degrees, (width / 2, height / 2))
        return Transform.scale(self.scale).then(placed)

    def _sides(self, size: Size) -> list[tuple[float, float]]:
        return list(zip(size, self.product_size, strict=True))


def nearest_fit(component: Component) -> Fit | None:
    """At true scale, whether or not it could be used. No product is near a tuck box."""
    return next(iter(_candidates(component)), None)


def best_fit(component: Component, scale: float | None = None) -> Fit | None:
    """The nearest product that suits, at `scale` if one is given."""
    candidates = _candidates(component)
    if scale is None and candidates and candidates[0].is_exact:
        return candidates[0]
    scaled = (Fit(component, each.product, scale or _scale_for(each)) for each in candidates)
    suitable = [fit for fit in scaled if _holds(fit) and (scale or _is_reasonable(fit))]
    if scale is not None:
        suitable.sort(key=_remoteness)
    elif component.kind == "board":
        suitable.sort(key=_cost_to_a_board)
    whole = (fit for fit in suitable if fit.product.has_back or not component.back)
    return next(whole, next(iter(suitable), None))


def _candidates(component: Component) -> list[Fit]:
    """The nearest comes first."""
    lines = _handicaps(component)
    fits = [Fit(component, product) for product in PRODUCTS if product.line in lines]
    return sorted((fit for fit in fits if fit.is_same_shape or _is_die(fit)), key=_remoteness)


def _handicaps(component: Component) -> dict[Line, float]:
    if isinstance(component.folding, Die):
        return {Line.STICKER if component.folding.form == "stickers" else Line.DIE: 0}
    return _HANDICAPS.get(component.kind, {})


def _remoteness(fit: Fit) -> tuple[bool, float]:
    return (not fit.is_exact, fit.distance + _handicaps(fit.component)[fit.product.line])


def _cost_to_a_board(fit: Fit) -> float:
    """Shrinking does more harm than a border."""
    _, distance = _remoteness(replace(fit, scale=1))
    return distance + _COST_OF_SHRINKING * abs(math.log(fit.scale))


def _scale_for(fit: Fit) -> float:
    fullest, component = fit.fullest_scale, fit.component
    if component.cut.shape != "rect" or _is_die(fit) or not _holds(fit):
        return fullest
    # A board stays in proportion to what lies on it.
    if component.kind == "board" or fullest > _MOST_ENLARGED:
        return 1
    # A tile's art must reach its edges, to meet that of the next.
    return fullest if component.kind == "tile" or fullest > _NOT_WORTH_ENLARGING else 1


def _holds(fit: Fit) -> bool:
    """Only a rectangle can be given a border."""
    widest_margin = math.inf if fit.product.shape == "rect" else _SAME_SIZE
    return all(-_SAME_SIZE / 2 <= margin <= widest_margin for margin in fit.margins)


def _is_reasonable(fit: Fit) -> bool:
    if _is_die(fit):
        return True  # There is one size, and a die shows no small print.
    share_covered = math.prod(fit.size) / math.prod(fit.product_size)
    return _MOST_SHRUNK <= fit.scale <= _MOST_ENLARGED and share_covered >= _LEAST_SHARE_COVERED


def _is_die(fit: Fit) -> bool:
    return isinstance(fit.component.folding, Die)
