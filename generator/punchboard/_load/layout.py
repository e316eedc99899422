"""A layout file."""

from collections.abc import Callable, Collection
from pathlib import Path

from punchboard._core.diagnostics import BadValueError, Location, Log
from punchboard._core.files import is_file, refuse_address
from punchboard._core.grid import Cell, Grid
from punchboard._core.words import listed, nearest, quoted, unknown
from punchboard._load.game_cache import read_game_to_judge
from punchboard._load.legend import GRID_KEY, LEGEND_KEY, read_legend
from punchboard._load.lookup import GAME_FILE, bundled_games, find_game
from punchboard._load.map_text import map_extent, parse_cell, read_map
from punchboard._load.section import FORMAT_KEY, Section
from punchboard._load.yaml_tree import Node, Sequence, Table, is_blank, raw_value, read_yaml
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.keys import BLANK, FLAG, NUMBER, TEXT, TEXTS, Key, Keys, either, named
from punchboard._model.layout import Layout, LayoutKeys
from punchboard._model.selectors import ALL, WALKABLE, names_in
from punchboard._model.setup import Setup

_LIKE_A_TYPO = 0.7

LAYOUT_KEYS: Keys = {
    "format": FORMAT_KEY,
    "game": Key("A bundled name, or a path from this file.", TEXT),
    "name": Key("The layout's name.", TEXT),
    "description": Key("One line about the layout.", TEXT),
    "players": Key("How many play.", NUMBER),
    "seed": Key("The seed that it was generated from.", NUMBER),
    "difficulty": Key("What its scenario card calls it: easy, normal or hard.", TEXT),
    "measured": Key("The quantity that its difficulty rests on, as {slack: 2}.", named(NUMBER)),
    "grid": GRID_KEY,
    "map": Key("Rows of symbols, with spaces between them and . for no piece.", TEXTS),
    "markers": Key("The cells that each marker is on.", named(either(TEXTS, BLANK))),
    "options": Key("Switches for disputed rules.", named(FLAG)),
    "legend": LEGEND_KEY,
}


def read_layout(
    root: Node,
    path: Path,
    keys_for: Callable[[Game], LayoutKeys],
    players: int | None,
    log: Log,
) -> Layout:
    """The layout, for `players` if that is given. Raises with every error found."""
    game, setup = read_its_game(root, path, log)
    extra = keys_for(game)
    top = _top_section(root, extra, log)
    return _layout_from(top, path, game, setup, extra, _read_players(top, game, players))


def read_whole_layout(
    path: Path, game: Game, extra: LayoutKeys, log: Log, is_as_played: bool = False
) -> Layout:
    """With `game`'s legend, and the pieces for every number of players unless `is_as_played`.

    Its own `game` is not read, so that a copy of a bundled game can draw the bundled layouts.
    """
    if game.setup is None:
        raise BadValueError("the game has no setup section, whose legend says what a map shows")
    top = _top_section(read_yaml(path, log), extra, log)
    players = _read_players(top, game, None)
    return _layout_from(top, path, game, game.setup, extra, players if is_as_played else None)


def read_draft(
    root: Node, path: Path, game: Game, extra: LayoutKeys, players: int | None, log: Log
) -> Layout:
    """A layout of `game` that is not yet a file. Without `players`, it is whole."""
    assert game.setup is not None
    return _layout_from(_top_section(root, extra, log), path, game, game.setup, extra, players)


def read_bare_layout(
    game: Game, setup: Setup, extra: LayoutKeys, players: int | None, log: Log
) -> Layout:
    """The game with nothing on the table."""
    _require_grid(setup.grid, setup, extra, log)
    bare = Layout.bare(
        game, setup, _players_option(game, players, Location(game.location.file), log)
    )
    log.raise_if_failed()
    return bare


def _require_grid(grid: str, setup: Setup, extra: LayoutKeys, log: Log) -> None:
    if grid not in extra.grids:
        message = f"these rules are not for a {grid} grid; write grid: {listed(extra.grids, 'or')}"
        log.error(setup.ruleset_location, message)
        raise log.failure()


def _top_section(root: Node, extra: LayoutKeys, log: Log) -> Section:
    return Section(root, "a layout", log, (*LAYOUT_KEYS, *extra.settings, *extra.other_maps))


