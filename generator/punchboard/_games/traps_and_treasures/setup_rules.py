"""The checks that need no search: the tile mix, the cards, the pieces and the pile."""

from collections import Counter
from collections.abc import Iterator, Mapping

from punchboard._core.words import counted, listed, quoted
from punchboard._games.traps_and_treasures import gold
from punchboard._games.traps_and_treasures.cards import DIE_FACES
from punchboard._games.traps_and_treasures.doors import Doors, in_words, shape_of
from punchboard._games.traps_and_treasures.dungeon import clashes
from punchboard._games.traps_and_treasures.income import strange_treasures
from punchboard._games.traps_and_treasures.maps import overlay_of_laid
from punchboard._games.traps_and_treasures.table import (
    HOME,
    TILES,
    Table,
    homes_of,
    read_table,
    tiles_taken,
)
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Overlay, Remark
from punchboard._solve.budget import Budget

_PIECES_FOR_EACH_PLAYER = ("pawns", "score-sheets")
_MOST_CLASHES_NAMED = 8


def examine(layout: Layout, _budget: Budget) -> Examination:
    table = read_table(layout)
    # A treasure of the designer's own might make gold, so the search looks into that case.
    short_pile = () if strange_treasures(table) else gold.pile_problems(table)
    return Examination(
        problems=(
            *part_problems(layout, table),
            *_tile_shortages(layout, table),
            *_turned_tiles(layout, table),
            *_mismatches(table),
            *short_pile,
        ),
        warnings=tuple(gold.deadlock_warnings(table)),
        figures={
            "target": table.target,
            "gold": table.pile,
            "safe_gold": gold.safe_pile(table.players, table.target),
            "deadlock": gold.stalling_split(table.pile, table.players, table.target),
            "rooms": len(table.rooms) - len(homes_of(layout)),
            "tiles": tile_mix(table.stack),
        },
        checks=(*part_checks(table), *_laying_checks(table), *gold.gold_checks(table)),
        overlay=overlay_of_laid(table) if len(homes_of(layout)) == 1 else Overlay(),
    )


def tile_mix(tiles: Mapping[Doors, int]) -> dict[str, int]:
    mix: Counter[str] = Counter()
    for doors in sorted(tiles, key=lambda doors: (-len(doors), shape_of(doors))):
        mix[shape_of(doors)] += max(0, tiles[doors])
    return dict(+mix)


def seats(game: Game) -> int:
    """The most players that the game has pieces for."""
    return min(game.component(name).copies for name in _PIECES_FOR_EACH_PLAYER)


def part_problems(layout: Layout, table: Table) -> Iterator[Remark]:
    yield from _missing_pieces(layout, table.players)
    yield from _incomplete_cards(table)


def part_checks(table: Table) -> Iterator[tuple[str, str]]:
    yield "inventory", f"there are pawns and score sheets for {counted(table.players, 'player')}"
    levels = counted(table.levels, "level")
    yield "card-table", f"every monster card has {levels}, each with an outcome for every roll"


def _laying_checks(table: Table) -> Iterator[tuple[str, str]]:
    if table.edges_must_match:
        yield "mismatch", "no door faces a wall"
    if not table.may_turn:
        yield "turned-tile", "every room is a tile as it is printed"


def _missing_pieces(layout: Layout, players: int) -> Iterator[Remark]:
    for name in _PIECES_FOR_EACH_PLAYER:
        component = layout.game.component(name)
        if component.copies < players:
            message = (
                f"{counted(players, 'player')} need {players} × {name}, and the game has "
                f"{component.copies}. Raise the count in the game, or play with fewer"
            )
            yield Remark("inventory", message, location=component.location)


def _incomplete_cards(table: Table) -> Iterator[Remark]:
    for card in table.monsters:
        faults = [
            f"{counted(len(foe.rolls), 'outcome')} on level {level}"
            for level, foe in enumerate(card.levels[: table.levels], start=1)
            if len(foe.rolls) != DIE_FACES
        ]
        faults += [f"no level {level + 1}" for level in range(len(card.levels), table.levels)]
        if faults:
            message = (
                f"the monster card {quoted(card.name)} has {listed(faults)}. "
                f"Give it {counted(table.levels, 'level')} with {DIE_FACES} outcomes each"
            )
            yield Remark("card-table", message, location=card.location)


def _tile_shortages(layout: Layout, table: Table) -> Iterator[Remark]:
    """A symbol stands for a wall pattern, which several of the game's items may have."""
    taken = tiles_taken(layout, table.rooms)
    for kind, left in table.stack.items():
        if left >= 0:
            continue
        cells = tuple(cell for cell, doors in taken.items() if table.kind_of(doors) == kind)
        facing = "" if table.may_turn else f" open to the {in_words(kind)}"
        message = (
            f"the layout uses {len(cells)} × {shape_of(kind)}{facing}, which is {-left} more than "
            f"the {TILES} can supply. Take {-left} off the map, or raise the count in the game"
        )
        yield Remark("inventory", message, cells)


def _turned_tiles(layout: Layout, table: Table) -> Iterator[Remark]:
    """A pattern's symbol is turned to choose among the tiles, but a pinned tile cannot be."""
    cells = tuple(
        cell
        for cell, tile in layout.tiles.items()
        if tile.rotation and tile.symbol.piece.item is not None and tile.symbol.name != HOME
    )
    if cells and not table.may_turn:
        message = f"no_rotation forbids turning the pinned tile on {listed(cells)}. Remove the @"
        yield Remark("turned-tile", message, cells)


def _mismatches(table: Table) -> Iterator[Remark]:
    if not table.edges_must_match:
        return
    pairs = [
        (cell, other)
        for cell, doors in table.rooms.items()
        for other in clashes(cell, doors, table.rooms)
        if cell < other
    ]
    if pairs:
        places = [f"{first}-{second}" for first, second in pairs[:_MOST_CLASHES_NAMED]]
        places += [f"{len(pairs) - len(places)} more"] if len(pairs) > len(places) else []
        message = (
            f"a door faces a wall at {listed(places)}, which matching_edges forbids. "
            "Turn or change a tile of each pair"
        )
        yield Remark("mismatch", message, tuple(sorted({cell for pair in pairs for cell in pair})))
