"""The JSON Schemas of a game and of a layout."""

from punchboard._core.diagnostics import Log
from punchboard._load.game import read_game
from punchboard._load.lookup import bundled_games
from punchboard._load.schema import game_schema, layout_schema
from punchboard._model.keys import Schema
from punchboard._solve.ruleset import ruleset_for


def json_schema(of_layout: bool) -> Schema:
    if not of_layout:
        return game_schema()
    games = (read_game(path, Log()) for path in bundled_games().values())
    extras = (ruleset_for(game).layout_keys(game) for game in games)
    return layout_schema(key for extra in extras for key in (*extra.settings, *extra.other_maps))