def _layout_from(
    top: Section, path: Path, game: Game, setup: Setup, extra: LayoutKeys, players: int | None
) -> Layout:
    log = top.log
    top.check_format()
    _check_labels(top, extra)
    grid = Grid(top.read("grid", values.choice("grid", extra.grids), setup.grid))
    _require_grid(grid.kind, setup, extra, log)
    legend = read_legend(top.section("legend"), game.components, game.colors, setup.legend)
    if extra.needs_map and not top.require("map", "| and then the rows"):
        raise log.failure()
    maps = {
        key: read_map(top.nodes[key], legend, grid, log)
        for key in ("map", *extra.other_maps)
        if key in top
    }
    written = maps.pop("map", {})

    marker_section = top.section("markers", setup.markers or None)
    markers = {
        name: _read_cells(marker_section, name, written, grid) for name in marker_section.nodes
    }
    _check_selectors(setup, legend, marker_section)
    options = top.section("options", extra.options)

    def is_in_play(min_players: int) -> bool:
        return players is None or players >= min_players

    tiles = {
        cell: tile for cell, tile in written.items() if tile and is_in_play(tile.symbol.min_players)
    }
    placed = {
        name: tuple(cell for cell in cells if cell in tiles)
        for name, cells in markers.items()
        if name not in setup.markers or is_in_play(setup.markers[name].min_players)
    }
    layout = Layout(
        name=top.read("name", values.text, path.stem),
        game=game,
        setup=setup,
        players=players,
        grid=grid,
        tiles=tiles,
        left_off={cell: tile for cell, tile in written.items() if tile and cell not in tiles},
        markers={name: cells for name, cells in placed.items() if cells},
        options=frozenset(name for name in options.nodes if options.read(name, values.flag, False)),
        settings={
            key: top.read(key, read, None) for key, read in extra.settings.items() if key in top
        },
        location=top.location,
        key_locations=marker_section.key_locations | top.key_locations,
        legend=legend,
        extent=map_extent(top.nodes["map"]) if "map" in top else (0, 0),
        other_maps={
            key: {cell: tile for cell, tile in each.items() if tile} for key, each in maps.items()
        },
    )
    log.raise_if_failed()
    with log.catching(top.location):
        return extra.arrange(layout)
    raise log.failure()


def _check_labels(top: Section, extra: LayoutKeys) -> None:
    """These keys only describe a layout. A game's rules may have their own use for the names."""
    own = (*extra.settings, *extra.other_maps)
    for key in ("description", "seed", "difficulty"):
        if key not in own:
            top.read(key, values.text, "")
    if "measured" not in own:
        measured = top.section("measured")
        for name in measured.nodes:
            measured.read(name, values.number, 0.0)


def read_its_game(root: Node, path: Path, log: Log) -> tuple[Game, Setup]:
    """The game comes first, since it decides which other keys are valid."""
    entries = root.entries if isinstance(root, Table) else {}
    key = nearest("game", [key for key in entries if key == "game" or key not in LAYOUT_KEYS], 0.7)
    if key is None or is_blank(entries[key]):
        Section(root, "a layout", log).require("game", _game_near(path.parent) or "fuji")
        raise log.failure()

    location = entries[key].location
    with log.catching(location, "game"):
        errors_before = log.error_count
        name = values.text(raw_value(entries[key]))
        refuse_address(name)
        game = read_game_to_judge(_find_its_game(name, path.parent), log)
        if game.setup is None:
            raise BadValueError(f"{game.name} has no setup section, so there are no rules to check")
        if log.error_count == errors_before:
            return game, game.setup
    raise log.failure()


def _find_its_game(name: str, folder: Path) -> Path:
    """Layouts often give the game's title, or its path from the game's own folder."""
    try:
        return find_game(name, folder)
    except BadValueError:
        is_title = not Path(name).suffix and not nearest(name, bundled_games(), _LIKE_A_TYPO)
        meant = _game_near(folder) if is_title else f"../{name}"
        if meant is None or not is_file(folder / meant):
            raise
    raise BadValueError(
        f"there is no game {quoted(name)}; give its path from this file, as in game: {meant}"
    )


def _game_near(folder: Path) -> str | None:
    return next((name for name in (GAME_FILE, f"../{GAME_FILE}") if is_file(folder / name)), None)


def read_given_players(root: Node, game: Game, override: int | None, log: Log) -> int | None:
    """None unless the file or the user names a number."""
    return _given_players(Section(root, "a layout", log), game, override)


def _read_players(top: Section, game: Game, override: int | None) -> int | None:
    return _given_players(top, game, override) or game.players.default


def _given_players(top: Section, game: Game, override: int | None) -> int | None:
    parse = values.whole_number(game.players.least, game.players.most)
    players = top.read("players", parse, None)
    return _players_option(game, override, Location(top.location.file), top.log) or players


def _players_option(game: Game, given: int | None, file: Location, log: Log) -> int | None:
    if given is not None:
        with log.catching(file, "--players"):
            return values.whole_number(game.players.least, game.players.most)(str(given))
    return None


def _read_cells(markers: Section, name: str, occupied: Collection[Cell], grid: Grid) -> list[Cell]:
    if name not in markers:
        return []
    node = markers.nodes[name]
    cells: list[Cell] = []
    for entry in node.entries if isinstance(node, Sequence) else [node]:
        with markers.log.catching(entry.location, name):
            cell = parse_cell(values.text(raw_value(entry)), occupied, grid)
            if cell in cells:
                raise BadValueError(f"{cell} is listed twice; a cell takes one of each marker")
            cells.append(cell)
    return cells


def _check_selectors(setup: Setup, legend: Collection[str], markers: Section) -> None:
    """Rules may name a layout's own symbols and markers, so they are checked with the layout."""
    known = [*legend, *setup.markers, *markers.nodes, WALKABLE, ALL]
    named = {
        name: rule for rule in setup.rules for each in rule.selectors for name in names_in(each)
    }
    unused_markers = [name for name in markers.nodes if name not in named and not setup.markers]
    for name in [name for name in named if name not in known]:
        if typo := nearest(name, unused_markers, 0.7):
            markers.log.error(markers.location_of(typo), unknown("marker", typo, [name]))
        else:
            fault = unknown("symbol or marker", name, known)
            hint = f"(if it is a marker, {markers.location.file} does not place it)"
            markers.log.error(named[name].location, f"{fault} {hint}")
