"""What every rules engine uses to refuse a proof."""

from punchboard._core.grid import Cell


class IllegalPlayError(Exception):
    """The line breaks a rule, or does not win."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise IllegalPlayError(fault)


def cell_named(name: object) -> Cell:
    cell = Cell.from_name(name) if isinstance(name, str) else None
    if cell is None:
        raise IllegalPlayError(f"{name!r} is not a cell")
    return cell
