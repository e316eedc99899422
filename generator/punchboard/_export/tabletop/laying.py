"""A layout's pieces, out of the stock and onto their cells."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from typing import NamedTuple

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Box, Point, Size, Transform
from punchboard._core.grid import HEX_PITCH, Cell, Grid
from punchboard._core.words import listed
from punchboard._export.order import Order
from punchboard._export.tabletop.dealing import deal
from punchboard._export.tabletop.markers import StandIns, on_one_cell
from punchboard._export.tabletop.shortages import report_shortages
from punchboard._export.tabletop.spots import marker_spots, spread_of
from punchboard._export.tabletop.stock import Lot, Stock
from punchboard._export.tabletop.things import Placed, Thing
from punchboard._model.layout import Layout
from punchboard._model.spread import Spot, Spread

_USUAL_PITCH = 40.0  # For a map that has no pieces of its own.
_BOARDS, _PIECES, _MARKERS = range(3)


@frozen
class Laid:
    pieces: Sequence[Placed] = ()
    taken: Mapping[Lot, int] = field(default_factory=dict)  # Copies.
    notes: Sequence[str] = ()
    credit: str = ""  # For art that the game's own pieces do not use.


class _Filled(NamedTuple):
    spot: Spot
    lot: Lot
    rotation: int


def lay_out(layout: Layout, stock: Stock, order: Order) -> Laid:
    """Logs an error if the stock is short."""
    with order.log.catching(layout.location):
        spread, markers = spread_of(layout), list(marker_spots(layout))
        needed = [*spread.spots, *markers]
        filled = _fill([*needed, *spread.boards], stock, Chance(layout.name))
        if None not in filled[: len(needed)]:
            return _laid(layout, spread, [each for each in filled if each], len(markers), order)
        unfilled = [spot for spot, each in zip(needed, filled, strict=False) if each is None]
        report_shortages(needed, unfilled, order)
    return Laid()


def _fill(spots: Sequence[Spot], stock: Stock, chance: Chance) -> list[_Filled | None]:
    lots = {id(lot.item): lot for lot in stock.lots}
    dealt = deal(spots, (lot.item for lot in stock.lots), chance)
    return [
        None if choice is None else _Filled(spot, lots[id(choice.item)], choice.rotation)
        for spot, choice in zip(spots, dealt, strict=True)
    ]


def _laid(
    layout: Layout, spread: Spread, filled: Sequence[_Filled], marker_count: int, order: Order
) -> Laid:
    pieces, rest = filled[: len(spread.spots)], filled[len(spread.spots) :]
    markers, boards = rest[:marker_count], rest[marker_count:]
    pitch = _pitch(spread, pieces, markers, layout.grid)

    def on_table(centre: Point) -> Point:
        return (centre[0] * pitch.width, centre[1] * pitch.height)

    placed = [
        Placed(
            replace(lot.thing, is_face_down=spot.is_face_down), on_table(spot.centre), turn, level
        )
        for level, layer in ((_BOARDS, boards), (_PIECES, pieces))
        for spot, lot, turn in layer
    ]
    stand_ins = StandIns(layout, pitch)
    for cell, things in _markers_by_cell(layout, markers, stand_ins).items():
        placed += on_one_cell(things, on_table(layout.grid.centre(cell)), pitch, _MARKERS)
    credit = "" if stand_ins.credit in order.credits else stand_ins.credit
    return Laid(placed, Counter(each.lot for each in filled), list(_notes(spread)), credit)


def _markers_by_cell(
    layout: Layout, markers: Sequence[_Filled], stand_ins: StandIns
) -> dict[Cell, list[Thing]]:
    pieces = {(spot.name, spot.cell): lot.thing for spot, lot, _ in markers}
    by_cell: dict[Cell, list[Thing]] = {}
    for name, cells in layout.markers.items():
        stand_in = None if (name, cells[0]) in pieces else stand_ins.token(name)
        for cell in cells:
            by_cell.setdefault(cell, []).append(stand_in or pieces[name, cell])
    return by_cell


def _pitch(
    spread: Spread, pieces: Sequence[_Filled], markers: Sequence[_Filled], grid: Grid
) -> Size:
    """Across and down. Unless it is given, the least at which no pieces overlap."""
    if spread.pitch:
        return Size(spread.pitch, spread.pitch)
    needs = [_pitch_for(lot, rotation, grid) for _, lot, rotation in pieces or markers]
    if not pieces:
        needs.append(Size(_USUAL_PITCH, _USUAL_PITCH))
    return Size(max(each.width for each in needs), max(each.height for each in needs))


def _pitch_for(lot: Lot, rotation: int, grid: Grid) -> Size:
    cut = lot.component.cut
    if cut.shape != "rect" and grid.kind != "square" and not lot.component.folding:
        return Size(min(cut.size), min(cut.size))
    footprint = Box(0, 0, *lot.thing.footprint)
    width, height = Transform.turn(rotation).bounds(footprint).size
    # Anything else lies on a hex grid as bricks do in a wall.
    if grid.kind == "hex-flat":
        return Size(width / HEX_PITCH, height)
    if grid.kind == "hex-pointy":
        return Size(width, height / HEX_PITCH)
    return Size(width, height)


def _notes(spread: Spread) -> Iterator[str]:
    if spread.bare_symbols:
        yield f"Nothing is laid for {listed(spread.bare_symbols)}, which the legend gives no piece."
    if unlike := dict.fromkeys(spot.name for spot in spread.spots if spot.is_unlike):
        yield f"What is laid lacks some fields that the legend gives {listed(unlike)}."
