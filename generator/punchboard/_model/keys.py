"""Keys of a YAML file. The loader accepts the same tables that the JSON Schema is made from."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from punchboard._core.frozen import frozen

Schema: TypeAlias = Mapping[str, object]


@frozen
class Key:
    help: str
    schema: Schema


Keys: TypeAlias = Mapping[str, Key]

# An editor reads `007` as a number and `no` as false, where Punchboard keeps both as typed.
TEXT: Schema = {"type": ["string", "number", "boolean"]}
NUMBER: Schema = {"anyOf": [{"type": "number"}, {"type": "string", "pattern": r"\d|\{[{%]"}]}
FLAG: Schema = {"enum": [True, False, "true", "false", "yes", "no"]}
TEMPLATE: Schema = {"type": "string", "pattern": r"\{[{%]"}
BLANK: Schema = {"type": "null"}
ANYTHING: Schema = {}


def one_of(words: Iterable[str]) -> Schema:
    return {"enum": list(words)}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def list_of(entry: Schema, length: int | None = None) -> Schema:
    exactly = {} if length is None else {"minItems": length, "maxItems": length}
    return {"type": "array", "items": entry, **exactly}


def one_or_more(entry: Schema) -> Schema:
    return either(entry, list_of(entry))


def named(entry: Schema) -> Schema:
    """A mapping whose keys the user chooses."""
    return {"type": "object", "additionalProperties": entry}


def mapping_of(keys: Keys, required: Iterable[str] = ()) -> Schema:
    """A key that is left blank counts as absent."""
    properties = {
        name: {"description": key.help, **either(key.schema, BLANK)} for name, key in keys.items()
    }
    needed = {"required": list(required)} if required else {}
    return {"type": "object", "properties": properties, "additionalProperties": False, **needed}


def defined(name: str) -> Schema:
    """A part that the schema defines once, so that it can hold itself."""
    return {"$ref": f"#/definitions/{name}"}


TEXTS = one_or_more(TEXT)
FACE = defined("face")
