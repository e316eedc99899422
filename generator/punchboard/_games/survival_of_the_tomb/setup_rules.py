"""The setup rules of the Tomb that the kit's general rules cannot state."""

from collections import Counter
from collections.abc import Iterator

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed, some
from punchboard._games.survival_of_the_tomb.rules import TREMOR_DIE
from punchboard._games.survival_of_the_tomb.stock import copies
from punchboard._games.survival_of_the_tomb.supplies import (
    supply_checks,
    supply_problems,
)
from punchboard._games.survival_of_the_tomb.table import (
    DIRECTIONS,
    RUPTURE_MARKERS,
    Ground,
    Table,
    read_table,
)
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Remark
from punchboard._solve.budget import Budget


def examine(layout: Layout, _budget: Budget) -> Examination:
    table = read_table(layout)
    players = min(layout.player_counts)
    ruptures_due = players * table.rules.opening_ruptures
    # A small map may do without its ruptures, and one with destroyed tiles is past its setup.
    is_full_size = len(layout.tiles) >= sum(table.rules.island)
    is_fresh_deal = is_full_size and not table.cells_of(Ground.DESTROYED)
    few_targets = tuple(_few_targets(table, ruptures_due)) if is_fresh_deal else ()
    checks = [
        ("off-board", "the tiles fit the playing board"),
        ("vacant-start", "the players can put a pawn on every start tile"),
        ("rupture-overlap", "no tile has two ruptures"),
    ]
    if is_fresh_deal:
        checks.append(("few-targets", "there is a start or plain tile for each opening rupture"))
    return Examination(
        problems=(
            *_off_board(layout, table),
            *_vacant_starts(table, players),
            *_overlapping_ruptures(layout),
            *few_targets,
            *_too_many_plain_tiles(layout, table),
            *supply_problems(layout, table.rules),
        ),
        warnings=(
            *_dots_off_board(layout, table),
            *_short_deal(layout, table, ruptures_due),
            *_odd_ruptures(table, players, ruptures_due),
        ),
        checks=(*checks, *supply_checks(table.rules)),
    )


def _off_board(layout: Layout, table: Table) -> Iterator[Remark]:
    if outside := _tiles_off_board(layout, table):
        message = (
            f"the board has {_size(*table.rules.board)}, which leaves out {some(outside)}. "
            "Keep every tile on it, or enlarge the game's board"
        )
        yield Remark("off-board", message, outside)


def _dots_off_board(layout: Layout, table: Table) -> Iterator[Remark]:
    board = table.rules.board
    is_larger = any(
        written > printed for written, printed in zip(layout.extent, board, strict=True)
    )
    if is_larger and not _tiles_off_board(layout, table):
        message = (
            f"the map has {_size(*layout.extent)}, and the board {_size(*board)}, so no treasure "
            "can land on the dots beyond it. Trim them"
        )
        yield Remark("off-board", message)


def _tiles_off_board(layout: Layout, table: Table) -> tuple[Cell, ...]:
    rows, columns = table.rules.board
    return tuple(cell for cell in layout.tiles if cell.row >= rows or cell.column >= columns)


def _vacant_starts(table: Table, players: int) -> Iterator[Remark]:
    if len(table.starts) > players:
        message = (
            f"every start tile needs a pawn, and {counted(players, 'player')} cannot fill "
            f"{len(table.starts)}. Change {len(table.starts) - players} of them to N"
        )
        yield Remark("vacant-start", message, table.starts)


def _overlapping_ruptures(layout: Layout) -> Iterator[Remark]:
    marks = Counter(cell for name in RUPTURE_MARKERS for cell in layout.marked(name))
    if doubled := tuple(cell for cell, count in marks.items() if count > 1):
        message = f"opening ruptures overlap on {listed(doubled)}. Give each its own tile"
        yield Remark("rupture-overlap", message, doubled, key="markers")


def _few_targets(table: Table, ruptures_due: int) -> Iterator[Remark]:
    targets = sorted([*table.starts, *table.plain_tiles])
    if len(targets) < ruptures_due:
        message = (
            f"setup places {counted(ruptures_due, 'rupture')}, each on its own start or plain "
            f"tile, and the island has {len(targets)}. Add {ruptures_due - len(targets)} × N"
        )
        yield Remark("few-targets", message, tuple(targets))


def _too_many_plain_tiles(layout: Layout, table: Table) -> Iterator[Remark]:
    """N stands for several items, so the common inventory holds it only to the component."""
    cells = [cell for cell in table.plain_tiles if layout.tiles[cell].symbol.piece.component]
    if len(cells) > (printed := copies(layout.game, "normal-tiles", "plain")):
        message = (
            f"the layout uses {counted(len(cells), 'plain tile')}, and the game has {printed}. "
            f"Take {len(cells) - printed} off the map, or raise the count in the game"
        )
        yield Remark("inventory", message, tuple(cells))


def _short_deal(layout: Layout, table: Table, ruptures_due: int) -> Iterator[Remark]:
    game, rules = layout.game, table.rules
    deal = {
        "island tiles": (len(layout.tiles), sum(rules.island)),
        "start tiles": (len(table.starts), copies(game, "normal-tiles", "start")),
        "corrupted tiles": (len(table.corrupted), copies(game, "normal-tiles", "corrupted")),
        "opening ruptures": (len(table.ruptures), ruptures_due),
    }
    if short := [f"{used} of {due} {name}" for name, (used, due) in deal.items() if used < due]:
        yield Remark("few-pieces", f"the map has less than the rules deal: {listed(short)}")


def _odd_ruptures(table: Table, players: int, ruptures_due: int) -> Iterator[Remark]:
    """Warnings only: play adds ruptures, and how they are aimed is the kit's own reading."""
    if len(table.ruptures) > ruptures_due:
        message = (
            f"the map has {counted(len(table.ruptures), 'rupture')}, and setup for "
            f"{counted(players, 'player')} places {ruptures_due}. Take some off, or list those of "
            "further players under rupture4 and rupture5"
        )
        yield Remark("extra-ruptures", message, tuple(sorted(table.ruptures)), key="markers")
    elif table.starts:
        aimed_at = {cell for start in table.starts for cell in tremor_targets(table, start)}
        if stray := sorted(table.ruptures - aimed_at):
            message = (
                f"no pawn could aim an opening rupture at {listed(stray)}. Put it at most "
                f"{TREMOR_DIE} tiles from a start tile, in an unbroken row or column"
            )
            yield Remark("rupture-aim", message, tuple(stray), key="markers")


def tremor_targets(table: Table, pawn: Cell) -> Iterator[Cell]:
    for down, across in DIRECTIONS:
        for roll in range(1, TREMOR_DIE + 1):
            cell = Cell(pawn.row + roll * down, pawn.column + roll * across)
            if table.ground.get(cell) not in (Ground.TILE, Ground.RAVINE):
                break
            yield cell


def _size(rows: int, columns: int) -> str:
    return f"{counted(rows, 'row')} and {counted(columns, 'column')}"
