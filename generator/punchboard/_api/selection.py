"""The components and items that `--only` names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard._core.diagnostics import BadValueError, Location, Log
from punchboard._core.words import unknown
from punchboard._load.items import display_name
from punchboard._model.game import Component, Game, Item, parse_piece
from punchboard._model.setup import PieceRef

_MOST_PIECES = 50_000


class Selection(NamedTuple):
    named: frozenset[PieceRef] | None  # None for the whole game.

    def has(self, component: str, item: str) -> bool:
        if self.named is None:
            return True
        return not self.named.isdisjoint({PieceRef(component, None), PieceRef(component, item)})

    def components(self, game: Game) -> list[Component]:
        if self.named is None:
            return list(game.components.values())
        names = {each.component for each in self.named}
        return [each for each in game.components.values() if each.name in names]

    def narrowed(self, game: Game) -> list[Component]:
        """The components, with just the items that are named."""
        return [
            replace(each, items=tuple(item for item in each.items if self.has(each.name, item.id)))
            for each in self.components(game)
        ]


def select(game: Game, only: Sequence[str], log: Log) -> Selection:
    # In a game that is at fault, a name may be missing for that reason alone.
    name_log = Log() if log.error_count else log
    named: set[PieceRef] = set()
    for name in only:
        with name_log.catching(Location("--only")):
            named |= _called(name, game)
    selection = Selection(frozenset(named) if only else None)

    total = sum(
        item.count
        for component in selection.components(game)
        for item in component.items
        if selection.has(component.name, item.id)
    )
    if total > _MOST_PIECES:
        log.error(game.location, f"{total:,} pieces is beyond the limit of {_MOST_PIECES:,}")
        raise log.failure()
    return selection


def _called(name: str, game: Game) -> set[PieceRef]:
    """A component, `component/item`, or an item's own name in whichever components have it."""
    if name in game.components:
        return {PieceRef(name, None)}
    items = [
        (component, item) for component in game.components.values() for item in component.items
    ]
    for word_for in (_id, display_name):
        found = {
            PieceRef(component.name, item.id)
            for component, item in items
            if name in (word_for(item), f"{component.name}/{word_for(item)}")
        }
        if found:
            return found
    if "/" in name:
        return {parse_piece(game.components, name)}
    names = [*game.components, *(item.id for _, item in items)]
    raise BadValueError(unknown("component or item", name, names))


def _id(item: Item) -> str:
    return item.id
