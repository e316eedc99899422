"""What two layouts have in common if they count as the same, as when one mirrors the other."""

from collections.abc import Callable, Hashable, Iterator, Mapping

from punchboard._core.grid import Cell, Grid
from punchboard._model.edges import tile_edges
from punchboard._model.layout import Layout

_Place = tuple[int, int]


def map_likeness(layout: Layout) -> Hashable:
    """Of its symbols alone, so that moving a marker or turning a piece makes no new map."""
    tiles = {**layout.tiles, **layout.left_off}
    labels = {cell: tile.symbol.name for cell, tile in tiles.items()}
    return _least_form(layout.grid, labels, {})


def table_likeness(layout: Layout) -> Hashable:
    """Of everything that is on the table, with markers and edges."""
    labels = {
        cell: " ".join([tile.symbol.name, *sorted(layout.markers_on(cell))])
        for cell, tile in layout.tiles.items()
    }
    edges = {}
    if layout.setup.edges is not None:
        edges = {cell: tile_edges(layout, tile) for cell, tile in layout.tiles.items()}
    return _least_form(layout.grid, labels, edges)


def exact_likeness(layout: Layout) -> Hashable:
    """Of the layout just as it lies."""
    tiles = tuple((cell, tile.symbol.name, tile.rotation) for cell, tile in layout.tiles.items())
    return tiles, tuple((name, frozenset(cells)) for name, cells in layout.markers.items())


def _least_form(
    grid: Grid, labels: Mapping[Cell, str], edges: Mapping[Cell, tuple[str, ...]]
) -> Hashable:
    steps = [grid.to_axial(cell) for cell in grid.neighbours(Cell(0, 0))]
    forms = []
    for move in _symmetries(grid):
        places = {cell: move(grid.to_axial(cell)) for cell in labels}
        left, top = min(places.values(), default=(0, 0))
        turned_steps = [move(step) for step in steps]
        form = [
            (x - left, y - top, labels[cell], *sorted(_sides(turned_steps, edges.get(cell, ()))))
            for cell, (x, y) in places.items()
        ]
        forms.append(tuple(sorted(form)))
    return min(forms)


def _sides(steps: list[_Place], edges: tuple[str, ...]) -> Iterator[tuple[_Place, str]]:
    return zip(steps, edges, strict=False)


def _symmetries(grid: Grid) -> Iterator[Callable[[_Place], _Place]]:
    for turns in range(360 // grid.turn_step):
        for is_mirrored in (False, True):

            def move(place: _Place, turns: int = turns, is_mirrored: bool = is_mirrored) -> _Place:
                x, y = reversed(place) if is_mirrored else place
                for _ in range(turns):
                    x, y = (-y, x) if grid.kind == "square" else (-y, x + y)
                return x, y

            yield move
