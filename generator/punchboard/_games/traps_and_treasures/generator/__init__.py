"""Pre-laid dungeons. The way down sets the difficulty, and the rest is dug round it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard._core.chance import Chance
from punchboard._games.traps_and_treasures.generator.box import Box
from punchboard._games.traps_and_treasures.generator.digging import dig
from punchboard._games.traps_and_treasures.generator.groups import new_games, require_band
from punchboard._games.traps_and_treasures.generator.naming import description_of, name_for
from punchboard._games.traps_and_treasures.generator.styles import STYLES
from punchboard._games.traps_and_treasures.generator.ways import Surveyor
from punchboard._games.traps_and_treasures.rating import NewGame, actions_to_win
from punchboard._games.traps_and_treasures.search.corridors import find_depth
from punchboard._games.traps_and_treasures.table import Table
from punchboard._model.layout import Layout
from punchboard._model.scenario import DIFFICULTIES, Difficulty, Draft
from punchboard._solve.budget import Budget

_TRIES_IN_ONE_STYLE = 12  # So that a style that often fails is not much rarer than the others.


def propose(
    bare: Layout, chance: Chance, aim: Difficulty | None, budget: Budget
) -> Iterator[Draft]:
    games = new_games(bare, budget)
    if aim is not None:
        require_band(games[0], aim, budget)
    box = Box(bare, games[0].table)
    surveyor = Surveyor(games, chance, budget)
    while True:
        band, style = aim or chance.pick(DIFFICULTIES), chance.pick(STYLES)
        for _ in range(_TRIES_IN_ONE_STYLE):
            way = surveyor.way_for(band)
            if aim not in (None, way.band):
                break
            laid = dig(way, style, box, chance, budget)
            if laid and _plays_as(way.band, laid, games, budget):
                yield {
                    "name": name_for(style, way.band, chance),
                    "description": description_of(laid),
                    "map": box.map_of(laid),
                }
                break


def _plays_as(band: Difficulty, laid: Table, games: Sequence[NewGame], budget: Budget) -> bool:
    """A way supposes that the tiles to dig on are left, which a small kit may not bear out."""
    for game in games:
        table = replace(game.table, rooms=laid.rooms, stack=laid.stack)
        depth = find_depth(table, budget)
        if depth.level < game.depth.level:
            return False
        if game is games[0]:
            actions = actions_to_win(table, depth, budget)
            if actions is None or game.band_of(actions) != band:
                return False
    return True
