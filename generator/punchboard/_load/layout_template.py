"""A layout file with `?` in its map or its markers."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Log
from punchboard._load.layout import read_draft, read_given_players, read_its_game
from punchboard._load.legend import TO_FILL
from punchboard._load.yaml_tree import Node, Sequence, Table, raw_value
from punchboard._model.game import Game
from punchboard._model.layout import Layout, LayoutKeys
from punchboard._model.layout_template import LayoutTemplate
from punchboard._model.setup import NO_PIECE, Symbol

_HOLE = Symbol(TO_FILL, NO_PIECE, "to be filled")
_MADE_ANEW = ("game", "players", "map", "markers", "seed", "difficulty", "measured")
# In a list, YAML reads a bare ? as a mapping with a blank key.
_WAYS_TO_ASK = (TO_FILL, {"": ""})


def read_template(
    root: Node, path: Path, keys_for: Callable[[Game], LayoutKeys], players: int | None, log: Log
) -> LayoutTemplate:
    game, _ = read_its_game(root, path, log)
    return read_template_of(game, root, path, keys_for(game), players, log)


def read_template_of(
    game: Game, root: Node, path: Path, keys: LayoutKeys, players: int | None, log: Log
) -> LayoutTemplate:
    """It is read as a layout in which `?` is one more symbol, so its errors are a layout's."""
    setup = game.setup
    if setup is None or not isinstance(root, Table):
        raise BadValueError("a layout must be a mapping, written as key: value")
    players = read_given_players(root, game, players, log)
    given, loose = _without_loose_markers(root)
    with_holes = replace(game, setup=replace(setup, legend={**setup.legend, TO_FILL: _HOLE}))
    unarranged = replace(keys, arrange=lambda layout: layout)
    layout = read_draft(given, path, with_holes, unarranged, None, log)
    _refuse_stray_holes(layout, log)

    holes = tuple(cell for cell, tile in layout.tiles.items() if tile.symbol == _HOLE)
    if not holes and not loose:
        log.error(layout.location_of("map"), "there is no ? to fill; check judges a whole layout")
    log.raise_if_failed()
    layout = replace(
        layout,
        game=game,
        setup=setup,
        legend={name: symbol for name, symbol in layout.legend.items() if symbol != _HOLE},
        tiles={cell: tile for cell, tile in layout.tiles.items() if tile.symbol != _HOLE},
        markers={name: layout.marked(name) for name in _marker_nodes(root)},
    )
    kept = (key for key in root.entries if key not in _MADE_ANEW or key in keys.settings)
    other_keys = {key: raw_value(root.entries[key]) or None for key in kept}
    return LayoutTemplate(layout, holes, loose, players, {**other_keys, "name": layout.name})


def _marker_nodes(root: Table) -> dict[str, Node]:
    markers = root.entries.get("markers")
    return markers.entries if isinstance(markers, Table) else {}


def _without_loose_markers(root: Table) -> tuple[Table, dict[str, int]]:
    """The file with only the markers that it places, and how many of each it leaves open."""
    placed: dict[str, Node] = {}
    loose: dict[str, int] = {}
    for name, node in _marker_nodes(root).items():
        entries = node.entries if isinstance(node, Sequence) else [node]
        cells = [entry for entry in entries if raw_value(entry) not in _WAYS_TO_ASK]
        if len(cells) < len(entries):
            placed[name], loose[name] = Sequence(cells, node.location), len(entries) - len(cells)
    markers = root.entries.get("markers")
    if not isinstance(markers, Table):
        return root, loose
    markers = replace(markers, entries={**markers.entries, **placed})
    return replace(root, entries={**root.entries, "markers": markers}), loose


def _refuse_stray_holes(layout: Layout, log: Log) -> None:
    for cell, tile in layout.tiles.items():
        if tile.symbol == _HOLE and tile.rotation:
            log.error(tile.location, f"the ? at {cell} cannot be turned; its turn is chosen too")
    for key, tiles in layout.other_maps.items():
        for tile in [tile for tile in tiles.values() if tile.symbol == _HOLE]:
            log.error(tile.location, f"only map can be filled; write {key} in full, or remove it")
