"""JSON Schemas for editors, made from the tables of keys that the loader reads by."""

from collections.abc import Iterable

from punchboard._load.game import GAME_KEYS
from punchboard._load.layout import LAYOUT_KEYS
from punchboard._model import keys
from punchboard._model.elements import ELEMENT_KEYS
from punchboard._model.keys import Key, Schema, defined, mapping_of

# The newest draft that the usual YAML plug-ins for editors all read.
_DRAFT = "http://json-schema.org/draft-07/schema#"


def game_schema() -> Schema:
    elements = {kind: mapping_of(own, [kind]) for kind, own in ELEMENT_KEYS.items()}
    return {
        "$schema": _DRAFT,
        "title": "Punchboard game",
        **mapping_of(GAME_KEYS),
        "definitions": {
            "face": keys.either(keys.list_of(keys.either(*map(defined, elements))), keys.TEXT),
            **elements,
        },
    }


def layout_schema(games_own_keys: Iterable[str]) -> Schema:
    more = dict.fromkeys(games_own_keys, Key("A key of one game's rules.", keys.ANYTHING))
    return {
        "$schema": _DRAFT,
        "title": "Punchboard layout",
        **mapping_of({**LAYOUT_KEYS, **more}, ["game"]),
    }
