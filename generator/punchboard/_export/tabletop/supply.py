"""What is not laid out: gathered into decks and bags, and spread in rows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from punchboard._core.geometry import Box, Point, Transform
from punchboard._core.words import item_name
from punchboard._export.tabletop.cards import deck, has_one_back
from punchboard._export.tabletop.stock import Lot
from punchboard._export.tabletop.things import Placed, Thing, bag
from punchboard._model.game import Component

_MOST_LOOSE = 5  # Copies of one item.
_MOST_PILES = 30  # Of one component.
_GAP = 8.0
_ROUND_THE_MAP = 40.0
_TABLE_PROPORTIONS = 1.6
_FULL = 0.75  # The share of a row that its piles usually cover.


def piles(lots: Sequence[Lot], taken: Mapping[Lot, int]) -> Iterator[list[Thing]]:
    """Those of each component, less the copies that are `taken`."""
    for _, alike in groupby(lots, lambda lot: lot.component.name):
        left = {lot: lot.design.copies - taken.get(lot, 0) for lot in alike}
        if any(left.values()):
            component = next(iter(left)).component
            yield _piles_of(component, {lot: copies for lot, copies in left.items() if copies})


def _piles_of(component: Component, left: Mapping[Lot, int]) -> list[Thing]:
    every_copy = tuple(lot.thing for lot, copies in left.items() for _ in range(copies))
    pieces = [lot.design.pieces[0] for lot in left]
    # One back for different fronts means that they are drawn unseen.
    are_hidden = pieces[0].back is not None and len(left) > 1 and has_one_back(pieces)
    if component.kind == "card":
        pile = deck(component.name, every_copy) if len(every_copy) > 1 else every_copy[0]
        return [replace(pile, is_face_down=are_hidden)]

    apart: list[Thing] = []
    for lot, copies in left.items():
        name, things = item_name(component.name, lot.name), (lot.thing,) * copies
        apart += things if copies <= _MOST_LOOSE else [bag(name, lot.color, things)]
    if len(apart) > _MOST_PILES or (are_hidden and component.kind in ("tile", "token")):
        return [bag(component.name, next(iter(left)).color, every_copy)]
    return apart


def around(laid: Sequence[Placed], groups: Sequence[Sequence[Thing]]) -> list[Placed]:
    """The map, if there is one, with the supply in front of it, all about the table's middle."""
    placed = list(laid)
    if groups:
        the_map = _bounds(laid) if laid else Box(0, 0, 0, 0)
        rows = _in_rows(groups, the_map)
        supply = _bounds(rows)
        across = the_map.centre[0] - supply.centre[0]
        placed += _moved(rows, (across, the_map.bottom + _ROUND_THE_MAP - supply.y))
    x, y = _bounds(placed).centre
    return _moved(placed, (-x, -y))


def _in_rows(groups: Sequence[Sequence[Thing]], the_map: Box) -> list[Placed]:
    """The shallowest come first, nearest the map. A component's piles stay together."""
    by_depth = sorted(groups, key=lambda group: max(each.footprint.height for each in group))
    things = [thing for group in by_depth for thing in group]
    area = sum((each.footprint.width + _GAP) * (each.footprint.height + _GAP) for each in things)
    # The width at which the rows and the map together have a table's proportions.
    half = _TABLE_PROPORTIONS * the_map.height / 2
    row_width = max(the_map.width, half + math.sqrt(half**2 + _TABLE_PROPORTIONS * area / _FULL))
    placed = []
    x = top = bottom = 0.0
    for thing in things:
        width, height = thing.footprint
        if x and x + width > row_width:
            x, top = 0, bottom + _GAP
        placed.append(Placed(thing, (x + width / 2, top + height / 2)))
        x, bottom = x + width + _GAP, max(bottom, top + height)
    return placed


def _bounds(placed: Sequence[Placed]) -> Box:
    return Box.enclosing(
        Transform.placing(thing.footprint, rotation, centre).apply(corner)
        for thing, centre, rotation, _ in placed
        for corner in Box(0, 0, *thing.footprint).corners
    )


def _moved(placed: Sequence[Placed], by: Point) -> list[Placed]:
    shift = Transform.shift(*by)
    return [each._replace(centre=shift.apply(each.centre)) for each in placed]
