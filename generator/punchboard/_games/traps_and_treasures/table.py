"""A layout as plain facts, which the search and the rules engine each work from."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._core.words import unknown
from punchboard._games.traps_and_treasures.cards import (
    MonsterCard,
    Treasure,
    read_monsters,
    read_treasures,
)
from punchboard._games.traps_and_treasures.doors import Doors, every_turn, parse_doors, turned
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.values import Raw

HOME = "H"
TILES = "dungeon-tiles"
DEEDS = ("move", "fight", "duel", "rest")

_NEEDED_DEEDS = ("move", "fight", "rest")  # No win goes without these.
_LARGEST_RULE = 100  # For health, actions, hands, levels and rings.


@frozen(kw_only=True)
class Table:
    """Tiles are counted by kind. Where they may be turned, all turns of a pattern are one kind."""

    players: int
    target: int
    pile: int | None  # None when gold has no limit.
    home: Cell
    rooms: Mapping[Cell, Doors]  # As they lie, with home.
    stack: Mapping[Doors, int]  # What is not among the rooms. Below 0 if the map uses too many.
    home_is_in_stack: bool  # Home is one of those tiles, unless the layout says which it is.
    monsters: tuple[MonsterCard, ...]
    treasures: tuple[Treasure, ...]
    max_health: int
    actions: int
    hand_size: int
    rest_heals: int
    costs: Mapping[str, int]
    levels: int
    rings_per_level: int
    diamond_rings: bool
    may_turn: bool
    edges_must_match: bool

    def kind_of(self, doors: Doors) -> Doors:
        return _kind_of(doors, self.may_turn)


def read_table(layout: Layout) -> Table:
    game = layout.game
    players = layout.players or game.players.least
    may_turn = "no_rotation" not in layout.options
    homes = homes_of(layout)
    rooms = _rooms(layout)
    target, pile = layout.settings.get("target"), layout.settings.get("gold")
    actions = _rule(game, "actions", 3)
    if not isinstance(target, int):
        target = game.constants.read("target", values.whole_number(1), 30)
    return Table(
        players=players,
        target=target,
        pile=pile if isinstance(pile, int) else None,
        home=homes[0] if homes else Cell(0, 0),
        rooms=rooms,
        stack=_stack(layout, rooms, may_turn),
        home_is_in_stack=any(layout.tiles[cell].symbol.piece.item is None for cell in homes),
        monsters=read_monsters(game),
        treasures=read_treasures(game),
        max_health=_rule(game, "max_health", 5),
        actions=actions,
        hand_size=_rule(game, "hand_size", 5),
        rest_heals=_rule(game, "rest_heals", 1, least=0),
        costs=game.constants.read("costs", partial(_parse_costs, actions), dict.fromkeys(DEEDS, 1)),
        levels=_rule(game, "levels", 3),
        rings_per_level=_rings_per_level(layout, players),
        diamond_rings="diamond_rings" in layout.options,
        may_turn=may_turn,
        edges_must_match="matching_edges" in layout.options,
    )


def homes_of(layout: Layout) -> list[Cell]:
    return [cell for cell, tile in layout.tiles.items() if tile.symbol.name == HOME]


def require_one_home(layout: Layout) -> None:
    """The game's own count rule reports this first, unless it has been edited out."""
    if len(homes_of(layout)) != 1:
        raise input_error(layout.location_of("map"), f"the map needs exactly one {HOME}")


def require_known_deeds(game: Game) -> None:
    """A proof can do without a deed of the designer's own, but a whole game cannot."""
    costs = game.constants.values.get("costs")
    for deed in costs if isinstance(costs, Mapping) else ():
        if deed not in DEEDS:
            message = f"these costs cannot be simulated: {unknown('deed', deed, DEEDS)}"
            raise input_error(game.constants.location_of("costs"), message)


def tiles_taken(layout: Layout, rooms: Mapping[Cell, Doors]) -> dict[Cell, Doors]:
    """The tile that each room takes from the box. A home that may be any tile is left out."""
    taken = {}
    for cell, tile in layout.tiles.items():
        if tile.symbol.piece.item is not None:
            pinned = layout.game.items_of(tile.symbol.piece)[0]
            taken[cell] = pinned.fields.read("open", parse_doors, "")
        elif tile.symbol.name != HOME:
            taken[cell] = rooms[cell]
    return taken


def home_doors(game: Game) -> Doors:
    return game.constants.read(
        "home_open", parse_doors, "" if "home_open" in game.constants.values else "nesw"
    )


def _kind_of(doors: Doors, may_turn: bool) -> Doors:
    return every_turn(doors)[0] if may_turn else doors


def _rooms(layout: Layout) -> dict[Cell, Doors]:
    unturned = {
        symbol: layout.field_of(symbol, "open", parse_doors, "") for symbol in layout.symbols_used
    }
    return {
        cell: turned(unturned[tile.symbol], tile.rotation) for cell, tile in layout.tiles.items()
    }


def _stack(layout: Layout, rooms: Mapping[Cell, Doors], may_turn: bool) -> dict[Doors, int]:
    stack: Counter[Doors] = Counter()
    for item in layout.game.component(TILES).items:
        stack[_kind_of(item.fields.read("open", parse_doors, ""), may_turn)] += item.count
    stack.subtract(_kind_of(doors, may_turn) for doors in tiles_taken(layout, rooms).values())
    return {kind: count for kind, count in stack.items() if count}


def _rule(game: Game, name: str, usual: int, least: int = 1) -> int:
    return game.constants.read(name, values.whole_number(least, _LARGEST_RULE), usual)


def _parse_costs(actions: int, raw: Raw) -> dict[str, int]:
    if not isinstance(raw, Mapping) or any(deed not in raw for deed in _NEEDED_DEEDS):
        raise BadValueError("give each deed's cost, as {move: 1, fight: 1, duel: 1, rest: 1}")
    costs = {deed: values.whole_number(0, _LARGEST_RULE)(raw.get(deed, "1")) for deed in DEEDS}
    for deed in _NEEDED_DEEDS:
        if costs[deed] > actions:
            raise BadValueError(
                f"a {deed} costs {costs[deed]} and a turn has {actions}; "
                "lower the cost or raise actions"
            )
    return costs


def _rings_per_level(layout: Layout, players: int) -> int:
    """Beyond the game's own list, each full pair of players adds a ring."""
    constants = layout.game.constants
    if "rings_round_up" in layout.options:
        players += players % 2
    widths = constants.values.get("rings_per_level", {})
    try:
        if not isinstance(widths, Mapping):
            raise BadValueError("give the rings for each number of players, as {2: 1, 4: 2}")
        usual = str(max(1, players // 2))
        return values.whole_number(1, _LARGEST_RULE)(widths.get(str(players), usual))
    except BadValueError as error:
        location = constants.location_of("rings_per_level")
        raise input_error(location, f"rings_per_level: {error}") from None
