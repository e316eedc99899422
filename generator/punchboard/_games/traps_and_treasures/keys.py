"""What this game adds to the layout format, and the home that a layout need not write."""

from dataclasses import replace

from punchboard._core.diagnostics import input_error
from punchboard._core.grid import Cell
from punchboard._core.late_imports import imported_late
from punchboard._games.traps_and_treasures.maps import rings_shown
from punchboard._games.traps_and_treasures.table import HOME, TILES, home_doors, read_table
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import Game
from punchboard._model.layout import Layout, LayoutKeys, Tile
from punchboard._model.setup import Symbol

OPTIONS = ("diamond_rings", "no_rotation", "matching_edges", "rings_round_up")


def layout_keys(_game: Game) -> LayoutKeys:
    return LayoutKeys(
        settings={"gold": values.whole_number(), "target": values.whole_number(1)},
        options=OPTIONS,
        grids=("square",),
        needs_map=False,
        arrange=arrange,
        _spread=imported_late(f"{__package__}.spread", "spread"),
    )


def arrange(layout: Layout) -> Layout:
    """Give home its doors, and lay it if nothing is laid."""
    if HOME not in layout.legend:
        message = f"these rules need the symbol {HOME} in the legend, as {HOME}: {TILES}"
        raise input_error(layout.setup.ruleset_location, message)
    home = _home_symbol(layout)

    tiles = dict(layout.tiles)
    if not tiles:
        margin = rings_shown(read_table(layout))
        tiles[Cell(margin, margin)] = Tile(home, 0, layout.location)
    for cell, tile in tiles.items():
        if tile.symbol.piece.component != TILES:
            message = f"{tile.symbol.name} at {cell} is not one of the {TILES}; lay only those"
            raise input_error(tile.location, message)
        if tile.symbol.name == HOME:
            tiles[cell] = replace(tile, symbol=home)
    legend = {**layout.legend, HOME: home}
    # Else a rule would take each tile that the layout pins for an H, which can be any tile.
    return replace(layout, tiles=tiles, legend=legend, setup=replace(layout.setup, legend=legend))


def _home_symbol(layout: Layout) -> Symbol:
    """It has the doors of `home_open`, unless the layout's own legend gives it others."""
    game, home = layout.game, layout.legend[HOME]
    usual = layout.setup.legend.get(HOME)
    if home is not usual and home.fields is not None and "open" in home.fields.values:
        doors = home.fields
    else:
        doors = Fields(
            {"open": " ".join(home_doors(game))}, game.constants.location_of("home_open")
        )
    if usual is not None and not home.icon:
        # Whichever tile is pinned, it lies face down and so looks like home.
        home = replace(usual, piece=home.piece)
    return replace(home, fields=doors)
