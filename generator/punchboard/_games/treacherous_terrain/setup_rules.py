"""What a row of tiles must be before it is worth searching."""

from collections import Counter
from collections.abc import Iterator

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.treacherous_terrain.rules import LAVA, PAWNS
from punchboard._games.treacherous_terrain.table import BACK, TILE_SIDE, Face, Table, read_table
from punchboard._games.treacherous_terrain.tiles import deal_of
from punchboard._games.treacherous_terrain.views import back_view, frames, plain_back_view
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Remark
from punchboard._solve.budget import Budget


def examine(layout: Layout, _budget: Budget) -> Examination:
    if problems := tuple(misshapen(layout)):
        views = (plain_back_view(layout),) if BACK in layout.other_maps else ()
        return Examination(problems=problems, views=views)

    table = read_table(layout)
    found = [*_shortages(layout, table), *missing_pieces(layout.game, bool(table.backs))]
    warnings = list(_short_row(layout, table))
    for tile, front in enumerate(table.fronts):
        name = f"tile {tile + 1}"
        cells = tuple(table.cell(tile, corner) for corner in range(len(front)))
        found += misplaced_bonuses(name, front, table.backs[tile] if table.backs else (), cells)
        warnings += missing_bonus(name, front, table.cells_of(tile))
    return Examination(
        problems=tuple(found),
        warnings=tuple(warnings),
        overlay=frames(table),
        views=(back_view(layout, table),) if table.backs else (),
    )


def misplaced_bonuses(
    name: str, front: Face, back: Face, cells: tuple[Cell, ...] = ()
) -> Iterator[Remark]:
    """`cells` are the tile's, in the order of its faces."""
    on_lava = [bool(space.effect) and space.ground == LAVA for space in front]
    if any(on_lava):
        message = f"{name} has a bonus on lava, where nobody can land. Put it on dirt or rock"
        yield Remark("bonus-on-lava", message, _chosen(cells, on_lava))
    on_back = [bool(space.effect) for space in back]
    if any(on_back):
        message = f"{name} has a bonus on side 2, which has none. Make that space plain ground"
        yield Remark("bonus-on-back", message, _chosen(cells, on_back), key=BACK)


def missing_bonus(name: str, front: Face, cells: tuple[Cell, ...] = ()) -> Iterator[Remark]:
    if not any(space.effect for space in front):
        message = f"{name} has no bonus on side 1. The rules give each a heart, an arrow or a die"
        yield Remark("no-bonus", message, cells)


def missing_pieces(game: Game, has_phase_two: bool) -> Iterator[Remark]:
    for name in ("pawns", "treasure") if has_phase_two else ("pawns",):
        component = game.component(name)
        if component.copies < PAWNS:
            message = (
                f"two players need at least {PAWNS} × {name}, and the game has "
                f"{component.copies}. Raise the count in the game"
            )
            yield Remark("inventory", message, location=component.location)


def _chosen(cells: tuple[Cell, ...], flags: list[bool]) -> tuple[Cell, ...]:
    return tuple(sorted(cell for cell, flag in zip(cells, flags, strict=False) if flag))


def misshapen(layout: Layout) -> Iterator[Remark]:
    cells = set(layout.tiles)
    top, left = min(cell.row for cell in cells), min(cell.column for cell in cells)
    tiles = (max(cell.column for cell in cells) - left) // TILE_SIDE + 1
    row = {
        Cell(top + down, left + across)
        for down in range(TILE_SIDE)
        for across in range(TILE_SIDE * tiles)
    }
    if cells != row:
        mend = _fill_and_clear(row - cells, cells - row)
        message = f"a map is two rows of spaces, with two columns for each tile. {mend}"
        yield Remark("shape", message, tuple(sorted(cells ^ row)))
    elif BACK in layout.other_maps and (back := set(layout.other_maps[BACK])) != row:
        mend = _fill_and_clear(row - back, back - row)
        message = f"back needs a space behind each space of the map, and no other. {mend}"
        yield Remark("shape", message, tuple(sorted(back ^ row)), key=BACK)


def _fill_and_clear(missing: set[Cell], extra: set[Cell]) -> str:
    def named(cells: set[Cell]) -> str:
        return listed(sorted(cells)) if len(cells) <= 8 else f"the {len(cells)} marked cells"

    jobs = [f"{verb} {named(each)}" for verb, each in (("Fill", missing), ("Clear", extra)) if each]
    return ". ".join(jobs)


def _shortages(layout: Layout, table: Table) -> Iterator[Remark]:
    component = layout.game.component("tiles")
    used = len(table.fronts)
    if used > component.copies:
        extra = range(component.copies, used)
        yield Remark(
            "inventory",
            f"the row has {counted(used, 'tile')}, and the game has {component.copies}. "
            f"Take {len(extra)} off, or add tiles to the game",
            tuple(cell for tile in extra for cell in table.cells_of(tile)),
        )
        return
    names = [name for name, _ in deal_of(layout)]
    for name, times in Counter(names).items():
        stock = sum(item.count for item in component.items_called(name))
        if times > stock:
            places = [tile for tile, each in enumerate(names) if each == name]
            yield Remark(
                "inventory",
                f"the row uses {times} × {name}, and the game has {stock}. Use another tile",
                tuple(cell for tile in places for cell in table.cells_of(tile)),
            )


def _short_row(layout: Layout, table: Table) -> Iterator[Remark]:
    dealt = layout.game.component("tiles").copies
    if len(table.fronts) < dealt:
        message = f"the row has {counted(len(table.fronts), 'tile')}, and the rules deal {dealt}"
        yield Remark("few-pieces", message, key="tiles" if deal_of(layout) else "map")
