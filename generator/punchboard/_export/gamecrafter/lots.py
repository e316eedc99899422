"""Each component's part of the order. Boards keep in step with the tiles that they meet."""

from collections.abc import Sequence

from punchboard._core.frozen import frozen
from punchboard._core.geometry import Size, outline_bounds
from punchboard._core.shapes import Cut
from punchboard._export.gamecrafter.fits import Fit, best_fit
from punchboard._model.drawing import Group, Shape
from punchboard._model.extents import leaves
from punchboard._model.game import Component, Game
from punchboard._model.piece import Design, designs_by_component

_FEWEST_SPACES = 4
# A space may be a little larger than its tile.
_SPACE_PER_TILE = (0.99, 1.1)


@frozen
class Lot:
    component: Component
    designs: Sequence[Design]
    fit: Fit | None  # None if no product suits.
    meets: Fit | None = None  # The tiles whose scale a board needs.


def plan_lots(game: Game, designs: Sequence[Design]) -> list[Lot]:
    """A component's product does not depend on which others are exported."""
    by_component = designs_by_component(designs)
    tiles = tile_fits(game)
    return [_lot(game.components[name], own, tiles) for name, own in by_component.items()]


def tile_fits(game: Game) -> list[Fit]:
    tiles = (each for each in game.components.values() if each.kind == "tile" and each.copies)
    return [fit for fit in map(best_fit, tiles) if fit is not None]


def _lot(component: Component, designs: Sequence[Design], tiles: Sequence[Fit]) -> Lot:
    own_fit = best_fit(component)
    met = next((each for each in tiles if _meets(component, designs, each.component.cut)), None)
    if met is None:
        return Lot(component, designs, own_fit)
    return Lot(component, designs, best_fit(component, met.scale) or own_fit, met)


def _meets(component: Component, designs: Sequence[Design], tile: Cut) -> bool:
    """Whether this is a board that lies beside such tiles, or under them."""
    if component.kind != "board":
        return False
    faces = (face for design in designs for face in design.faces)
    return component.cut == tile or any(_has_spaces(face, tile.size) for face in faces)


def _has_spaces(face: Group, tile: Size) -> bool:
    least, most = _SPACE_PER_TILE
    places = set()
    for leaf, transform in leaves(face):
        if isinstance(leaf, Shape) and leaf.outline:
            box = transform.bounds(outline_bounds(leaf.outline))
            sides = zip(sorted(box.size), sorted(tile), strict=True)
            if all(least <= space / own <= most for space, own in sides):
                places.add(tuple(map(round, box.centre)))
    return len(places) >= _FEWEST_SPACES
