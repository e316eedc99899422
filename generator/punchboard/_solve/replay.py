"""What every rules engine uses to refuse a proof."""

from collections.abc import Mapping
from typing import Any

from punchboard._core.grid import Cell

_KINDS: Mapping[type, str] = {int: "a number", str: "a text", list: "a list"}


class IllegalPlayError(Exception):
    """The line breaks a rule, or does not win."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise IllegalPlayError(fault)


def claim(claims: Any, key: str, kind: type) -> Any:
    """A field of a proof. Its type must be exact, so that `true` is not taken for 1."""
    is_there = isinstance(claims, Mapping) and type(claims.get(key)) is kind
    require(is_there, f"{key} is not {_KINDS[kind]}; {key} is missing, or of the wrong kind")
    return claims[key]


def cell_named(name: object) -> Cell:
    cell = Cell.from_name(name) if isinstance(name, str) else None
    if cell is None:
        raise IllegalPlayError(f"{name!r} is not a cell")
    return cell
